//! Games of mills: nine men's morris and its relatives.

mod entries;
mod figure;
mod game;
mod notation;
mod plays;
mod rules;
mod table;
mod throws;
mod towers;

pub use game::{Morris, MorrisMove, MorrisState};
pub use rules::MorrisRules;
pub use towers::{Towers, TowersState};

pub(crate) use entries::GAMES;
