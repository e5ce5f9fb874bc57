//! Suits, ranks, cards, and sets of cards in one word.

use crate::game::bits::{Ones, nth_one, ones};
use core::fmt::{self, Write};
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A suit. In the German pack they are acorns, bells, hearts and leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// `C`.
    Clubs,
    /// `D`.
    Diamonds,
    /// `H`.
    Hearts,
    /// `S`.
    Spades,
}

impl Suit {
    /// The suits in order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];
    /// Their letters.
    pub const NAMES: [&str; 4] = ["C", "D", "H", "S"];

    /// Its place in [`Suit::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The other suit of its colour.
    #[inline]
    pub const fn twin(self) -> Self {
        Self::ALL[3 - self.index()]
    }

    /// Its thirteen cards.
    #[inline]
    pub const fn cards(self) -> Cards {
        Cards(0x1fff << (16 * self.index()))
    }
}

/// A rank, ordered from the two up to the ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

#[allow(missing_docs, reason = "the names say it")]
impl Rank {
    pub const TWO: Self = Self(0);
    pub const THREE: Self = Self(1);
    pub const FOUR: Self = Self(2);
    pub const FIVE: Self = Self(3);
    pub const SIX: Self = Self(4);
    pub const SEVEN: Self = Self(5);
    pub const EIGHT: Self = Self(6);
    pub const NINE: Self = Self(7);
    pub const TEN: Self = Self(8);
    pub const JACK: Self = Self(9);
    pub const QUEEN: Self = Self(10);
    pub const KING: Self = Self(11);
    pub const ACE: Self = Self(12);
}

impl Rank {
    /// The ranks' names in order.
    pub const NAMES: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"];

    /// The ranks from the two up.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..13).map(Self)
    }

    /// The rank with this [index](Rank::index), counted round.
    #[inline]
    pub const fn at(index: usize) -> Self {
        Self((index % 13) as u8)
    }

    /// 0 for the two, and 12 for the ace.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 1 for the ace, then 2 to 10, and 11 to 13 for the court cards.
    #[inline]
    pub const fn number(self) -> u8 {
        if self.0 == Self::ACE.0 { 1 } else { self.0 + 2 }
    }

    /// Its four cards.
    #[inline]
    pub const fn cards(self) -> Cards {
        Cards::of_ranks(1 << self.0)
    }

    /// Its cards, and those of every higher rank.
    #[inline]
    pub const fn and_above(self) -> Cards {
        Cards::of_ranks(u16::MAX << self.0)
    }
}

/// A playing card. It displays as its rank and its suit: `AS`, `TH`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The card of a rank and a suit.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(16 * suit as u8 + rank.0)
    }

    /// The card with this [bit](Card::bit), if there is one.
    #[inline]
    pub const fn at(bit: usize) -> Option<Self> {
        if bit < 64 && bit % 16 < 13 { Some(Self(bit as u8)) } else { None }
    }

    /// Its bit in a set: 16 times its suit's index, and its rank's.
    #[inline]
    pub const fn bit(self) -> usize {
        self.0 as usize
    }

    /// Its rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank(self.0 % 16)
    }

    /// Its suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.bit() / 16 % 4]
    }

    /// The set of it alone.
    #[inline]
    pub const fn alone(self) -> Cards {
        Cards(1 << self.0)
    }

    /// Reads `TH`, and also `th`, `10H` and `10♥`.
    pub fn read(text: &str) -> Option<Self> {
        let mut rank = text.trim_end_matches('\u{fe0f}').chars();
        let suit = match rank.next_back()?.to_ascii_uppercase() {
            'C' | '♣' | '♧' => Suit::Clubs,
            'D' | '♦' | '♢' => Suit::Diamonds,
            'H' | '♥' | '♡' => Suit::Hearts,
            'S' | '♠' | '♤' => Suit::Spades,
            _ => return None,
        };
        let rank = if rank.as_str() == "10" { "T" } else { rank.as_str() };
        let index = Rank::NAMES.iter().position(|name| name.eq_ignore_ascii_case(rank))?;
        Some(Self::new(Rank::at(index), suit))
    }
}

