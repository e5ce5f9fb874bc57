//! When a search ends: at its time, when it is told to answer, or when its watcher gives up.

use super::clock::{Clock, host_clock};
use crate::Error;
use crate::game::watch::Watcher;
use alloc::boxed::Box;
use core::cell::Cell;
use core::time::Duration;

/// However short the time, so long may go to finding wins and losses in one.
const TIME_FOR_TACTICS: Duration = Duration::from_millis(50);

pub(super) struct Budget<'a> {
    time: Option<Duration>,
    elapsed: Box<dyn Fn() -> Duration + 'a>,
    should_answer: &'a dyn Fn() -> bool,
    watcher: Watcher<'a>,
    knows_the_tactics: Cell<bool>,
    is_interrupted: Cell<bool>,
}

impl<'a> Budget<'a> {
    pub fn start(
        time: Option<Duration>,
        clock: Option<Clock<'a>>,
        should_answer: &'a dyn Fn() -> bool,
        watcher: Watcher<'a>,
    ) -> Self {
        // A closure for each case, since one with an optional timer compiles to a test that
        // Valgrind reports.
        let elapsed: Box<dyn Fn() -> Duration> = match (time, clock.or(host_clock())) {
            (Some(_), Some(clock)) => {
                let start = clock();
                Box::new(move || clock().saturating_sub(start))
            }
            #[cfg(feature = "std")]
            (Some(_), None) => {
                let start = std::time::Instant::now();
                Box::new(move || start.elapsed())
            }
            _ => Box::new(|| Duration::ZERO),
        };
        let (knows_the_tactics, is_interrupted) = (Cell::new(false), Cell::new(false));
        Self { time, elapsed, should_answer, watcher, knows_the_tactics, is_interrupted }
    }

    /// From now on the time is kept to, however short it is.
    pub fn end_tactics(&self) {
        self.knows_the_tactics.set(true);
    }

    /// The share of the time that is spent; always 0 without a limit.
    pub fn time_spent(&self) -> f64 {
        let least = match self.knows_the_tactics.get() {
            true => Duration::from_nanos(1),
            false => TIME_FOR_TACTICS,
        };
        self.time.map_or(0.0, |time| (self.elapsed)().div_duration_f64(time.max(least)))
    }

    /// The search's own watcher, which is told the share of the work that is `done`.
    pub fn goes_on(&self, done: f64) -> bool {
        let spent = self.time_spent();
        self.is_interrupted.set(!(self.watcher)(done.max(spent).min(1.0)));
        spent < 1.0 && !self.is_interrupted.get() && !(self.should_answer)()
    }

    /// The end of the budget stops the work as an interruption does, but is no failure.
    pub fn unless_spent(&self, worked: Result<(), Error>) -> Result<(), Error> {
        match worked {
            Err(Error::Interrupted) if !self.is_interrupted.get() => Ok(()),
            other => other,
        }
    }
}
