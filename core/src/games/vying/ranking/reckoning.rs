//! The values of hands, worked out from sets of ranks.

use super::HandClass;
use crate::kit::cards::{Cards, Suit};

/// The ways to choose three kickers.
const KICKERS: u16 = 286;

/// Pascal's triangle, by the size of a choice and then by the number to choose from.
static CHOICES: [[u16; 16]; 6] = {
    let (mut table, mut index) = ([[1; 16]; 6], 16);
    while index < 6 * 16 {
        let (size, from) = (index / 16, index % 16);
        table[size][from] =
            if from == 0 { 0 } else { table[size][from - 1] + table[size - 1][from - 1] };
        index += 1;
    }
    table
};

/// The index of the highest of `ranks`, or 0.
#[inline(always)]
const fn top(ranks: u16) -> u16 {
    (ranks | 1).ilog2() as u16
}

/// How many sets of their size are lower than the highest `most` of `ranks`, or than all if there
/// are fewer.
#[inline]
const fn order(mut ranks: u16, most: u32) -> u16 {
    let mut size = if ranks.count_ones() < most { ranks.count_ones() } else { most };
    let mut lower = 0;
    while size > 0 {
        let highest = top(ranks);
        lower += CHOICES[size as usize][highest as usize];
        (ranks, size) = (ranks ^ 1 << highest, size - 1);
    }
    lower
}

/// The lowest rank of each straight, moved up by one to make room for the low ace.
#[inline]
pub const fn straights(ranks: u16) -> u16 {
    let ones = ranks << 1 | ranks >> 12;
    let threes = ones & ones >> 1 & ones >> 2;
    threes & threes >> 2
}

/// The value of five ranks or more in one suit.
pub const fn suited(ranks: u16) -> u16 {
    match straights(ranks) {
        0 => HandClass::Flush.floor() + order(ranks, 5),
        straights => HandClass::StraightFlush.floor() + top(straights),
    }
}

/// The value of cards, whatever their suits.
pub fn unsuited(cards: Cards) -> u16 {
    let [c, d, h, s] = Suit::ALL.map(|suit| cards.ranks_in(suit));
    let (ranks, twos) = (cards.ranks(), (c | d) & (h | s) | c & d | h & s);
    let (threes, fours) = (c & d & (h | s) | h & s & (c | d), c & d & h & s);
    // The rank of the largest group, and what lies beside it.
    let first = top([fours, threes, twos].into_iter().find(|&group| group != 0).unwrap_or(0));
    let (pairs, others) = (twos & !(1 << first), ranks & !(1 << first));
    let (class, within) = if fours != 0 {
        (HandClass::FourOfAKind, first << 4 | top(others))
    } else if threes != 0 && pairs != 0 {
        (HandClass::FullHouse, first << 4 | top(pairs))
    } else if straights(ranks) != 0 {
        (HandClass::Straight, top(straights(ranks)))
    } else if threes != 0 {
        (HandClass::ThreeOfAKind, first << 8 | order(others, 2))
    } else if pairs != 0 {
        (HandClass::TwoPairs, first << 8 | top(pairs) << 4 | top(others ^ 1 << top(pairs)))
    } else if twos != 0 {
        (HandClass::Pair, first * KICKERS + order(others, 3))
    } else {
        (HandClass::HighCard, order(ranks, 5))
    };
    class.floor() + within
}
