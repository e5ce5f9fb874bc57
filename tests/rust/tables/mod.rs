//! Backgammon and its relatives.

mod backgammon;
mod beavers;
mod bot;
mod cards;
mod front_end;
mod generator;
mod hypergammon;
mod ids;
mod naive;
mod reading;
mod relatives;
mod resigning;

use parlour::Match;
use parlour_tests::{at, played_from, sorted_moves};

/// The number of checkers on each place: off, the 24 points and the bar.
type Side = [u8; 26];

/// A side written like `25:1,6:2`. The checkers that are off are not counted.
fn side(stacks: &str) -> Side {
    let mut side = [0; 26];
    for (place, count) in stacks.split(',').filter_map(|stack| stack.split_once(':')) {
        side[place.parse::<usize>().unwrap()] = count.parse().unwrap();
    }
    side
}

/// The board of an XGID.
fn xgid_board([bottom, top]: &[Side; 2]) -> String {
    let letter = |place: usize| match (bottom[place], top[25 - place]) {
        (count @ 1.., _) if place > 0 => char::from(b'A' + count - 1),
        (_, count @ 1..) if place < 25 => char::from(b'a' + count - 1),
        _ => '-',
    };
    (0..26).map(letter).collect()
}

/// An XGID with each side in its own numbering, and the other fields as given.
fn xgid(bottom: &str, top: &str, fields: &str) -> String {
    format!("XGID={}:{fields}", xgid_board(&[side(bottom), side(top)]))
}

/// Backgammon with seat 0 to play `dice`, written like `65`.
fn to_play(own: &str, enemy: &str, dice: &str) -> Match {
    at("backgammon", &xgid(own, enemy, &format!("0:0:1:{dice}:0:0:0:0:10")))
}

/// A match of `spec` after `plies`, which have commas between them.
fn opened(spec: &str, plies: &str) -> Match {
    played_from(spec, None, plies.split(", "))
}

/// `game` after `plies`, which have commas between them.
#[track_caller]
fn after(game: &Match, plies: &str) -> Match {
    let mut game = game.clone();
    for text in plies.split(", ") {
        game.play(text).unwrap_or_else(|error| panic!("{text} in {}: {error}", game.position()));
    }
    game
}

#[track_caller]
fn assert_moves(game: &Match, expected: &[&str]) {
    let mut expected = expected.to_vec();
    expected.sort_unstable();
    assert_eq!(sorted_moves(game), expected, "{}", game.position());
}

/// The scores and the reason of a finished game.
#[track_caller]
fn result(game: &Match) -> ([i32; 2], &str) {
    let outcome = game.outcome().unwrap_or_else(|| panic!("not over: {}", game.position()));
    (outcome.scores().try_into().unwrap(), outcome.reason())
}
