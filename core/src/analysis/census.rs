//! The inner loop of perft's statistics: one subtree on one thread.

use super::Walk;
use crate::game::cpu::Cpu;
use crate::game::watch::Watch;
use crate::{Error, Game, Job, PerftStats};
use alloc::vec::Vec;

/// Sorting so many leaves is as much work as one ply of a playout.
const LEAVES_PER_PLY: u64 = 8;

impl Walk<'_> {
    /// The statistics below `state`.
    pub fn stats<G: Game>(
        self,
        game: &G,
        state: &G::State,
        watch: &mut Watch,
    ) -> Result<PerftStats, Error> {
        // The test is of a constant, so the loop is not compiled for a game without flags.
        if G::HAS_MOVE_FLAGS {
            if self.depth > 0 {
                return game.run(Subtree { state, depth: self.depth, watch });
            }
            Ok(PerftStats::of_nodes(1))
        } else {
            self.count(game, state, watch).map(PerftStats::of_nodes)
        }
    }
}

struct Subtree<'a, 'w, S> {
    state: &'a S,
    depth: u32,
    watch: &'a mut Watch<'w>,
}

impl<S, M> Job<S, M> for Subtree<'_, '_, S> {
    type Output = Result<PerftStats, Error>;

    fn run<G: Game<State = S, Move = M>, C: Cpu>(self, game: &G, cpu: C) -> Self::Output {
        let Self { state, depth, watch } = self;
        let mut census = Census { game, cpu, moves: Vec::new(), stats: Default::default(), watch };
        if census.visit(state, depth) { Ok(census.stats) } else { Err(Error::Interrupted) }
    }
}

struct Census<'a, 'w, G: Game, C> {
    game: &'a G,
    cpu: C,
    /// The lists of all the positions on the way from the root.
    moves: Vec<G::Move>,
    stats: PerftStats,
    watch: &'a mut Watch<'w>,
}

impl<G: Game, C: Cpu> Census<'_, '_, G, C> {
    /// Returns `false` if the watcher has stopped the job.
    #[inline(never)]
    fn visit(&mut self, state: &G::State, depth: u32) -> bool {
        let (game, before) = (self.game, self.stats.nodes);
        if self.watch.spend(game.effort(state).into()).is_err() {
            return false;
        }
        let is_whole = self.cpu.enter(
            #[inline(always)]
            || (depth == 1 && game.count_flags(state, &mut self.stats)) || self.list(state, depth),
        );
        let leaves = if depth == 1 { self.stats.nodes - before } else { 0 };
        is_whole && self.watch.spend(leaves / LEAVES_PER_PLY).is_ok()
    }

    #[inline(always)]
    fn list(&mut self, state: &G::State, depth: u32) -> bool {
        let (game, first) = (self.game, self.moves.len());
        game.moves(state, &mut self.moves);
        if depth == 1 {
            for &mv in &self.moves[first..] {
                self.stats.count(game.move_flags(state, mv));
            }
        } else {
            for index in first..self.moves.len() {
                let mut child = state.clone();
                game.apply(&mut child, self.moves[index]);
                if !self.visit(&child, depth - 1) {
                    return false;
                }
            }
        }
        self.moves.truncate(first);
        true
    }
}
