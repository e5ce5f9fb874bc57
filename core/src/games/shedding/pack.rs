//! What the family's rule cards say of the pack, and how it is dealt.

use crate::card::Conflict;
use crate::kit::cards::{Cards, Piles, Place, Rank};
use crate::kit::fields::ensure;
use crate::{BadPosition, Seat, words};

/// The four cards of a rank that has a rule of its own, or no cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Special(pub Cards);

impl Special {
    pub const NONE: Self = Self(Cards::NONE);

    pub const fn of(rank: Rank) -> Self {
        Self(rank.cards())
    }

    /// Refuses a rank that is not in the pack. The `field` names it.
    pub fn check_in(self, pack: Cards, field: &'static str) -> Result<(), Conflict> {
        Conflict::when(!pack.has_all(self.0), &[field, "short_pack"], "the pack has no such rank")
    }
}

words!(Special:
    "none" = Special::NONE,
    "two" = Special::of(Rank::TWO),
    "three" = Special::of(Rank::THREE),
    "four" = Special::of(Rank::FOUR),
    "five" = Special::of(Rank::FIVE),
    "six" = Special::of(Rank::SIX),
    "seven" = Special::of(Rank::SEVEN),
    "eight" = Special::of(Rank::EIGHT),
    "nine" = Special::of(Rank::NINE),
    "ten" = Special::of(Rank::TEN),
    "jack" = Special::of(Rank::JACK),
    "queen" = Special::of(Rank::QUEEN),
    "king" = Special::of(Rank::KING),
    "ace" = Special::of(Rank::ACE),
);

#[inline]
pub(super) const fn short_or_full(is_short: bool) -> Cards {
    if is_short { Cards::SHORT_PACK } else { Cards::FULL_PACK }
}

/// Refuses a position in mid-deal unless the hands are being filled in turn, and nothing else has
/// left the stock of `pack`.
pub(super) fn check_dealing(
    piles: &Piles,
    pack: Cards,
    seats: usize,
    share: &dyn Fn(Seat) -> usize,
) -> Result<(), BadPosition> {
    let held: usize = (0..seats).map(|seat| piles.count(Place::hand(seat))).sum();
    let is_bare = held + piles.count(Place::STOCK) == pack.len();
    let cause = "during the deal each seat gets its whole hand in turn, and the table is empty";
    ensure(is_bare && piles.is_dealt_in_turn(seats, share), cause)
}
