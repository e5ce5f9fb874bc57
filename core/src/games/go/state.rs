//! A position of go.

use super::GoMove;
use super::history::History;
use super::points::{Points, around};
use super::stones::Stones;
use crate::Seat;
use core::hash::{Hash, Hasher};

/// A position, with the earlier boards that superko needs.
#[derive(Clone, Debug)]
pub struct GoState {
    pub(super) stones: Stones,
    pub(super) history: History,
    /// The key of the board.
    pub(super) key: u64,
    pub(super) turns: u32,
    /// The point that simple ko bars, or `NOWHERE`.
    pub(super) ko: u16,
    /// The point of the latest turn's stone, or `NOWHERE`. Only the bot reads it.
    pub(super) latest: u16,
    pub(super) seat: u8,
    /// How many passes in a row came last.
    pub(super) passes: u8,
    /// Whether the capture that wins has been made.
    pub(super) is_won: bool,
}

impl GoState {
    /// The points on which `seat` has stones.
    pub fn stones(&self, seat: Seat) -> impl Iterator<Item = GoMove> + use<> {
        self.stones.sides.get(seat).copied().unwrap_or_default().iter().map(GoMove::on)
    }

    /// Each seat's stones, and the empty regions that touch only those.
    pub fn areas(&self) -> [usize; 2] {
        self.area_points().map(|area| area.len())
    }

    pub(super) fn area_points(&self) -> [Points; 2] {
        let [black, white] = self.stones.sides.map(|stones| self.spread(stones));
        [black - white, white - black]
    }

    pub(super) fn spread(&self, mut reached: Points) -> Points {
        loop {
            let wider = reached | (around(reached) & self.stones.empty);
            if wider == reached {
                return reached;
            }
            reached = wider;
        }
    }

    #[inline(always)]
    pub(super) fn is_ended(&self) -> bool {
        self.passes >= 2 || self.is_won
    }

    /// All that the moves from here on depend on.
    pub(super) fn identity(&self) -> impl Hash + Eq {
        (&self.stones.sides, self.history.digest, self.ko, self.seat, self.passes, self.is_won)
    }
}

impl PartialEq for GoState {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity() && self.turns == other.turns
    }
}

impl Eq for GoState {}

impl Hash for GoState {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.identity(), self.turns).hash(hasher);
    }
}
