//! What both seats know of a deal of gin rummy, and its words.

use crate::Seat;
use crate::kit::cards::{Card, Place, Word};
use arrayvec::ArrayVec;

pub(super) const PILE: Place = Place::middle(0);

pub(super) const TAKE: Word = Word(1);
pub(super) const DRAW: Word = Word(2);
pub(super) const PASS: Word = Word(3);
pub(super) const KNOCK: Word = Word(4);

/// What comes next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    #[default]
    Deal,
    /// The seat takes the first card of the pile, or passes.
    Offer,
    /// Both have passed, so seat 0 draws.
    Refused,
    /// The seat takes or draws.
    Turn,
    /// Its card comes from the stock.
    Stock,
    Discard,
    /// The seat has knocked.
    Knocked,
    /// The stock or the turns have run out.
    Void,
}

/// How far a deal of [`GinRummy`](super::GinRummy) has come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct GinRummyDeal {
    pub(super) phase: Phase,
    pub(super) seat: u8,
    /// How many turns have ended.
    pub(super) turns: u16,
    /// The card that was taken from the pile in this turn.
    pub(super) taken: Option<Card>,
    /// The pile, from the bottom up.
    pub(super) pile: ArrayVec<Card, 52>,
}

impl GinRummyDeal {
    #[inline]
    pub(super) fn seat(&self) -> Seat {
        self.seat.into()
    }

    #[inline]
    pub(super) fn hand(&self) -> Place {
        Place::hand(self.seat())
    }
}
