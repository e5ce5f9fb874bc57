//! The hunt family.

mod bagh_chal;
mod bot;
mod captures;
mod herd;
mod knights;
mod tafl;
mod treasure;

use parlour::Match;
use parlour_tests::played_from;

/// A match of `spec` after `moves` from `position`.
fn after(spec: &str, position: &str, moves: &str) -> Match {
    played_from(spec, Some(position), moves.split_whitespace())
}

/// Takes the legal action with each of these labels, and returns the move that the last completed.
fn click(game: &mut Match, labels: &[&str]) -> Option<String> {
    let mut completed = None;
    for label in labels {
        let is_it = |id: &usize| game.action(*id).unwrap().label == *label;
        let id = game.legal_actions().into_iter().find(is_it).expect(label);
        completed = game.act(id).unwrap();
    }
    completed
}

fn legal_labels(game: &Match) -> Vec<String> {
    game.legal_actions().into_iter().map(|id| game.action(id).unwrap().label).collect()
}
