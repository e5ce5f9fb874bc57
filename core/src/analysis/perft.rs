//! Counting the move sequences of a given length.

use super::walk::{Task, Walk};
use crate::game::threads;
use crate::game::watch::{UNWATCHED, Watch, Watcher};
use crate::{Error, Game, MoveFlags, PerftStats};
use alloc::format;
use alloc::vec;
use alloc::vec::Vec;

/// Enough tasks to keep every thread busy to the end, and a progress bar moving.
const TASKS_PER_THREAD: usize = 128;
const TASKS_PER_SHARD: usize = 16;
/// Tasks are not split beyond this many, since each holds a position.
const MAX_TASKS: usize = 1 << 18;
const MAX_SHARDS: usize = 4096;
/// A smaller subtree is not worth handing out.
const SHALLOWEST_TASK: u32 = 3;

/// How code that is compiled once for all games reaches the loop of one.
type CountSubtree<G, T> = fn(&G, Walk<'_>, &<G as Game>::State, &mut Watch) -> Result<T, Error>;

/// What a job adds up: a number of sequences, or their statistics.
pub(crate) trait Count: Copy + Default + Send + core::ops::AddAssign {
    /// Whether the hash table can hold one.
    const FITS_THE_TABLE: bool;

    fn of_nodes(nodes: u64) -> Self;

    /// The count of one sequence of one move.
    fn of_move(flags: impl FnOnce() -> MoveFlags) -> Self;

    fn nodes(&self) -> u64;
}

impl Count for u64 {
    const FITS_THE_TABLE: bool = true;

    fn of_nodes(nodes: u64) -> Self {
        nodes
    }

    fn of_move(_: impl FnOnce() -> MoveFlags) -> Self {
        1
    }

    fn nodes(&self) -> u64 {
        *self
    }
}

impl Count for PerftStats {
    const FITS_THE_TABLE: bool = false;

    fn of_nodes(nodes: u64) -> Self {
        Self::of_nodes(nodes)
    }

    fn of_move(flags: impl FnOnce() -> MoveFlags) -> Self {
        let mut stats = Self::default();
        stats.count(flags());
        stats
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// A perft job: how many sequences of exactly `depth` plies there are.
///
/// A chance result counts as one move, a finished game has no moves, and the referee's draws are
/// ignored, as in published tables.
///
/// ```
/// # #[cfg(feature = "dice")] {
/// use parlour::{Game, analysis::Perft, games::dice::Pig};
///
/// let pig = Pig::new(2, 100)?;
/// assert_eq!(Perft::new(3).count(&pig, &pig.start())?, 76);
/// # }
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Perft<'a> {
    depth: u32,
    shard: (usize, usize),
    pub(super) threads: usize,
    pub(super) hash_mb: usize,
    pub(super) bulk: bool,
    pub(super) watcher: Watcher<'a>,
}

impl<'a> Perft<'a> {
    /// The greatest depth.
    pub const MAX_DEPTH: u32 = 64;
    /// The most threads.
    pub const MAX_THREADS: usize = threads::MAX_THREADS;
    /// The largest hash table, in MiB.
    pub const MAX_HASH_MB: usize = 16_384;

    /// A bulk count on the calling thread, without a hash table.
    pub fn new(depth: u32) -> Self {
        Self { depth, shard: (0, 1), threads: 1, hash_mb: 0, bulk: true, watcher: UNWATCHED }
    }

    /// Counts on this many threads, which live for the call. More than one needs `std`.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Remembers subtrees in a table of at most this many MiB. It needs `std`.
    pub fn hash_mb(self, hash_mb: usize) -> Self {
        Self { hash_mb, ..self }
    }

    /// With `false`, the moves of the last ply are made instead of only counted.
    pub fn bulk(self, bulk: bool) -> Self {
        Self { bulk, ..self }
    }

    /// Counts only part number `index` of `shards`, from 0. The parts add up to the whole, whatever
    /// the other settings of each, so separate processes or machines can share a count.
    pub fn shard(self, index: usize, shards: usize) -> Self {
        Self { shard: (index, shards), ..self }
    }

    /// Reports progress to `watcher`, which may stop the job.
    pub fn watched_by(self, watcher: Watcher<'a>) -> Self {
        Self { watcher, ..self }
    }

    /// The number of sequences from `state`.
    pub fn count<G: Game>(&self, game: &G, state: &G::State) -> Result<u64, Error> {
        self.count_by(|game, walk, state, watch| walk.count(game, state, watch), game, state)
    }

    /// [`Perft::count`], by what the last move of each sequence does. It takes no hash table, and
    /// [`Perft::bulk`] changes nothing.
    pub fn stats<G: Game>(&self, game: &G, state: &G::State) -> Result<PerftStats, Error> {
        self.count_by(|game, walk, state, watch| walk.stats(game, state, watch), game, state)
    }

    pub(crate) fn count_by<G: Game, T: Count>(
        &self,
        by: CountSubtree<G, T>,
        game: &G,
        state: &G::State,
    ) -> Result<T, Error> {
        self.check_for::<T>()?;
        let mut count = [T::default()];
        self.tally(by, game, vec![Task { line: 0, state: state.clone() }], self.depth, &mut count)?;
        Ok(count[0])
    }

    /// The number of sequences that begin with each move, in the order of the list.
    pub fn divide<G: Game>(
        &self,
        game: &G,
        state: &G::State,
    ) -> Result<Vec<(G::Move, u64)>, Error> {
        self.divide_by(|game, walk, state, watch| walk.count(game, state, watch), game, state)
    }

    /// [`Perft::stats`] for each first move.
    pub fn divide_stats<G: Game>(
        &self,
        game: &G,
        state: &G::State,
    ) -> Result<Vec<(G::Move, PerftStats)>, Error> {
        self.divide_by(|game, walk, state, watch| walk.stats(game, state, watch), game, state)
    }

    pub(crate) fn divide_by<G: Game, T: Count>(
        &self,
        by: CountSubtree<G, T>,
        game: &G,
        state: &G::State,
    ) -> Result<Vec<(G::Move, T)>, Error> {
        self.check_for::<T>()?;
        let Some(depth) = self.depth.checked_sub(1) else { return Ok(Vec::new()) };
        let mut moves = Vec::new();
        game.moves(state, &mut moves);
        let tasks = moves.iter().enumerate().map(|(line, &mv)| Task::after(game, state, mv, line));
        let mut counts = vec![T::default(); moves.len()];
        self.tally(by, game, tasks.collect(), depth, &mut counts)?;
        // A walk of no plies has not seen the move that led to it.
        for (&mv, count) in
            moves.iter().zip(&mut counts).filter(|it| depth == 0 && it.1.nodes() > 0)
        {
            *count = T::of_move(|| game.move_flags(state, mv));
        }
        Ok(moves.into_iter().zip(counts).collect())
    }

    /// The count of a finished game.
    pub(crate) fn count_of_nothing<T: Count>(&self) -> Result<T, Error> {
        self.check_for::<T>().map(|()| T::of_nodes((self.depth == 0 && self.shard.0 == 0).into()))
    }

    fn check_for<T: Count>(&self) -> Result<(), Error> {
        if self.hash_mb > 0 && !T::FITS_THE_TABLE {
            return Err(Error::BadArgument("statistics are counted without a hash table".into()));
        }
        self.check()
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let limits = [
            ("depth", self.depth as usize, 0, Self::MAX_DEPTH as usize),
            ("shards", self.shard.1, 1, MAX_SHARDS),
            ("the shard", self.shard.0, 0, self.shard.1.saturating_sub(1)),
            ("hash_mb", self.hash_mb, 0, Self::MAX_HASH_MB),
        ];
        for (name, value, min, max) in limits {
            if !(min..=max).contains(&value) {
                let cause = format!("{name} must be from {min} to {max}, not {value}");
                return Err(Error::BadArgument(cause));
            }
        }
        if !cfg!(feature = "std") && self.hash_mb > 0 {
            return Err(Error::Unsupported("a hash table needs the feature std".into()));
        }
        threads::check_available(self.threads)
    }

    /// Adds each task's count at `depth` to the count of its line.
    fn tally<G: Game, T: Count>(
        &self,
        by: CountSubtree<G, T>,
        game: &G,
        mut tasks: Vec<Task<G::State>>,
        mut depth: u32,
        counts: &mut [T],
    ) -> Result<(), Error> {
        let ((index, shards), watch) = (self.shard, &mut Watch::new(self.watcher));
        if shards > 1 {
            split(game, &mut tasks, &mut depth, TASKS_PER_SHARD * shards, watch)?;
            tasks = tasks.into_iter().skip(index).step_by(shards).collect();
        }
        split(game, &mut tasks, &mut depth, TASKS_PER_THREAD * self.threads, watch)?;

        let mut total = 0u64;
        for (task, count) in tasks.iter().zip(self.walk_all(by, game, &tasks, depth, watch)?) {
            // A walk saturates instead of wrapping, so the maximum stands for any overflow.
            total = total.checked_add(count.nodes()).filter(|&total| total < u64::MAX).ok_or_else(
                || {
                    Error::LimitExceeded(format!(
                        "the count at depth {} exceeds 64 bits",
                        self.depth
                    ))
                },
            )?;
            counts[task.line] += count;
        }
        Ok(())
    }

    fn walk_all<G: Game, T: Count>(
        &self,
        by: CountSubtree<G, T>,
        game: &G,
        tasks: &[Task<G::State>],
        depth: u32,
        watch: &mut Watch,
    ) -> Result<Vec<T>, Error> {
        #[cfg(feature = "std")]
        let table = super::table::Table::with_megabytes(self.hash_mb, watch)?;
        let walk = Walk {
            depth,
            bulk: self.bulk,
            #[cfg(feature = "std")]
            table: table.as_ref(),
            #[cfg(not(feature = "std"))]
            table: None,
        };
        #[cfg(feature = "std")]
        if self.threads > 1 && tasks.len() > 1 {
            let count =
                |index: usize, watch: &mut Watch| by(game, walk, &tasks[index].state, watch);
            return threads::share(tasks.len(), self.threads, &count, self.watcher);
        }
        let counts = tasks.iter().enumerate().map(|(done, task)| {
            watch.set_done(done as f64 / tasks.len() as f64);
            by(game, walk, &task.state, watch)
        });
        counts.collect()
    }
}

/// Replaces the tasks by their children until there are `wanted` of them, or they are small.
fn split<G: Game>(
    game: &G,
    tasks: &mut Vec<Task<G::State>>,
    depth: &mut u32,
    wanted: usize,
    watch: &mut Watch,
) -> Result<(), Error> {
    let mut moves = Vec::new();
    while *depth > SHALLOWEST_TASK && tasks.len() < wanted {
        let mut children = 0;
        for task in &*tasks {
            watch.spend(game.effort(&task.state).into())?;
            children += game.count_moves(&task.state);
        }
        if children > MAX_TASKS {
            break;
        }
        for Task { line, state } in core::mem::take(tasks) {
            watch.spend(game.effort(&state).into())?;
            game.moves(&state, &mut moves);
            tasks.extend(moves.drain(..).map(|mv| Task::after(game, &state, mv, line)));
        }
        *depth -= 1;
    }
    Ok(())
}
