//! Games of rows and figures: gomoku, tic-tac-toe, four in a row and their relatives.

mod entries;
mod gomoku;
mod paper;
mod rows;
mod triangles;
mod ultimate;
mod windows;

pub use gomoku::{Gomoku, GomokuRules, GomokuState};
pub use rows::{Rows, RowsRules, RowsState};
pub use triangles::{Triangles, TrianglesState};
pub use ultimate::{Mark, Ultimate, UltimateState};

pub(crate) use entries::GAMES;

use crate::kit::Direction::{self, East, North, NorthEast, SouthEast};
use entries::{PLAYERS, QUIET_TURNS, SIZE};

/// The file, the rank and the two diagonals through a cell.
const LINES: [Direction; 4] = [North, NorthEast, East, SouthEast];
