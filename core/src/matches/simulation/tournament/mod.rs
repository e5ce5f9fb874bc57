//! Named agents play each other with the seats rotated, and are rated.

mod elo;
mod estimate;
mod kept;
mod matrix;
mod schedule;
mod standings;
mod table;

pub use estimate::Estimate;
pub use kept::TournamentGame;
pub use standings::{Standing, Standings};

use super::Agent;
use super::luck::{Luck, Purpose};
use super::playing::play_match;
use crate::analysis::Series;
use crate::game::watch::{UNWATCHED, Watch, Watcher};
use crate::{Error, Match, Message, Outcome, Param, Refusal, Turn, quote};
use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;
use kept::Kept;
use schedule::Schedule;

const MAX_NAME_BYTES: usize = 200;

/// Games between named agents from one position. They come in *rotations*, in which each agent has
/// each seat once, under the same dice and deals. One seed gives one result, however the games are
/// shared out.
///
/// ```
/// # #[cfg(feature = "dice")] {
/// use parlour::{Match, analysis::{Agent, Tournament}};
///
/// let pig = Match::new("pig(target=30)", 0)?;
/// let agents = [("search", Agent::mcts(50)), ("random", Agent::Random)];
/// let tournament = Tournament::new(&pig, &agents, 100, 1)?;
/// let games = tournament.play()?;
/// let standings = tournament.standings(games.iter().map(|game| &game.outcome))?;
/// assert!(standings.agents[0].rating.value > standings.agents[1].rating.value);
/// # }
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone)]
pub struct Tournament<'a> {
    terms: Terms<'a>,
    threads: usize,
    watcher: Watcher<'a>,
}

/// All that decides the games.
#[derive(Clone)]
struct Terms<'a> {
    start: &'a Match,
    agents: &'a [(&'a str, Agent<'a>)],
    schedule: Schedule,
    games: u64,
    opening_moves: u32,
    is_paired: bool,
    keeps_saves: bool,
}

impl<'a> Tournament<'a> {
    /// The most games that may be asked for.
    pub const MAX_GAMES: u64 = 100_000;
    /// The most agents.
    pub const MAX_AGENTS: usize = 64;
    /// The most that all the saves together may take.
    pub const MAX_SAVES_BYTES: u64 = 256 << 20;

    /// So many `games` in all, and as many more as it takes to treat the agents alike. Partners are
    /// played by one agent, and a game without opponents is refused.
    pub fn new(
        start: &'a Match,
        agents: &'a [(&'a str, Agent<'a>)],
        games: u64,
        seed: u64,
    ) -> Result<Self, Error> {
        check_agents(agents)?;
        if !(1..=Self::MAX_GAMES).contains(&games) {
            let most = Self::MAX_GAMES;
            return Err(Error::BadArgument(format!("games must be from 1 to {most}")));
        }
        let schedule = Schedule::new(agents.len(), &start.teams(), seed);
        if schedule.sides() < 2 {
            return Err(Error::Unsupported(format!(
                "{} has no opponents, and so no tournament; simulate it with each agent instead",
                start.spec()
            )));
        }
        let terms = Terms {
            start,
            agents,
            games: games.next_multiple_of(schedule.round()),
            schedule,
            opening_moves: 0,
            is_paired: true,
            keeps_saves: true,
        };
        Ok(Self { terms, threads: 1, watcher: UNWATCHED })
    }

    /// Makes the first `moves` of each game at random, the same ones throughout a rotation. Without
    /// them, agents that always choose alike would play the same few games again and again.
    pub fn opening_moves(self, moves: u32) -> Self {
        Self { terms: Terms { opening_moves: moves, ..self.terms }, ..self }
    }

    /// With `false`, each game has dice, deals and an opening of its own, so that not even an agent
    /// that remembers earlier games can know them.
    pub fn paired(self, is_paired: bool) -> Self {
        Self { terms: Terms { is_paired, ..self.terms }, ..self }
    }

    /// With `false`, no game keeps its save. Saves need the feature `serde`.
    pub fn saves(self, keeps_saves: bool) -> Self {
        Self { terms: Terms { keeps_saves, ..self.terms }, ..self }
    }

    /// Plays on this many threads, which live for the call. More than one needs `std`.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Reports progress to `watcher`, which may stop the job.
    pub fn watched_by(self, watcher: Watcher<'a>) -> Self {
        Self { watcher, ..self }
    }

    /// How many games it has.
    pub fn games(&self) -> u64 {
        self.terms.games
    }

    /// Plays all the games, and returns them in order.
    pub fn play(&self) -> Result<Vec<TournamentGame>, Error> {
        self.play_part(0..self.games())
    }

