//! Card games of tricks.

mod entries;

pub(crate) use entries::GAMES;
