//! The bot's settings, and the choice of a search.

use super::budget::Budget;
use super::clock::{Clock, has_a_clock};
use super::deepening::deepen;
use super::growing::Growth;
use super::level::{LEVELS, Level};
use super::values::MoveValue;
use super::worlds::Sampler;
use crate::analysis::{Line, PlayOut};
use crate::game::watch::{UNWATCHED, Watcher};
use crate::{Draws, Error, Game, Refusal, Turn, derive_seed};
use alloc::format;
use alloc::vec::Vec;
use core::time::Duration;

/// The bot, for any game: with chance, with any number of seats, with teams.
///
/// ```
/// # #[cfg(feature = "orthodox-chess")] {
/// use parlour::{Match, analysis::Search};
///
/// let mut game = Match::new("chess", 1)?;
/// ["f3", "e5", "g4"].iter().try_for_each(|mv| game.play(mv))?;
/// assert_eq!(game.best_move(&Search::new(1).level(3))?, "d8h4");
/// assert_eq!(game.analyse(&Search::new(1).level(3))?[0].ends_in, Some(1));
/// # }
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Search<'a> {
    seed: u64,
    level: Option<u32>,
    iterations: Option<u64>,
    time: Option<Duration>,
    clock: Option<Clock<'a>>,
    max_bytes: usize,
    should_answer: &'a dyn Fn() -> bool,
    watcher: Watcher<'a>,
}

/// What a search is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Question {
    /// The answer's first move counts, and nothing else of it.
    BestMove,
    EveryValue,
}

/// What is searched.
pub(crate) struct Subject<'a, G: Game> {
    pub game: &'a G,
    pub play_out: PlayOut<G>,
    /// The position, or in a game with secrets the first sample of it.
    pub world: Line<G::State>,
    pub sampler: Option<Sampler<'a, G::State, G::Move>>,
}

impl<'a, G: Game> Subject<'a, G> {
    /// A position of which the bot may see all.
    pub fn open(game: &'a G, world: Line<G::State>) -> Self {
        Self { game, play_out: Line::play_out, world, sampler: None }
    }
}

impl<'a> Search<'a> {
    /// The strongest level. The weakest is 1.
    pub const MAX_LEVEL: u32 = LEVELS.len() as u32;
    /// The most playouts that may be asked for.
    pub const MAX_ITERATIONS: u64 = 1_000_000_000_000;