    /// Plays the games with these numbers, as one of several processes may.
    pub fn play_part(&self, numbers: Range<u64>) -> Result<Vec<TournamentGame>, Error> {
        let (terms, games) = (&self.terms, self.games());
        if numbers.is_empty() || numbers.end > games {
            let cause = format!("{numbers:?} is not a part of a tournament of {games} games");
            return Err(Error::BadArgument(cause));
        }
        let series = Series { games: numbers, threads: self.threads, watcher: self.watcher };
        let kept = series.gather(Kept::out_of(games), &|mut numbers, kept, watch| {
            numbers.try_for_each(|number| kept.add(terms.play(number, watch)?))
        })?;
        Ok(kept.in_order())
    }

    /// Refuses to go on if the saves of `played` of `games` games take so many `bytes` that all of
    /// them will not fit. Whoever gathers parts asks it as they come.
    pub fn check_saves(bytes: u64, played: u64, games: u64) -> Result<(), Error> {
        kept::check_saves(bytes, played, games)
    }

    /// The ratings and counts, from the outcome of every game in order.
    pub fn standings<'o>(
        &self,
        outcomes: impl IntoIterator<Item = &'o Outcome>,
    ) -> Result<Standings, Error> {
        let (games, seats) = (self.games(), self.terms.start.seats());
        let outcomes: Vec<_> = outcomes.into_iter().take(games as usize + 1).collect();
        if outcomes.len() as u64 != games || outcomes.iter().any(|it| it.ranks().len() != seats) {
            let cause = format!("the standings need {games} outcomes, of {seats} seats each");
            return Err(Error::BadArgument(cause));
        }
        Ok(Standings::of(&self.terms, &outcomes))
    }
}

fn check_agents(agents: &[(&str, Agent<'_>)]) -> Result<(), Error> {
    let (count, most) = (agents.len(), Tournament::MAX_AGENTS);
    let refuse = |cause| Err(Error::BadArgument(cause));
    if !(2..=most).contains(&count) {
        return refuse(format!("a tournament takes from 2 to {most} agents, not {count}"));
    }
    for (index, (name, agent)) in agents.iter().enumerate() {
        let quoted = quote(name);
        if !(1..=MAX_NAME_BYTES).contains(&name.len()) || name.contains(char::is_control) {
            return refuse(format!(
                "an agent's name is one line of 1 to {MAX_NAME_BYTES} bytes, and {quoted} is not"
            ));
        } else if agents[..index].iter().any(|(earlier, _)| earlier == name) {
            return refuse(format!("two agents are called {quoted}; give each a name of its own"));
        }
        agent.check()?;
    }
    Ok(())
}

impl Terms<'_> {
    fn play(&self, number: u64, watch: &mut Watch) -> Result<TournamentGame, Error> {
        let seated = self.schedule.agents_by_seat(number);
        let (names, agents): (Vec<_>, Vec<_>) = seated.iter().map(|&it| self.agents[it]).unzip();
        let shared = self.schedule.seed_of(number);
        // The agents draw apart from the luck, or a search could run through the dice to come.
        let own = Purpose::Choices.seed(shared, number);
        let seed = if self.is_paired { shared } else { Purpose::Unpaired.seed(shared, number) };
        let luck = Luck::new(seed, seated.len(), self.opening_moves);

        let mut game = self.start.clone();
        let played = play_match(&mut game, own, &agents, Some(luck), watch);
        let (outcome, plies) = played.map_err(|error| match game.turn() {
            Turn::Seat(seat) => blame(names[seat], number, error),
            Turn::Chance | Turn::Over => error,
        })?;
        game.reseed(seed);
        let save = if self.keeps_saves { kept::save(game, &names)? } else { None };
        let rotation = self.schedule.rotation_of(number);
        Ok(TournamentGame { number, rotation, seed, agents: seated, outcome, plies, save })
    }
}

/// The error of an agent on turn, with its name.
fn blame(name: &str, game: u64, error: Error) -> Error {
    match error {
        Error::Interrupted | Error::LimitExceeded(_) => error,
        Error::IllegalMove(refusal) => {
            let message = Message::new(
                "agent-move-refused",
                "The move of the agent {$agent} in game {$game} was refused. {$cause}",
            );
            let message = message.with("agent", Param::quoted(name)).with("game", game as usize);
            Refusal::new(refusal.code(), message.with("cause", refusal.message().clone())).into()
        }
        _ => {
            Error::BadArgument(format!("the agent {} failed in game {game}: {error}", quote(name)))
        }
    }
}
