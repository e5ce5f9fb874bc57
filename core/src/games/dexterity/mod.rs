//! Games of skill with the hands. The engine only referees them: a shot is a move, and what it did
//! on the real table is the chance turn that follows.

mod contest;
mod entries;
mod football;
mod front_end;
mod placing;
mod scoring;
mod stones;

pub use contest::{Dexterity, DexterityMove, DexterityState};

pub(crate) use entries::GAMES;
