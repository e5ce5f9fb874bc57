//! Card games of tricks.

mod entries;
mod schnapsen;
mod sedma;

pub(crate) use entries::GAMES;
pub use schnapsen::{Schnapsen, SchnapsenDeal};
pub use sedma::{Sedma, SedmaDeal};
