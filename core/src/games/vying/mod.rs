//! Card games for stakes: poker and twenty-one.

mod entries;

pub(crate) use entries::GAMES;
