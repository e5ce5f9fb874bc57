//! Card games that are won by getting rid of a hand.

mod entries;

pub(crate) use entries::GAMES;
