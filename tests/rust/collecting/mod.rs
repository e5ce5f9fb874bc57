//! Card games in which cards are collected.

mod asking;
mod bot;
mod cribbage;
mod gin_rummy;
mod goofspiel;
mod positions;
mod secrets;
mod war;

use parlour::{Game, Match};
use parlour_tests::{cards, field, from, position_fault};

fn scores(game: &Match) -> Vec<i32> {
    game.game().scores(game.state()).to_vec()
}

/// Each position is refused, with a cause that contains its text.
#[track_caller]
fn assert_faults(spec: &str, cases: &[(&str, &str)]) {
    for (position, cause) in cases {
        let fault = position_fault(spec, position);
        assert!(fault.contains(cause), "{position}: {fault}");
    }
}
