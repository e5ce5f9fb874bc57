//! Perft, playouts, simulation and solving, from where a match stands.

use super::{Match, Simulation, TypedMatch};
use crate::analysis::{Line, PlayOut, Solution, Solver, Tally};
use crate::analysis::{MAX_PLIES, endless};
use crate::game::watch::{UNWATCHED, Watch, Watcher};
use crate::{AnyGame, Draws, Error, Game, Outcome, Secrets, Seed, Turn};
use alloc::string::String;

impl<G: Game> TypedMatch<G> {
    /// The outcome that random play from here would reach under `seed`.
    ///
    /// A game that only the federation's draws would end may go on for ever without them, so after
    /// a million plies this gives up with [`Error::LimitExceeded`].
    pub fn playout(&self, seed: impl Into<Seed>) -> Result<Outcome, Error> {
        self.playout_watched(seed.into(), UNWATCHED)
    }

    /// [`TypedMatch::playout`], which `watcher` may stop.
    pub fn playout_watched(&self, seed: Seed, watcher: Watcher<'_>) -> Result<Outcome, Error> {
        self.playout_by(Line::play_out, seed, watcher)
    }

    fn playout_by(
        &self,
        play_out: PlayOut<G>,
        seed: Seed,
        watcher: Watcher,
    ) -> Result<Outcome, Error> {
        let outcome = match seed.number().filter(|_| self.follows_its_rules_alone()) {
            Some(number) => {
                let (line, draws) =
                    (&mut self.refereed().into_owned(), &mut Draws::from_ply(number, self.plies()));
                play_out(self.game(), line, draws, MAX_PLIES, &mut Watch::new(watcher))?.1
            }
            None => {
                let mut copy = self.clone();
                copy.reseed(seed);
                copy.play_random_while(|turn| turn != Turn::Over, watcher, |_, _| ())?;
                copy.outcome
            }
        };
        outcome.ok_or_else(endless)
    }

    /// Whether the match is running, and would go on as the bare rules and the referee say.
    pub(super) fn follows_its_rules_alone(&self) -> bool {
        self.outcome.is_none()
            && self.referee_from <= self.plies()
            && self.leavers().next().is_none()
    }
}

type Solve<G> =
    fn(&G, &Solver<'_>, &Line<<G as Game>::State>) -> Result<Solution<<G as Game>::Move>, Error>;

impl<G: Secrets> TypedMatch<G> {
    /// The exact values of the present position, and a line of best play. Repetitions so far count.
    /// Where a secret can affect the result, it is refused with [`Error::Unsupported`].
    pub fn solve(&self, solver: &Solver<'_>) -> Result<Solution<G::Move>, Error> {
        self.solve_by(|game, solver, line| solver.solve_after(game, line), solver)
    }

    fn solve_by(&self, solve: Solve<G>, solver: &Solver<'_>) -> Result<Solution<G::Move>, Error> {
        solver.check()?;
        match self.outcome() {
            Some(outcome) => Ok(Solution::of_ending(outcome)),
            None if self.game().secrets_matter(self.state()) => Err(Error::Unsupported(
                "the game cannot be solved while something hidden can affect its result".into(),
            )),
            None if self.leavers().next().is_some() => {
                Err(Error::Unsupported("the game cannot be solved once a seat has left".into()))
            }
            None => solve(self.game(), solver, &self.refereed()),
        }
    }
}

/// Analysis.
impl Match {
    /// The outcome that random play from here would reach under `seed`; see
    /// [`TypedMatch::playout`].
    pub fn playout(&self, seed: impl Into<Seed>) -> Result<Outcome, Error> {
        self.playout_watched(seed.into(), UNWATCHED)
    }

    /// [`Match::playout`], which `watcher` may stop.
    pub fn playout_watched(&self, seed: Seed, watcher: Watcher<'_>) -> Result<Outcome, Error> {
        self.inner.playout_by(AnyGame::play_out, seed, watcher)
    }

    /// Plays many games on from here, and tallies them. The match is unchanged.
    pub fn simulate(&self, simulation: &Simulation<'_>) -> Result<Tally, Error> {
        simulation.run_match(self)
    }

    /// The exact values of the present position, and a line of best play; see
    /// [`TypedMatch::solve`].
    pub fn solve(&self, solver: &Solver<'_>) -> Result<Solution<String>, Error> {
        let Solution { values, line, states } = self.inner.solve_by(AnyGame::solve, solver)?;
        Ok(Solution { values, line: self.texts_of_line(&line), states })
    }
}
