//! Asking the bot.

use crate::arguments::{AnySeed, Int, Seconds, Text, seed_or_key};
use crate::errors::Result;
use crate::interrupt::{interruptibly, stoppably};
use crate::matches::Match;
use parlour::Error;
use parlour::analysis::{Agent, Search};
use pyo3::prelude::*;

/// The arguments of `best_move` and `analyse`.
pub struct Settings {
    pub iterations: Option<Int>,
    pub seconds: Option<Seconds>,
    pub seed: Option<AnySeed>,
    pub level: Option<Int>,
    pub stop: Option<Py<PyAny>>,
}

impl Settings {
    /// Puts `question` to a copy of the match, without the GIL.
    pub fn ask<T: Send>(
        self,
        game: &Bound<'_, Match>,
        question: fn(&parlour::Match, &Search<'_>) -> std::result::Result<T, Error>,
    ) -> Result<T> {
        let (py, game) = (game.py(), game.get().snapshot());
        let seed = seed_or_key(self.seed)?.narrowed();
        let iterations = self.iterations.map(|count| count.named("iterations")).transpose()?;
        let time = self.seconds.map(Seconds::duration).transpose()?;
        let no_level =
            |_| Error::BadArgument(format!("level must be from 1 to {}", Search::MAX_LEVEL));
        let level = self.level.map(|level| level.0.try_into().map_err(no_level)).transpose()?;
        stoppably(py, self.stop.as_ref(), |watcher, is_stopped| {
            let search = Search::new(seed).watched_by(watcher).stop_when(is_stopped);
            let search = iterations.map_or(search, |count| search.iterations(count));
            let search = level.map_or(search, |level| search.level(level));
            question(&game, &time.map_or(search, |time| search.time(time)))
        })
    }
}

/// Whether the agent that `simulate` knows by this name plays at random.
#[pyfunction]
pub fn _is_random(agent: Text) -> Result<bool> {
    Ok(matches!(agent.parse()?, Agent::Random))
}

/// The move of the agent that `simulate` knows by this name.
#[pyfunction]
pub fn _agent_move(game: &Bound<'_, Match>, agent: Text, seed: AnySeed) -> Result<String> {
    let (py, game) = (game.py(), game.get().snapshot());
    let (agent, seed) = (agent.parse::<Agent>()?, seed.checked()?.narrowed());
    interruptibly(py, |watcher| match agent.search(seed) {
        Some(search) => game.best_move(&search.watched_by(watcher)),
        None => game.random_move(),
    })
}
