//! The way from an [`AnyGame`] to the loops of its own type. Under the feature `compact` there are
//! none but the playout and a puzzle's guided search,
//! and the rest run on the `AnyGame` itself.

use super::block::Block;
use super::{AnyGame, AnyMove, AnyState};
use crate::analysis::{Line, RandomGames, Solution, Solver, Tally, Walk};
use crate::game::Watch;
use crate::{Error, PerftStats};
use alloc::boxed::Box;

impl AnyGame {
    pub(crate) fn count_subtree(
        &self,
        walk: Walk<'_>,
        state: &AnyState,
        watch: &mut Watch,
    ) -> Result<u64, Error> {
        cfg_select! {
            feature = "compact" => walk.count(self, state, watch),
            _ => self.rules.count_subtree(walk, state, watch),
        }
    }

    pub(crate) fn stats_of_subtree(
        &self,
        walk: Walk<'_>,
        state: &AnyState,
        watch: &mut Watch,
    ) -> Result<PerftStats, Error> {
        cfg_select! {
            feature = "compact" => walk.stats(self, state, watch),
            _ => self.rules.stats_of_subtree(walk, state, watch),
        }
    }

    pub(crate) fn play_at_random(
        &self,
        start: &Line<AnyState>,
        games: RandomGames,
        tally: &mut Tally,
        watch: &mut Watch,
    ) -> Result<(), Error> {
        cfg_select! {
            feature = "compact" => games.play(self, start.clone(), tally, watch),
            _ => self.rules.play_at_random(start, games, tally, watch),
        }
    }

    pub(crate) fn solve(
        &self,
        solver: &Solver<'_>,
        past: &Line<AnyState>,
    ) -> Result<Solution<AnyMove>, Error> {
        let places = match self.rules.solve(solver, past) {
            Some(solved) => solved,
            None => solver.solve_in_full(self, &past.state, &past.referee),
        };
        Ok(places?.played_from(self, past))
    }

    pub(crate) fn empty_block(&self, start: &AnyState) -> Box<dyn Block> {
        cfg_select! {
            feature = "compact" => Box::new(super::block::Games::of(self.clone().into(), start.clone())),
            _ => self.rules.clone().empty_block(start),
        }
    }
}
