//! Card games of tricks.

mod all_in_hand;
mod schnapsen;
mod sedma;
