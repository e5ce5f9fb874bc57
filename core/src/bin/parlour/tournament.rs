//! `tournament`.

use crate::failure::{Failure, Result};
use crate::printable::{printable, printable_json};
use crate::progress::with_progress_bar;
use crate::simulate::{Setting, agents_in};
use crate::variant::Chosen;
use parlour::analysis::{Agent, Standings, Tournament, TournamentGame};
use serde_json::{Value, json};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Compete {
    #[command(flatten)]
    game: Chosen,
    /// Two or more, each with a name if you like: random 'bot(level=2)' 'best=bot(seconds=0.1)'
    #[arg(long, num_args = 1.., required = true)]
    agents: Vec<String>,
    /// How many games to play in all; it is rounded up to treat the agents alike
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Make this many moves at random first, the same ones throughout a rotation
    #[arg(long, value_name = "MOVES", default_value_t = 0)]
    opening_moves: u32,
    /// Give each game dice, deals and an opening of its own
    #[arg(long)]
    unpaired: bool,
    /// Save each game in this new or empty folder, under its number
    #[arg(long, value_name = "FOLDER")]
    saves: Option<PathBuf>,
    #[command(flatten)]
    setting: Setting,
}

impl Compete {
    pub fn run(&self, out: &mut impl Write) -> Result {
        let (game, seed, threads) = self.setting.read(&self.game)?;
        let agents = agents_in(&self.agents).map(named).collect::<Result<Vec<_>>>()?;
        let tournament = Tournament::new(&game, &agents, self.games, seed)?
            .opening_moves(self.opening_moves)
            .paired(!self.unpaired)
            .saves(self.saves.is_some())
            .threads(threads);
        self.in_the_folder(make_room)?;
        let games = with_progress_bar(|watcher| tournament.clone().watched_by(watcher).play())?;
        self.in_the_folder(|folder| write_saves(folder, &games))?;

        let standings = tournament.standings(games.iter().map(|game| &game.outcome))?;
        if self.setting.json {
            let mut result = json!(standings);
            result["spec"] = game.spec().to_string().into();
            result["seed"] = seed.to_string().into();
            result["results"] = games.iter().map(|game| result_of(game, &standings)).collect();
            return Ok(writeln!(out, "{}", printable_json(&result))?);
        }
        let table = format!("{}, seed {seed}\n{standings}", game.spec());
        table.lines().try_for_each(|line| Ok(writeln!(out, "{}", printable(line))?))
    }

    fn in_the_folder(&self, work: impl FnOnce(&Path) -> io::Result<()>) -> Result {
        let Some(folder) = &self.saves else { return Ok(()) };
        work(folder).map_err(|cause| {
            Failure::Input(format!("cannot save to {}: {cause}", folder.display()))
        })
    }
}

/// Reads `name=agent`, or an agent that is its own name.
fn named(text: &str) -> Result<(&str, Agent<'static>)> {
    let (name, agent) =
        text.split_once('=').filter(|(name, _)| !name.contains('(')).unwrap_or((text, text));
    Ok((name.trim(), agent.parse()?))
}

/// A bad folder is found before the games are played, and no file is ever replaced.
fn make_room(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    if fs::read_dir(folder)?.next().is_some() {
        return Err(io::Error::other("the folder is not empty"));
    }
    tempfile::tempfile_in(folder).map(drop)
}

fn write_saves(folder: &Path, games: &[TournamentGame]) -> io::Result<()> {
    let digits = games.len().saturating_sub(1).to_string().len();
    for TournamentGame { number, save, .. } in games {
        let mut file = File::create_new(folder.join(format!("{number:0digits$}.json")))?;
        writeln!(file, "{}", save.as_deref().unwrap_or_default())?;
    }
    Ok(())
}

fn result_of(game: &TournamentGame, standings: &Standings) -> Value {
    let mut result = json!(game);
    result["seed"] = game.seed.to_string().into();
    result["agents"] = game.agents.iter().map(|&it| standings.agents[it].name.as_str()).collect();
    result
}
