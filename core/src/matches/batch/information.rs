//! The information states of a batch, which are replayed from its histories.

use super::{Batch, MAX_BYTES};
use crate::dynamic::ledger::Standing;
use crate::game::watch::{UNWATCHED, Watcher};
use crate::matches::information::overflow;
use crate::{ActionId, Actions, AnyMove, AnyState, Draws, Error, Game, Turn};
use alloc::format;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

impl Batch {
    /// The shape of one [information state](crate::Match::information_state), if the game has any.
    pub fn information_state_shape(&self) -> Option<Vec<usize>> {
        self.model.information_state_shape()
    }

    /// Overwrites `out` with a row for each game: the information state of the seat to move.
    pub fn write_information_states(&self, out: &mut [f32]) -> Result<(), Error> {
        self.write_information_states_watched(out, UNWATCHED)
    }

    /// [`Batch::write_information_states`], which `watcher` may stop with only some rows written.
    pub fn write_information_states_watched(
        &self,
        out: &mut [f32],
        watcher: Watcher<'_>,
    ) -> Result<(), Error> {
        let (model, has_failed) = (&self.model.inner, AtomicBool::new(false));
        let plan = model.plan()?;
        let most = MAX_BYTES.min(isize::MAX as u64) as usize / (plan.length() * size_of::<f32>());
        if self.games > most {
            let cause = format!("information states are written for at most {most} of these games");
            return Err(Error::LimitExceeded(cause));
        }
        self.write_rows(
            "information states",
            out,
            plan.length(),
            watcher,
            |first, block, rows| {
                let games = block.standings().iter().zip(&self.histories[first..]);
                for ((standing, actions), row) in games.zip(rows.chunks_mut(plan.length())) {
                    row.fill(0.0);
                    let written =
                        model.inform(&plan, standing.mover, &standing.pending, row, |witness| {
                            self.replay(standing, actions, witness);
                        });
                    if written.is_err() {
                        has_failed.store(true, Relaxed);
                    }
                }
            },
        )?;
        if has_failed.into_inner() { Err(overflow()) } else { Ok(()) }
    }

    /// Shows `witness` each ply of a game. That takes a fraction of the time of making its match.
    fn replay(
        &self,
        standing: &Standing,
        mut actions: &[ActionId],
        witness: &mut dyn FnMut(&AnyState, AnyMove),
    ) {
        let (game, mut state, mut next) =
            (self.model.game(), self.model.state().clone(), Vec::new());
        for ply in 0..standing.plies {
            let mv = match game.turn(&state) {
                Turn::Chance => game.pick_move(&state, Draws::from_ply(standing.seed, ply).draw()),
                _ => (1..=actions.len()).find_map(|taken| {
                    next.clear();
                    let mv = game.enter_into(&state, &actions[..taken], &mut next)?;
                    actions = &actions[taken..];
                    Some(mv)
                }),
            };
            let Some(mv) = mv else { return };
            witness(&state, mv);
            game.apply(&mut state, mv);
        }
    }
}
