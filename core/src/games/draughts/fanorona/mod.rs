//! Fanorona: a stone captures the row of enemies that it steps towards, or away from.

mod actions;
mod card;
mod evaluation;
mod game;
mod movegen;
mod notation;
mod view;

pub use card::FanoronaRules;
pub use game::{Fanorona, FanoronaMove, FanoronaState};

pub(super) use card::ENTRY;
