//! The family's entries in the catalogue.

use super::{Asking, Cribbage, GinRummy, Goofspiel, War};
use crate::card::{AnyCard, card};
use crate::kit::cards::Length;
use crate::{Error, GameInfo, OptionInfo, Spec};

const SEATS: &str = "The number of seats.";
const ASKS: &str = "How many asks end the game.";

pub(super) const FISHERS: OptionInfo = OptionInfo::range("players", 2, 2..=6, SEATS);
const GO_FISH_ASKS: OptionInfo = OptionInfo::range("max_turns", 1000, 10..=100_000, ASKS);
const QUARTET_PLAYERS: OptionInfo = OptionInfo::range("players", 3, 3..=6, SEATS);
const QUARTET_ASKS: OptionInfo = OptionInfo::range("max_turns", 2000, 10..=100_000, ASKS);
const BATTLES: OptionInfo =
    OptionInfo::range("max_turns", 2000, 16..=100_000, "How many battles end the game.");
pub(super) const BIDDERS: OptionInfo = OptionInfo::range("players", 2, 2..=3, SEATS);
pub(super) const CARDS: OptionInfo =
    OptionInfo::range("cards", 13, 2..=13, "How many cards each suit has, from the ace up.");
const GIN_TURNS: OptionInfo =
    OptionInfo::range("max_turns", 200, 30..=10_000, "How many turns end a deal with no score.");
const HOLES: OptionInfo =
    OptionInfo::range("target", 121, 31..=121, "The score that wins at once.");

const SHARED: &str = page!("cards/cards");
const BOOKS: &str = page!("collecting/shared/books");

const ENTRY: GameInfo =
    GameInfo { family: "collecting", has_chance: true, has_hidden: true, ..GameInfo::BLANK };

fn number<T: TryFrom<i32>>(spec: &Spec, option: &OptionInfo) -> Result<T, Error> {
    option.check(spec.number(option))
}

fn asking(spec: &Spec, rules: Asking, [players, asks]: [&OptionInfo; 2]) -> Result<AnyCard, Error> {
    card(Asking { max_turns: number(spec, asks)?, ..rules.with_players(spec.number(players))? })
}

pub(crate) const GAMES: &[GameInfo] = &[
    GameInfo {
        id: "go_fish",
        name: "Go Fish",
        slovak_name: Some("Rybolov"),
        options: &[FISHERS, GO_FISH_ASKS],
        pages: &[page!("collecting/go_fish"), BOOKS, SHARED],
        card: Some(|spec| asking(spec, Asking::GO_FISH, [&FISHERS, &GO_FISH_ASKS])),
        ..ENTRY
    },
    GameInfo {
        id: "quartets",
        name: "Quartets",
        slovak_name: Some("Kvarteto"),
        other_names: &["Happy families", "Quartett"],
        options: &[QUARTET_PLAYERS, QUARTET_ASKS],
        seats: 3,
        pages: &[page!("collecting/quartets"), BOOKS, SHARED],
        card: Some(|spec| asking(spec, Asking::QUARTETS, [&QUARTET_PLAYERS, &QUARTET_ASKS])),
        ..ENTRY
    },
    GameInfo {
        id: "war",
        name: "War",
        slovak_name: Some("Vojna"),
        other_names: &["Bataille"],
        options: &[BATTLES],
        has_hidden: false,
        has_decisions: false,
        pages: &[page!("collecting/war"), SHARED],
        card: Some(|spec| card(War { max_turns: number(spec, &BATTLES)?, ..War::STANDARD })),
        ..ENTRY
    },
    GameInfo {
        id: "goofspiel",
        name: "Goofspiel",
        slovak_name: Some("Goofspiel"),
        other_names: &["Game of pure strategy", "GOPS"],
        options: &[BIDDERS, CARDS],
        pages: &[page!("collecting/goofspiel"), SHARED],
        card: Some(|spec| {
            let rules = Goofspiel::STANDARD.with_players(spec.number(&BIDDERS))?;
            card(rules.with_cards(spec.number(&CARDS))?)
        }),
        ..ENTRY
    },
    GameInfo {
        id: "gin_rummy",
        name: "Gin Rummy",
        slovak_name: Some("Gin rummy"),
        other_names: &["Gin"],
        options: &[GIN_TURNS, Length::DEALS, Length::TARGET],
        pages: &[page!("collecting/gin_rummy"), page!("cards/deals"), SHARED],
        card: Some(|spec| {
            let length = Length::of(spec)?;
            card(GinRummy { max_turns: number(spec, &GIN_TURNS)?, length, ..GinRummy::STANDARD })
        }),
        ..ENTRY
    },
    GameInfo {
        id: "cribbage",
        name: "Cribbage",
        slovak_name: Some("Cribbage"),
        other_names: &["Crib"],
        options: &[HOLES],
        pages: &[page!("collecting/cribbage"), SHARED],
        card: Some(|spec| card(Cribbage { target: number(spec, &HOLES)?, ..Cribbage::STANDARD })),
        ..ENTRY
    },
];
