//! Backgammon and its relatives: two seats race checkers over 24 points by the throw of two dice.
//!
//! [`Backgammon`] is the standard game from any set-up, and [`Tables`] is every other. They share
//! one generator of plays, one notation and one board. Points are numbered from the mover's side, from
//! 24 down to 1; the bar is 25, and off is 0.

mod actions;
mod backgammon;
mod board;
mod card;
mod conflicts;
mod courier;
mod entries;
mod fox;
mod movegen;
mod movement;
mod moves;
mod network;
mod notation;
mod odds;
mod partial_play;
mod refusals;
mod relatives;
mod resigning;
mod rules;
mod scale;
mod side;
mod stacks;
mod trictrac;
mod variants;
mod view;

pub use backgammon::{Backgammon, BackgammonState};
pub(crate) use entries::GAMES;
pub use moves::{Play, Step, TablesMove};
pub use relatives::{Tables, TablesState};