    /// The bot at its strongest level. One seed always gives the same move.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            level: None,
            iterations: None,
            time: None,
            clock: None,
            max_bytes: usize::MAX,
            should_answer: &|| false,
            watcher: UNWATCHED,
        }
    }

    /// Plays at this level, from 1, a beginner who overlooks things, to 5.
    pub fn level(self, level: u32) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Makes this many playouts of plain Monte Carlo tree search instead, which knows only the
    /// rules. It takes a win in one and avoids a loss in one.
    pub fn iterations(self, iterations: u64) -> Self {
        Self { iterations: Some(iterations), ..self }
    }

    /// Thinks for this long, or until a level or iterations that are given end it. The move then
    /// depends on the machine's speed. In a browser or without `std` it needs a [`Search::clock`].
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Measures [`Search::time`] by `clock` instead of the system's.
    pub fn clock(self, clock: Clock<'a>) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// Lets the search take at most `bytes` of the heap, beside a copy of the game so far and the
    /// moves of the line that it is looking at. A full tree or table stops growing, and a playout
    /// that cannot remember more positions for the referee counts as a draw.
    pub fn memory(self, bytes: usize) -> Self {
        Self { max_bytes: bytes, ..self }
    }

    /// Answers with the best so far as soon as `should_answer` holds, which is asked many times a
    /// second. It may read a flag that another thread sets.
    pub fn stop_when(self, should_answer: &'a dyn Fn() -> bool) -> Self {
        Self { should_answer, ..self }
    }

    /// Reports progress to `watcher`, which may abandon the search with [`Error::Interrupted`].
    pub fn watched_by(self, watcher: Watcher<'a>) -> Self {
        Self { watcher, ..self }
    }

    /// The move for the seat on turn. This sees all of `state`; in a game with secrets, ask
    /// [`TypedMatch::best_move`](crate::TypedMatch::best_move), which does not.
    pub fn best_move<G: Game>(&self, game: &G, state: &G::State) -> Result<G::Move, Error> {
        Ok(self.answer_at(Question::BestMove, game, state)?[0].mv)
    }

    /// Every legal move with its value, best first. A level sets only the effort, and makes no
    /// mistakes here. Like [`Search::best_move`], this sees all of `state`.
    pub fn analyse<G: Game>(
        &self,
        game: &G,
        state: &G::State,
    ) -> Result<Vec<MoveValue<G::Move>>, Error> {
        self.answer_at(Question::EveryValue, game, state)
    }

    fn answer_at<G: Game>(
        &self,
        question: Question,
        game: &G,
        state: &G::State,
    ) -> Result<Vec<MoveValue<G::Move>>, Error> {
        let line = Line::starting_at(game, state.clone());
        match line.outcome(game) {
            Some(_) => Err(Refusal::game_over().into()),
            None => self.answer(question, Subject::open(game, line)),
        }
    }

    /// The draws for the first world of a search with a sampler.
    pub(crate) fn first_draws(&self) -> Draws {
        Draws::new(derive_seed(self.seed, 1))
    }

    /// At least one move, the best first.
    pub(crate) fn answer<G: Game>(
        &self,
        question: Question,
        subject: Subject<'_, G>,
    ) -> Result<Vec<MoveValue<G::Move>>, Error> {
        self.check()?;
        let (game, state) = (subject.game, &subject.world.state);
        let Turn::Seat(seat) = game.turn(state) else {
            return Err(Refusal::not_your_turn(None).into());
        };
        let level = match (self.level, self.time) {
            (None, Some(_)) => Level::UNLIMITED,
            (level, _) => LEVELS[level.unwrap_or(Self::MAX_LEVEL) as usize - 1],
        };
        let level = if question == Question::BestMove { level } else { level.faultless() };
        let budget = &Budget::start(self.time, self.clock, self.should_answer, self.watcher);
        let draws = Draws::new(derive_seed(self.seed, 0));
        let terms = Terms { question, level, budget, max_bytes: self.max_bytes, draws };

        let may_evaluate = self.iterations.is_none() && subject.sampler.is_none();
        match may_evaluate.then(|| game.evaluator(state)).flatten() {
            Some(evaluator) => {
                let mut world = subject.world;
                let found = world.visit(|line| deepen(evaluator, &mut line.referee, terms))?;
                Ok(found.iter().map(|it| it.with_line(world.moves_at(game, &it.line))).collect())
            }
            None => Growth { seat, plain_playouts: self.iterations, terms }.answer(subject),
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let refuse = |cause| Err(Error::BadArgument(cause));
        let most = Self::MAX_ITERATIONS;
        if let Some(count) = self.iterations.filter(|count| !(1..=most).contains(count)) {
            return refuse(format!(
                "iterations must be at least 1 and at most {most}, not {count}"
            ));
        }
        if let Some(level) = self.level.filter(|level| !(1..=Self::MAX_LEVEL).contains(level)) {
            return refuse(format!("level must be from 1 to {}, not {level}", Self::MAX_LEVEL));
        }
        if self.level.is_some() && self.iterations.is_some() {
            return refuse(
                "give a level or iterations, not both: the plain tree search has no levels".into(),
            );
        }
        if self.time.is_some() && self.clock.is_none() && !has_a_clock() {
            let cause = "there is no clock here; give one, or a level instead of a time";
            return Err(Error::Unsupported(cause.into()));
        }
        Ok(())
    }
}

/// What every kind of search is given.
pub(super) struct Terms<'a> {
    pub question: Question,
    pub level: Level,
    pub budget: &'a Budget<'a>,
    pub max_bytes: usize,
    pub draws: Draws,
}
