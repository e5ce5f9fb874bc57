//! Sharing tasks among threads that live for one call. There is no pool, so forking is safe.

use crate::Error;
use crate::game::IS_BARE_WASM;
use alloc::format;

/// The most threads that one job may ask for.
pub(crate) const MAX_THREADS: usize = 1024;

/// Refuses a number of threads that is out of range.
pub(crate) fn check_count(threads: usize) -> Result<(), Error> {
    if (1..=MAX_THREADS).contains(&threads) {
        return Ok(());
    }
    Err(Error::BadArgument(format!("threads must be from 1 to {MAX_THREADS}, not {threads}")))
}

/// Refuses a number of threads that is out of range, or that this build cannot start.
pub(crate) fn check_available(threads: usize) -> Result<(), Error> {
    check_count(threads)?;
    if threads > 1 && !cfg!(feature = "std") {
        return Err(Error::Unsupported("more than one thread needs the feature std".into()));
    }
    if threads > 1 && IS_BARE_WASM {
        return Err(Error::Unsupported("this WebAssembly build has only one thread".into()));
    }
    Ok(())
}

/// Without `std` there is one thread.
#[cfg(not(feature = "std"))]
pub(crate) fn for_each<T>(_threads: usize, tasks: impl Iterator<Item = T>, work: impl Fn(T)) {
    tasks.for_each(work);
}

#[cfg(feature = "std")]
pub use with_std::available_threads;
#[cfg(feature = "std")]
pub(crate) use with_std::{for_each, share};

#[cfg(feature = "std")]
mod with_std {
    use super::MAX_THREADS;
    use crate::Error;
    use crate::game::watch::{Watch, Watcher};
    use alloc::vec::Vec;
    use alloc::{format, vec};
    use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    use core::time::Duration;
    use std::sync::mpsc::{RecvTimeoutError, channel};
    use std::sync::{Mutex, OnceLock};
    use std::thread;

    const WATCH_INTERVAL: Duration = Duration::from_millis(20);

    /// How many threads keep busy all the cores that this process may use.
    pub fn available_threads() -> usize {
        thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS)
    }

    /// Calls `work` on each task. The calling thread works too, so it matters little if the system
    /// refuses to start others.
    pub fn for_each<T>(
        threads: usize,
        tasks: impl ExactSizeIterator<Item = T> + Send,
        work: impl Fn(T) + Sync,
    ) {
        let helpers = threads.min(tasks.len()).saturating_sub(1);
        let tasks = Mutex::new(tasks);
        let take_tasks = || core::iter::from_fn(|| tasks.lock().ok()?.next()).for_each(&work);
        thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, take_tasks).ok();
            let started: Vec<_> = (0..helpers).map_while(spawn).collect();
            take_tasks();
            started.into_iter().for_each(join);
        });
    }

    /// A scope waits only for the work. This waits for the thread itself, so that none is left
    /// running when the host forks, exits or unloads the library.
    fn join(thread: thread::ScopedJoinHandle<'_, ()>) {
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    }

    /// Does the task of this number.
    type Work<'a, T> = &'a (dyn Fn(usize, &mut Watch) -> Result<T, Error> + Sync);

    /// The result of each task, or the first failure, which stops the others. The calling thread
    /// only watches, so that it answers promptly.
    pub fn share<T: Clone + Default + Send>(
        tasks: usize,
        threads: usize,
        work: Work<'_, T>,
        watcher: Watcher<'_>,
    ) -> Result<Vec<T>, Error> {
        let mut results = vec![T::default(); tasks];
        let (done, failure) = (AtomicUsize::new(0), OnceLock::new());
        let proceed = |_| failure.get().is_none();
        let work_on = |(index, result): (usize, &mut T)| {
            if failure.get().is_none() {
                match work(index, &mut Watch::new(&proceed)) {
                    Ok(found) => *result = found,
                    Err(error) => drop(failure.set(error)),
                }
                done.fetch_add(1, Relaxed);
            }
        };
        thread::scope(|scope| {
            // Nothing is sent: the channel closes when the work ends, even by a panic.
            let (working, finished) = channel::<()>();
            let work_on_all = || {
                for_each(threads, results.iter_mut().enumerate(), work_on);
                drop(working);
            };
            let worker = thread::Builder::new()
                .spawn_scoped(scope, work_on_all)
                .map_err(|cause| Error::LimitExceeded(format!("cannot start a thread: {cause}")))?;
            while finished.recv_timeout(WATCH_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if !watcher(done.load(Relaxed) as f64 / tasks as f64) {
                    drop(failure.set(Error::Interrupted));
                    break;
                }
            }
            join(worker);
            failure.get().cloned().map_or(Ok(()), Err)
        })?;
        Ok(results)
    }
}
