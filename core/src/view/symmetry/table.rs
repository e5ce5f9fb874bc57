//! What a renaming does to a game's paint, start and actions.

use super::geometry::Board;
use crate::Seat;
use crate::view::{Action, ActionId, Actions, Belonging, Colour, Layout, Scene, Views};
use alloc::vec::Vec;

/// What each cell, kind of piece and counter of a layout becomes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Renaming {
    pub cells: Vec<usize>,
    pub pieces: Vec<usize>,
    pub counters: Vec<usize>,
    /// The seat that becomes seat 0.
    pub first: Seat,
}

impl Renaming {
    pub fn none(layout: &Layout) -> Self {
        Self {
            cells: (0..layout.cells.len()).collect(),
            pieces: (0..layout.pieces.len()).collect(),
            counters: (0..layout.counters.len()).collect(),
            first: 0,
        }
    }
}

/// An action's origin, target, piece and seat.
type Gist = [Option<usize>; 4];

/// All that is asked of a game.
pub struct Table<'a> {
    pub layout: &'a Layout,
    pub board: Board,
    actions: Vec<Gist>,
    /// The same with their ids, to be searched.
    sorted: Vec<(Gist, ActionId)>,
    start: Scene,
}

impl<'a> Table<'a> {
    pub fn of<G: Views + Actions>(game: &G, layout: &'a Layout) -> Self {
        let (blocks, seats) = (&layout.invariance.seat_actions, layout.seats.len());
        let gist = |id| {
            let Action { origin, target, piece, .. } = game.action(id);
            let seat = blocks.contains(&id).then(|| (id - blocks.start) * seats / blocks.len());
            [origin, target, piece, seat]
        };
        let actions = Vec::from_iter((0..game.action_count()).map(gist));
        let mut sorted = Vec::from_iter(actions.iter().copied().zip(0..));
        sorted.sort_unstable();
        Self {
            layout,
            board: Board::of(layout),
            actions,
            sorted,
            start: Scene::of(game, &game.start(), None),
        }
    }

    /// Whether lines stay lines, and cells of one colour come to have one. Only a seat's colour
    /// must stay what it is: a mirror exchanges the light squares and the dark.
    pub fn keeps_paint(&self, Renaming { cells: images, .. }: &Renaming) -> bool {
        let Layout { cells, lines, seats, .. } = self.layout;
        let mut becomes: Vec<(Colour, Colour)> =
            seats.iter().map(|seat| (seat.colour, seat.colour)).collect();
        for (cell, &image) in cells.iter().zip(images) {
            let change = (cell.colour, cells[image].colour);
            if cell.belonging == Belonging::Board && !becomes.contains(&change) {
                if becomes.iter().any(|known| known.0 == change.0 || known.1 == change.1) {
                    return false;
                }
                becomes.push(change);
            }
        }
        let ends = |a: usize, b: usize| (a.min(b), a.max(b));
        are_alike(
            lines.iter().map(|line| ends(line.origin, line.target)).collect(),
            lines.iter().map(|line| ends(images[line.origin], images[line.target])).collect(),
        )
    }

    pub fn keeps_start(&self, renaming: &Renaming) -> bool {
        let pieces = || self.start.pieces.iter();
        are_alike(
            pieces().map(|it| (it.cell, it.piece)).collect(),
            pieces().map(|it| (renaming.cells[it.cell], renaming.pieces[it.piece])).collect(),
        )
    }

    /// For each action, the one that becomes it; and whether each has an image in the table.
    /// Actions that look alike keep their order, and so do those without an image.
    pub fn actions_under(&self, renaming: &Renaming) -> (Vec<ActionId>, bool) {
        let (mut sources, mut strays) = (alloc::vec![None; self.actions.len()], Vec::new());
        let cell = |cell: Option<usize>| cell.map(|cell| renaming.cells[cell]);
        let seats = self.layout.seats.len();
        for (id, &[origin, target, piece, seat]) in self.actions.iter().enumerate() {
            let seat = seat.map(|seat| (seat + seats - renaming.first) % seats);
            let image = [cell(origin), cell(target), piece.map(|it| renaming.pieces[it]), seat];
            let alike = &self.sorted[self.sorted.partition_point(|(gist, _)| *gist < image)..];
            let alike = &alike[..alike.partition_point(|(gist, _)| *gist == image)];
            match alike.get(alike.partition_point(|&(_, id)| Option::is_some(&sources[id]))) {
                Some(&(_, image)) => sources[image] = Some(id),
                None => strays.push(id),
            }
        }
        let (is_exact, mut strays) = (strays.is_empty(), strays.into_iter());
        (sources.into_iter().filter_map(|id| id.or_else(|| strays.next())).collect(), is_exact)
    }
}

fn are_alike(mut some: Vec<(usize, usize)>, mut others: Vec<(usize, usize)>) -> bool {
    some.sort_unstable();
    others.sort_unstable();
    some == others
}
