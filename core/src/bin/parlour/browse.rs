//! `list` and `rules`.

use crate::failure::Result;
use crate::variant::Chosen;
use parlour::{English, GameInfo};
use serde_json::json;
use std::io::Write;
use unicode_normalization::UnicodeNormalization;

#[derive(clap::Args)]
pub struct List {
    /// Part of an id or of any of a game's names, with or without accents
    name: Vec<String>,
    /// Only this family's games
    #[arg(long)]
    family: Option<String>,
    /// Only games that this many can play
    #[arg(long)]
    players: Option<usize>,
    /// Only games with dice or draws
    #[arg(long, conflicts_with = "no_chance")]
    chance: bool,
    /// Only games without them
    #[arg(long)]
    no_chance: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(&self, out: &mut impl Write) -> Result {
        let family = self
            .family
            .as_deref()
            .map(|name| parlour::Registry::built_in().family(name))
            .transpose()?;
        let in_family = |game: &&GameInfo| family.is_none_or(|family| family.name == game.family);
        let games: Vec<_> =
            parlour::catalogue().filter(in_family).filter(|game| self.wants(game)).collect();
        if self.json {
            let described =
                games.iter().map(|game| Ok(game.id.parse::<parlour::Spec>()?.describe(&English)));
            return Ok(writeln!(out, "{}", json!(described.collect::<Result<Vec<_>>>()?))?);
        }
        if games.is_empty() {
            let _ = writeln!(std::io::stderr(), "No game matches.");
        }
        let width = games.iter().map(|game| game.id.len()).max().unwrap_or(0);
        for game in games {
            let players = match game.players().into_inner() {
                (1, 1) => "1 player".into(),
                (fewest, most) if fewest == most => format!("{most} players"),
                (fewest, most) => format!("{fewest}-{most} players"),
            };
            write!(out, "{:width$}  {:9}  {players:11}  {}", game.id, game.family, game.name)?;
            game.slovak_name.map_or(Ok(()), |name| write!(out, " / {name}"))?;
            writeln!(out)?;
        }
        Ok(())
    }

    fn wants(&self, game: &GameInfo) -> bool {
        let (wanted, names) =
            (letters(&self.name.concat()), [Some(game.id), Some(game.name), game.slovak_name]);
        let mut names = names.into_iter().flatten().chain(game.other_names.iter().copied());
        names.any(|name| letters(name).contains(&wanted))
            && self.players.is_none_or(|players| game.players().contains(&players))
            && !(if game.has_chance { self.no_chance } else { self.chance })
    }
}

/// A name without case, accents, spaces or punctuation.
fn letters(name: &str) -> String {
    name.nfd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

#[derive(clap::Args)]
pub struct Rules {
    #[command(flatten)]
    game: Chosen,
    /// Print the game's whole card, as the file of a variant to edit
    #[arg(long, conflicts_with = "json")]
    card: bool,
    /// Print JSON, with the game's names and options beside its rules
    #[arg(long)]
    json: bool,
}

impl Rules {
    pub fn run(&self, out: &mut impl Write) -> Result {
        let game = self.game.spec()?;
        if self.card {
            return Ok(write!(out, "{}", game.card_toml()?)?);
        } else if !self.json {
            return Ok(write!(out, "{}", game.rules())?);
        }
        let mut object = json!(game.describe(&English));
        object["rules"] = game.rules().into();
        object["card"] = game.card_toml().ok().into();
        Ok(writeln!(out, "{object}")?)
    }
}
