//! The game as a seat would see it if it were seat 0.

use super::geometry::Motion;
use super::table::{Renaming, Table};
use super::{Facing, Motions};
use crate::Seat;
use crate::view::{ActionId, Actions, Belonging, Layout, Views};
use alloc::vec::Vec;

/// How one seat's observations and actions are turned and coloured, so that one network can play
/// every seat: the seat has the place and the pieces of seat 0, and the others follow in order.
///
/// Unless the [seats are alike](super::Invariance::seats_alike), the observation still says which
/// seat is looking. Where the seats have other kinds of piece, as in tafl, nothing is changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canonical {
    pub(in crate::view) renaming: Renaming,
    pub(in crate::view) hides_viewer: bool,
    actions: Vec<ActionId>,
    ids: Vec<ActionId>,
}

impl Canonical {
    /// One for each seat. `layout` is the game's own.
    pub fn of<G: Views + Actions>(game: &G, layout: &Layout) -> Vec<Self> {
        Table::of(game, layout).canonical_forms()
    }

    /// The game's action for each canonical id.
    pub fn actions(&self) -> &[ActionId] {
        &self.actions
    }

    /// The canonical id of each of the game's actions.
    pub fn ids(&self) -> &[ActionId] {
        &self.ids
    }
}

impl Table<'_> {
    fn canonical_forms(&self) -> Vec<Canonical> {
        let unchanged = || self.form(Renaming::none(self.layout)).0;
        let seats = 0..self.layout.seats.len();
        seats.map(|seat| self.form_for(seat).unwrap_or_else(unchanged)).collect()
    }

    fn form_for(&self, seat: Seat) -> Option<Canonical> {
        let (recoloured, mut best) = (recoloured(self.layout, seat)?, None);
        for mut cells in self.boards_facing(seat) {
            for (index, cell) in self.layout.cells.iter().enumerate() {
                if cell.belonging != Belonging::Board {
                    cells[index] = recoloured.cells[index];
                }
            }
            let (form, is_exact) = self.form(Renaming { cells, ..recoloured.clone() });
            let fit = (is_exact, self.keeps_start(&form.renaming));
            if best.as_ref().is_none_or(|(best, _)| fit > *best) {
                best = Some((fit, form));
            }
        }
        Some(best?.1)
    }

    /// The ways in which the board might come to face `seat`, the likeliest first.
    fn boards_facing(&self, seat: Seat) -> Vec<Vec<usize>> {
        let Layout { seats, invariance, grid, cells, .. } = self.layout;
        let degrees = (seats[seat].turn_by % 360 + 360 - seats[0].turn_by % 360) % 360;
        let mirrors: &[bool] = match (invariance.facing, grid) {
            (Facing::Transposed, Some(grid)) if seat > 0 && grid.files == grid.ranks => {
                let side = grid.files;
                let across = (0..side * side).map(|cell| cell % side * side + cell / side);
                return Vec::from([across.chain(side * side..cells.len()).collect()]);
            }
            // Seats that are alike under a turn are so in its mirror only if that changes nothing.
            (Facing::Turned, _) if degrees > 0 => match invariance.motions {
                Motions::None | Motions::HalfTurn if invariance.seats_alike => &[false],
                _ => &[false, true],
            },
            (Facing::Mirrored, _) if degrees > 0 => &[true],
            _ => return Vec::from([(0..cells.len()).collect()]),
        };
        mirrors.iter().filter_map(|&it| self.board.moved(Motion::new(degrees, it))).collect()
    }

    /// With whether every action has an image.
    fn form(&self, renaming: Renaming) -> (Canonical, bool) {
        let (actions, is_exact) = self.actions_under(&renaming);
        let mut ids = actions.clone();
        actions.iter().enumerate().for_each(|(id, &action)| ids[action] = id);
        let hides_viewer = is_exact && self.layout.invariance.seats_alike;
        (Canonical { renaming, hides_viewer, actions, ids }, is_exact)
    }
}

/// Gives seat 0 the cells, pieces and counters of `seat`, and so on round the table.
fn recoloured(layout: &Layout, seat: Seat) -> Option<Renaming> {
    let Layout { cells, pieces, counters, .. } = layout;
    let cell_owners = cells.iter().map(|cell| match cell.belonging {
        Belonging::Seat(owner) => Some((owner, "")),
        _ => None,
    });
    let kinds = pieces.iter().map(|piece| {
        Some((piece.seat?, piece.name.split_once('_').map_or(&*piece.name, |(_, kind)| kind)))
    });
    // Crosses and noughts are of one kind under two names.
    let in_order = || {
        let images = passed_round(pieces.iter().map(|it| Some((it.seat?, ""))).collect(), seat)?;
        let is_like = |(piece, &image): (usize, &usize)| pieces[piece].shape == pieces[image].shape;
        images.iter().enumerate().all(is_like).then_some(images)
    };
    Some(Renaming {
        first: seat,
        cells: passed_round(cell_owners.collect(), seat)?,
        pieces: passed_round(kinds.collect(), seat).or_else(in_order)?,
        counters: passed_round(
            counters.iter().map(|counter| Some((counter.seat?, &*counter.name))).collect(),
            seat,
        )?,
    })
}

/// What each thing becomes when its owner's number falls by `places`: the new owner's thing of
/// that kind, and of several the same in order. Partners who own nothing count as their side.
/// `None` if the owners' things differ.
fn passed_round(things: Vec<Option<(Seat, &str)>>, places: usize) -> Option<Vec<usize>> {
    let owners = things.iter().flatten().map(|(owner, _)| owner + 1).max().unwrap_or(1);
    let (mut free, mut images) = (things.clone(), Vec::new());
    for (index, thing) in things.into_iter().enumerate() {
        images.push(match thing {
            Some((owner, kind)) => {
                let image = ((owner + owners - places % owners) % owners, kind);
                free.iter_mut().position(|it| it.take_if(|it| *it == image).is_some())?
            }
            None => index,
        });
    }
    Some(images)
}
