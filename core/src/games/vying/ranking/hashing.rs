//! Finds the perfect hash of `sevens.bin`, which would take a compiler far too long.

use super::reckoning::unsuited;
use super::tables::{BUCKETS, HASHED, SLOTS, START, bucket, key_of, slot};
use crate::derive_seed;
use crate::kit::cards::{Cards, Rank};
use alloc::vec;
use alloc::vec::Vec;

/// The key and the value of every hand of seven cards, but for its suits.
fn patterns() -> Vec<(u32, u16)> {
    let mut hands = vec![Cards::NONE];
    for rank in Rank::all() {
        let grown = |hand: Cards| {
            let with = move |count| hand | rank.cards().iter().take(count).collect::<Cards>();
            (0..=4).map(with).filter(|hand| hand.len() <= 7)
        };
        hands = hands.into_iter().flat_map(grown).collect();
    }
    let key = |hand: Cards| {
        hand.iter().map(|card| key_of(card.rank().index())).fold(START, u32::wrapping_add)
    };
    let sevens = hands.into_iter().filter(|hand| hand.len() == 7);
    sevens.map(|hand| (key(hand), unsuited(hand))).collect()
}

/// Gives each bucket, the fullest first, a displacement under which it fits.
fn hashed(patterns: &[(u32, u16)]) -> Vec<u8> {
    let mut buckets = vec![Vec::new(); BUCKETS];
    patterns.iter().for_each(|&(key, value)| buckets[bucket(key)].push((key, value)));
    let mut order = Vec::from_iter(0..BUCKETS);
    order.sort_by_key(|&at| core::cmp::Reverse(buckets[at].len()));
    let (mut displacements, mut slots) = (vec![0; BUCKETS], vec![None; SLOTS]);
    for at in order {
        let fits = |&displacement: &u16| {
            let placed = buckets[at].iter().map(|&(key, value)| (slot(key, displacement), value));
            let agrees = |(slot, value)| placed.clone().all(|it| it.0 != slot || it.1 == value);
            placed.clone().all(|(slot, value)| slots[slot].is_none_or(|it| it == value))
                && placed.clone().all(agrees)
        };
        // Each starts its search elsewhere, so that the slots fill evenly.
        let mut tries = (0..=u16::MAX).map(|number| number ^ derive_seed(0, at as u64) as u16);
        displacements[at] = tries.find(fits).expect("more slots or another seed");
        for &(key, value) in &buckets[at] {
            slots[slot(key, displacements[at])] = Some(value);
        }
    }
    let slots = slots.into_iter().map(Option::unwrap_or_default);
    displacements.into_iter().chain(slots).flat_map(u16::to_le_bytes).collect()
}

#[test]
fn the_table_of_seven_cards_is_up_to_date() {
    let patterns = patterns();
    assert_eq!(patterns.len(), 49_205);
    let bytes = hashed(&patterns);
    if std::env::var_os("PARLOUR_UPDATE_HANDS").is_some() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/vying/ranking/sevens.bin");
        return std::fs::write(path, bytes).unwrap();
    }
    assert!(bytes == HASHED, "sevens.bin is out of date: set PARLOUR_UPDATE_HANDS=1");
}
