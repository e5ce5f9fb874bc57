//! What both seats know of a deal of cribbage, and where its cards lie.

use super::super::ace_low::{MOST_PIPS, up_to};
use super::points::count_of;
use super::rules::LIMIT;
use crate::Seat;
use crate::kit::cards::{Card, Cards, Piles, Place};
use arrayvec::ArrayVec;

pub(super) const DEALER: Seat = 1;
pub(super) const STARTER: Place = Place::middle(0);
/// The cards of the present count. They go before their seats when the next one begins.
pub(super) const PLAY: Place = Place::middle(1);

/// A seat's half of the crib, which it still knows.
#[inline]
pub(super) fn crib(seat: Seat) -> Place {
    Place::aside(seat)
}

/// How far a deal of [`Cribbage`](super::Cribbage) has come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct CribbageDeal {
    /// How many deals came before.
    pub(super) earlier: u16,
    /// Who plays the next card.
    pub(super) seat: u8,
    /// The cards of the present count, in order.
    pub(super) play: ArrayVec<Card, 8>,
    /// Those of them that are the dealer's.
    pub(super) dealers: Cards,
    /// Whether neither seat can add to it.
    pub(super) is_closed: bool,
}

impl CribbageDeal {
    #[inline]
    pub(super) fn seat(&self) -> Seat {
        self.seat.into()
    }

    /// The cards that do not take the count on the table past its limit.
    #[inline]
    pub(super) fn fitting(&self) -> Cards {
        match LIMIT.saturating_sub(count_of(&self.play)) {
            MOST_PIPS.. => Cards::FULL_PACK,
            room => up_to(room),
        }
    }

    #[inline]
    pub(super) fn playable(&self) -> Cards {
        if self.is_closed { Cards::FULL_PACK } else { self.fitting() }
    }

    /// A seat's cards in the present count.
    #[inline]
    pub(super) fn in_play(&self, piles: &Piles, seat: Seat) -> Cards {
        if seat == DEALER { self.dealers } else { piles.cards(PLAY) - self.dealers }
    }

    /// The seats that must have no card that fits, for it to be this seat's turn.
    pub(super) fn stuck_seats(&self) -> impl Iterator<Item = Seat> {
        let last = self.play.last().map(|&card| Seat::from(self.dealers.contains(card)));
        let plays_again = last == Some(self.seat());
        (0..2).filter(move |&seat| self.is_closed || plays_again && seat != self.seat())
    }
}

#[inline]
pub(super) fn is_played_out(piles: &Piles) -> bool {
    piles.count(STARTER) > 0 && piles.count(Place::hand(0)) + piles.count(Place::hand(1)) == 0
}
