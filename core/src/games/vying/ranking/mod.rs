//! The ranking of poker hands. Seven cards without a flush are looked up, and others worked out.

#[cfg(all(test, feature = "std"))]
mod hashing;
mod reckoning;
mod tables;
mod value;

pub use value::{HandClass, HandValue};

use crate::kit::cards::{Card, Cards, Suit};
use tables::{BY_SUIT, NOT_SEVEN, START, look_up};

/// The value of the best five of up to seven cards. Hands of fewer than five compare with those of
/// their own size, and the value of more than seven means nothing.
///
/// ```
/// use parlour::games::vying::{HandClass, rank_hand};
/// use parlour::kit::cards::Card;
///
/// let rank = |hand: &str| rank_hand(hand.split(' ').filter_map(Card::read).collect());
/// let wheel = rank("AS 2H 3D 4C 5S KH KD");
/// assert_eq!(wheel.class(), HandClass::Straight);
/// assert!(wheel < rank("2H 3D 4C 5S 6S") && wheel > rank("AS AH AD KS QS"));
/// ```
#[inline]
pub fn rank_hand(cards: Cards) -> HandValue {
    let key = Suit::ALL.into_iter().map(|suit| of_suit(cards, suit)).fold(START, u32::wrapping_add);
    HandValue(if key & NOT_SEVEN == 0 { look_up(key) } else { without_look_up(cards) })
}

#[inline(always)]
fn of_suit(cards: Cards, suit: Suit) -> u32 {
    BY_SUIT[usize::from(cards.ranks_in(suit)) % BY_SUIT.len()]
}

/// Seven cards with a flush have no room for a full house or four of a kind.
#[cold]
#[inline(never)]
fn without_look_up(cards: Cards) -> u16 {
    let flush =
        Suit::ALL.into_iter().map(|suit| tables::flush(of_suit(cards, suit))).fold(0, u16::max);
    if flush > 0 { flush } else { reckoning::unsuited(cards) }
}

/// A hand that is gathered card by card. Where many hands begin alike, it ranks them sooner than
/// [`rank_hand`], and gives the same values.
///
/// ```
/// use parlour::games::vying::{HandClass, Holding};
/// use parlour::kit::cards::{Card, Cards};
///
/// let known: Cards = "AS KS 2S 7S 9H 9D".split(' ').filter_map(Card::read).collect();
/// let holding = Holding::from(known);
/// let rivers = (Cards::FULL_PACK - known).iter().map(|card| holding.with(card).value());
/// assert_eq!(rivers.filter(|value| value.class() == HandClass::Flush).count(), 9);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Holding {
    cards: Cards,
    /// The key of their ranks, and above it a count for each suit.
    sums: u64,
}

/// Each count has four bits and starts at 3, so a fifth card sets the highest. Below them there is
/// room for the key to overflow.
const SUIT_COUNTS: usize = 40;
const FLUSHES: u64 = 0x8888 << SUIT_COUNTS;

/// What each card adds to a [`Holding`], by its bit.
static SUMS: [u64; 64] = {
    let (mut table, mut bit) = ([0; 64], 0);
    while bit < 64 {
        table[bit] = tables::key_of(bit % 16) as u64 | 1 << (SUIT_COUNTS + bit / 16 * 4);
        bit += 1;
    }
    table
};

impl Holding {
    /// No cards.
    pub const EMPTY: Self = Self { cards: Cards::NONE, sums: START as u64 | 0x3333 << SUIT_COUNTS };

    /// With one more card. If it has that card already, its value means nothing from then on.
    #[inline]
    #[must_use]
    pub fn with(self, card: Card) -> Self {
        Self { cards: self.cards | card, sums: self.sums.wrapping_add(SUMS[card.bit() % 64]) }
    }

    /// With the cards of another, such as a hand with a board. This is quicker still than adding a
    /// card. If they share one, the value means nothing.
    #[inline]
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        let sums = self.sums.wrapping_sub(Self::EMPTY.sums).wrapping_add(other.sums);
        Self { cards: self.cards | other.cards, sums }
    }

    /// Its cards.
    #[inline]
    pub fn cards(self) -> Cards {
        self.cards
    }

    /// What [`rank_hand`] gives for its cards.
    #[inline]
    pub fn value(self) -> HandValue {
        if self.sums & (FLUSHES | u64::from(NOT_SEVEN)) == 0 {
            return HandValue(look_up(self.sums as u32));
        }
        core::hint::cold_path();
        HandValue(match (self.sums & FLUSHES) >> SUIT_COUNTS {
            0 => reckoning::unsuited(self.cards),
            flushes => {
                let suit = Suit::ALL[flushes.trailing_zeros() as usize / 4 % 4];
                of_suit(self.cards, suit) as u16
            }
        })
    }
}

impl From<Cards> for Holding {
    #[inline]
    fn from(cards: Cards) -> Self {
        cards.iter().fold(Self::EMPTY, Self::with)
    }
}
