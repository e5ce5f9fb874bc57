//! Hex, dark hex, Y and havannah: stones are placed on hexagons until a group joins what it must.

mod actions;
mod advice;
mod card;
mod game;
mod geometry;
mod groups;
mod guessing;
mod notation;
mod rules;
mod secrets;
mod state;
mod view;

pub use game::Connection;
pub use rules::{ConnectionRules, Shape};
pub use state::{ConnectionMove, ConnectionState};

type Cells = crate::kit::CellSet<6>;
