//! What every seat knows of a game of asking.

use super::Asking;
use super::asks::Ask;
use crate::Seat;
use crate::kit::cards::{Cards, Piles, Place};

/// Whose turn it is in a game of [`Asking`], and what was last asked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct AskingDeal {
    pub(super) seat: u8,
    pub(super) asks: u32,
    pub(super) last_ask: Option<Ask>,
    /// Whether the last ask has failed, and its draw is still to come.
    pub(super) is_fishing: bool,
}

impl AskingDeal {
    #[inline]
    pub(super) fn seat(&self) -> Seat {
        self.seat.into()
    }

    #[inline]
    pub(super) fn failed_ask(&self) -> Option<Ask> {
        self.last_ask.filter(|_| self.is_fishing)
    }
}

#[inline]
pub(super) fn books(seat: Seat) -> Place {
    Place::aside(seat)
}

#[inline]
pub(super) fn has_cards(piles: &Piles, seat: Seat) -> bool {
    piles.count(Place::hand(seat)) > 0
}

impl Asking {
    #[inline]
    pub(super) fn is_dealing(&self, piles: &Piles) -> bool {
        self.pack_size() - piles.count(Place::STOCK) < self.dealt_at_first()
    }

    /// The cards that are in no book yet.
    #[inline]
    pub(super) fn in_play(&self, piles: &Piles) -> Cards {
        self.pack() - (0..self.seats()).map(|seat| piles.cards(books(seat))).collect::<Cards>()
    }

    /// The seats that `asker` may ask.
    #[inline]
    pub(super) fn holders(&self, piles: &Piles, asker: Seat) -> impl Iterator<Item = Seat> {
        (0..self.seats()).filter(move |&seat| seat != asker && has_cards(piles, seat))
    }

    /// Whether a seat can ask or, with an empty hand, draw.
    #[inline]
    pub(super) fn can_act(&self, piles: &Piles, seat: Seat) -> bool {
        match has_cards(piles, seat) {
            true => self.holders(piles, seat).next().is_some(),
            false => piles.count(Place::STOCK) > 0,
        }
    }
}
