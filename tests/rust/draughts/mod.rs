//! The draughts family.

mod bot;
mod cards;
mod endings;
mod fanorona;
mod front_end;
mod generators;
mod large_captures;
mod naive;
mod naive_turns;
mod notation;
mod positions;
mod random_cards;
mod rules;
mod secrets;

use parlour::Match;
use parlour_tests::played_from;

/// The side to move and the pieces of a position, without its further fields.
fn board_of(position: &str) -> String {
    position.split(':').take(3).collect::<Vec<_>>().join(":")
}

/// A match of `spec` after `moves`, which have spaces between them, from `position`.
fn after(spec: &str, position: &str, moves: &str) -> Match {
    played_from(spec, Some(position), moves.split_whitespace())
}
