//! What a deal is worth.

pub mod bridge;
pub mod marias;
pub mod skat;
pub mod tricks;

use super::rules::{MAX_PLAYERS, TrickRules};
use crate::Seat;

pub type Scores = [i32; MAX_PLAYERS];

pub fn each_seat(rules: &TrickRules, mut score: impl FnMut(Seat) -> i32) -> Scores {
    let mut scores = Scores::default();
    (0..rules.seats()).for_each(|seat| scores[seat] = score(seat));
    scores
}
