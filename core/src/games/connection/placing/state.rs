//! A position and a move.

use super::Cells;
use super::groups::Groups;
use crate::Seat;
use core::hash::{Hash, Hasher};

/// A move of a game on hexagons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ConnectionMove {
    /// A stone on a cell of the [board](super::Connection::board), or in the dark a try to put one.
    Place(u16),
    /// Seat 1 takes over the first stone.
    Swap,
}

/// What a group has made to end the game. Of several, the first counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Figure {
    Connection,
    Bridge,
    Fork,
    Ring,
}

impl Figure {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Connection => "connection",
            Self::Bridge => "bridge",
            Self::Fork => "fork",
            Self::Ring => "ring",
        }
    }
}

/// A position of a game on hexagons.
#[derive(Clone, Debug)]
pub struct ConnectionState {
    pub(super) stones: [Cells; 2],
    /// The cells on which each seat knows of no stone. With nothing hidden, the first serves both.
    pub(super) choices: [Cells; 2],
    /// The size of each of those.
    pub(super) counts: [u16; 2],
    pub(super) groups: Groups,
    /// What the seat that moved last has made.
    pub(super) figure: Option<Figure>,
    /// The cell of the latest stone, if it is known. Only the bot reads it, and never in the dark.
    pub(super) latest: u16,
    pub(super) seat: u8,
    pub(super) is_swapped: bool,
}

impl ConnectionState {
    /// The cells on which `seat` has stones, hidden or not.
    pub fn stones(&self, seat: Seat) -> Cells {
        self.stones.get(seat).copied().unwrap_or_default()
    }

    fn identity(&self) -> impl Hash + Eq {
        (&self.stones, &self.choices, self.figure, self.seat, self.is_swapped)
    }
}

impl PartialEq for ConnectionState {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for ConnectionState {}

impl Hash for ConnectionState {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}
