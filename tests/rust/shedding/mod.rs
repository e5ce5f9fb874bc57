//! Card games that are won by getting rid of a hand.

mod black_peter;
mod durak;
mod matching;
mod resampling;

use parlour::Match;
use parlour::kit::cards::{Card, Cards};
use parlour_tests::played_from;

fn cards(list: &str) -> Cards {
    list.split([',', '/', ' ']).map(Card::read).collect()
}

/// `position` with a field `place` for all of `pack` that it and the `stock` do not name.
fn with_rest_in(place: &str, pack: Cards, position: &str, stock: &str) -> String {
    format!("{position} {place}={}", pack - cards(&position.replace('=', " ")) - cards(stock))
}

fn from(spec: &str, position: &str, moves: &str) -> Match {
    played_from(spec, Some(position), moves.split_whitespace())
}

/// The value of a field of the position.
fn field(game: &Match, name: &str) -> String {
    let (position, prefix) = (game.position(), format!("{name}="));
    position.split(' ').find_map(|it| it.strip_prefix(&prefix)).expect(name).into()
}

fn hand(game: &Match, seat: usize) -> Cards {
    cards(field(game, "hand").split('/').nth(seat).unwrap())
}
