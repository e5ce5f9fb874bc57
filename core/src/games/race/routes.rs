//! The ways that pieces go along a track, for effects.

use super::ring::Ring;
use crate::view::with_consequences;
use crate::{Effect, Seat, Views};
use alloc::vec::Vec;

/// The numbers that lie between `from` and `to`, counting up or down.
pub(super) fn between(from: u8, to: u8) -> impl Iterator<Item = u8> {
    (1..from.abs_diff(to)).map(move |count| if from < to { from + count } else { from - count })
}

impl Ring {
    /// `piece` goes on along the route of `seat`; past its start, if `to` lies behind `from`.
    pub(super) fn forwards(&self, piece: usize, seat: Seat, from: u8, to: u8) -> Effect<usize> {
        let laps = to < from;
        let places = between(from, if laps { to + self.length } else { to });
        let cell = |place| self.cell(seat, if laps { place % self.length } else { place });
        Effect::moved(piece, cell(from), cell(to)).via(places.map(cell))
    }

    /// `piece` goes against the track, from one square to another.
    pub(super) fn backwards(&self, piece: usize, from: u8, to: u8) -> Effect<usize> {
        let squares = (1..self.length).filter_map(|pips| self.behind(from, pips));
        let passed = squares.take_while(|&square| square != to).map(Self::track_cell);
        Effect::moved(piece, Self::track_cell(from), Self::track_cell(to)).via(passed)
    }
}

/// `step`, and all that it brings about. Whoever must leave its target was there first.
pub(super) fn with_victims<G: Views>(
    game: &G,
    state: &G::State,
    mv: G::Move,
    step: Effect<usize>,
) -> Vec<Effect<usize>> {
    let landing = step.target;
    let effects = with_consequences(game, state, mv, None, [step].into()).into_iter();
    effects
        .map(|it| if it.origin == landing { it.to_the_lowest().as_a_victim() } else { it })
        .collect()
}
