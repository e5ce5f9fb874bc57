//! Card games of tricks.

mod schnapsen;
mod sedma;
