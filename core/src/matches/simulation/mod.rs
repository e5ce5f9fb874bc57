//! Many games between agents, tallied.

mod agent;

pub use agent::Agent;

use super::Match;
use crate::analysis::{Line, Question, RandomGames, Series, Stretch, Subject, Tally};
use crate::analysis::{MAX_GAMES, MAX_PLIES, endless};
use crate::game::watch::{UNWATCHED, Watch, Watcher};
use crate::{Draws, Error, Game, Outcome, Seed, Turn, derive_seed};
use alloc::{format, vec};
use core::ops::Range;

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
                play_line(game, line.clone(), derive_seed(seed, number), agents, tally, watch)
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
                play_match(start.clone(), derive_seed(seed, number), agents, tally, watch)
            }),
        })
    }

    fn tally(&self, seats: usize, play: Stretch<'_>) -> Result<Tally, Error> {
        let agents = self.agents.len();
        if agents != 1 && agents != seats {
            return Err(Error::BadArgument(format!("there are {agents} agents for {seats} seats")));
        }
        self.agents.iter().filter_map(|agent| agent.search(0)).try_for_each(|it| it.check())?;
        self.series.tally(seats, play)
    }
}

fn are_random(agents: &[Agent<'_>]) -> bool {
    agents.iter().all(|agent| matches!(agent, Agent::Random))
}

fn agent_on<'a>(turn: Turn, agents: &'a [Agent<'a>]) -> &'a Agent<'a> {
    match turn {
        Turn::Seat(seat) => &agents[seat % agents.len()],
        Turn::Chance | Turn::Over => &Agent::Random,
    }
}

/// Calls `step` with each ply's number until it returns the outcome, and tallies that.
fn play_to_the_end(
    tally: &mut Tally,
    watch: &mut Watch,
    mut step: impl FnMut(u64, &mut Watch) -> Result<Option<Outcome>, Error>,
) -> Result<(), Error> {
    for ply in 0..=MAX_PLIES {
        if let Some(outcome) = step(ply, watch)? {
            tally.add(&outcome, ply);
            return Ok(());
        }
    }
    Err(endless())
}

fn play_line<G: Game>(
    game: &G,
    mut line: Line<G::State>,
    seed: u64,
    agents: &[Agent<'_>],
    tally: &mut Tally,
    watch: &mut Watch,
) -> Result<(), Error> {
    play_to_the_end(tally, watch, |ply, watch| {
        watch.spend(game.effort(&line.state).into())?;
        let draw = Draws::from_ply(seed, ply as usize).draw();
        let (None, Some(random)) = (line.outcome(game), game.pick_move(&line.state, draw)) else {
            return Ok(line.outcome(game));
        };
        let agent = agent_on(game.turn(&line.state), agents);
        let mv = match (agent, agent.search(derive_seed(seed, ply))) {
            (Agent::Custom(_), _) => {
                return Err(Error::Unsupported("a custom agent needs a Match".into()));
            }
            (_, Some(search)) => {
                let subject = Subject::open(game, line.clone());
                search.watched_by(&watch.for_a_part()?).answer(Question::BestMove, subject)?[0].mv
            }
            (_, None) => random,
        };
        line.play(game, mv);
        Ok(None)
    })
}

fn play_match(
    mut game: Match,
    seed: u64,
    agents: &[Agent<'_>],
    tally: &mut Tally,
    watch: &mut Watch,
) -> Result<(), Error> {
    game.reseed(seed);
    // Each seat's latest resample, so that finished deals are not dealt again.
    let mut twins = vec![None; game.seats()];
    play_to_the_end(tally, watch, |ply, watch| {
        watch.spend(game.game().effort(game.state()).into())?;
        if game.is_over() {
            return Ok(game.outcome().cloned());
        }
        let agent = agent_on(game.turn(), agents);
        match (agent, agent.search(derive_seed(seed, ply))) {
            (Agent::Custom(choose), _) => {
                watch.look()?;
                let (seat, own_seed) =
                    (game.acting_seat().unwrap_or(0), Seed::from(seed).derive(ply));
                let twin = game.resample_on(twins[seat].take(), seat, own_seed.into())?;
                game.play(&choose(twins[seat].insert(twin).clone())?)?;
            }
            (_, Some(search)) => {
                game.play(&game.best_move(&search.watched_by(&watch.for_a_part()?))?)?;
            }
            (_, None) => drop(game.play_random()?),
        }
        Ok(None)
    })
}
