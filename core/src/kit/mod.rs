//! What the families share, and a game of your own may use too: sets of cells, boards, dice, tiles,
//! the dealer, stones, seats that have left, and the fields of a position.

pub mod cards;
pub mod dealer;
pub mod dice;
pub mod fields;
pub mod phrases;
pub mod picking;
pub mod stones;
pub mod tiles;

mod cell_set;
mod grid;
mod leavers;
mod visited;

pub use cell_set::CellSet;
pub use dealer::Dealer;
pub use dice::Throw;
pub use grid::{Board, Direction, Surface};
pub use leavers::Leavers;
pub use stones::StoneMove;
pub use tiles::{Tile, Tiles};
pub use visited::Visited;
