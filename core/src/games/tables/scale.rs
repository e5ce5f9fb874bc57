//! Equities as the whole numbers that the bot searches with.

use super::odds::{Odds, for_seat};
use crate::Seat;

/// The value of winning the game as it stands. It sets how much the bot's lower levels misjudge.
const SINGLE_WIN: f32 = 250.0;
/// A redoubled backgammon is still within the values that a search takes.
const MOST_MAGNIFIED: f32 = 12.0;

/// A scale for one search. Its 0 is halfway between winning and losing the present game.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    seat: Seat,
    middle: f32,
    /// The equity of a value of 1.
    step: f32,
}

impl Scale {
    /// For the values of `seat`. `payoff` is what seat 0 gets for a winner and the win's value.
    pub fn new(seat: Seat, payoff: &dyn Fn(Seat, u16) -> f32) -> Self {
        let (won, lost) = (payoff(0, 1), payoff(1, 1));
        let step = ((won - lost) / 2.0 / SINGLE_WIN).max(f32::MIN_POSITIVE);
        Self { seat, middle: (won + lost) / 2.0, step }
    }

    /// A finer scale, the less is left in doubt. Plays differ little in a game that is nearly decided,
    /// and would otherwise all look alike.
    pub fn magnified(self, odds: &Odds, payoff: &dyn Fn(Seat, u16) -> f32) -> Self {
        let mean = odds.mean(payoff);
        let variance = odds.mean(|winner, value| {
            let surprise = (payoff(winner, value) - mean) / (self.step * SINGLE_WIN);
            surprise * surprise
        });
        Self { step: self.step * variance.clamp(1.0 / MOST_MAGNIFIED, 1.0), ..self }
    }

    /// The value of an equity of seat 0.
    pub fn value(&self, equity: f32) -> i32 {
        libm::roundf(for_seat(self.seat, equity - self.middle) / self.step) as i32
    }

    /// The equity of the scale's own seat at a value.
    pub fn equity(&self, value: i32) -> f64 {
        f64::from(for_seat(self.seat, self.middle) + value as f32 * self.step)
    }

    /// The share of the win at a value, where a win is 1 and a loss is −1.
    pub fn share(&self, value: i32) -> f64 {
        (0.5 + self.equity(value) / 2.0).clamp(0.0, 1.0)
    }
}
