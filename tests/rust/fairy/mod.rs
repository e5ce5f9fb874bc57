mod bot;
mod cards;
mod endings;
mod front_end;
mod ini;
mod moves;
mod positions;
mod records;
mod tuned;

use parlour::Match;
use parlour_tests::played_from;

/// A match at `position` after `moves`, which have spaces between them.
fn after(spec: &str, position: &str, moves: &str) -> Match {
    played_from(spec, Some(position), moves.split_whitespace())
}

/// The legal moves that begin with `start`, sorted.
fn moves_from(game: &Match, start: &str) -> String {
    let mut moves = parlour_tests::sorted_moves(game);
    moves.retain(|text| text.starts_with(start));
    moves.join(" ")
}

const FIRST: &[u8] = &[1, 2];
const SECOND: &[u8] = &[2, 1];
const DRAW: &[u8] = &[1, 1];
