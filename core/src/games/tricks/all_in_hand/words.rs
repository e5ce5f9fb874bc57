//! The kinds of move. Each auction spells those that it has.

use crate::kit::cards::Word;

pub const GIVE: Word = Word(1);
pub const DISCARD: Word = Word(2);
pub const PASS: Word = Word(3);
pub const BID: Word = Word(4);
pub const HOLD: Word = Word(5);
pub const TAKE: Word = Word(6);
pub const TRUMP: Word = Word(7);
pub const BLIND: Word = Word(8);
pub const GAME: Word = Word(9);
pub const PLAY: Word = Word(10);
pub const DOUBLE: Word = Word(11);
pub const REDOUBLE: Word = Word(12);
pub const ALONE: Word = Word(13);
pub const PARTNER: Word = Word(14);
