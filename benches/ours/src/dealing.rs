//! The dealer on three unseen hands of bridge, from the first statement to the deal.

use harness::Bench;
use parlour::Draws;
use parlour::kit::Dealer;
use std::hint::black_box;

const DEALS: u64 = 1000;
const SPADES: u64 = 0x1111_1111_1111_1111;

pub fn run(bench: &Bench) {
    let mut draws = Draws::new(0);
    for voids in 0..=3 {
        bench.run("parlour", &format!("dealer-{voids}-voids"), || {
            for _ in 0..DEALS {
                let mut dealer = Dealer::new(black_box((1 << 52) - 1));
                (0..52).for_each(|card| dealer.deals(card / 13, (card < 13).then_some(card)));
                (1..=voids).for_each(|seat| dealer.lacks([seat], SPADES << seat));
                black_box(dealer.deal(&mut draws).unwrap());
            }
            DEALS
        });
    }
}
