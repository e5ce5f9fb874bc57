//! What a game knows of sensible play, for the bot's tree search.

use crate::{Draws, Seat};
use alloc::vec::Vec;

/// Rules of thumb for a game without an [`Evaluation`](crate::Evaluation); see
/// [`Game::advice`](crate::Game::advice). In a game with secrets, every state that it is shown is
/// one that the bot has made up.
pub trait Advice<S, M> {
    /// Drops the legal moves that no sensible player would make here, and keeps at least one. It
    /// reads only what the mover knows.
    fn narrow(&self, _state: &S, _moves: &mut Vec<M>) {}

    /// Whether this move is made even though it loses, once [`Advice::narrow`] keeps no other, as the
    /// pass that ends a lost game of go.
    fn concedes_with(&self, _mv: M) -> bool {
        false
    }

    /// Plays on for as long as it can do better than random play, and returns the plies, of which
    /// there are some thousands at most. The referee sees none of them. It tells `movers` of each
    /// move that has a [cell](Advice::cell_of).
    fn play_on(&self, _state: &mut S, _draws: &mut Draws, _movers: &mut FirstMovers) -> u64 {
        0
    }

    /// What `seat` can expect from a position beyond which the bot need not look, such as the end of
    /// a deal: its utility in a game that is played for points, and otherwise from 0 to 1. It is
    /// `None` for all seats or for none.
    fn estimate(&self, _state: &S, _seat: Seat) -> Option<f64> {
        None
    }

    /// What the search strives for where there is an estimate, from 0 to 1, if not just for that.
    fn reward(&self, _state: &S, _seat: Seat) -> Option<f64> {
        None
    }

    /// Whether [`Advice::play_on`] plays as people do, up to an estimate or the end. In a game with
    /// secrets the bot then grows no tree, and compares its moves by playouts in the same worlds.
    fn has_habits(&self) -> bool {
        false
    }

    /// How readily the mover would make `mv`, from 0 to 1. Where there are habits, a world counts
    /// for less if the other seats would not have played in it as they did.
    fn plausibility(&self, _state: &S, _mv: M) -> f64 {
        1.0
    }

    /// How many times slower than usual a resample is. The tree search then draws fewer worlds.
    fn resampling_effort(&self) -> u32 {
        1
    }

    /// The cell that a move fills, where filling it later is nearly as good, as in hex. Every
    /// playout then speaks for all the moves in it.
    fn cell_of(&self, _mv: M) -> Option<u16> {
        None
    }

    /// What a move with a cell is likely to be worth before any playout, from 0 to 1.
    fn prior(&self, _state: &S, _mv: M) -> f32 {
        0.5
    }
}

/// The seat that first filled each cell in one playout.
#[derive(Clone, Debug, Default)]
pub struct FirstMovers(Vec<u8>);

impl FirstMovers {
    const NOBODY: u8 = u8::MAX;

    /// Notes that `seat` filled `cell`, unless somebody did before.
    #[inline(always)]
    pub fn note(&mut self, cell: u16, seat: Seat) {
        if let Some(mover) = self.0.get_mut(usize::from(cell)).filter(|it| **it == Self::NOBODY) {
            *mover = seat as u8;
        }
    }

    /// Notes a move that came before all the others.
    pub(crate) fn note_earlier(&mut self, cell: u16, seat: Seat) {
        self.0[usize::from(cell)] = seat as u8;
    }

    #[inline(always)]
    pub(crate) fn is(&self, cell: u16, seat: Seat) -> bool {
        self.0.get(usize::from(cell)) == Some(&(seat as u8))
    }

    /// Only the cells that the search has met are kept.
    pub(crate) fn keep(&mut self, cell: u16) {
        self.0.resize(self.0.len().max(usize::from(cell) + 1), Self::NOBODY);
    }

    pub(crate) fn clear(&mut self) {
        self.0.fill(Self::NOBODY);
    }
}
