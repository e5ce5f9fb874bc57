//! Go fish and quartets: seats ask each other for cards, and collect the four of a rank.

mod asks;
mod position;
mod refusals;
mod rules;
mod state;
mod turns;

pub use rules::Asking;
pub(super) use rules::{Request, Successor};
pub use state::AskingDeal;
