//! Draughts: capture by jumping. One engine plays every such game, from a card of [`Rules`].
//!
//! A house variant is a standard game with some switches changed:
//!
//! ```
//! use parlour::Game;
//! use parlour::games::draughts::{Draughts, Rules};
//!
//! let mut canadian = Rules::INTERNATIONAL;
//! (canadian.size, canadian.rows) = (12, 5);
//! let game = Draughts::large(canadian)?;
//! assert_eq!(game.count_moves(&game.start()), 11);
//!
//! canadian.rows = 6;
//! assert_eq!(Draughts::large(canadian).unwrap_err().code(), "bad_option");
//! # Ok::<(), parlour::Error>(())
//! ```

// The rules as data.
mod building;
mod card;
mod checks;
mod endings;
mod entries;
mod roles;
mod rules;
mod setup;
mod variants;

// A game of its own, which captures without jumping.
mod fanorona;

// The board.
mod bitboard;
mod board;
mod movement;
mod state;

// Play.
mod apply;
mod capture_graph;
mod captures;
mod chain;
mod draws;
mod effort;
mod engine;
mod evaluation;
mod movegen;
mod pairs;
mod search_limit;
mod stages;
mod tuned;

// Text, actions and views.
mod actions;
mod fen;
mod notation;
mod positions;
mod refusals;
mod routes;
mod secrets;
mod view;
mod writing;

pub use bitboard::Wide;
pub use card::DraughtsCard;
pub use endings::Endings;
pub use engine::Draughts;
pub use fanorona::{Fanorona, FanoronaMove, FanoronaRules, FanoronaState};
pub use roles::Role;
pub use rules::{
    Crowning, Directions, Landing, Numbering, PlayingSquares, Priority, Rules, Setup, Sides,
};
pub use state::{DraughtsMove, DraughtsState, Kind, Side};

pub(crate) use entries::GAMES;
