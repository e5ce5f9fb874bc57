//! The ranking of poker hands.
//!
//! A value has its class in the top four bits, and below them its place within the class. Most hands
//! have five ranks or more and nothing better than two pairs or a straight. Three look-ups rank
//! those, with no branch between their classes, which random hands would mispredict.

mod tables;

use crate::kit::cards::{Cards, Suit};
use tables::{BY_RANKS, PARTS, TOO_FEW, one_pair, order, two_pairs};

/// A class of poker hands, from the lowest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum HandClass {
    HighCard,
    Pair,
    TwoPairs,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
}

impl HandClass {
    /// The classes in order.
    pub const ALL: [Self; 9] = [
        Self::HighCard,
        Self::Pair,
        Self::TwoPairs,
        Self::ThreeOfAKind,
        Self::Straight,
        Self::Flush,
        Self::FullHouse,
        Self::FourOfAKind,
        Self::StraightFlush,
    ];

    /// Their names.
    pub const NAMES: [&str; 9] = [
        "high_card",
        "pair",
        "two_pairs",
        "three_of_a_kind",
        "straight",
        "flush",
        "full_house",
        "four_of_a_kind",
        "straight_flush",
    ];

    /// No value of the class is lower.
    const fn floor(self) -> u16 {
        (self as u16) << 12
    }
}

/// What a poker hand is worth. The greater value wins, and equal values share the pot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandValue(u16);

impl HandValue {
    /// Its class.
    #[inline]
    pub fn class(self) -> HandClass {
        HandClass::ALL[usize::from(self.0 >> 12).min(HandClass::ALL.len() - 1)]
    }

    /// A number in the order of the values. There are gaps between these numbers.
    #[inline]
    pub const fn number(self) -> u16 {
        self.0
    }
}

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
    // Each half has two suits, and a rotation by one suit brings all four together.
    let (low, high) = (cards.bits() as u32, (cards.bits() >> 32) as u32);
    let (either, both, one) = (low | high, low & high, low ^ high);
    let other = either.rotate_left(16);
    if has_flush(cards) {
        return HandValue(flush(cards));
    }
    let (ranks, singles) = (either | other, one ^ one.rotate_left(16));
    let (ranks, singles) = (ranks as usize & 0x1fff, singles as usize & 0x1fff);
    let by_ranks = BY_RANKS[ranks];
    if both & other != 0 || by_ranks == TOO_FEW {
        return HandValue(by_groups(cards));
    }
    HandValue(by_ranks.max(PARTS[ranks ^ singles] + PARTS[singles]))
}

/// Takes the lowest card from each suit four times. An empty suit borrows from the next, which the
/// spare bit below each suit absorbs.
#[inline(always)]
fn has_flush(cards: Cards) -> bool {
    let without_lowest = |suits: u64, _| suits & suits.wrapping_sub(0x0001_0001_0001_0001);
    (0..4).fold(cards.bits() << 1, without_lowest) != 0
}

/// Seven cards with a flush have no room for a full house or four of a kind.
#[inline(never)]
fn flush(cards: Cards) -> u16 {
    let of_suit = |suit| BY_RANKS[usize::from(cards.ranks_in(suit)) & 0x1fff];
    let unsuited = Suit::ALL.map(of_suit).into_iter().fold(TOO_FEW, u16::max);
    let is_straight = unsuited >= HandClass::Straight.floor();
    let class = if is_straight { HandClass::StraightFlush } else { HandClass::Flush };
    class.floor() | unsuited & 0xfff
}

/// The value of a hand that has three of a kind, or fewer than five ranks, and no flush.
#[inline(never)]
fn by_groups(cards: Cards) -> u16 {
    let [c, d, h, s] = Suit::ALL.map(|suit| cards.ranks_in(suit));
    let ranks = cards.ranks();
    let twos = (c | d) & (h | s) | c & d | h & s;
    let (threes, fours) = (c & d & (h | s) | h & s & (c | d), c & d & h & s);
    if fours != 0 {
        return HandClass::FourOfAKind.floor() | top(fours) << 4 | top(ranks ^ fours);
    }
    if threes != 0 {
        let (three, others) = (top(threes), !(1 << top(threes)));
        if twos & others != 0 {
            return HandClass::FullHouse.floor() | three << 4 | top(twos & others);
        }
        let kicker = top(ranks & others);
        let kickers = kicker << 4 | top(ranks & others & !(1 << kicker));
        let straight = BY_RANKS[usize::from(ranks) & 0x1fff];
        return straight.max(HandClass::ThreeOfAKind.floor() | three << 8 | kickers);
    }
    let (first, second) = (top(twos), top(twos & !(1 << top(twos))));
    match twos {
        0 => order(ranks, 5),
        _ if twos.is_power_of_two() => one_pair(first) + order(ranks ^ twos, 3),
        _ => two_pairs(first, second) + top(ranks ^ 1 << first ^ 1 << second),
    }
}

/// The index of the highest of `ranks`, or 0.
#[inline(always)]
const fn top(ranks: u16) -> u16 {
    (ranks | 1).ilog2() as u16
}
