//! Card games for stakes: poker and twenty-one.

mod betting;
mod blackjack;
mod bot;
mod oko_bere;
mod positions;
mod ranking;
mod secrets;
mod trees;

use parlour::{Draws, Match, Turn, derive_seed};

const SPECS: [&str; 13] = [
    "kuhn_poker(players=4,deals=2)",
    "leduc_poker(deals=2)",
    "limit_holdem",
    "limit_holdem(players=8)",
    "limit_holdem(players=3,ante=1,stack=12,cap=0)",
    "no_limit_holdem(deals=2)",
    "no_limit_holdem(players=8,stack=20)",
    "no_limit_holdem(players=3,stack=3)",
    "blackjack(deals=3)",
    "blackjack(decks=2,deals=3)",
    "blackjack(decks=8,deals=3,hits_soft=true)",
    "oko_bere(deals=2)",
    "oko_bere(players=6)",
];

/// The scores of a finished game.
#[track_caller]
fn scores(game: &Match) -> Vec<i32> {
    let outcome = game.outcome().unwrap_or_else(|| panic!("not over: {}", game.position()));
    outcome.scores().to_vec()
}

/// The weight of each result of a chance turn.
fn weights(game: &Match) -> std::collections::BTreeMap<String, u32> {
    game.chances().into_iter().collect()
}

/// Plays a random ply, but seldom a fold or a large raise, so that the later rounds are reached.
fn play_on(game: &mut Match) -> String {
    let mut draws = Draws::new(derive_seed(game.seed(), game.plies() as u64));
    let moves = game.legal_moves();
    if game.turn() == Turn::Chance || moves.len() < 3 || draws.below(3) == 0 {
        return game.play_random().unwrap();
    }
    let text = &moves[1 + draws.below(2)];
    game.play(text).unwrap();
    text.clone()
}
