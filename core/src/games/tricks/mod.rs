//! Card games of tricks.

mod all_in_hand;
mod entries;
mod schnapsen;
mod sedma;

pub use all_in_hand::{TrickDeal, TrickRules};
pub(crate) use entries::GAMES;
pub use schnapsen::{Schnapsen, SchnapsenDeal};
pub use sedma::{Sedma, SedmaDeal};
