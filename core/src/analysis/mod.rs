//! Perft, random playouts and search, for any [`Game`](crate::Game).

mod perft;
mod playout;
mod search;
pub(crate) mod simulation;
mod solve;
#[cfg(feature = "std")]
mod table;
mod tactics;
mod walk;

#[cfg(feature = "std")]
#[doc(hidden)]
pub use crate::threads::available_threads;
pub use perft::Perft;
pub use playout::{Played, Playouts};
pub use search::Search;
pub use simulation::{Agent, Simulation, Summary, Tally};
pub use solve::{Guide, Solution, Solver};

pub(crate) use playout::Line;

/// Watches a long job from the calling thread. It is told the share that is done, from 0 to 1,
/// many times a second, and returns `false` to stop the job with
/// [`Error::Interrupted`](crate::Error::Interrupted).
pub type Watcher<'a> = &'a dyn Fn(f64) -> bool;
