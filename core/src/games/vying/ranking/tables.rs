//! The constant tables.
//!
//! The *key* of a hand is the sum of a number for each card's rank. Its top 13 bits choose a
//! displacement, which moves its low 16 bits to a slot that has the hand's value. The three bits
//! between them count the cards. `hashing` writes the file of the displacements and the slots.

use super::reckoning::{straights, suited};
use crate::derive_seed;

pub const BUCKETS: usize = 1 << 13;
/// The ranks of seven cards make 49,205 patterns.
pub const SLOTS: usize = 50_000;
/// A seed under which the keys of all patterns differ, and fit the slots.
const SEED: u64 = 294;

const ONE_CARD: u32 = 1 << 16;
/// The key of no cards. The seventh brings its count round to 0.
pub const START: u32 = ONE_CARD;
pub const NOT_SEVEN: u32 = 7 * ONE_CARD;

/// The displacements and then the slots, each in two bytes with the low one first.
pub static HASHED: [u8; 2 * (BUCKETS + SLOTS)] = *include_bytes!("sevens.bin");

/// What a card of a rank adds to a key. Seven of them do not carry into the count.
pub const fn key_of(rank: usize) -> u32 {
    derive_seed(SEED, rank as u64) as u32 & 0xfff8_1fff | ONE_CARD
}

/// What the ranks of one suit add to a key. For a flush it is its value instead, which counts no
/// cards.
pub static BY_SUIT: [u32; 1 << 13] = {
    let (mut table, mut ranks) = ([0u32; 1 << 13], 1u16);
    while ranks < 1 << 13 {
        let without_lowest = table[(ranks & (ranks - 1)) as usize];
        table[ranks as usize] = match ranks.count_ones() {
            ..=4 => without_lowest.wrapping_add(key_of(ranks.trailing_zeros() as usize)),
            6.. if straights(ranks) == 0 => without_lowest,
            _ => suited(ranks) as u32,
        };
        ranks += 1;
    }
    table
};

/// The value of the flush in an entry of [`BY_SUIT`], or 0.
#[inline(always)]
pub fn flush(entry: u32) -> u16 {
    if entry & NOT_SEVEN == 0 { entry as u16 } else { 0 }
}

#[inline(always)]
pub fn bucket(key: u32) -> usize {
    (key >> 19) as usize
}

#[inline(always)]
pub fn slot(key: u32, displacement: u16) -> usize {
    (usize::from(key as u16 ^ displacement) * SLOTS) >> 16
}

/// The value of seven cards without a flush.
#[inline(always)]
pub fn look_up(key: u32) -> u16 {
    let (displacements, slots) = HASHED.as_chunks().0.split_at(BUCKETS);
    let displacement = u16::from_le_bytes(displacements[bucket(key)]);
    u16::from_le_bytes(slots[slot(key, displacement)])
}
