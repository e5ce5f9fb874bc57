//! Halma, Chinese checkers and other races across a board.
//!
//! One engine, [`Crossing`], plays them all:
//!
//! ```
//! use parlour::{Game, games::crossing::Crossing};
//!
//! let game = Crossing::from_spec(&"chinese_checkers(players=3)".parse()?)?;
//! assert_eq!(game.count_moves(&game.start()), 14);
//! assert_eq!(game.start().remainder(0), 110);
//! # Ok::<(), parlour::Error>(())
//! ```

mod cards;
mod course;
mod ending;
mod entries;
mod lattice;
mod mobility;
mod notation;
mod play;
mod position;
mod refusals;
mod rules;
mod setups;
mod table;

pub(crate) use entries::GAMES;
pub use lattice::Spot;
pub use play::{Crossing, CrossingMove, CrossingState};
