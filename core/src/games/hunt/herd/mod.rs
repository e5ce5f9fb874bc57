//! A few hunters against a herd: the games of the cross, and their relatives on chequered boards.

pub(super) mod variants;

mod actions;
mod captures;
mod ending;
mod evaluation;
mod game;
mod movegen;
mod notation;
mod position;
mod refusals;
mod rules;
mod setups;
mod state;
mod view;

pub use game::Hunt;
pub use state::{HuntMove, HuntState};

pub(super) use rules::Rules;

use crate::kit::{Board, CellSet};

/// The largest board has 16 by 16 cells, so a cell's number fits in a byte.
type Grid = Board<4>;
type Cells = CellSet<4>;
