//! Halma, Chinese checkers and other races across a board.
//!
//! One engine, [`Crossing`], plays them all but [`Breakthrough`]:
//!
//! ```
//! use parlour::{Game, games::crossing::Crossing};
//!
//! let game = Crossing::from_spec(&"chinese_checkers(players=3)".parse()?)?;
//! assert_eq!(game.count_moves(&game.start()), 14);
//! assert_eq!(game.start().remainder(0), 110);
//! # Ok::<(), parlour::Error>(())
//! ```

mod actions;
mod breakthrough;
mod course;
mod ending;
mod entries;
mod evaluation;
mod game;
mod lattice;
mod movegen;
mod notation;
mod position;
mod refusals;
mod rules;
mod setups;
mod state;
mod variants;
mod view;

pub use breakthrough::{Breakthrough, BreakthroughState};
pub use game::Crossing;
pub use lattice::Spot;
pub use state::{CrossingMove, CrossingState};

pub(crate) use entries::GAMES;
