//! Two constant tables of 16 KB, each with an entry for every set of ranks.

use super::{HandClass, top};

const SETS: usize = 1 << 13;
/// The ways to choose three kickers.
const KICKERS: u16 = 286;
/// The entry of [`BY_RANKS`] for fewer than five ranks.
pub const TOO_FEW: u16 = 0;

/// The value of a hand by its different ranks alone: a straight, or a high card. It is above any
/// entry of kickers in [`PARTS`].
pub static BY_RANKS: [u16; SETS] = {
    let (mut table, mut ranks) = ([TOO_FEW; SETS], 0u16);
    while (ranks as usize) < SETS {
        let with_low_ace = ranks << 1 | ranks >> 12;
        let threes = with_low_ace & with_low_ace >> 1 & with_low_ace >> 2;
        let fives = threes & threes >> 2;
        table[ranks as usize] = match ranks.count_ones() {
            _ if fives != 0 => HandClass::Straight.floor() + top(fives),
            6.. => table[(ranks & (ranks - 1)) as usize],
            5 => KICKERS + order(ranks, 5),
            _ => TOO_FEW,
        };
        ranks += 1;
    }
    table
};

/// The two terms of the value of a pair or two pairs, in a hand of five ranks or more. One or two
/// ranks are those of the pairs. Three are the single cards beside two pairs, of which one counts,
/// and more are those beside one pair, of which three count.
pub static PARTS: [u16; SETS] = {
    let (mut table, mut ranks) = ([0; SETS], 1u16);
    while (ranks as usize) < SETS {
        table[ranks as usize] = match ranks.count_ones() {
            1 => one_pair(top(ranks)),
            2 => two_pairs(top(ranks), ranks.trailing_zeros() as u16),
            3 => top(ranks),
            4 => order(ranks, 3),
            _ => table[(ranks & (ranks - 1)) as usize],
        };
        ranks += 1;
    }
    table
};

/// The value of a pair without its kickers.
pub const fn one_pair(rank: u16) -> u16 {
    HandClass::Pair.floor() + rank * KICKERS
}

/// The value of two pairs without their kicker.
pub const fn two_pairs(first: u16, second: u16) -> u16 {
    HandClass::TwoPairs.floor() | first << 8 | second << 4
}

/// How many sets of their size are lower than the highest `size` of `ranks`, at most five.
pub const fn order(mut ranks: u16, mut size: usize) -> u16 {
    let mut lower = 0;
    while size > 0 && ranks != 0 {
        let highest = top(ranks);
        lower += CHOICES[size][highest as usize];
        (ranks, size) = (ranks ^ 1 << highest, size - 1);
    }
    lower
}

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
