//! Card games in which cards are collected.

mod asking;
mod cribbage;
mod gin_rummy;
mod goofspiel;
mod positions;
mod secrets;
mod war;

use parlour::kit::cards::{Card, Cards};
use parlour::{Game, Match};
use parlour_tests::{played_from, position_fault};

fn cards(list: &str) -> Cards {
    list.split(',').map(Card::read).collect()
}

fn from(spec: &str, position: &str, moves: &str) -> Match {
    played_from(spec, Some(position), moves.split_whitespace())
}

/// The value of a field of the position.
fn field(game: &Match, name: &str) -> String {
    let (position, prefix) = (game.position(), format!("{name}="));
    position.split(' ').find_map(|it| it.strip_prefix(&prefix)).expect(name).into()
}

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
