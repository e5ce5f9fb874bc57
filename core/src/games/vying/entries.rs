//! The family's entries in the catalogue.

use super::{Blackjack, OkoBere, Poker};
use crate::card::{AnyCard, card};
use crate::kit::cards::Length;
use crate::{Error, GameInfo, OptionInfo, Spec};

const CARDS: &str = page!("cards/cards");
const SEVERAL_DEALS: &str = page!("cards/deals");
const BETTING: &str = page!("vying/shared/betting");
const HOLDEM: &str = page!("vying/shared/holdem");

const UP_TO_FOUR: OptionInfo = OptionInfo::range("players", 2, 2..=4, "How many play.");
pub(super) const UP_TO_SIX: OptionInfo =
    OptionInfo::range("players", 2, 2..=6, "How many play, with the banker.");
pub(super) const UP_TO_EIGHT: OptionInfo = OptionInfo::range("players", 2, 2..=8, "How many play.");
const SMALL_BLIND: OptionInfo =
    OptionInfo::range("small_blind", 1, 1..=100, "The small blind. The big blind is twice that.");
const STACK: OptionInfo = OptionInfo::range(
    "stack",
    200,
    3..=20000,
    "The chips that each seat has in every deal, which must be more than the big blind.",
);
pub(super) const DECKS: OptionInfo = OptionInfo::range("decks", 1, 1..=8, "The packs in the shoe.");

const ENTRY: GameInfo = GameInfo {
    family: "vying",
    options: &[Length::DEALS, Length::TARGET],
    has_chance: true,
    has_hidden: true,
    ..GameInfo::BLANK
};

fn number<T: TryFrom<i32>>(spec: &Spec, option: &OptionInfo) -> Result<T, Error> {
    option.check(spec.number(option))
}

fn poker(spec: &Spec, mut rules: Poker, seats: usize) -> Result<AnyCard, Error> {
    (rules.seats, rules.length) = (seats, Length::of(spec)?);
    card(rules)
}

fn holdem(spec: &Spec, mut rules: Poker, stack: u16) -> Result<AnyCard, Error> {
    (rules.small_blind, rules.stack) = (number(spec, &SMALL_BLIND)?, stack);
    poker(spec, rules, number(spec, &UP_TO_EIGHT)?)
}

pub(crate) const GAMES: &[GameInfo] = &[
    GameInfo {
        id: "kuhn_poker",
        name: "Kuhn poker",
        slovak_name: Some("Kuhnov poker"),
        options: &[UP_TO_FOUR, Length::DEALS, Length::TARGET],
        pages: &[page!("vying/kuhn_poker"), BETTING, SEVERAL_DEALS, CARDS],
        card: Some(|spec| poker(spec, Poker::KUHN, number(spec, &UP_TO_FOUR)?)),
        ..ENTRY
    },
    GameInfo {
        id: "leduc_poker",
        name: "Leduc poker",
        slovak_name: Some("Leduc poker"),
        other_names: &["Leduc hold'em"],
        pages: &[page!("vying/leduc_poker"), BETTING, SEVERAL_DEALS, CARDS],
        card: Some(|spec| poker(spec, Poker::LEDUC, 2)),
        ..ENTRY
    },
    GameInfo {
        id: "limit_holdem",
        name: "Limit hold'em",
        slovak_name: Some("Limitný hold'em"),
        other_names: &["Fixed-limit Texas hold'em"],
        options: &[UP_TO_EIGHT, SMALL_BLIND, Length::DEALS, Length::TARGET],
        pages: &[page!("vying/limit_holdem"), HOLDEM, BETTING, SEVERAL_DEALS, CARDS],
        card: Some(|spec| holdem(spec, Poker::LIMIT_HOLDEM, 0)),
        ..ENTRY
    },
    GameInfo {
        id: "no_limit_holdem",
        name: "No-limit hold'em",
        slovak_name: Some("Hold'em bez limitu"),
        other_names: &["Texas hold'em", "Hold'em", "Poker"],
        options: &[UP_TO_EIGHT, SMALL_BLIND, STACK, Length::DEALS, Length::TARGET],
        pages: &[page!("vying/no_limit_holdem"), HOLDEM, BETTING, SEVERAL_DEALS, CARDS],
        card: Some(|spec| holdem(spec, Poker::NO_LIMIT_HOLDEM, number(spec, &STACK)?)),
        ..ENTRY
    },
    GameInfo {
        id: "blackjack",
        name: "Blackjack",
        slovak_name: Some("Blackjack"),
        other_names: &["Twenty-one"],
        options: &[DECKS, Length::DEALS, Length::TARGET],
        seats: 1,
        pages: &[page!("vying/blackjack"), SEVERAL_DEALS, CARDS],
        card: Some(|spec| {
            let mut rules = Blackjack::STANDARD.with_decks(spec.number(&DECKS))?;
            rules.length = Length::of(spec)?;
            card(rules)
        }),
        ..ENTRY
    },
    GameInfo {
        id: "oko_bere",
        name: "Oko bere",
        slovak_name: Some("Oko berie"),
        other_names: &["Jednadvacet", "Siebzehn und vier"],
        options: &[UP_TO_SIX, Length::DEALS, Length::TARGET],
        pages: &[page!("vying/oko_bere"), SEVERAL_DEALS, CARDS],
        card: Some(|spec| {
            let mut rules = OkoBere::STANDARD.with_players(spec.number(&UP_TO_SIX))?;
            rules.length = Length::of(spec)?;
            card(rules)
        }),
        ..ENTRY
    },
];
