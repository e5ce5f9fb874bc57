//! `compare`.

mod descent;
mod dialect;
mod engine;
mod positions;
mod process;
mod report;

use crate::failure::{Failure, Result};
use crate::printable::{printable, printable_json, tell};
use crate::progress::with_progress_bar;
use crate::start::{Start, set_up};
use crate::variant::Chosen;
use descent::Examiner;
use dialect::{Dialect, protocol_of};
use engine::Engine;
use parlour::analysis::{Perft, Watcher};
use parlour::{Match, Turn};
use positions::Trial;
use process::{Interrupt, Process};
use report::Report;
use serde_json::json;
use std::io::Write;
use std::time::Duration;

/// Without `--depth`, no count goes deeper, however few its sequences.
const DEEPEST: u32 = 6;
/// There are many random positions, so each gets this part of `--nodes`.
const RANDOM_SHARE: u64 = 20;

#[derive(clap::Args)]
pub struct Compare {
    #[command(flatten)]
    game: Chosen,
    /// The program with its arguments; it must answer `go perft` in UCI, or for shogi in USI
    #[arg(long, value_name = "COMMAND")]
    engine: String,
    /// Set one of the engine's options
    #[arg(long, value_name = "NAME=VALUE", value_parser = read_option)]
    option: Vec<(String, String)>,
    #[command(flatten)]
    start: Start,
    /// Count to this depth everywhere, however many sequences that makes
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=i64::from(Perft::MAX_DEPTH)))]
    depth: Option<u32>,
    /// Count as deep as stays within so many sequences, and a twentieth of them in random positions
    #[arg(long, default_value_t = 100_000, conflicts_with = "depth")]
    nodes: u64,
    /// The number of random positions
    #[arg(long, value_name = "POSITIONS", default_value_t = 500, conflicts_with_all = ["position", "moves"])]
    random: u64,
    /// The seed of the random games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How long the engine may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = read_seconds)]
    timeout: Duration,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn read_option(text: &str) -> std::result::Result<(String, String), &'static str> {
    let parts = text.split_once('=').filter(|_| !text.contains(char::is_control));
    parts
        .map(|(name, value)| (name.trim().into(), value.trim().into()))
        .ok_or("it must be like Threads=1")
}

fn read_seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be from 0.001 to 1000000")
}

#[derive(Default)]
struct Findings {
    engine: String,
    positions: u64,
    nodes: u64,
    report: Option<Report>,
}

impl Compare {
    pub fn run(&self, out: &mut impl Write) -> Result {
        let spec = self.game.spec()?;
        let mut start = Match::open(spec.clone().without_draws(), None, self.seed)?;
        // The draw of a start, as in Chess960, is the only chance that an engine need not know of.
        start.play_chance();
        let info = spec.info()?;
        if info.has_hidden || (info.has_chance && info.family != "chess") {
            let cause =
                format!("{} has chance or secrets, which `go perft` cannot tell of", spec.id());
            return Err(Failure::Input(cause));
        }
        let Start { position, moves } = &self.start;
        let is_chosen = position.is_some() || !moves.is_empty();
        let chosen = is_chosen
            .then(|| set_up(start.spec().clone(), position.as_deref(), moves))
            .transpose()?;
        if chosen.as_ref().is_some_and(|game| game.turn() == Turn::Chance) {
            return Err(Failure::Input("the position has yet to be set up".into()));
        }

        let interrupt = Interrupt::catch()?;
        let findings = with_progress_bar(|bar| self.try_engine(&start, chosen, &interrupt, bar));
        interrupt.give_way()?;
        let Findings { engine, positions, nodes, report } = findings?;
        let text = match (self.json, &report) {
            (true, _) => printable_json(&json!({
                "spec": spec.to_string(),
                "engine": engine,
                "positions": positions,
                "nodes": nodes,
                "difference": report.as_ref().map(|report| &report.json),
            })),
            (false, Some(report)) => report.text.clone(),
            (false, None) => {
                let plural = if positions == 1 { "" } else { "s" };
                printable(&format!(
                    "{engine} agrees in {positions} position{plural}, over {nodes} sequences."
                ))
            }
        };
        tell(out, &text)?;
        report.map_or(Ok(()), |_| Err(Failure::Input("the engine differs".into())))
    }

    /// The engine is stopped when this returns.
    fn try_engine(
        &self,
        start: &Match,
        chosen: Option<Match>,
        interrupt: &Interrupt,
        bar: Watcher<'_>,
    ) -> Result<Findings> {
        let process = Process::start(&self.engine, interrupt.clone())?;
        let mut engine = Engine::greet(process, protocol_of(start), self.timeout)?;
        let dialect = &Dialect::agree(&mut engine, start, &self.option)?;
        let mut findings = Findings { engine: engine.name.clone(), ..Findings::default() };
        let examiner = &mut Examiner { engine, dialect, watcher: &|_| !interrupt.has_come() };

        let (fixed, random) = match chosen {
            Some(game) => {
                (vec![positions::given(game, self.start.position.as_deref(), dialect)?], 0)
            }
            None => (positions::hard(start, dialect), self.random),
        };
        let all = (fixed.len() as u64).saturating_add(random);
        let (mut trials, mut most, mut games) = (fixed, self.nodes, 0..);
        while findings.positions < all && findings.report.is_none() && !trials.is_empty() {
            bar(findings.positions as f64 / all as f64);
            trials.truncate((all - findings.positions).try_into().unwrap_or(usize::MAX));
            self.deepen(examiner, &trials, most, &mut findings)?;
            let number = games.next().unwrap_or_default();
            (trials, most) = (
                positions::random(start.spec(), self.seed, number, dialect)?,
                self.nodes / RANDOM_SHARE,
            );
        }
        Ok(findings)
    }

    /// Tries all the positions at one depth before any at the next, so that a fault is found in its
    /// simplest form. Beyond depth 1 a position drops out once it has over `most` sequences.
    fn deepen(
        &self,
        examiner: &mut Examiner<'_>,
        trials: &[Trial],
        most: u64,
        findings: &mut Findings,
    ) -> Result {
        let mut open: Vec<_> = trials.iter().collect();
        for depth in 1..=self.depth.unwrap_or(DEEPEST) {
            for trial in std::mem::take(&mut open) {
                let nodes = trial.game.perft(&Perft::new(depth).watched_by(examiner.watcher))?;
                if depth > 1 && self.depth.is_none() && nodes > most {
                    continue;
                }
                findings.positions += u64::from(depth == 1);
                if let Some(difference) = examiner.examine(trial, depth)? {
                    findings.report = Some(Report::of(&difference, trial, examiner));
                    return Ok(());
                }
                findings.nodes += nodes;
                open.extend((nodes > 0).then_some(trial));
            }
        }
        Ok(())
    }
}
