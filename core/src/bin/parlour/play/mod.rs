//! `play`: setting up a game in the terminal.

mod commands;
mod endings;
mod files;
mod help;
mod hint;
mod keyboard;
mod saving;
mod spelling;
mod table;

use crate::failure::{Failure, Result};
use crate::variant::{optional_spec, spec_of};
use files::Saves;
use keyboard::Keyboard;
use parlour::analysis::Search;
use parlour::{Match, Messages, Secrets, Seed, Spec};
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;
use table::Table;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Player {
    Human,
    Bot,
    Random,
}

#[derive(clap::Args)]
pub struct Play {
    /// The game
    #[arg(required_unless_present_any = ["resume", "variant"])]
    game: Option<String>,
    /// A variant's file, in place of the game
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    variant: Option<PathBuf>,
    /// Who sits in each seat; seats left out are bots
    #[arg(long, value_delimiter = ',', default_value = "human")]
    seats: Vec<Player>,
    /// Start here: a FEN, PDN FEN, XGID, or the game's own notation
    #[arg(long, allow_hyphen_values = true, conflicts_with = "resume")]
    position: Option<String>,
    /// Go on with a saved match
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Make the dice and the bots repeatable: any number, or the seed of a save
    #[arg(long, conflicts_with = "resume")]
    seed: Option<Seed>,
    /// Type in the throws of real dice
    #[arg(long)]
    real_dice: bool,
    /// How well the bots play, from 1, a beginner, to 5; without it they play their best
    #[arg(long, conflicts_with = "iterations", value_parser = clap::value_parser!(u32).range(1..=i64::from(Search::MAX_LEVEL)))]
    level: Option<u32>,
    /// The time for a bot's move or a hint; a level or iterations may end it sooner
    #[arg(long, value_parser = seconds)]
    seconds: Option<Duration>,
    /// Make bots and hints the plain tree search, with so many playouts
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=Search::MAX_ITERATIONS))]
    iterations: Option<u64>,
    /// Draw in ASCII
    #[arg(long)]
    plain: bool,
    /// The language of prompts, pictures and refusals: en or sk
    #[arg(long, default_value = "en")]
    language: String,
}

fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("it must be a finite number that is not negative")
}

/// Whether `saved` is the game that was `asked` for, with each option that it names.
fn describes(mut asked: Spec, saved: &Spec) -> bool {
    for (option, value) in saved.all_options() {
        // An option that was named cannot be set again.
        let _ = asked.set(option.name, &value.to_string());
    }
    asked == *saved
}

impl Play {
    pub fn run(&self, out: &mut impl Write) -> Result {
        let (language, mut saves) = (Messages::of(&self.language)?, Saves::default());
        let game = self.open(&mut saves)?;
        let (id, seats) = (game.spec().id(), game.seats());
        if self.seats.len() > seats {
            let named = self.seats.len();
            return Err(Failure::Input(format!(
                "--seats names {named}, but {} has {seats}",
                game.spec()
            )));
        }
        if self.real_dice && game.game().has_secrets() {
            return Err(Failure::Input(format!(
                "--real-dice would show everyone the secrets of {id}"
            )));
        }
        Table::new(self, language, game, saves, Keyboard::new(), out).play()
    }

    fn open(&self, saves: &mut Saves) -> Result<Match> {
        let (spec, variant) = (self.game.as_deref(), self.variant.as_deref());
        let Some(path) = &self.resume else {
            let seed = crate::start::seed_or_fresh(self.seed)?;
            return Ok(Match::open(
                spec_of(spec.unwrap_or_default(), variant)?,
                self.position.as_deref(),
                seed,
            )?);
        };
        let game = saves.resume(&files::with_home(path))?;
        if optional_spec(spec, variant)?.is_some_and(|asked| !describes(asked, game.spec())) {
            let (path, saved) = (path.display(), game.spec());
            return Err(Failure::Input(format!("{path} is a match of {saved:#}")));
        }
        Ok(game)
    }

    fn player(&self, seat: usize) -> Player {
        self.seats.get(seat).copied().unwrap_or(Player::Bot)
    }

    /// A hint is as good as the bot can make it, however weak the opponents are.
    fn adviser(&self, game: &Match) -> Search<'static> {
        let seed = parlour::derive_seed(game.whole_seed().narrowed(), game.plies() as u64);
        let search = Search::new(seed);
        let search = self.iterations.map_or(search, |count| search.iterations(count));
        self.seconds.map_or(search, |time| search.time(time))
    }

    fn opponent(&self, game: &Match) -> Search<'static> {
        let search = self.adviser(game);
        self.level.map_or(search, |level| search.level(level))
    }

    fn is_plain(&self) -> bool {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        self.plain || locale.is_some_and(|locale| !locale.to_ascii_lowercase().contains("utf"))
    }
}
