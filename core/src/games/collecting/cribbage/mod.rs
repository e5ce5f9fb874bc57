//! Six-card cribbage for two.

mod advice;
mod points;
mod position;
mod rules;
mod state;
mod turns;

pub use rules::Cribbage;
pub use state::CribbageDeal;
