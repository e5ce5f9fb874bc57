//! `perft` and `perftree`.

mod epd;
mod stats;
mod suite;

use crate::failure::{Failure, Result};
use crate::progress::with_progress_bar;
use crate::start::{Start, set_up};
use crate::variant::spec_of;
use parlour::analysis::Perft;
use parlour::{Match, Spec, quote};
use serde_json::{Value, json};
use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Count {
    /// The game; with --suite it is chess unless given
    game: Option<String>,
    /// The number of plies; with --suite, the greatest that is checked
    depth: Option<u32>,
    /// A variant's file, or FILE.ini:SECTION of Fairy-Stockfish's, in place of the game
    #[arg(long, value_name = "FILE")]
    variant: Option<PathBuf>,
    #[command(flatten)]
    start: Start,
    /// Count for each first move, in the form of Stockfish's `go perft`
    #[arg(long)]
    divide: bool,
    /// Count captures, checks, mates and so on, for each depth or each first move
    #[arg(long, conflicts_with_all = ["hash", "no_bulk"])]
    stats: bool,
    /// Check the counts in a file whose lines are like `FEN ;D1 20 ;D2 400`; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "moves", "divide", "stats"])]
    suite: Option<PathBuf>,
    /// Count on this many threads
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Use a hash table of this size
    #[arg(long, value_name = "MIB", default_value_t = 0)]
    hash: usize,
    /// Make the moves of the last ply instead of only counting them
    #[arg(long)]
    no_bulk: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What a count has found, in both forms.
struct Found {
    text: String,
    json: Value,
}

impl Count {
    pub fn run(&self, out: &mut impl Write) -> Result {
        let (name, depth) = self.game_and_depth()?;
        let spec = || spec_of(name.unwrap_or("chess"), self.variant.as_deref());
        if let Some(path) = &self.suite {
            return suite::check(self, &spec()?, path, depth, out);
        }
        let Some(depth) = depth.filter(|_| name.is_some() || self.variant.is_some()) else {
            return Err(Failure::Usage("give a game and a depth, as in `perft chess 5`".into()));
        };
        let (spec, Start { position, moves }) = (spec()?, &self.start);
        let game = set_up_without_draws(spec.clone(), position.as_deref(), moves)?;
        let started = Instant::now();
        let Found { text, mut json } = match self.stats {
            true => stats::count(self, &game, depth)?,
            false => self.count(&game, depth)?,
        };
        if !self.json {
            return Ok(writeln!(out, "{text}")?);
        }
        json["spec"] = spec.to_string().into();
        json["position"] = game.position().into();
        json["depth"] = depth.into();
        json["seconds"] = started.elapsed().as_secs_f64().into();
        Ok(writeln!(out, "{json}")?)
    }

    /// Either may be left out, so a number in the place of the game is the depth.
    fn game_and_depth(&self) -> Result<(Option<&str>, Option<u32>)> {
        let first = self.game.as_deref();
        match (first, first.and_then(|word| word.parse().ok()), self.depth) {
            (_, Some(depth), None) => Ok((None, Some(depth))),
            (Some(name), ..) if self.variant.is_some() => {
                Err(Failure::Usage(format!("{} cannot be used with --variant", quote(name))))
            }
            _ => Ok((first, self.depth)),
        }
    }

    fn job<'a>(&self, depth: u32) -> Perft<'a> {
        Perft::new(depth).threads(self.threads).hash_mb(self.hash).bulk(!self.no_bulk)
    }

    fn count(&self, game: &Match, depth: u32) -> Result<Found> {
        if !self.divide {
            let nodes = with_progress_bar(|bar| game.perft(&self.job(depth).watched_by(bar)))?;
            return Ok(Found { text: nodes.to_string(), json: json!({ "nodes": nodes }) });
        }
        let (lines, nodes) =
            with_progress_bar(|bar| divide(game, &self.job(depth).watched_by(bar), depth))?;
        let text: String = lines.iter().map(|(text, count)| format!("{text}: {count}\n")).collect();
        Ok(Found {
            text: format!("{text}\nNodes searched: {nodes}"),
            json: json!({ "nodes": nodes, "divide": Value::from_iter(lines) }),
        })
    }
}

#[derive(clap::Args)]
pub struct Perftree {
    /// The number of plies
    depth: u32,
    /// The position
    fen: String,
    /// Moves to play first
    moves: Vec<String>,
    /// The game
    #[arg(long, default_value = "chess")]
    game: String,
    /// A variant's file, in place of the game
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    variant: Option<PathBuf>,
}

impl Perftree {
    pub fn run(&self, out: &mut impl Write) -> Result {
        let spec = spec_of(&self.game, self.variant.as_deref())?;
        let game = set_up_without_draws(spec, Some(&self.fen), &self.moves)?;
        let (lines, nodes) = divide(&game, &Perft::new(self.depth), self.depth)?;
        lines.iter().try_for_each(|(text, count)| writeln!(out, "{text} {count}"))?;
        Ok(writeln!(out, "\n{nodes}")?)
    }
}

fn divide(game: &Match, perft: &Perft<'_>, depth: u32) -> Result<(Vec<(String, u64)>, u64)> {
    let lines = game.divide(perft)?;
    let nodes = if depth == 0 { 1 } else { lines.iter().map(|(_, count)| count).sum() };
    Ok((lines, nodes))
}

/// The match after the moves. Perft ignores the referee's draws, so the moves may pass them too.
fn set_up_without_draws(spec: Spec, position: Option<&str>, moves: &[String]) -> Result<Match> {
    set_up(spec.without_draws(), position, moves)
}