/// A set of cards. It displays by suit and then by rank, with commas: `TC,AC,2H`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards(u64);

impl Cards {
    /// No cards.
    pub const NONE: Self = Self(0);
    /// All 52.
    pub const FULL_PACK: Self = Rank::TWO.and_above();
    /// The 32 from seven to ace.
    pub const SHORT_PACK: Self = Rank::SEVEN.and_above();

    /// The cards with these [bits](Card::bit).
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & Self::FULL_PACK.0)
    }

    /// In all four suits, the ranks whose [indexes](Rank::index) are set in `ranks`.
    #[inline]
    pub const fn of_ranks(ranks: u16) -> Self {
        Self((ranks & 0x1fff) as u64 * 0x0001_0001_0001_0001)
    }

    /// The set as a word.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The indexes of its ranks in one suit, as bits.
    #[inline]
    pub const fn ranks_in(self, suit: Suit) -> u16 {
        (self.0 >> (16 * suit.index())) as u16
    }

    /// The indexes of its ranks in any suit, as bits.
    #[inline]
    pub const fn ranks(self) -> u16 {
        let halves = self.0 | self.0 >> 32;
        (halves | halves >> 16) as u16
    }

    /// How many it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `card`.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    /// Whether it holds any of `others`.
    #[inline]
    pub const fn has_any(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    /// Whether it holds all of `others`.
    #[inline]
    pub const fn has_all(self, others: Self) -> bool {
        others.0 & !self.0 == 0
    }

    /// `self | others`, for constants.
    #[inline]
    pub const fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// `self - others`, for constants.
    #[inline]
    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Those that are among `wanted`, or all if there is none: a duty that binds only if it can be met.
    #[inline]
    pub const fn preferring(self, wanted: Self) -> Self {
        if self.has_any(wanted) { Self(self.0 & wanted.0) } else { self }
    }

    /// The first in order.
    #[inline]
    pub fn first(self) -> Option<Card> {
        self.iter().next()
    }

    /// The one that has `n` before it. There must be one.
    #[inline]
    pub fn nth(self, n: usize) -> Card {
        Card(nth_one(self.0, n) as u8)
    }

    /// How many of its cards come before `card`.
    #[inline]
    pub const fn count_before(self, card: Card) -> usize {
        Self(self.0 & ((1 << card.0) - 1)).len()
    }

    /// Its cards by suit and then by rank.
    #[inline]
    pub fn iter(self) -> CardsIter {
        CardsIter(ones(self.0))
    }
}

/// The cards of a set in order.
#[derive(Clone, Debug)]
pub struct CardsIter(Ones);

impl Iterator for CardsIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        self.0.next().map(|bit| Card(bit as u8))
    }
}

impl DoubleEndedIterator for CardsIter {
    #[inline]
    fn next_back(&mut self) -> Option<Card> {
        self.0.next_back().map(|bit| Card(bit as u8))
    }
}

impl IntoIterator for Cards {
    type Item = Card;
    type IntoIter = CardsIter;

    #[inline]
    fn into_iter(self) -> CardsIter {
        self.iter()
    }
}

impl<T: Into<Self>> FromIterator<T> for Cards {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part)
    }
}

impl From<Card> for Cards {
    #[inline]
    fn from(card: Card) -> Self {
        card.alone()
    }
}

impl From<Option<Card>> for Cards {
    #[inline]
    fn from(card: Option<Card>) -> Self {
        card.map_or(Self::NONE, Card::alone)
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident, $assigning:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<Cards>> $trait<T> for Cards {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<Cards>> $assigning<T> for Cards {
            #[inline]
            fn $assign(&mut self, other: T) {
                *self = $trait::$method(*self, other);
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[self.index()])
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[self.index()])
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rank().fmt(f)?;
        self.suit().fmt(f)
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, card) in self.iter().enumerate() {
            if index > 0 {
                f.write_char(',')?;
            }
            card.fmt(f)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
