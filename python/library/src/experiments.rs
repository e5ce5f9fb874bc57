//! The native half of `parlour.simulate`, and of perft on an executor. Tallies cross between
//! processes as JSON.

use crate::agents::with_agents;
use crate::arguments::Int;
use crate::errors::Result;
use crate::interrupt::with_progress;
use crate::matches::{Match, perft_job};
use crate::results::plain;
use parlour::Error;
use parlour::analysis::{Simulation, Summary, Tally};
use pyo3::prelude::*;

/// Plays the games numbered from `first` up to `end`, and returns their tally.
#[pyfunction]
pub fn _simulate(
    start: &Bound<'_, Match>,
    games: (Int, Int),
    seed: Int,
    agents: Vec<Bound<'_, PyAny>>,
    threads: Int,
    report: Option<Py<PyAny>>,
) -> Result<String> {
    let (game, games) = (start.get().snapshot(), games.0.named("games")?..games.1.named("games")?);
    let (seed, threads) = (seed.named("the seed")?, threads.named("threads")?);
    let tally = with_agents(start.py(), &agents, |agents| {
        with_progress(start.py(), report.as_ref(), |watcher| {
            let simulation = Simulation::new(games, seed).agents(agents);
            game.simulate(&simulation.threads(threads).watched_by(watcher))
        })
    });
    write(&tally?)
}

fn write(tally: &Tally) -> Result<String> {
    Ok(serde_json::to_string(tally).map_err(|error| Error::Unsupported(error.to_string()))?)
}

fn read(tally: &str) -> Result<Tally> {
    let refuse = |_| {
        Error::BadRecord(
            "a worker's tally cannot be read; does it have this version of parlour?".into(),
        )
    };
    Ok(serde_json::from_str(tally).map_err(refuse)?)
}

/// The tally of two tallies' games.
#[pyfunction]
pub fn _merge(first: &str, second: &str) -> Result<String> {
    let mut tally = read(first)?;
    tally.merge(&read(second)?)?;
    write(&tally)
}

/// A tally's summary, as a dict and as a table.
#[pyfunction]
pub fn _summarise<'py>(py: Python<'py>, tally: &str) -> Result<(Bound<'py, PyAny>, String)> {
    let summary = read(tally)?.summary();
    Ok((plain(py, &summary)?, summary.to_string()))
}

/// The 95% interval of a win rate.
#[pyfunction]
pub fn _interval(rate: f64, games: u64) -> (f64, f64) {
    Summary::interval(rate, games).into()
}

/// One of the parts that add up to a perft count.
#[pyfunction]
pub fn _perft_shard(
    start: &Bound<'_, Match>,
    shard: (usize, usize),
    depth: Int,
    threads: Int,
    hash_mb: Int,
    bulk: bool,
    report: Py<PyAny>,
) -> Result<u64> {
    let (game, job) = (start.get().snapshot(), perft_job(depth, threads, hash_mb, bulk)?);
    with_progress(start.py(), Some(&report), |watcher| {
        game.perft(&job().shard(shard.0, shard.1).watched_by(watcher))
    })
}
