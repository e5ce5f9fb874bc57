//! The workloads, named as the peers' are.

#![allow(dead_code, reason = "a build with one family uses only some")]

use harness::{Bench, PLAYOUT_PLIES};
use parlour::analysis::{Perft, Playouts};
use parlour::{Draws, Game, Match};

pub const NAME: &str = "parlour";

/// Perft with bulk counting, and perft that makes every leaf move.
pub fn perfts(bench: &Bench, label: &str, game: &Match, depth: u32, nodes: u64) {
    for (kind, bulk) in [("bulk", true), ("leaf", false)] {
        let count = || game.perft(&Perft::new(depth).bulk(bulk)).unwrap();
        bench.perft(NAME, &format!("{label}-d{depth}-{kind}"), nodes, count);
    }
}

/// Plies of random games from the start, without the draw rules.
pub fn playout_plies(bench: &Bench, label: &str, game: &impl Game) {
    let mut playouts = Playouts::new(game, game.start()).unrefereed(PLAYOUT_PLIES);
    let mut draws = Draws::new(0);
    let plies = || (0..100).map(|_| playouts.play(&mut draws).plies).sum();
    bench.run(NAME, &format!("{label}-playout-plies"), plies);
}
