//! `simulate`.

use crate::failure::Result;
use crate::progress::with_progress_bar;
use crate::start::seed_or_fresh;
use crate::variant::Chosen;
use parlour::analysis::{Agent, Simulation, available_threads};
use parlour::{Match, Seed};
use serde_json::json;
use std::io::Write;

#[derive(clap::Args)]
pub struct Simulate {
    #[command(flatten)]
    game: Chosen,
    /// How many games to play
    #[arg(long, default_value_t = 100_000)]
    games: u64,
    /// An agent for each seat, or one for all: random, bot, 'bot(level=2)', 'bot(seconds=0.1)' or 'mcts(iterations=200)'
    #[arg(long, num_args = 1.., default_value = "random")]
    agents: Vec<String>,
    #[command(flatten)]
    setting: Setting,
}

// The arguments that `tournament` has too. A doc comment would become both commands' summary.
#[derive(clap::Args)]
pub struct Setting {
    /// Start here: a FEN, PDN FEN, XGID, or the game's own notation
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,
    /// Make the result repeatable
    #[arg(long)]
    seed: Option<u64>,
    /// Play on this many threads [default: all cores]
    #[arg(long)]
    threads: Option<usize>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

impl Setting {
    /// The match from which the games go on, the seed and the threads.
    pub fn read(&self, game: &Chosen) -> Result<(Match, u64, usize)> {
        let start = Match::open(game.spec()?, self.position.as_deref(), 0)?;
        let seed = seed_or_fresh(self.seed.map(Seed::from))?.narrowed();
        Ok((start, seed, self.threads.unwrap_or_else(available_threads)))
    }
}

/// Commas separate agents too, except between the settings of one.
pub fn agents_in(arguments: &[String]) -> impl Iterator<Item = &str> {
    arguments.iter().flat_map(|argument| {
        let mut is_inside = false;
        argument.split(move |c| {
            is_inside = c == '(' || is_inside && c != ')';
            c == ',' && !is_inside
        })
    })
}

impl Simulate {
    pub fn run(&self, out: &mut impl Write) -> Result {
        let (game, seed, threads) = self.setting.read(&self.game)?;
        let agents = agents_in(&self.agents).map(|text| Ok(text.parse()?));
        let agents = agents.collect::<Result<Vec<Agent>>>()?;
        let tally = with_progress_bar(|watcher| {
            let simulation = Simulation::new(0..self.games, seed).agents(&agents);
            game.simulate(&simulation.threads(threads).watched_by(watcher))
        })?;
        if !self.setting.json {
            return Ok(writeln!(out, "{}, seed {seed}\n{}", game.spec(), tally.summary())?);
        }
        let mut result = json!(tally.summary());
        result["spec"] = game.spec().to_string().into();
        result["seed"] = seed.to_string().into();
        Ok(writeln!(out, "{result}")?)
    }
}
