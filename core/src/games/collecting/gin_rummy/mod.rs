//! Gin rummy: draw and discard until a hand is nearly all melds, and knock.

mod advice;
mod melds;
mod position;
mod refusals;
mod rules;
mod state;
mod turns;

pub use rules::GinRummy;
pub use state::GinRummyDeal;
