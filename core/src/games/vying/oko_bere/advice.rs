//! A casual player draws to about 15.

use super::{HIT, OkoBere};
use crate::Seat;
use crate::kit::cards::{Choice, Piles, Place};

impl OkoBere {
    pub(super) fn weigh_moves(&self, piles: &Piles, seat: Seat, choice: &mut Choice<'_>) {
        let total = self.sum(piles.cards(Place::hand(seat))) as f32;
        // The banker may have to draw against a 21 that it sees, so both moves stay open to it.
        let keenness = if seat == self.banker() { 0.05 } else { 0.25 };
        choice.by(&|mv| if mv.word == HIT { keenness * (14.5 - total) } else { 0.0 });
    }
}
