//! Go, and capture go.

mod actions;
mod advice;
mod card;
mod entries;
mod game;
mod history;
mod movegen;
mod notation;
mod points;
mod position;
mod rules;
mod state;
mod stones;
mod view;

pub(crate) use entries::GAMES;
pub use game::Go;
pub use points::GoMove;
pub use rules::{Aim, GoRules, Superko};
pub use state::GoState;
