//! Games of tricks with all cards in hand: whist, hearts, bridge, skat and their relatives.
//!
//! One engine deals, passes cards and plays the tricks. An auction states the terms of that play,
//! and scores it.

mod advice;
mod auction;
mod card;
mod dealing;
mod duties;
mod game;
mod order;
mod points;
mod position;
mod rules;
mod score;
mod state;
mod variants;
mod view;
mod words;

pub use rules::TrickRules;
pub use state::TrickDeal;

pub(super) use card::{
    DOUBLES_HELP, PASS_TO_HELP, QUEEN_HELP, STICK_HELP, TRICKS_HELP, VULNERABLE_HELP,
};
