//! Where the cells and pieces of a drawing lie, and which of them a point is on.

use super::Bounds;
use crate::Action;
use crate::view::{Cell, CellShape};
use alloc::vec::Vec;
use smallvec::SmallVec;

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Target {
    Cell(usize),
    /// A piece of one kind on a cell.
    Piece {
        cell: usize,
        kind: usize,
    },
}

pub(super) type Targets = SmallVec<[Target; 3]>;

/// A piece in its place.
#[derive(Clone, Debug)]
pub(super) struct Lying {
    pub cell: usize,
    pub kind: usize,
    /// Of a card, only the part that can be seen.
    pub area: Bounds,
    /// Whether it is a tile, a die or a cube, and so is marked along its edges.
    pub has_corners: bool,
    /// The whole of a card.
    pub card: Option<Bounds>,
}

#[derive(Clone, Debug)]
pub(super) struct Regions {
    pub cells: Vec<(CellShape, Bounds)>,
    /// In the order of their cells.
    pub pieces: Vec<Lying>,
    /// Each end that is open, with its chain.
    ties: Vec<(usize, usize)>,
}

impl Regions {
    pub fn of(cells: &[Cell]) -> Self {
        let cells = cells.iter().map(|cell| (cell.shape, Bounds::of(cell))).collect();
        Self { cells, pieces: Vec::new(), ties: Vec::new() }
    }

    /// Opens an end of a chain, and moves it to the chain's tip if that has one.
    pub fn tie(&mut self, end: usize, chain: usize, tip: Option<Bounds>) {
        self.ties.push((end, chain));
        self.cells[end].1 = tip.unwrap_or(self.cells[end].1);
    }

    pub fn area(&self, cell: usize) -> Bounds {
        self.cells[cell].1
    }

    pub fn pieces_on(&self, cell: usize) -> &[Lying] {
        let rest = &self.pieces[self.pieces.partition_point(|piece| piece.cell < cell)..];
        &rest[..rest.partition_point(|piece| piece.cell == cell)]
    }

    /// The topmost piece that a target stands for.
    pub fn piece_of(&self, target: Target) -> Option<&Lying> {
        match target {
            Target::Cell(cell) => self.pieces_on(cell).last(),
            Target::Piece { cell, kind } => self.pieces_on(cell).iter().rfind(|it| it.kind == kind),
        }
    }

    pub fn area_of(&self, target: Target) -> Bounds {
        let (Target::Cell(cell) | Target::Piece { cell, .. }) = target;
        let piece = self.piece_of(target).filter(|_| target != Target::Cell(cell));
        piece.map_or(self.area(cell), |piece| piece.area)
    }

    /// What is clicked for an action, in order: a piece in a hand, the origin, the target. A card
    /// that lies in sight is all that is clicked.
    pub fn targets_of(&self, action: &Action<usize>) -> Targets {
        let mut targets = Targets::new();
        let is_its_card = |it: &&Lying| {
            it.card.is_some()
                && action.piece == Some(it.kind)
                && action.origin.is_none_or(|cell| cell == it.cell)
        };
        if let Some(&Lying { cell, kind, .. }) = self.pieces.iter().find(is_its_card) {
            targets.push(Target::Piece { cell, kind });
            return targets;
        }
        let kind = action.piece.filter(|_| action.origin.or(action.target).is_some());
        let on = |cell| kind.map(|kind| Target::Piece { cell, kind });
        let at_origin = action.origin.and_then(on).filter(|&it| self.piece_of(it).is_some());
        if let (Some(kind), None) = (kind, at_origin) {
            let is_in_hand = |piece: &&Lying| {
                let is_hand =
                    matches!(self.cells[piece.cell].0, CellShape::Row | CellShape::Column);
                piece.kind == kind && is_hand && Some(piece.cell) != action.target
            };
            targets.extend(self.pieces.iter().find(is_in_hand).and_then(|piece| on(piece.cell)));
        }
        targets.extend(at_origin.or(action.origin.map(Target::Cell)));
        targets.extend(action.target.map(Target::Cell));
        targets
    }

    /// What a click at a point is on, the most particular first.
    pub fn under(&self, x: f32, y: f32) -> Targets {
        let is_on_card = |it: &&Lying| it.card.is_some_and(|card| card.contains(x, y));
        if let Some(&Lying { cell, kind, .. }) = self.pieces.iter().rfind(is_on_card) {
            return Targets::from_slice(&[Target::Piece { cell, kind }, Target::Cell(cell)]);
        }
        let distance = |area: &Bounds| {
            let (dx, dy) = (area.centre().0 - x, area.centre().1 - y);
            dx * dx + dy * dy
        };
        let is_on = |&&(end, _): &&(usize, usize)| self.area(end).contains(x, y);
        let ends = self.ties.iter().filter(is_on).map(|tie| Target::Cell(tie.0));
        let mut under: Targets = ends.collect();
        let is_on_end = !under.is_empty();

        // Where boxes overlap, the smaller cell lies on the larger, and of equals the nearer counts.
        let reaches = self.cells.iter().enumerate().filter_map(|(index, &(shape, area))| {
            let ((left, top), side) = (area.centre(), area.width.max(area.height));
            let reach =
                if shape == CellShape::Edge { Bounds::around(left, top, side, side) } else { area };
            let is_within = shape != CellShape::End && reach.contains(x, y);
            is_within
                .then(|| (libm::roundf(reach.width * reach.height * 100.0), distance(&area), index))
        });
        let nearest = reaches.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let Some((_, _, cell)) = nearest else { return under };

        let pieces = self.pieces_on(cell).iter().rev().filter(|piece| piece.area.contains(x, y));
        let piece = pieces.min_by(|a, b| distance(&a.area).total_cmp(&distance(&b.area)));
        under.extend(piece.map(|piece| Target::Piece { cell, kind: piece.kind }));
        under.push(Target::Cell(cell));
        // The rest of a chain stands for all its ends.
        let of_chain = self.ties.iter().filter(|tie| tie.1 == cell && !is_on_end);
        under.extend(of_chain.map(|tie| Target::Cell(tie.0)));
        under
    }

    pub fn is_end(&self, target: Target) -> bool {
        matches!(target, Target::Cell(cell) if self.cells[cell].0 == CellShape::End)
    }

    /// The chain of an end, if no tile lies there yet.
    pub fn empty_chain_of(&self, end: usize) -> Option<usize> {
        let chain = self.ties.iter().find(|tie| tie.0 == end)?.1;
        (self.cells[chain].0 == CellShape::Chain && self.pieces_on(chain).is_empty())
            .then_some(chain)
    }
}
