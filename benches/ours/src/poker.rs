//! Ranking seven cards: in a `Holding`, which is like the peers' hands, and from a plain set.

use harness::Bench;
use harness::poker::Ranker;
use parlour::games::vying::{Holding, rank_hand};
use parlour::kit::cards::{Card, Cards};

pub fn run(bench: &Bench) {
    let pack = std::array::from_fn(|at| Cards::FULL_PACK.nth(at));
    let (empty, rank) = (Holding::EMPTY, |hand: Holding| hand.value().number());
    let joined = Ranker { pack: pack.map(|card| empty.with(card)), empty, add: Holding::and, rank };
    joined.all_hands(bench, "parlour", "poker-all-hands");
    let gathered = Ranker { pack, empty, add: Holding::with, rank };
    gathered.random_hands(bench, "parlour", "poker-random-hands");

    let (add, rank) = (|hand: Cards, card: Card| hand | card, |hand| rank_hand(hand).number());
    let sets = Ranker { pack, empty: Cards::NONE, add, rank };
    sets.all_hands(bench, "parlour", "poker-all-hands-as-sets");
    sets.random_hands(bench, "parlour", "poker-random-hands-as-sets");
}
