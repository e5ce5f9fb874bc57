//! What the end of a playout is worth to each seat.

use crate::{Advice, Game, Outcome, Seat};

/// Where a playout stopped.
pub(super) enum Ending<'a, G: Game> {
    Outcome(Outcome),
    /// Short of the end, where the game's advice has an estimate.
    Horizon(&'a dyn Advice<G::State, G::Move>, &'a G::State),
    CutOff,
}

impl<G: Game> Ending<'_, G> {
    /// What the search strives for, from 0 to 1: the seat's utility, or in a game that is played for
    /// ranks, the share of the other seats that it beat.
    pub fn reward(&self, game: &G, seat: Seat) -> f64 {
        if let Self::Horizon(advice, state) = self
            && let Some(reward) = advice.reward(state, seat)
        {
            return reward;
        }
        match (self, game.utility_range()) {
            (Self::CutOff, _) => 0.5,
            (_, Some((least, most))) => (self.utility(game, seat) - least) / (most - least),
            (Self::Outcome(outcome), None) => share_beaten(outcome.ranks(), seat),
            (Self::Horizon(..), None) => self.utility(game, seat),
        }
    }

    pub fn utility(&self, game: &G, seat: Seat) -> f64 {
        match self {
            Self::Outcome(outcome) => game.utility(outcome, seat),
            Self::Horizon(advice, state) => advice.estimate(state, seat).unwrap_or(0.5),
            Self::CutOff => even_utility(game),
        }
    }
}

/// What a seat expects if nothing is known.
pub(super) fn even_utility<G: Game>(game: &G) -> f64 {
    game.utility_range().map_or(1.0 / game.seats() as f64, |(least, most)| 0f64.clamp(least, most))
}

/// A tie counts half. Alone, it is whether the seat solved the puzzle.
fn share_beaten(ranks: &[u8], seat: Seat) -> f64 {
    let own = ranks[seat];
    if ranks.len() == 1 {
        return f64::from(own == 1);
    }
    let halves: usize =
        ranks.iter().map(|&rank| usize::from(rank >= own) + usize::from(rank > own)).sum();
    (halves - 1) as f64 / (2 * (ranks.len() - 1)) as f64
}

/// How widely the rewards of a search have differed.
#[derive(Default)]
pub(super) struct Spread {
    count: f64,
    mean: f64,
    squares: f64,
}

impl Spread {
    pub fn add(&mut self, reward: f64) {
        let surprise = reward - self.mean;
        self.count += 1.0;
        self.mean += surprise / self.count;
        self.squares += surprise * (reward - self.mean);
    }

    /// The standard deviation, and never quite 0, so that a rare result is still looked for.
    pub fn deviation(&self) -> f64 {
        let count = self.count.max(1.0);
        libm::sqrt(self.squares / count) + 0.25 / count
    }
}
