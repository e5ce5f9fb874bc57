//! What a registry knows of its games before they are opened.

use super::card::AnyCard;
use super::{AnyGame, Format, OptionInfo, Playable, Spec};
use crate::Error;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;
use core::ops::RangeInclusive;

/// A group of games that share their mechanisms.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    /// Such as `chess`.
    pub name: &'static str,
    /// Its games.
    pub games: &'static [GameInfo],
}

/// How an entry hands over its rules: `open: |spec| open(MyGame::new(spec.number(&SIZE)))`.
pub fn open<G: Playable>(game: G) -> Result<AnyGame, Error> {
    Ok(AnyGame::new(game))
}

type CardOfSpec = fn(&Spec) -> Result<AnyCard, Error>;

/// What is known of a game before it is opened. Write one as a few changed fields of
/// [`GameInfo::BLANK`], since more may be added.
#[derive(Clone, Copy, Debug)]
pub struct GameInfo {
    /// The name in a spec, such as `international_draughts`.
    pub id: &'static str,
    /// The English name.
    pub name: &'static str,
    /// The name in the Slovak compendium or its leaflet.
    pub slovak_name: Option<&'static str>,
    /// What else it is called. A search finds it by these, and they are suggested for a mistaken
    /// id, but they open nothing.
    pub other_names: &'static [&'static str],
    /// The number in the compendium.
    pub number: Option<u16>,
    /// The name of its family.
    pub family: &'static str,
    /// Its own options. [`Spec::all_options`] adds those of its card.
    pub options: &'static [OptionInfo],
    /// Whether it has chance turns under its default options.
    pub has_chance: bool,
    /// Whether a seat is ever kept from knowing something.
    pub has_hidden: bool,
    /// Whether a seat ever has a move to make.
    pub has_decisions: bool,
    /// Rises whenever the legal moves, their order or the endings change.
    pub rules_version: u32,
    /// How its games are written down, if they are; see [`Recorded`](crate::Recorded).
    pub record_format: Option<Format>,
    /// The number of seats, unless the game has the option `players`.
    pub seats: usize,
    /// The game's own page of Markdown, then the sections that it shares. A mark such as
    /// `<!-- ending: went_out -->` or `<!-- refusal: must_draw -->` lists its code after the rules.
    pub pages: &'static [&'static str],
    /// Builds the game's [card](crate::card) from its own options, if it has one. It can then be
    /// the base of variants, and the card's simple fields are options too.
    pub card: Option<CardOfSpec>,
    /// Builds the rules from a spec, and passes them to [`open`]. By default it opens the card. It is
    /// not asked where a field of the card is changed.
    pub open: fn(&Spec) -> Result<AnyGame, Error>,
}

impl GameInfo {
    /// What a family's entries start from: two seats, decisions, no chance and no secrets.
    pub const BLANK: Self = Self {
        id: "",
        name: "",
        slovak_name: None,
        other_names: &[],
        number: None,
        family: "",
        options: &[],
        has_chance: false,
        has_hidden: false,
        has_decisions: true,
        rules_version: 1,
        record_format: None,
        seats: 2,
        pages: &[],
        card: None,
        open: |spec| match spec.game().card {
            Some(card) => card(spec)?.open(),
            None => Err(Error::Unsupported(format!("{spec} has no engine"))),
        },
    };

    /// The fewest and the most seats that can play.
    pub fn players(&self) -> RangeInclusive<usize> {
        let option = self.options.iter().find(|option| option.name == "players");
        let (fewest, most) = option
            .and_then(|option| option.domain.bounds())
            .map_or((self.seats, self.seats), |(min, max)| (min as usize, max as usize));
        fewest..=most
    }

    /// The rules, rulings and options in English, as Markdown, and last the codes that they give.
    /// [`Spec::rules`] adds the seats' numbers.
    pub fn rules(&self) -> String {
        self.rules_with(&[])
    }

    pub(super) fn rules_with(&self, seats: &[Vec<String>]) -> String {
        let mut text = format!("# {}\n", self.name);
        self.write_prose(&mut text);
        if !self.options.is_empty() {
            text.push_str("\n## Options\n\n");
        }
        for option in self.options {
            let (name, default, help) = (option.name, option.default_value(), option.help);
            let _ = writeln!(text, "- `{name}={default}` ({}): {help}", option.domain);
        }
        if self.card.is_some() {
            text.push_str(if self.options.is_empty() { "\n## Options\n\n" } else { "\n" });
            text.push_str("The simple fields of the game's card are options, and a variant may change all of it.\n");
        }
        self.write_codes(seats, &mut text);
        text
    }
}
