//! The native half of `parlour.tournament`.

use crate::agents::with_agents;
use crate::arguments::{Int, Text};
use crate::errors::Result;
use crate::interrupt::with_progress;
use crate::matches::Match;
use crate::results::plain;
use parlour::Outcome;
use parlour::analysis::{Agent, Tournament};
use pyo3::prelude::*;

/// A `parlour._tournament.Terms`.
#[derive(FromPyObject)]
struct Terms<'py> {
    start: Bound<'py, Match>,
    names: Vec<Text>,
    agents: Vec<Bound<'py, PyAny>>,
    games: Int,
    opening_moves: Int,
    paired: bool,
    saves: bool,
}

/// Makes the tournament. One cannot be sent to another thread, so a job without the GIL needs this.
type Maker<'a> = &'a (dyn Fn() -> std::result::Result<Tournament<'a>, parlour::Error> + Sync);

impl Terms<'_> {
    fn with<T>(&self, job: impl FnOnce(Maker<'_>) -> Result<T>) -> Result<T> {
        let (start, games) = (self.start.get().snapshot(), self.games.named("games")?);
        let (moves, paired, saves) =
            (self.opening_moves.named("opening_moves")?, self.paired, self.saves);
        with_agents(self.start.py(), &self.agents, |agents| {
            let names = self.names.iter().map(|name| &**name);
            let named: Vec<(&str, Agent)> = names.zip(agents.iter().copied()).collect();
            job(&|| {
                let tournament = Tournament::new(&start, &named, games, start.seed())?;
                Ok(tournament.opening_moves(moves).paired(paired).saves(saves))
            })
        })
    }
}

/// A `parlour.Outcome`, as far as the standings read it.
#[derive(FromPyObject)]
struct Ending {
    ranks: Vec<u8>,
    scores: Vec<i32>,
    reason: String,
    by_added_limit: bool,
}

impl From<Ending> for Outcome {
    fn from(Ending { ranks, scores, reason, by_added_limit }: Ending) -> Self {
        let outcome = Self::ranked(ranks, "").with_scores(scores).with_reason(reason);
        if by_added_limit { outcome.at_added_limit() } else { outcome }
    }
}

/// Checks the terms, and says how many games they come to.
#[pyfunction]
fn _tournament_length(terms: Terms<'_>) -> Result<u64> {
    terms.with(|tournament| Ok(tournament()?.games()))
}

/// Plays the games numbered from `first` up to `end`, and returns their fields and their saves.
#[pyfunction]
fn _tournament_games<'py>(
    terms: Terms<'py>,
    numbers: (u64, u64),
    threads: Int,
    report: Option<Py<PyAny>>,
) -> Result<(Bound<'py, PyAny>, Vec<Option<String>>)> {
    let (py, threads) = (terms.start.py(), threads.named("threads")?);
    let games = terms.with(|tournament| {
        with_progress(py, report.as_ref(), |watcher| {
            tournament()?.threads(threads).watched_by(watcher).play_part(numbers.0..numbers.1)
        })
    })?;
    Ok((plain(py, &games)?, games.into_iter().map(|game| game.save).collect()))
}

/// Refuses to gather more saves once it is clear that they will not fit.
#[pyfunction]
fn _check_saves(size: u64, played: u64, games: u64) -> Result<()> {
    Ok(Tournament::check_saves(size, played, games)?)
}

/// The standings as a dict, as text, and as the caption and cells of a table.
#[pyfunction]
fn _standings<'py>(terms: Terms<'py>, outcomes: Vec<Ending>) -> Result<Bound<'py, PyAny>> {
    let py = terms.start.py();
    let outcomes: Vec<Outcome> = outcomes.into_iter().map(Outcome::from).collect();
    let standings =
        terms.with(|tournament| Ok(py.detach(|| tournament()?.standings(&outcomes))?))?;
    Ok(plain(py, &(&standings, standings.to_string(), standings.caption(), standings.rows()))?)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(_check_saves, module)?)?;
    module.add_function(wrap_pyfunction!(_standings, module)?)?;
    module.add_function(wrap_pyfunction!(_tournament_games, module)?)?;
    module.add_function(wrap_pyfunction!(_tournament_length, module)?)
}
