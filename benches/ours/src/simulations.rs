//! Whole random games with their draw rules, through `Match::simulate`.

use crate::workloads::NAME;
use harness::Bench;
use parlour::analysis::Simulation;
use parlour::{Match, Turn};

const GAMES: u64 = 200;

pub fn run(bench: &Bench) {
    for (label, spec) in [
        ("chess", "chess"),
        ("checkers", "checkers"),
        ("gomoku", "gomoku"),
        ("tic_tac_toe", "tic_tac_toe"),
        ("mnk_game", "mnk_game"),
        ("four_in_a_row", "four_in_a_row"),
        ("ultimate_tic_tac_toe", "ultimate_tic_tac_toe"),
        ("kalah", "kalah"),
        ("oware", "oware"),
        ("nim", "nim"),
        ("clobber", "clobber"),
        ("reversi", "reversi"),
        ("amazons", "amazons"),
        ("dots_and_boxes", "dots_and_boxes"),
        ("breakthrough", "breakthrough"),
        ("morris", "nine_mens_morris"),
        ("chinese_checkers", "chinese_checkers(players=2)"),
        ("ludo", "ludo(players=2)"),
        ("pig", "pig"),
        ("go", "go(turn_limit=722)"),
        ("hex", "hex"),
        ("dark_hex", "dark_hex"),
        ("y", "y"),
        ("havannah", "havannah"),
        ("lines_of_action", "lines_of_action"),
        ("hearts", "hearts"),
        ("skat", "skat"),
        ("bridge", "bridge"),
        ("gin_rummy", "gin_rummy"),
        ("leduc_poker", "leduc_poker"),
        ("limit_holdem", "limit_holdem"),
    ] {
        let workload = format!("{label}-game-plies");
        if let Some(start) = open(spec).filter(|_| bench.wants(NAME, &workload)) {
            let (share, mut plies) = (share_of_decisions(&start), fresh_games(&start));
            bench.run(NAME, &workload, || (plies() * share) as u64);
        }
    }
    for (workload, spec) in [
        ("backgammon-games", "backgammon"),
        // The same moves, on the engine that plays any card.
        ("backgammon-card-games", "backgammon(goal=bear_off)"),
        ("hypergammon-games", "hypergammon"),
    ] {
        if let Some(start) = open(spec) {
            let mut plies = fresh_games(&start);
            bench.run(NAME, workload, || if plies() > 0.0 { GAMES } else { 0 });
        }
    }
}

/// `None` if the game's family is not in this build.
fn open(spec: &str) -> Option<Match> {
    Match::new(spec, 0).inspect_err(|error| eprintln!("skipped {spec}: {error}")).ok()
}

/// Each call plays games that no earlier one played, and returns their plies.
fn fresh_games(start: &Match) -> impl FnMut() -> f64 {
    let mut seed = 0;
    move || {
        seed += 1;
        let tally = start.simulate(&Simulation::new(0..GAMES, seed)).unwrap();
        tally.summary().mean_length * GAMES as f64
    }
}

/// OpenSpiel's throws are timed but not counted, so neither are ours.
fn share_of_decisions(start: &Match) -> f64 {
    let (mut decisions, mut plies) = (0, 0);
    for seed in 0..GAMES {
        let mut game = start.clone();
        game.reseed(seed);
        while !game.is_over() {
            decisions += usize::from(game.turn() != Turn::Chance);
            game.play_random().unwrap();
        }
        plies += game.plies();
    }
    decisions as f64 / plies as f64
}
