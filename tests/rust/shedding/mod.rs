//! Card games that are won by getting rid of a hand.

mod black_peter;
mod bot;
mod durak;
mod matching;
mod resampling;

use parlour::Match;
use parlour::kit::cards::Cards;
use parlour_tests::{cards, field, from};

/// `position` with a field `place` for all of `pack` that it and the `stock` do not name.
fn with_rest_in(place: &str, pack: Cards, position: &str, stock: &str) -> String {
    format!("{position} {place}={}", pack - cards(&position.replace('=', " ")) - cards(stock))
}

fn hand(game: &Match, seat: usize) -> Cards {
    cards(field(game, "hand").split('/').nth(seat).unwrap())
}
