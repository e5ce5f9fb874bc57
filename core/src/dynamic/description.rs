//! What the bindings hand out as a game's info.

use super::{GameInfo, Setting, Spec};
use crate::{English, Language};
use alloc::string::{String, ToString};
use alloc::vec::Vec;

/// A [`GameInfo`] without its rules, with the values that a spec gives its options.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Description {
    id: String,
    pub(crate) name: String,
    slovak_name: Option<String>,
    other_names: &'static [&'static str],
    number: Option<u16>,
    family: String,
    min_players: usize,
    max_players: usize,
    options: Vec<Setting>,
    has_chance: bool,
    has_hidden: bool,
    has_decisions: bool,
    rules_version: u32,
}

impl Description {
    fn of(game: &GameInfo, options: Vec<Setting>) -> Self {
        Self {
            id: game.id.to_string(),
            name: game.name.to_string(),
            slovak_name: game.slovak_name.map(String::from),
            other_names: game.other_names,
            number: game.number,
            family: game.family.to_string(),
            min_players: *game.players().start(),
            max_players: *game.players().end(),
            options,
            has_chance: game.has_chance,
            has_hidden: game.has_hidden,
            has_decisions: game.has_decisions,
            rules_version: game.rules_version,
        }
    }
}

impl Spec {
    /// The game with its [settings](Spec::settings), to be serialised.
    pub fn describe(&self, language: &dyn Language) -> Description {
        let info = self.info().unwrap_or(*self.game());
        let description = Description::of(&info, self.settings(language));
        let Some(variant) = self.variant() else { return description };
        let (id, name) = (variant.name().into(), variant.name().into());
        let (min_players, max_players) = (info.seats, info.seats);
        Description {
            id,
            name,
            slovak_name: None,
            other_names: &[],
            number: None,
            min_players,
            max_players,
            ..description
        }
    }
}

/// Its [`Description`] in English, with the default values.
impl serde::Serialize for GameInfo {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let options = self.options.iter().map(|it| it.setting(it.default_value(), &English));
        Description::of(self, options.collect()).serialize(serializer)
    }
}
