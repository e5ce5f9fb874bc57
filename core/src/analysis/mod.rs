//! Perft, random playouts, series of games, solving and the bot. They need only `Game`.

mod bot;
mod census;
mod lengths;
mod perft;
mod playout;
mod series;
mod solve;
#[cfg(feature = "std")]
mod table;
mod tally;
mod walk;

#[cfg(feature = "std")]
pub use crate::game::threads::available_threads;
pub use crate::game::watch::Watcher;
pub use bot::{Clock, MoveValue, Search, set_host_clock};
pub use perft::Perft;
pub use playout::{Played, Playouts};
pub use series::MAX_PLIES;
pub use solve::{Solution, Solver};
pub use tally::{Summary, Tally};

pub(crate) use bot::{Onlooker, Question, Sampler, Subject};
pub(crate) use playout::{Line, PlayOut, play_out};
pub(crate) use series::{Gathered, MAX_GAMES, RandomGames, Series, Stretch, endless};
pub(crate) use tally::Z;
pub(crate) use walk::Walk;
