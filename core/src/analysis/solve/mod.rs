//! Exact values of small games, and solutions of puzzles.

mod beam;
mod budget;
mod graph;
mod index;
mod order;
mod positions;
mod values;

use super::{Line, Watcher};
use crate::game::Referee;
use crate::game::watch::UNWATCHED;
use crate::{Error, Game, Outcome};
use alloc::vec;
use alloc::vec::Vec;
use budget::Budget;

/// What a position is worth under best play, and how that play goes.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Solution<M> {
    /// Each seat's expected share of the win. A shared first place is split, and a puzzle is worth
    /// 1 if it can be solved and 0 if not.
    pub values: Vec<f64>,
    /// One game of best play from the position, with a fixed sample of chance results. If best play
    /// never ends, it stops where a position recurs. A puzzle without a solution has none.
    pub line: Vec<M>,
    /// How many positions the search held.
    pub states: usize,
}

impl<M> Solution<M> {
    pub(crate) fn of_ending(outcome: &Outcome) -> Self {
        Self { values: outcome.shares().collect(), line: Vec::new(), states: 0 }
    }
}

/// A search for the exact value of a position, with each seat maximising its own share of the win.
///
/// The referee's endings apply, nobody claims a draw or resigns, and endless play is a draw.
///
/// ```
/// # #[cfg(feature = "dice")] {
/// use parlour::{Game, analysis::Solver, games::dice::Pig};
///
/// let pig = Pig::new(2, 10)?;
/// let solution = Solver::new().solve(&pig, &pig.start())?;
/// assert!((solution.values[0] - 0.7094).abs() < 1e-4);
/// # }
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    max_states: Option<usize>,
    watcher: Watcher<'a>,
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Solver<'a> {
    /// A solver that gives up with [`Error::LimitExceeded`] before it fills a gigabyte.
    pub fn new() -> Self {
        Self { max_states: None, watcher: UNWATCHED }
    }

    /// Gives up past this many positions. A large number also raises the limit on memory, to 256
    /// bytes for each.
    pub fn max_states(self, max_states: usize) -> Self {
        Self { max_states: Some(max_states), ..self }
    }

    /// Tells `watcher` the share of the limit that is used up, and lets it stop the search.
    pub fn watched_by(self, watcher: Watcher<'a>) -> Self {
        Self { watcher, ..self }
    }

    /// Solves `state`, as if every seat saw all of it and no position had come before it.
    /// [`TypedMatch::solve`](crate::TypedMatch::solve) knows about secrets and the past.
    pub fn solve<G: Game>(&self, game: &G, state: &G::State) -> Result<Solution<G::Move>, Error> {
        self.check()?;
        let line = Line::starting_at(game, state.clone());
        match line.outcome(game) {
            Some(outcome) => Ok(Solution::of_ending(&outcome)),
            None => self.solve_after(game, &line),
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        match self.max_states {
            Some(0) => Err(Error::BadArgument("max_states must be at least 1".into())),
            _ => Ok(()),
        }
    }

    pub(crate) fn solve_after<G: Game>(
        &self,
        game: &G,
        past: &Line<G::State>,
    ) -> Result<Solution<G::Move>, Error> {
        let places = self.solve_by_places(game, &past.state, &past.referee)?;
        Ok(places.played_from(game, past))
    }

    /// The part of solving that is compiled for each type of game.
    pub(crate) fn solve_by_places<G: Game>(
        &self,
        game: &G,
        state: &G::State,
        past: &Referee,
    ) -> Result<Solution<usize>, Error> {
        self.solve_with_guide(game, state).unwrap_or_else(|| self.solve_in_full(game, state, past))
    }

    /// `None` if the game has no guide for `state`.
    pub(crate) fn solve_with_guide<G: Game>(
        &self,
        game: &G,
        state: &G::State,
    ) -> Option<Result<Solution<usize>, Error>> {
        let (guide, mut budget) = (game.guide(state)?, Budget::new(self.max_states, self.watcher));
        Some(beam::solve(game, &*guide, state, &mut budget).map(|line| {
            let values = vec![f64::from(line.is_some())];
            Solution { values, line: line.unwrap_or_default(), states: budget.most_states() }
        }))
    }

    pub(crate) fn solve_in_full<G: Game>(
        &self,
        game: &G,
        state: &G::State,
        past: &Referee,
    ) -> Result<Solution<usize>, Error> {
        let (store, budget) =
            (&mut positions::States::of(game, state), Budget::new(self.max_states, self.watcher));
        positions::solve(store, game.seats(), &|seat| game.team(seat), past, budget)
    }
}

impl Solution<usize> {
    /// Turns places in the lists of moves into moves.
    pub(crate) fn played_from<G: Game>(self, game: &G, past: &Line<G::State>) -> Solution<G::Move> {
        let line = past.clone().moves_at(game, &self.line);
        Solution { values: self.values, line, states: self.states }
    }
}
