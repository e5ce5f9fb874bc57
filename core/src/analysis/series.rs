//! Many games, shared among threads and tallied.

use super::{Line, Tally, play_out};
use crate::game::threads;
use crate::game::watch::{Watch, Watcher};
use crate::{Draws, Error, Game, derive_seed};
use alloc::format;
use core::ops::Range;

/// A random game that has not ended after so many plies is given up with
/// [`Error::LimitExceeded`]. Only a game without its draws can last so long.
pub const MAX_PLIES: u64 = 1_000_000;
/// This keeps every tally within 64 bits.
pub(crate) const MAX_GAMES: u64 = 1_000_000_000_000;
/// A thread takes at most this share of the games at a time.
#[cfg(feature = "std")]
const CHUNKS: u64 = 1024;
/// On one thread, the share that is done is updated after so many games, or in a short series about
/// so many times.
const GAMES_PER_STRETCH: u64 = 32;
const STRETCHES: u64 = 256;

pub(crate) fn endless() -> Error {
    Error::LimitExceeded(format!("a game did not end within {MAX_PLIES} plies"))
}

/// The numbers of the games to play, and what plays them.
#[derive(Clone)]
pub(crate) struct Series<'a> {
    pub games: Range<u64>,
    pub threads: usize,
    pub watcher: Watcher<'a>,
}

/// Plays the games with these numbers, and adds them to what has been gathered.
pub(crate) type Stretch<'a, T = Tally> =
    &'a (dyn Fn(Range<u64>, &mut T, &mut Watch) -> Result<(), Error> + Sync);

/// What is kept of the games of a series. Parts of it may be put together in any order.
pub(crate) trait Gathered: Clone + Send + Sync {
    #[cfg(feature = "std")]
    fn absorb(&mut self, part: Self) -> Result<(), Error>;
}

impl Gathered for Tally {
    #[cfg(feature = "std")]
    fn absorb(&mut self, part: Self) -> Result<(), Error> {
        self.merge(&part)
    }
}

impl Series<'_> {
    pub fn gather<T: Gathered>(&self, empty: T, play: Stretch<'_, T>) -> Result<T, Error> {
        if self.games.is_empty() || self.games.end > MAX_GAMES {
            return Err(Error::BadArgument(format!("games must be from 1 to {MAX_GAMES}")));
        }
        threads::check_available(self.threads)?;
        #[cfg(feature = "std")]
        if self.threads > 1 {
            return self.gather_on_threads(&empty, play);
        }
        let Range { start, end } = self.games;
        let size = (end - start).div_ceil(STRETCHES).min(GAMES_PER_STRETCH);
        let (mut total, mut watch) = (empty, Watch::new(self.watcher));
        for first in (start..end).step_by(size as usize) {
            watch.set_done((first - start) as f64 / (end - start) as f64);
            play(first..end.min(first + size), &mut total, &mut watch)?;
        }
        Ok(total)
    }

    #[cfg(feature = "std")]
    fn gather_on_threads<T: Gathered>(&self, empty: &T, play: Stretch<'_, T>) -> Result<T, Error> {
        use std::sync::{Mutex, PoisonError};
        let Range { start, end } = self.games;
        let size = (end - start).div_ceil(CHUNKS);
        let total = Mutex::new(empty.clone());
        let play_chunk = |chunk: usize, watch: &mut Watch| {
            let (first, mut part) = (start + chunk as u64 * size, empty.clone());
            play(first..end.min(first + size), &mut part, watch)?;
            total.lock().unwrap_or_else(PoisonError::into_inner).absorb(part).map(|()| 0)
        };
        let chunks = (end - start).div_ceil(size) as usize;
        threads::share(chunks, self.threads, &play_chunk, self.watcher)?;
        Ok(total.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Some games of a series in which every seat plays at random.
pub(crate) struct RandomGames {
    pub seed: u64,
    pub numbers: Range<u64>,
}

impl RandomGames {
    pub fn play<G: Game>(
        self,
        game: &G,
        mut line: Line<G::State>,
        tally: &mut Tally,
        watch: &mut Watch,
    ) -> Result<(), Error> {
        let positions = line.referee.positions();
        for number in self.numbers {
            watch.spend(1)?;
            let draws = &mut Draws::from_ply(derive_seed(self.seed, number), positions - 1);
            let (state, referee) = (&mut line.state.clone(), Some(&mut line.referee));
            let (plies, outcome) = play_out(game, state, referee, draws, MAX_PLIES, watch)?;
            line.referee.rewind(positions);
            tally.add(&outcome.ok_or_else(endless)?, plies);
        }
        Ok(())
    }
}
