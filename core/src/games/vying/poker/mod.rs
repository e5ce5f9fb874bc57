//! Poker with private and common cards, from Kuhn's three cards to hold'em.

mod advice;
mod betting;
mod card;
mod play;
mod position;
mod refusals;
mod rules;
mod variants;
mod view;

pub use betting::PokerDeal;
pub use rules::Poker;

use crate::kit::cards::{Place, Word};

const BOARD: Place = Place::middle(0);

const FOLD: Word = Word(1);
const CHECK: Word = Word(2);
const CALL: Word = Word(3);
const RAISE: Word = Word(4);
