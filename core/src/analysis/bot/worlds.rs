//! The positions that a seat cannot tell from the true one, which are all that its search sees.

use crate::analysis::Line;
use crate::game::watch::Watch;
use crate::{Draws, Error};

/// What resampling a ply costs, in plies of a playout.
const WORK_PER_SAMPLED_PLY: u64 = 16;
const PLAYOUTS_PER_WORLD: u64 = 8;
/// A world gets one playout for so many plies that have been resampled so far, if that is more.
const SAMPLED_PLIES_PER_PLAYOUT: u64 = 128;

/// Is shown each ply of a world's history, with the position before it.
pub(crate) type Onlooker<'a, S, M> = &'a mut dyn FnMut(&S, M);
type Sample<'a, S, M> = &'a dyn Fn(&mut Draws, Onlooker<'_, S, M>) -> Result<Line<S>, Error>;

/// Draws worlds, each by resampling so many plies.
pub(crate) struct Sampler<'a, S, M> {
    pub sample: Sample<'a, S, M>,
    pub plies: usize,
}

impl<S, M> Sampler<'_, S, M> {
    pub(super) fn draw(
        &self,
        draws: &mut Draws,
        watch: &mut Watch,
        onlooker: Onlooker<'_, S, M>,
    ) -> Result<Line<S>, Error> {
        watch.spend(WORK_PER_SAMPLED_PLY * self.plies as u64)?;
        (self.sample)(draws, onlooker)
    }

    /// How many playouts of a tree search the next world gets, after `drawn` others. A long history
    /// is slow to resample, by `effort` times the usual, and each further world tells less.
    pub(super) fn playouts_after(&self, drawn: u64, effort: u32) -> u64 {
        let sampled = drawn.saturating_mul(self.plies as u64).saturating_mul(effort.into());
        PLAYOUTS_PER_WORLD.max(sampled / SAMPLED_PLIES_PER_PLAYOUT)
    }
}
