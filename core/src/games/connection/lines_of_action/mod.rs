//! Lines of action: pieces move as far as their line is crowded, until a side is one group.

mod card;
mod evaluation;
mod game;
mod movegen;
mod notation;
mod view;

pub use card::LinesOfActionRules;
pub use game::{LinesOfAction, LinesOfActionState};
