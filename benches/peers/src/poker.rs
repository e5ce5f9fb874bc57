//! Ranking seven cards, each peer with the hand that it adds cards to most quickly.

use aya_poker::base::{CARDS, Hand};
use harness::Bench;
use harness::poker::Ranker;
use rs_poker::core::{Card, Rank, SevenCardAccum};

pub fn run(bench: &Bench) {
    let rs_poker = Ranker {
        pack: std::array::from_fn(|at| Card::from(at as u8)),
        empty: SevenCardAccum::new(),
        add: |hand, card| hand + card,
        // SAFETY: a `Rank` is one u16, which no method gives.
        rank: |hand: SevenCardAccum| unsafe { std::mem::transmute::<Rank, u16>(hand.rank()) },
    };
    rs_poker.all_hands(bench, "rs_poker", "poker-all-hands");
    rs_poker.random_hands(bench, "rs_poker", "poker-random-hands");

    // Its cards take 16 bytes each, and are listed by rank, so the pack has their places there.
    let aya_poker = Ranker {
        pack: std::array::from_fn(|at| (at % 13 * 4 + at / 13) as u8),
        empty: Hand::new(),
        add: |mut hand: Hand, card: u8| {
            hand.insert_unchecked(&CARDS[usize::from(card)]);
            hand
        },
        rank: |hand| aya_poker::poker_rank(&hand).0,
    };
    aya_poker.all_hands(bench, "aya_poker", "poker-all-hands");
    aya_poker.random_hands(bench, "aya_poker", "poker-random-hands");
}
