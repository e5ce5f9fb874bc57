//! Many games between agents: tallied by seat, or rated by agent.

mod agent;
mod luck;
mod playing;
mod tournament;

pub use agent::Agent;
pub use tournament::{Estimate, Standing, Standings, Tournament, TournamentGame};

use super::Match;
use crate::analysis::{Line, MAX_GAMES, RandomGames, Series, Stretch, Tally};
use crate::game::watch::{UNWATCHED, Watcher};
use crate::{Error, Game, derive_seed};
use alloc::format;
use core::ops::Range;
use playing::{play_line, play_match};

/// A simulation: games from one position, each with a seed derived from the job's seed and its
/// number. The tally is the same for any number of threads, and however the games are split.
///
/// ```
/// # #[cfg(feature = "dice")] {
/// use parlour::{Match, analysis::Simulation};
///
/// let tally = Match::new("pig", 0)?.simulate(&Simulation::new(0..1000, 1))?;
/// assert!((0.45..0.6).contains(&tally.summary().win_rates[0]));
/// # }
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone)]
pub struct Simulation<'a> {
    series: Series<'a>,
    seed: u64,
    agents: &'a [Agent<'a>],
}

impl<'a> Simulation<'a> {
    /// The most games, which keeps every tally within 64 bits.
    pub const MAX_GAMES: u64 = MAX_GAMES;

    /// The games with these numbers, between random agents on the calling thread.
    pub fn new(games: Range<u64>, seed: u64) -> Self {
        Self {
            series: Series { games, threads: 1, watcher: UNWATCHED },
            seed,
            agents: &[Agent::Random],
        }
    }

    /// An agent for each seat, or one for all.
    pub fn agents(self, agents: &'a [Agent<'a>]) -> Self {
        Self { agents, ..self }
    }

    /// Plays on this many threads, which live for the call. More than one needs `std`.
    pub fn threads(self, threads: usize) -> Self {
        Self { series: Series { threads, ..self.series }, ..self }
    }

    /// Reports progress to `watcher`, which may stop the job.
    pub fn watched_by(self, watcher: Watcher<'a>) -> Self {
        Self { series: Series { watcher, ..self.series }, ..self }
    }

    /// Simulates any game from `start`. Its bots see the whole state, and [`Agent::Custom`] is
    /// refused; [`Match::simulate`] keeps secrets and takes every agent.
    pub fn run<G: Game>(&self, game: &G, start: &G::State) -> Result<Tally, Error> {
        let (line, seed, agents) = (Line::starting_at(game, start.clone()), self.seed, self.agents);
        self.tally(game.seats(), &|mut numbers, tally, watch| match are_random(agents) {
            true => RandomGames { seed, numbers }.play(game, line.clone(), tally, watch),
            false => numbers.try_for_each(|number| {
                play_line(game, line.clone(), derive_seed(seed, number), agents, watch)
                    .map(|(outcome, plies)| tally.add(&outcome, plies))
            }),
        })
    }

    pub(super) fn run_match(&self, start: &Match) -> Result<Tally, Error> {
        let (game, line, seed, agents) =
            (start.game(), &*start.inner.refereed(), self.seed, self.agents);
        let is_plain = are_random(agents) && start.inner.follows_its_rules_alone();
        self.tally(start.seats(), &|mut numbers, tally, watch| match is_plain {
            true => game.play_at_random(line, RandomGames { seed, numbers }, tally, watch),
            false => numbers.try_for_each(|number| {
                play_match(&mut start.clone(), derive_seed(seed, number), agents, None, watch)
                    .map(|(outcome, plies)| tally.add(&outcome, plies))
            }),
        })
    }

    fn tally(&self, seats: usize, play: Stretch<'_>) -> Result<Tally, Error> {
        let agents = self.agents.len();
        if agents != 1 && agents != seats {
            return Err(Error::BadArgument(format!("there are {agents} agents for {seats} seats")));
        }
        self.agents.iter().try_for_each(Agent::check)?;
        self.series.gather(Tally::new(seats), play)
    }
}

fn are_random(agents: &[Agent<'_>]) -> bool {
    agents.iter().all(|agent| matches!(agent, Agent::Random))
}
