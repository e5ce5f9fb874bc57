//! What a game may tell the bot beyond its rules.

mod advice;
mod evaluation;
mod evaluator;

pub use advice::{Advice, FirstMovers};
pub use evaluation::{Evaluation, Rating};
pub use evaluator::Evaluator;
pub(crate) use evaluator::{Explorer, Listed, Listing, Next, Reached, WIN};
