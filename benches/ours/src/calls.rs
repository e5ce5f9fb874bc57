//! The calls of `calls.c`, made from Rust.

use harness::{Bench, PLAYOUT_PLIES, Rng};
use parlour::Match;
use std::hint::black_box;

const CALLS: u64 = 100_000;

pub fn run(bench: &Bench) {
    let start = Match::new("chess", 0).unwrap();
    bench.run("Rust", "embedded-cheapest-call", || {
        for _ in 0..CALLS {
            black_box(black_box(&start).seats());
        }
        CALLS
    });
    let mut rng = Rng::default();
    bench.run("Rust", "embedded-chess-ply", || {
        let mut plies = 0;
        for _ in 0..100 {
            let mut game = Match::new("chess", 0).unwrap();
            for _ in 0..PLAYOUT_PLIES {
                let count @ 1.. = game.move_count() else { break };
                game.play_index(rng.below(count)).unwrap();
                plies += 1;
            }
        }
        plies
    });
}
