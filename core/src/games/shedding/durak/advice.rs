//! A casual player attacks and covers with its lowest cards, and saves its trumps for the end.

use super::Bout;
use super::state::{STOP, TAKE};
use crate::kit::cards::{Choice, Piles, Place};

impl Bout {
    pub(super) fn weigh(&self, piles: &Piles, choice: &mut Choice<'_>) {
        // While there are cards to draw, nobody throws in a trump or a high card.
        let is_early = piles.count(Place::STOCK) > 0;
        choice.by(&|mv| {
            let cost = match mv.word {
                TAKE => 30,
                STOP if is_early => 11,
                STOP => 30,
                _ => {
                    mv.card().rank().index()
                        + 13 * usize::from(self.trumps == Some(mv.card().suit()))
                }
            };
            -0.01 * cost as f32
        });
    }
}
