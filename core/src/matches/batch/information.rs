//! The information states of a batch, which are replayed from its histories.

use super::{Batch, History, MAX_BYTES};
use crate::dynamic::ledger::Standing;
use crate::game::watch::{UNWATCHED, Watcher};
use crate::matches::information::overflow;
use crate::{ActionId, Actions, AnyMove, AnyState, Error, Game, Match, Turn};
use alloc::borrow::Cow;
use alloc::format;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

impl Batch {
    /// The shape of one [information state](crate::Match::information_state), if the game has any.
    pub fn information_state_shape(&self) -> Option<Vec<usize>> {
        self.setup.model.information_state_shape()
    }

    /// Overwrites `out` with a row for each game: the information state of the seat that
    /// [`Batch::turns`] names.
    pub fn write_information_states(&self, out: &mut [f32]) -> Result<(), Error> {
        self.write_information_states_watched(out, UNWATCHED)
    }

    /// [`Batch::write_information_states`], which `watcher` may stop with only some rows written.
    pub fn write_information_states_watched(
        &self,
        out: &mut [f32],
        watcher: Watcher<'_>,
    ) -> Result<(), Error> {
        let (plan, has_failed) = (self.setup.model.inner.plan()?, AtomicBool::new(false));
        let most = MAX_BYTES.min(isize::MAX as u64) as usize / (plan.length() * size_of::<f32>());
        if self.games > most {
            let cause = format!("information states are written for at most {most} of these games");
            return Err(Error::LimitExceeded(cause));
        }
        self.check_starts()?;
        self.write_rows(
            "information states",
            out,
            plan.length(),
            watcher,
            |first, block, rows| {
                let games = block.standings().iter().zip(&self.histories[first..]);
                for ((standing, history), row) in games.zip(rows.chunks_mut(plan.length())) {
                    row.fill(0.0);
                    let origin = self.origin(standing, history);
                    let written = origin.inner.inform(
                        &plan,
                        standing.mover,
                        &standing.pending,
                        row,
                        |witness| {
                            replay(&origin, standing, history, witness);
                        },
                    );
                    if written.is_err() {
                        has_failed.store(true, Relaxed);
                    }
                }
            },
        )?;
        if has_failed.into_inner() { Err(overflow()) } else { Ok(()) }
    }

    /// The information states of games from a set position are longer than those of the rest.
    fn check_starts(&self) -> Result<(), Error> {
        let (model, usual) = (&self.setup.model, self.setup.model.game().start());
        let is_usual = *model.state() == usual;
        for (place, (standing, history)) in self.standings().zip(&self.histories).enumerate() {
            let start =
                history.origin().map_or(&standing.series.start.state, |it| it.inner.start());
            if (*start == usual) != is_usual {
                return Err(Error::Unsupported(format!(
                    "the information state of game {place} has another shape than the batch's, \
                     since only one of them began at a set position"
                )));
            }
            self.check_history(place)?;
        }
        Ok(())
    }

    /// The match that a game goes on from, whatever its seed.
    fn origin<'a>(&'a self, standing: &Standing, history: &'a History) -> Cow<'a, Match> {
        let (model, start) = (&*self.setup.model, &standing.series.start.state);
        match history.origin() {
            Some(origin) => Cow::Borrowed(origin),
            None if start == model.state() => Cow::Borrowed(model),
            None => Cow::Owned(model.begun_at(start)),
        }
    }
}

/// Shows `witness` each ply of a game. That takes a fraction of the time of making its match.
fn replay(
    origin: &Match,
    standing: &Standing,
    history: &History,
    witness: &mut dyn FnMut(&AnyState, AnyMove),
) {
    let (game, mut state, mut next) = (origin.game(), origin.state().clone(), Vec::new());
    origin.inner.history.replay(game, 0..origin.plies(), &mut *witness);
    let (mut actions, mut pending): (_, Vec<ActionId>) =
        (history.actions(), origin.pending().into());
    for ply in origin.plies()..standing.plies {
        let mv = match game.turn(&state) {
            Turn::Chance => game.pick_move(&state, history.seed_at(ply, standing).draw_at(ply)),
            _ => actions.find_map(|id| {
                pending.push(id);
                next.clear();
                game.enter_into(&state, &pending, &mut next)
            }),
        };
        let Some(mv) = mv else { return };
        pending.clear();
        witness(&state, mv);
        game.apply(&mut state, mv);
    }
}
