//! Domino games with the double-six set.
//!
//! [`Dominoes`] plays every game in which tiles are laid from a hand, and has a constant for each.
//! [`TwentyOne`], [`DominoWar`] and [`DominoRace`] use the tiles in other ways.

mod entries;
mod halves;
mod hands;
mod laying;
mod race;
mod stock;
mod twenty_one;
mod view;
mod war;

pub use halves::Halves;
pub use laying::{DominoMove, DominoState, Dominoes, End, Run};
pub use race::{DominoRace, RaceMove, RaceState};
pub use twenty_one::{TwentyOne, TwentyOneMove, TwentyOneState};
pub use war::{DominoWar, WarState};

pub(crate) use entries::GAMES;

use crate::kit::tiles::{Tile, Tiles};
