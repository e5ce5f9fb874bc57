//! A spec, a position, and then moves, a line each.

#![no_main]

use parlour_fuzz::{open_and_play, text_target};

text_target!(|input| open_and_play(input, |_| true));
