//! The bids of Liar's Dice, and their order.

use crate::kit::dice::FACES;
use core::fmt;
use core::str::FromStr;

/// A bid that at least so many dice show a face. Bids compare as in the game, and display as `3x5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bid {
    /// How many dice.
    pub dice: u8,
    /// Their face.
    pub face: u8,
}

impl Bid {
    /// What stands before the first bid. It displays as `-`.
    pub(super) const NONE: Self = Self { dice: 0, face: 0 };

    /// The bid that has `place` others below it.
    #[inline]
    pub(super) fn at(place: u16) -> Self {
        Self { dice: (place / 6) as u8 + 1, face: (place % 6) as u8 + 1 }
    }

    /// How many bids are no higher than this, and so the place of the next.
    #[inline]
    pub(super) fn next_place(self) -> u16 {
        6 * u16::from(self.dice.saturating_sub(1)) + u16::from(self.face)
    }

    /// How many bids are lower.
    #[inline]
    pub(super) fn place(self) -> u16 {
        self.next_place().saturating_sub(1)
    }

    /// The bid of these two numbers, if they make one.
    pub(super) fn read(dice: &str, face: &str) -> Option<Self> {
        let bid = Self { dice: dice.parse().ok()?, face: face.parse().ok()? };
        (bid.dice > 0 && FACES.contains(&bid.face)).then_some(bid)
    }
}

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NONE => f.write_str("-"),
            Self { dice, face } => write!(f, "{dice}x{face}"),
        }
    }
}

impl FromStr for Bid {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let bid = text.split_once(['x', 'X']).and_then(|(dice, face)| Self::read(dice, face));
        bid.or((text == "-").then_some(Self::NONE)).ok_or(())
    }
}
