//! A call takes the blocks of a batch in waves. Between two it can be stopped, by its watcher or
//! for want of memory, since a game's own allocations cannot be refused without an abort.

use super::{Batch, Block};
use crate::Error;
use crate::game::memory::{SMALL_BYTES, ensure_room, has_room};
use alloc::boxed::Box;

/// A thread's share of a watched wave, which is some hundredths of a second in most games.
pub const WATCHED_BLOCKS: usize = 64;
/// The address space of a thread's stack, and of the arena that glibc maps for its allocations.
const THREAD_BYTES: usize = 136 << 20;

/// The blocks that are worked on at once.
pub struct Wave {
    pub blocks: usize,
    pub threads: usize,
}

impl Batch {
    /// The largest wave from the front of `blocks` for which there is memory, with at most `share`
    /// of them for each thread.
    pub(super) fn next_wave(&self, blocks: &[Box<dyn Block>], share: usize) -> Result<Wave, Error> {
        let most = self.setup.threads.min(blocks.len());
        let halves = core::iter::successors(Some(most), |&n| (n > 1).then_some(n / 2));
        for threads in halves {
            let wave = &blocks[..blocks.len().min(share.saturating_mul(threads))];
            let growth = wave.iter().map(|block| block.growth()).fold(0, usize::saturating_add);
            let helpers = (threads - 1).saturating_mul(THREAD_BYTES);
            if has_room(growth.saturating_add(helpers).saturating_add(self.margin())) {
                return Ok(Wave { blocks: wave.len(), threads });
            }
        }
        self.ensure_room(blocks[0].growth())?;
        Ok(Wave { blocks: 1, threads: 1 })
    }

    /// How many of `threads` there is memory to start.
    pub(super) fn threads_with_room(threads: usize) -> usize {
        let mut halves = core::iter::successors(Some(threads), |&n| (n > 1).then_some(n / 2));
        halves.find(|&n| n > 1 && has_room((n - 1).saturating_mul(THREAD_BYTES))).unwrap_or(1)
    }

    pub(super) fn ensure_room(&self, bytes: usize) -> Result<(), Error> {
        let bytes = bytes.saturating_add(self.margin());
        ensure_room(bytes, format_args!("a batch of {} games", self.games))
    }

    /// What one block needs may be small, but that of many adds up.
    fn margin(&self) -> usize {
        if self.games > super::GAMES_PER_BLOCK { SMALL_BYTES } else { 0 }
    }
}
