//! What lies on the table in one position.

use super::{Effect, Line, LineStyle, Views};
use crate::{Message, Seat};
use alloc::collections::VecDeque;
use alloc::vec::Vec;

/// One piece on one cell, both by their index in the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placed {
    /// Where it is.
    pub cell: usize,
    /// Its kind.
    pub piece: usize,
    /// Whether a tile lies with its second half first.
    pub flipped: bool,
    /// Its identity: a number from 1 that stays with it from ply to ply, as far as the viewer can
    /// follow it. A match gives it out, so it is 0 in a scene that comes straight from a game.
    pub id: u32,
}

impl Placed {
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.cell == other.cell && self.piece == other.piece
    }
}

/// A die on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Die {
    /// 1 to 6.
    pub face: u8,
    /// Whether it has been played.
    pub used: bool,
}

/// What stands for the suits `C`, `D`, `H` and `S` in a [`Note`]. Pictures draw those of their pack.
pub const SUIT_SIGNS: [char; 4] = ['♣', '♦', '♥', '♠'];

/// A few words on a [plate](super::CellShape::Plate), such as a bid or what is trumps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The plate.
    pub cell: usize,
    /// The words.
    pub message: Message,
}

/// The pieces, dice and counters that a viewer sees. Pieces on one cell are in order, bottom or
/// left first; that order must not betray a secret.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// The pieces.
    pub pieces: Vec<Placed>,
    /// Lines that play has drawn, such as a tour's path. Observations leave them out.
    pub lines: Vec<Line>,
    /// The cells of kings that are in check. Observations leave them out.
    pub check: Vec<usize>,
    /// What is written on the plates. Observations and effects leave it out.
    pub notes: Vec<Note>,
    /// The dice.
    pub dice: Vec<Die>,
    /// A value for each of the layout's counters, in their order.
    pub counters: Vec<i32>,
    /// The effects that have been carried out, while they are recorded.
    journal: Option<Vec<Effect<usize>>>,
}

impl Scene {
    /// What `viewer` sees of `state`.
    pub fn of<G: Views>(game: &G, state: &G::State, viewer: Option<Seat>) -> Self {
        let mut scene = Self::default();
        game.scene(state, viewer, &mut scene);
        scene
    }

    /// Empties the scene, and keeps its buffers.
    pub(crate) fn clear(&mut self) {
        let Self { pieces, lines, check, notes, dice, counters, journal: _ } = self;
        notes.clear();
        check.clear();
        pieces.clear();
        lines.clear();
        dice.clear();
        counters.clear();
    }

    /// Puts a piece on a cell.
    pub fn put(&mut self, cell: usize, piece: usize) {
        self.put_tile(cell, piece, false);
    }

    /// Puts `count` pieces of one kind on a cell.
    pub fn put_many(&mut self, cell: usize, piece: usize, count: usize) {
        (0..count).for_each(|_| self.put(cell, piece));
    }

    /// Puts a tile on a cell, either way round.
    pub fn put_tile(&mut self, cell: usize, piece: usize, flipped: bool) {
        self.pieces.push(Placed { cell, piece, flipped, id: 0 });
    }

    /// Draws a line.
    pub fn add_line(&mut self, origin: usize, target: usize, style: LineStyle) {
        self.lines.push(Line { origin, target, style });
    }

    /// Says that the king on a cell is in check.
    pub fn mark_check(&mut self, cell: usize) {
        self.check.push(cell);
    }

    /// Writes on a plate, after what is there.
    pub fn note(&mut self, cell: usize, message: Message) {
        self.notes.push(Note { cell, message });
    }

    /// Shows a die.
    pub fn add_die(&mut self, face: u8, used: bool) {
        self.dice.push(Die { face, used });
    }

    /// Gives the next counter its value.
    pub fn count(&mut self, value: impl Into<i32>) {
        self.counters.push(value.into());
    }

    /// Carries out an effect on a piece. Of like pieces it takes the top one.
    pub fn apply(&mut self, effect: &Effect<usize>) {
        let taken = self.taken_by(effect).map(|index| self.pieces.remove(index).id);
        if let Some(cell) = effect.target {
            let id = effect.id.or(taken).unwrap_or(0);
            self.pieces.push(Placed { cell, piece: effect.piece, flipped: false, id });
        }
        if let Some(journal) = &mut self.journal {
            journal.push(effect.clone());
        }
    }

    pub(super) fn taken_by(&self, effect: &Effect<usize>) -> Option<usize> {
        let (cell, piece) = (effect.origin?, effect.was.unwrap_or(effect.piece));
        let (mut pieces, is_it) =
            (self.pieces.iter(), |it: &Placed| it.cell == cell && it.piece == piece);
        if effect.takes_the_lowest { pieces.position(is_it) } else { pieces.rposition(is_it) }
    }

    /// The effects that `change` carries out.
    pub(crate) fn record(&mut self, change: impl FnOnce(&mut Self)) -> Vec<Effect<usize>> {
        self.journal = Some(Vec::new());
        change(self);
        self.journal.take().unwrap_or_default()
    }

    /// Effects that turn this scene's pieces into those of `after`: removals, then moves, changes
    /// and additions. A piece that leaves one cell while its like arrives on another has moved.
    pub fn effects_to(&self, after: &Self) -> Vec<Effect<usize>> {
        let (mut gone, mut come) = (self.pieces.clone(), VecDeque::from(after.pieces.clone()));
        let mut pair_off = |belong: fn(&Placed, &Placed) -> bool| {
            let mut pairs = Vec::new();
            gone.retain(|old| {
                let partner = come.iter().position(|new| belong(old, new));
                pairs.extend(partner.and_then(|index| Some((*old, come.remove(index)?))));
                partner.is_none()
            });
            pairs.into_iter()
        };
        pair_off(Placed::is_like);
        let moved = pair_off(|old, new| old.piece == new.piece);
        let changed = pair_off(|old, new| old.cell == new.cell);

        let mut effects: Vec<_> =
            gone.iter().map(|old| Effect::removed(old.piece, old.cell)).collect();
        effects.extend(moved.map(|(old, new)| Effect::moved(old.piece, old.cell, new.cell)));
        effects.extend(changed.map(|(old, new)| Effect::changed(old.piece, new.piece, new.cell)));
        effects.extend(come.iter().map(|new| Effect::added(new.piece, new.cell)));
        effects
    }
}
