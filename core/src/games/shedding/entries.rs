//! The family's entries in the catalogue.

use super::{BlackPeter, Durak, Matching};
use crate::card::card;
use crate::{GameInfo, OptionInfo};

pub(super) const PLAYERS_HELP: &str = "How many play.";
pub(super) const HAND_HELP: &str = "The cards that each seat is dealt.";
pub(super) const SIXES_HELP: &str =
    "Whether the sixes are left out, so that the pack has 32 cards.";

pub(super) const TWO_TO_SIX: OptionInfo = OptionInfo::range("players", 2, 2..=6, PLAYERS_HELP);
const TWO_TO_FIVE: OptionInfo = OptionInfo::range("players", 2, 2..=5, PLAYERS_HELP);
pub(super) const HAND: OptionInfo = OptionInfo::range("hand", 4, 4..=5, HAND_HELP);
pub(super) const MAX_TURNS: OptionInfo =
    OptionInfo::range("max_turns", 5000, 10..=100_000, "How many moves end the game.");
const SHORT_PACK: OptionInfo = OptionInfo::flag("short_pack", false, SIXES_HELP);

const MATCHING: &str = page!("shedding/shared/matching");
const CARDS: &str = page!("cards/cards");

const ENTRY: GameInfo =
    GameInfo { family: "shedding", has_chance: true, has_hidden: true, ..GameInfo::BLANK };

pub(crate) const GAMES: &[GameInfo] = &[
    GameInfo {
        id: "prsi",
        name: "Prší",
        slovak_name: Some("Prší"),
        other_names: &["Faraón", "Mau-mau"],
        options: &[TWO_TO_SIX, HAND, MAX_TURNS],
        pages: &[page!("shedding/prsi"), MATCHING, CARDS],
        card: Some(|spec| {
            let rules = Matching::PRSI.with_players(spec.number(&TWO_TO_SIX))?;
            card(rules.with_hand(spec.number(&HAND))?.with_max_turns(spec.number(&MAX_TURNS))?)
        }),
        ..ENTRY
    },
    GameInfo {
        id: "crazy_eights",
        name: "Crazy Eights",
        slovak_name: Some("Bláznivé osmičky"),
        other_names: &["Eights", "Swedish rummy"],
        options: &[TWO_TO_FIVE],
        pages: &[page!("shedding/crazy_eights"), MATCHING, CARDS],
        card: Some(|spec| card(Matching::CRAZY_EIGHTS.with_players(spec.number(&TWO_TO_FIVE))?)),
        ..ENTRY
    },
    GameInfo {
        id: "durak",
        name: "Durak",
        slovak_name: Some("Durak"),
        other_names: &["Podkidnoy durak", "Fool"],
        options: &[SHORT_PACK],
        pages: &[page!("shedding/durak"), CARDS],
        card: Some(|spec| card(Durak::PODKIDNOY.with_short_pack(spec.flag(&SHORT_PACK)))),
        ..ENTRY
    },
    GameInfo {
        id: "black_peter",
        name: "Black Peter",
        slovak_name: Some("Čierny Peter"),
        other_names: &["Schwarzer Peter", "Old maid"],
        options: &[TWO_TO_SIX],
        has_decisions: false,
        pages: &[page!("shedding/black_peter"), CARDS],
        card: Some(|spec| card(BlackPeter::STANDARD.with_players(spec.number(&TWO_TO_SIX))?)),
        ..ENTRY
    },
];
