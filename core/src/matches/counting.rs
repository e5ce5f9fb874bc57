//! Perft from where a match stands, and the tree that it counts. That tree ignores the referee's
//! draws, even one that has ended the match; after an event has, there are no moves.

use super::{Match, TypedMatch};
use crate::analysis::Perft;
use crate::{AnyGame, Error, Game, Notation, PerftStats, Refusal, Turn};
use alloc::string::String;
use alloc::vec::Vec;

impl<G: Game> TypedMatch<G> {
    /// The moves that perft counts; see [`Match::perft_moves`].
    pub fn perft_moves(&self) -> Vec<G::Move> {
        let mut moves = Vec::new();
        if !self.is_ended_by_event() {
            self.game().moves(self.state(), &mut moves);
        }
        moves
    }

    /// A new match that begins after one of [`TypedMatch::perft_moves`].
    pub fn perft_child(&self, mv: G::Move) -> Result<Self, Refusal> {
        self.check_perft_move(mv).map(|()| self.restarted_after(mv))
    }

    fn restarted_after(&self, mv: G::Move) -> Self {
        let mut state = self.state().clone();
        self.game().apply(&mut state, mv);
        self.restarted_at(state)
    }

    fn check_perft_goes_on(&self) -> Result<(), Refusal> {
        let is_over = self.is_ended_by_event() || self.game().turn(self.state()) == Turn::Over;
        if is_over { Err(Refusal::game_over()) } else { Ok(()) }
    }

    pub(super) fn check_perft_move(&self, mv: G::Move) -> Result<(), Refusal> {
        self.check_perft_goes_on().and_then(|()| self.check_listed(mv))
    }
}

impl<G: Notation> TypedMatch<G> {
    pub(super) fn read_perft_move(&self, text: &str) -> Result<G::Move, Refusal> {
        self.check_perft_goes_on().and_then(|()| self.read_listed(text))
    }
}

/// Perft.
impl Match {
    /// Counts move sequences from the present position. The referee's draws are ignored, even one
    /// that has ended the match; after an event has, there are no moves.
    pub fn perft(&self, perft: &Perft<'_>) -> Result<u64, Error> {
        match self.inner.is_ended_by_event() {
            false => perft.count_by(AnyGame::count_subtree, self.game(), self.state()),
            true => perft.count_of_nothing(),
        }
    }

    /// [`Match::perft`] for each first move.
    pub fn divide(&self, perft: &Perft<'_>) -> Result<Vec<(String, u64)>, Error> {
        if self.inner.is_ended_by_event() {
            return perft.check().map(|()| Vec::new());
        }
        Ok(self.named(perft.divide_by(AnyGame::count_subtree, self.game(), self.state())?))
    }

    /// [`Match::perft`], by what the last move of each sequence does; see [`Perft::stats`].
    pub fn perft_stats(&self, perft: &Perft<'_>) -> Result<PerftStats, Error> {
        match self.inner.is_ended_by_event() {
            false => perft.count_by(AnyGame::stats_of_subtree, self.game(), self.state()),
            true => perft.count_of_nothing(),
        }
    }

    /// [`Match::perft_stats`] for each first move.
    pub fn divide_stats(&self, perft: &Perft<'_>) -> Result<Vec<(String, PerftStats)>, Error> {
        if self.inner.is_ended_by_event() {
            return perft.count_of_nothing().map(|_: PerftStats| Vec::new());
        }
        Ok(self.named(perft.divide_by(AnyGame::stats_of_subtree, self.game(), self.state())?))
    }

    fn named<M, T>(&self, lines: Vec<(M, T)>) -> Vec<(String, T)> {
        self.perft_moves().into_iter().zip(lines).map(|(text, (_, count))| (text, count)).collect()
    }

    /// The moves that perft counts. They are [`Match::legal_moves`], but are listed also where the
    /// referee has ended the game, as in a dead position.
    pub fn perft_moves(&self) -> Vec<String> {
        match self.inner.is_ended_by_event() {
            false => self.game().move_texts(self.state()),
            true => Vec::new(),
        }
    }

    /// A new match, with no history, that begins after one of [`Match::perft_moves`]. With the two a
    /// program can walk all of perft's tree, past any draw.
    pub fn perft_child(&self, text: &str) -> Result<Self, Error> {
        let inner = self.inner.restarted_after(self.inner.read_perft_move(text)?);
        Ok(Self::of(self.spec().clone(), inner))
    }
}
