//! Games of mills: nine men's morris and its relatives.

mod actions;
mod card;
mod entries;
mod evaluation;
mod figure;
mod game;
mod movegen;
mod network;
mod notation;
mod points;
mod refusals;
mod rules;
mod state;
mod throws;
mod towers;
mod variants;
mod view;

pub use game::Morris;
pub use rules::MorrisRules;
pub use state::{MorrisMove, MorrisState};
pub use towers::{Towers, TowersState};

pub(crate) use entries::GAMES;
