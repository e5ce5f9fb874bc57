//! A spec of any other game, and a position in parlour's own notation.

#![no_main]

use parlour_fuzz::{Notation, open_and_play, text_target};

text_target!(|input| open_and_play(input, |game| Notation::of(game) == Notation::Own));
