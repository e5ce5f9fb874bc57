//! What the tree search knows of one move, and what the move promises.

use crate::{Draws, Seat};

/// Above every mean reward.
const UNTRIED: f64 = 1e3;
const FORCED: f64 = 1e9;
/// What a move did later in playouts counts at most as so many of its own results.
const TRUST_IN_LATER: f64 = 1_500.0;
/// A prior counts as so many playouts.
const PRIOR_PLAYOUTS: f64 = 20.0;
/// Playouts soon drown a prior, so this share of it lasts until the move itself has been tried.
const BIAS: f32 = 0.3;

/// An end that the other seat cannot prevent.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub winner: u8,
    /// The plies up to it, the move itself included.
    pub plies: u16,
}

impl Proof {
    /// A sooner win is better, and so is a later loss.
    pub fn merit(self, seat: Seat) -> f64 {
        let nearness = FORCED - f64::from(self.plies);
        if usize::from(self.winner) == seat { nearness } else { -nearness }
    }
}

/// The results of the playouts in which the seat filled the move's cell at any time.
#[derive(Clone, Copy)]
pub(super) struct Later {
    pub cell: u16,
    /// What its prior adds to its promise before it has been tried.
    bias: f32,
    playouts: f64,
    reward: f64,
}

impl Later {
    pub fn new(cell: u16, prior: f32) -> Self {
        let reward = PRIOR_PLAYOUTS * f64::from(prior);
        Self { cell, bias: BIAS * (prior - 0.5), playouts: PRIOR_PLAYOUTS, reward }
    }

    /// Counts a playout if the cell `is_filled` in it. A branch here would be a coin toss.
    #[inline]
    pub fn add(&mut self, is_filled: bool, reward: f64) {
        let weight = f64::from(u8::from(is_filled));
        self.playouts += weight;
        self.reward += weight * reward;
    }

    /// The mean of these results and of the `reward` of the move's own `visits`, which outweigh them
    /// in the end.
    #[inline]
    fn promise(&self, visits: f64, reward: f64) -> f64 {
        let own = 1.0 + self.playouts * (1.0 / TRUST_IN_LATER);
        let mean = (own * reward + self.reward) / (own * visits + self.playouts);
        mean + f64::from(self.bias / libm::sqrtf(1.0 + visits as f32))
    }
}

pub(super) struct Edge<M> {
    pub mv: M,
    /// The node behind it; the root's index, 0, until it has one.
    pub child: u32,
    pub visits: f64,
    /// How often it could have been chosen, which differs between worlds.
    offers: f64,
    /// The sum of the rewards of the seat that chose it.
    pub reward: f64,
    pub later: Option<Later>,
    pub proof: Option<Proof>,
}

/// What the edges of one node share while they are weighed.
pub(super) struct Weighing<'a> {
    pub seat: Seat,
    pub exploration: f64,
    pub draws: &'a mut Draws,
    /// The latest count of offers with its logarithm, since most edges of a node have the same.
    pub logarithm: (f64, f64),
}

impl<M> Edge<M> {
    pub fn new(mv: M, later: Option<Later>) -> Self {
        Self { mv, child: 0, visits: 0.0, offers: 0.0, reward: 0.0, later, proof: None }
    }

    /// Counts that it could be chosen, and says what it promises.
    #[inline]
    pub fn offer(&mut self, weighing: &mut Weighing<'_>) -> f64 {
        self.offers += 1.0;
        if let Some(proof) = self.proof {
            return proof.merit(weighing.seat);
        }
        if let Some(later) = &self.later {
            return later.promise(self.visits, self.reward);
        }
        if self.visits == 0.0 {
            // Untried moves come first, in random order.
            return UNTRIED + weighing.draws.below(1 << 20) as f64;
        }
        if weighing.logarithm.0 != self.offers {
            weighing.logarithm = (self.offers, libm::log(self.offers));
        }
        let doubt = libm::sqrt(weighing.logarithm.1 / self.visits);
        self.reward / self.visits + weighing.exploration * doubt
    }

    /// Orders the moves of `seat` when the search is over.
    pub fn standing(&self, seat: Seat) -> (f64, f64, f64) {
        (self.proof.map_or(0.0, |proof| proof.merit(seat)), self.visits, self.reward)
    }
}
