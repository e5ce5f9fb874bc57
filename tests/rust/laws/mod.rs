//! What holds for every game of the catalogue, under varied options. A new game gets these tests
//! by joining the catalogue.

mod actions;
mod bad_input;
mod bot;
mod card_tables;
mod cards;
mod catalogue;
mod clicks;
mod drawings;
mod effects;
mod extremes;
mod information;
mod languages;
mod leaving;
mod move_info;
mod moves;
mod names;
mod own_games;
mod plain_words;
mod rewinding;
mod saving;
mod secrets;
mod settings;
mod simulation;
mod symmetries;
mod utility;
mod views;

use parlour::{Match, Seat};

/// Each seat, and a spectator.
fn viewers(game: &Match) -> impl Iterator<Item = Option<Seat>> + use<> {
    (0..game.seats()).map(Some).chain([None])
}

fn after(game: &Match, text: &str) -> Match {
    let mut next = game.clone();
    next.play(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    next
}

/// At most `count` of `items`, evenly spread.
fn some_of<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    items.iter().step_by(items.len().div_ceil(count).max(1))
}
