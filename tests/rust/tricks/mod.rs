//! Card games of tricks.

mod all_in_hand;
mod bot;
mod schnapsen;
mod sedma;
