//! Card games for stakes: poker and twenty-one.

mod entries;
mod poker;
mod ranking;

pub(crate) use entries::GAMES;
pub use poker::{Poker, PokerDeal};
pub use ranking::{HandClass, HandValue, rank_hand};
