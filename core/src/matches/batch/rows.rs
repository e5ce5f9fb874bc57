//! Masks and observations, written a row for each game into the caller's buffer.

use super::waves::WATCHED_BLOCKS;
use super::{Batch, Block, GAMES_PER_BLOCK, WORK_PER_GAME};
use crate::game::threads;
use crate::game::watch::{UNWATCHED, Watch, Watcher};
use crate::view::{Scene, Tensor, show_to_mover};
use crate::{Actions, Error, Match, Seat, Secrets, Turn};
use alloc::format;
use alloc::vec::Vec;

/// Writing fewer bytes than this would not pay for starting a thread.
const BYTES_PER_THREAD: usize = 4 << 20;
/// A thread writes about this many bytes between two looks at the watcher.
const WATCHED_BYTES: usize = 64 << 20;

/// What all observations of a batch are written from.
pub(super) struct Observer {
    /// The numbers in one observation.
    pub length: usize,
    /// Each action's origin and target.
    cells: Vec<(Option<usize>, Option<usize>)>,
}

impl Observer {
    pub fn of(model: &Match) -> Self {
        let actions = (0..model.action_count()).map(|id| model.game().action(id));
        Self {
            length: model.layout().observation_shape().iter().product(),
            cells: actions.map(|action| (action.origin, action.target)).collect(),
        }
    }
}

impl Batch {
    /// Overwrites `out` with a row for each game: 1 for its legal actions, and 0 for the rest.
    pub fn write_masks(&self, out: &mut [i8]) -> Result<(), Error> {
        self.write_masks_watched(out, UNWATCHED)
    }

    /// [`Batch::write_masks`], which `watcher` may stop with only some rows written.
    pub fn write_masks_watched(&self, out: &mut [i8], watcher: Watcher<'_>) -> Result<(), Error> {
        let width = self.action_count();
        self.write_rows("masks", out, width, watcher, |_, block, rows| {
            for (standing, row) in block.standings().iter().zip(rows.chunks_mut(width)) {
                row.fill(0);
                match self.setup.form(standing.mover) {
                    Some(form) => standing.legal.iter().for_each(|&id| row[form.ids()[id]] = 1),
                    None => standing.legal.iter().for_each(|&id| row[id] = 1),
                }
            }
        })
    }

    /// Overwrites `out` with a row for each game: the observation of the seat that
    /// [`Batch::turns`] names.
    pub fn write_observations(&self, out: &mut [f32]) -> Result<(), Error> {
        self.write_observations_watched(out, UNWATCHED)
    }

    /// [`Batch::write_observations`], which `watcher` may stop with only some rows written.
    pub fn write_observations_watched(
        &self,
        out: &mut [f32],
        watcher: Watcher<'_>,
    ) -> Result<(), Error> {
        self.write_observations_of_watched(None, out, watcher)
    }

    /// Overwrites `out` with the observation of one seat in each game, whoever is to move.
    pub fn write_observations_of(&self, seat: Seat, out: &mut [f32]) -> Result<(), Error> {
        self.write_observations_of_watched(Some(seat), out, UNWATCHED)
    }

    /// [`Batch::write_observations_of`], or with `None` [`Batch::write_observations`], which
    /// `watcher` may stop with only some rows written.
    pub fn write_observations_of_watched(
        &self,
        seat: Option<Seat>,
        out: &mut [f32],
        watcher: Watcher<'_>,
    ) -> Result<(), Error> {
        self.setup.model.inner.check_seat(seat)?;
        let length = self.setup.observer.length;
        self.write_rows("observations", out, length, watcher, |_, block, rows| {
            self.observe(block, seat, rows);
        })
    }

    fn observe(&self, block: &dyn Block, seat: Option<Seat>, rows: &mut [f32]) {
        let (model, observer) = (&self.setup.model, &self.setup.observer);
        let (game, layout, mut scene) = (model.game(), model.layout(), Scene::default());
        let games = block.standings().iter().zip(rows.chunks_mut(observer.length));
        for (index, (standing, row)) in games.enumerate() {
            let viewer = seat.unwrap_or(standing.mover);
            let mut tensor = Tensor::over(layout, row).in_form(self.setup.form(viewer));
            let turn = if standing.is_over() { Turn::Over } else { Turn::Seat(standing.mover) };
            let is_mover = turn == Turn::Seat(viewer);
            // Half a move could betray a secret.
            let pending = if is_mover || !game.has_secrets() { &standing.pending[..] } else { &[] };
            scene.clear();
            match is_mover {
                true => block.show(index, &mut scene, &mut tensor),
                false => show_to_mover(game, &block.state(index), viewer, pending, &mut scene),
            }
            if scene.dice.is_empty() {
                block.thrown(index, viewer).into_iter().for_each(|face| scene.add_die(face, false));
            }
            for &id in pending {
                let (origin, target) = observer.cells[id];
                tensor.mark(origin, target);
            }
            tensor.finish(&scene, Some(viewer), turn);
        }
    }

    /// `write` is given the place of a block's first game, the block and its rows.
    pub(super) fn write_rows<T: Send>(
        &self,
        what: &str,
        out: &mut [T],
        width: usize,
        watcher: Watcher<'_>,
        write: impl Fn(usize, &dyn Block, &mut [T]) + Sync,
    ) -> Result<(), Error> {
        let (needed, given) = (self.games * width, out.len());
        if given != needed {
            return Err(Error::BadArgument(format!(
                "the {what} are {needed} numbers, not {given}"
            )));
        }
        let threads =
            Self::threads_with_room(self.setup.threads.min(size_of_val(out) / BYTES_PER_THREAD));
        let share = WATCHED_BYTES / (GAMES_PER_BLOCK * width * size_of::<T>());
        let (wave, mut watch) = (threads * share.clamp(1, WATCHED_BLOCKS), Watch::new(watcher));
        let mut tasks = self.blocks.iter().enumerate().zip(out.chunks_mut(GAMES_PER_BLOCK * width));
        while tasks.len() > 0 {
            watch.set_done(1.0 - tasks.len() as f64 / self.blocks.len() as f64);
            watch.spend((wave * GAMES_PER_BLOCK) as u64 * WORK_PER_GAME)?;
            let wave = tasks.by_ref().take(wave);
            threads::for_each(threads, wave, |((index, block), rows)| {
                write(index * GAMES_PER_BLOCK, &**block, rows);
            });
        }
        Ok(())
    }
}
