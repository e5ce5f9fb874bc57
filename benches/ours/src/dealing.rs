//! Resamples in the middle of deals of bridge, through `Match`.

use crate::workloads::NAME;
use harness::Bench;
use parlour::Match;
use std::hint::black_box;

const DEALS: u64 = 100;

pub fn run(bench: &Bench) {
    let Ok(start) = Match::new("bridge", 0) else { return };
    let halfway: Vec<_> = (0..DEALS).filter_map(|seed| halfway(start.clone(), seed)).collect();
    let mut seed = 0;
    bench.run(NAME, "bridge-resamples", || {
        for game in &halfway {
            seed += 1;
            black_box(game.resample(game.acting_seat().unwrap(), seed).unwrap());
        }
        halfway.len() as u64
    });
}

/// A random deal with 26 cards still to be played, unless all have passed.
fn halfway(mut game: Match, seed: u64) -> Option<Match> {
    game.reseed(seed);
    while game.play_random().is_ok() {}
    (game.plies() > 104).then(|| (0..26).for_each(|_| game.undo().unwrap()))?;
    Some(game)
}
