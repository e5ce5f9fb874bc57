//! Cards whose ace is low and counts 1.

use crate::kit::cards::{Card, Cards, Rank};

/// What a court card counts.
pub(super) const MOST_PIPS: u8 = 10;

#[inline]
pub(super) fn pips(card: Card) -> u8 {
    card.rank().number().min(MOST_PIPS)
}

/// The cards from the ace up to the one with this [number](Rank::number).
#[inline]
pub(super) fn up_to(number: u8) -> Cards {
    let numbers = (1u16 << number.min(13)) - 1;
    Cards::of_ranks(numbers >> 1 | (numbers & 1) << Rank::ACE.index())
}
