//! The chess family.

mod bot;
mod bulk;
mod cards;
mod compendium;
mod generator;
mod naive;
mod naive_cards;
mod notation;
mod orthodox;
mod positions;
mod prospects;
mod random_cards;
mod search;
mod variants;
mod view;

use parlour::Match;
use parlour_tests::{ending, played_from, sorted_moves};

const WHITE_WINS: &[u8] = &[1, 2];
const BLACK_WINS: &[u8] = &[2, 1];
const DRAWN: &[u8] = &[1, 1];

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const FOOLS_MATE: &str = "f2f3 e7e5 g2g4 d8h4";
/// Four moves that lead back to the usual start.
const ROUND_TRIP: &str = "g1f3 g8f6 f3g1 f6g8 ";

/// A match from `position` after `moves`, which have spaces between them.
fn after(spec: &str, position: &str, moves: &str) -> Match {
    played_from(spec, Some(position), moves.split_whitespace())
}

/// Asserts the legal moves, given in sorted order with spaces between them.
#[track_caller]
fn assert_moves(game: &Match, expected: &str) {
    assert_eq!(sorted_moves(game).join(" "), expected, "{}", game.position());
}

#[track_caller]
fn assert_ends(game: &Match, ranks: &[u8], reason: &str) {
    assert_eq!(ending(game), (ranks, reason), "{}", game.position());
}

/// The legal moves that begin with `start`.
fn moves_from(game: &Match, start: &str) -> Vec<String> {
    sorted_moves(game).into_iter().filter(|text| text.starts_with(start)).collect()
}

fn ids() -> impl Iterator<Item = &'static str> {
    parlour::Registry::built_in().family("chess").unwrap().games.iter().map(|game| game.id)
}
