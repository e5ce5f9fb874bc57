//! Games in which seeds are sown from pit to pit: kalah and oware.

mod card;
mod entries;
mod evaluation;
mod game;
mod notation;
mod rules;
mod state;
mod view;

pub use game::Sowing;
pub use rules::SowingRules;
pub use state::SowingState;

pub(crate) use entries::GAMES;
