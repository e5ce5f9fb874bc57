//! A spec of the draughts family, and a FEN of PDN.

#![no_main]

use parlour_fuzz::{Notation, open_and_play, text_target};

text_target!(|input| open_and_play(input, |game| Notation::of(game) == Notation::PdnFen));
