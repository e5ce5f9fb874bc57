//! Card games for stakes: poker and twenty-one.

mod blackjack;
mod entries;
mod oko_bere;
mod poker;
mod ranking;

pub use blackjack::{Blackjack, BlackjackDeal};
pub(crate) use entries::GAMES;
pub use oko_bere::{OkoBere, OkoBereDeal};
pub use poker::{Poker, PokerDeal};
pub use ranking::{HandClass, HandValue, Holding, rank_hand};
