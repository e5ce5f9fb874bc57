//! The bot: one interface, and the search that suits the game.
//!
//! A game with an evaluation is searched ever deeper, by alpha-beta or expectimax. Any other gets a
//! tree search, over sampled worlds where something is hidden.

mod allowance;
mod alpha_beta;
mod budget;
mod clock;
mod deepening;
mod edge;
mod expectimax;
mod growing;
mod level;
mod ordering;
mod rewards;
mod search;
mod tactics;
mod transpositions;
mod tree;
mod trials;
mod values;
mod worlds;

pub use clock::{Clock, set_host_clock};
pub use search::Search;
pub use values::MoveValue;

pub(crate) use search::{Question, Subject};
pub(crate) use worlds::{Onlooker, Sampler};
