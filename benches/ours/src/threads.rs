//! Two threads beside one, by elapsed time. Two jobs that share nothing show what the machine can
//! give: less than double where its two processors are halves of one core.

use crate::workloads::NAME;
use harness::Bench;
use parlour::Match;
use parlour::analysis::{Perft, Simulation};
use std::thread;

const NODES: u64 = 119_060_324;
const GAMES: u64 = 4000;

pub fn run(bench: &Bench) {
    let chess = Match::new("chess", 0).unwrap();
    compare(bench, "perft-two-threads", &|threads| {
        assert_eq!(chess.perft(&Perft::new(6).threads(threads)), Ok(NODES));
        NODES
    });
    compare(bench, "simulate-two-threads", &|threads| {
        chess.simulate(&Simulation::new(0..GAMES, 1).threads(threads)).unwrap();
        GAMES
    });
}

fn compare(bench: &Bench, workload: &str, work: &(dyn Fn(usize) -> u64 + Sync)) {
    bench.run_elapsed(NAME, workload, || work(2));
    bench.run_elapsed("one thread", workload, || work(1));
    bench.run_elapsed("two jobs at once", workload, || {
        thread::scope(|scope| {
            let other = scope.spawn(|| work(1));
            work(1) + other.join().unwrap()
        })
    });
}
