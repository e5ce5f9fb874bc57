//! The family's entries in the catalogue.

use super::all_in_hand::{
    DOUBLES_HELP, PASS_TO_HELP, QUEEN_HELP, STICK_HELP, TRICKS_HELP, VULNERABLE_HELP,
};
use super::{Schnapsen, Sedma, TrickRules};
use crate::card::{AnyCard, Setting, card};
use crate::kit::cards::Length;
use crate::{Error, GameInfo, OptionInfo, Spec};
use alloc::vec::Vec;

const CARDS: &str = page!("cards/cards");
const SEVERAL_DEALS: &str = page!("cards/deals");
const TRICK_PLAY: &str = page!("tricks/shared/play");

const TWO_TO_FOUR: OptionInfo = OptionInfo::range("players", 2, 2..=4, "How many play.");
const THREE_TO_SEVEN: OptionInfo = OptionInfo::range("players", 3, 3..=7, "How many play.");
const TRICKS: OptionInfo = OptionInfo::range("tricks", 7, 1..=17, TRICKS_HELP);
const PASS_TO: OptionInfo =
    OptionInfo::words("pass_to", &["left", "right", "across", "none"], PASS_TO_HELP);
const QUEEN_BREAKS: OptionInfo = OptionInfo::flag("queen_breaks", true, QUEEN_HELP);
const STICK_THE_DEALER: OptionInfo = OptionInfo::flag("stick_the_dealer", true, STICK_HELP);
const VULNERABLE: OptionInfo =
    OptionInfo::words("vulnerable", &["none", "dealer", "other", "both"], VULNERABLE_HELP);
const MAX_DOUBLES: OptionInfo = OptionInfo::range("max_doubles", 4, 0..=6, DOUBLES_HELP);

const FAMILY: GameInfo = GameInfo {
    family: "tricks",
    options: &[Length::DEALS, Length::TARGET],
    has_chance: true,
    has_hidden: true,
    ..GameInfo::BLANK
};

/// Each of these games' own options is the field of its name.
#[inline(never)]
fn with_options(spec: &Spec, rules: &TrickRules) -> Result<AnyCard, Error> {
    let settings = spec.options().map(|(option, value)| Setting::new(option.name, value));
    card(*rules)?.with(&settings.collect::<Vec<_>>())
}

pub(crate) const GAMES: &[GameInfo] = &[
    GameInfo {
        id: "whist",
        name: "Whist",
        slovak_name: Some("Whist"),
        seats: 4,
        pages: &[page!("tricks/whist"), TRICK_PLAY, SEVERAL_DEALS, CARDS],
        card: Some(|spec| with_options(spec, &TrickRules::WHIST)),
        ..FAMILY
    },
    GameInfo {
        id: "hearts",
        name: "Hearts",
        slovak_name: Some("Srdcia"),
        other_names: &["Black Lady"],
        seats: 4,
        options: &[PASS_TO, QUEEN_BREAKS, Length::DEALS, Length::TARGET],
        pages: &[page!("tricks/hearts"), TRICK_PLAY, SEVERAL_DEALS, CARDS],
        card: Some(|spec| with_options(spec, &TrickRules::HEARTS)),
        ..FAMILY
    },
    GameInfo {
        id: "spades",
        name: "Spades",
        slovak_name: Some("Piky"),
        seats: 4,
        pages: &[page!("tricks/spades"), TRICK_PLAY, SEVERAL_DEALS, CARDS],
        card: Some(|spec| with_options(spec, &TrickRules::SPADES)),
        ..FAMILY
    },
    GameInfo {
        id: "oh_hell",
        name: "Oh Hell",
        slovak_name: Some("Odhad"),
        other_names: &["Oh Pshaw", "Nomination whist", "Up and down the river"],
        options: &[THREE_TO_SEVEN, TRICKS, Length::DEALS, Length::TARGET],
        pages: &[page!("tricks/oh_hell"), TRICK_PLAY, SEVERAL_DEALS, CARDS],
        card: Some(|spec| with_options(spec, &TrickRules::OH_HELL)),
        ..FAMILY
    },
    GameInfo {
        id: "euchre",
        name: "Euchre",
        slovak_name: Some("Euchre"),
        seats: 4,
        options: &[STICK_THE_DEALER, Length::DEALS, Length::TARGET],
        pages: &[page!("tricks/euchre"), TRICK_PLAY, SEVERAL_DEALS, CARDS],
        card: Some(|spec| with_options(spec, &TrickRules::EUCHRE)),
        ..FAMILY
    },
    GameInfo {
        id: "bridge",
        name: "Contract bridge",
        slovak_name: Some("Bridž"),
        other_names: &["Duplicate bridge"],
        seats: 4,
        options: &[VULNERABLE, Length::DEALS, Length::TARGET],
        pages: &[page!("tricks/bridge"), TRICK_PLAY, SEVERAL_DEALS, CARDS],
        card: Some(|spec| with_options(spec, &TrickRules::BRIDGE)),
        ..FAMILY
    },
    GameInfo {
        id: "skat",
        name: "Skat",
        slovak_name: Some("Skat"),
        seats: 3,
        pages: &[page!("tricks/skat"), TRICK_PLAY, SEVERAL_DEALS, CARDS],
        card: Some(|spec| with_options(spec, &TrickRules::SKAT)),
        ..FAMILY
    },
    GameInfo {
        id: "marias",
        name: "Mariáš",
        slovak_name: Some("Volený mariáš"),
        other_names: &["Mariash", "Mariage"],
        seats: 3,
        options: &[MAX_DOUBLES, Length::DEALS, Length::TARGET],
        pages: &[page!("tricks/marias"), TRICK_PLAY, SEVERAL_DEALS, CARDS],
        card: Some(|spec| with_options(spec, &TrickRules::MARIAS)),
        ..FAMILY
    },
    GameInfo {
        id: "schnapsen",
        name: "Schnapsen",
        slovak_name: Some("Šnaps"),
        other_names: &["Schnapser", "Snapszer", "Sixty-six"],
        pages: &[page!("tricks/schnapsen"), SEVERAL_DEALS, CARDS],
        card: Some(|spec| card(Schnapsen::AUSTRIAN.lasting(Length::of(spec)?))),
        ..FAMILY
    },
    GameInfo {
        id: "sedma",
        name: "Sedma",
        slovak_name: Some("Sedma"),
        other_names: &["Sedmice", "Zsírozás"],
        options: &[TWO_TO_FOUR, Length::DEALS, Length::TARGET],
        pages: &[page!("tricks/sedma"), SEVERAL_DEALS, CARDS],
        card: Some(|spec| {
            let seats = TWO_TO_FOUR.check(spec.number(&TWO_TO_FOUR))?;
            card(Sedma::STANDARD.seating(seats, Length::of(spec)?))
        }),
        ..FAMILY
    },
];
