//! Shogi, xiangqi and the relatives of chess, on one engine whose men are described by their moves.
//!
//! ```
//! use parlour::games::fairy::{Fairy, Rules};
//! use parlour::{Game, analysis::Perft};
//!
//! let shogi = Fairy::new(Rules::shogi())?;
//! assert_eq!(Perft::new(3).count(&shogi, &shogi.start())?, 25_470);
//! # Ok::<(), parlour::Error>(())
//! ```

mod actions;
mod apply;
mod betza;
mod card;
mod cells;
mod contradictions;
mod endings;
mod engine;
mod entries;
mod evaluation;
mod figures;
mod flags;
mod game;
mod ini;
mod invariance;
mod men;
mod movegen;
mod notation;
mod reach;
mod refusals;
mod royals;
mod rules;
mod safety;
mod state;
mod tuned;
mod variants;
mod view;

pub use engine::Fairy;
pub use rules::Rules;
pub use state::{Move, Position};

pub(crate) use entries::GAMES;
pub(crate) use ini::read as read_ini;
