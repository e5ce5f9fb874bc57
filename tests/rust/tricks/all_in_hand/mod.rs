//! Whist, hearts, spades, Oh Hell, euchre, bridge, skat and mariáš.

mod bids;
mod bridge;
mod cards;
mod euchre;
mod hearts;
mod marias;
mod positions;
mod resamples;
mod skat;
mod whist;

use parlour::{Draws, Match, Value};
use parlour_tests::{field, played, played_from};

/// Each of four seats has one suit, from the clubs on.
const ONE_SUIT_EACH: &str = "23456789TJQKA... .23456789TJQKA.. ..23456789TJQKA. ...23456789TJQKA";

/// The cards of hands such as `AK.2..QJ`, whose suits are clubs, diamonds, hearts and spades.
fn cards_of(hands: &str) -> Vec<String> {
    let suits = hands.split_whitespace().flat_map(|hand| hand.split('.').zip("CDHS".chars()));
    suits.flat_map(|(ranks, suit)| ranks.chars().map(move |rank| format!("{rank}{suit}"))).collect()
}

fn pack_of(spec: &str) -> Vec<String> {
    let card = spec.parse::<parlour::Spec>().unwrap().card().unwrap();
    let Some(Value::Number(size)) = card.get("pack") else { panic!("{spec} has no pack") };
    cards_of(&[&"23456789TJQKA"[13 - size as usize / 4..]; 4].join("."))
}

/// `game` after some more moves.
#[track_caller]
fn after(game: &Match, moves: &str) -> Match {
    let mut game = game.clone();
    for text in moves.split_whitespace() {
        game.play(text).unwrap_or_else(|error| panic!("{text} in {}: {error}", game.position()));
    }
    game
}

/// A match after these hands have been dealt, and these moves made.
#[track_caller]
fn dealt(spec: &str, hands: &str, moves: &str) -> Match {
    after(&played(spec, &cards_of(hands).join(" ")), moves)
}

/// A position of the play, in which every card that `fields` put nowhere has been played.
fn late_position(spec: &str, fields: &str) -> String {
    let places = ["hand=", "trick=", "skat=", "talon="];
    let is_place = |field: &&str| places.iter().any(|name| field.starts_with(name));
    let placed: String = fields.split_whitespace().filter(is_place).collect();
    let mut rest = pack_of(spec);
    rest.retain(|card| !placed.contains(card.as_str()));
    format!("next=play {fields} played={}", rest.join(","))
}

#[track_caller]
fn late(spec: &str, fields: &str) -> Match {
    played_from(spec, Some(&late_position(spec, fields)), [])
}

/// `game` after the first legal move of every turn, to the end of its deal.
fn played_out(game: &Match) -> Match {
    let mut game = game.clone();
    while field(&game, "next") != "end" {
        game.play(&game.legal_moves()[0]).unwrap();
    }
    game
}

#[track_caller]
fn scores(game: &Match) -> Vec<i32> {
    game.outcome().unwrap_or_else(|| panic!("not over: {}", game.position())).scores().to_vec()
}

/// The cards of a seat in a place, such as its `hand`.
#[track_caller]
fn held(game: &Match, place: &str, seat: usize) -> String {
    field(game, place).split('/').nth(seat).unwrap().into()
}

fn last_seen(game: &Match, viewer: usize) -> String {
    game.log(Some(viewer)).unwrap().pop().unwrap()
}

const SPECS: [&str; 12] = [
    "whist",
    "hearts",
    "hearts(pass_to=none,queen_breaks=false)",
    "spades",
    "spades(players=6,tricks=8,pass_cards=2)",
    "oh_hell",
    "oh_hell(players=7)",
    "euchre",
    "euchre(stick_the_dealer=false)",
    "bridge",
    "skat",
    "marias",
];

/// Calls `check` at every ply of a game whose seats like to pass, so that modest contracts come up.
fn for_each_ply(spec: &str, seed: u64, mut check: impl FnMut(&Match)) {
    let (mut game, mut draws) = (Match::new(spec, seed).unwrap(), Draws::new(seed));
    while !game.is_over() {
        let moves = game.legal_moves();
        let modest = moves.iter().find(|text| ["pass", "game:suit"].contains(&text.as_str()));
        match modest.filter(|_| draws.below(4) < seed as usize % 4) {
            Some(text) => game.play(text).unwrap(),
            None => drop(game.play_random().unwrap()),
        }
        check(&game);
    }
}
