//! The family's entries in the catalogue.

use super::{Schnapsen, Sedma};
use crate::card::card;
use crate::kit::cards::Length;
use crate::{Error, GameInfo, OptionInfo, Spec};

const CARDS: &str = page!("cards/cards");
const SEVERAL_DEALS: &str = page!("cards/deals");

const DEALS: OptionInfo = OptionInfo::range("deals", 1, 1..=1000, Length::DEALS_HELP);
const TARGET: OptionInfo = OptionInfo::range("target", 0, 0..=10000, Length::TARGET_HELP);
const TWO_TO_FOUR: OptionInfo = OptionInfo::range("players", 2, 2..=4, "How many play.");

const FAMILY: GameInfo = GameInfo {
    family: "tricks",
    options: &[DEALS, TARGET],
    has_chance: true,
    has_hidden: true,
    ..GameInfo::BLANK
};

fn length(spec: &Spec) -> Result<Length, Error> {
    Ok(Length {
        deals: DEALS.check(spec.number(&DEALS))?,
        target: TARGET.check(spec.number(&TARGET))?,
    })
}

pub(crate) const GAMES: &[GameInfo] = &[
    GameInfo {
        id: "schnapsen",
        name: "Schnapsen",
        slovak_name: Some("Šnaps"),
        other_names: &["Schnapser", "Snapszer", "Sixty-six"],
        pages: &[page!("tricks/schnapsen"), SEVERAL_DEALS, CARDS],
        card: Some(|spec| card(Schnapsen::AUSTRIAN.lasting(length(spec)?))),
        ..FAMILY
    },
    GameInfo {
        id: "sedma",
        name: "Sedma",
        slovak_name: Some("Sedma"),
        other_names: &["Sedmice", "Zsírozás"],
        options: &[TWO_TO_FOUR, DEALS, TARGET],
        pages: &[page!("tricks/sedma"), SEVERAL_DEALS, CARDS],
        card: Some(|spec| {
            let seats = TWO_TO_FOUR.check(spec.number(&TWO_TO_FOUR))?;
            card(Sedma::STANDARD.seating(seats, length(spec)?))
        }),
        ..FAMILY
    },
];
