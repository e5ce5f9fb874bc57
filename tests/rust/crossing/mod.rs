//! The crossing family.

mod bot;
mod breakthrough;
mod endings;
mod front_end;
mod moving;
mod naive;

use parlour::Match;
use parlour_tests::{at, sorted_moves};

/// The large yard at p16, without p16, o15 and l15.
const MOST_OF_THE_GOAL: &str = "l16,m16,n16,o16,m15,n15,p15,m14,n14,o14,p14,n13,o13,p13,o12,p12";

fn with_pieces(spec: &str, pieces: &str) -> Match {
    at(spec, &format!("pieces={pieces}"))
}

/// Where the piece on `cell` can go, sorted as text.
fn targets(game: &Match, cell: &str) -> String {
    let (moves, prefix) = (sorted_moves(game), format!("{cell}-"));
    moves.iter().filter_map(|text| text.strip_prefix(&prefix)).collect::<Vec<_>>().join(" ")
}

fn remainders(game: &Match) -> Vec<i32> {
    let view = game.view(None).unwrap();
    view.counters().filter(|(counter, _)| counter.name == "remainder").map(|(_, n)| n).collect()
}

fn then(mut game: Match, moves: &str) -> Match {
    moves.split_whitespace().for_each(|text| game.play(text).expect(text));
    game
}
