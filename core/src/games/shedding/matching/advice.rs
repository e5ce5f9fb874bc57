//! A casual player plays whenever it can, stays in its long suit, and keeps its wild cards.

use super::state::WILD;
use super::{Matching, MatchingDeal};
use crate::kit::cards::{Choice, Piles, Suit};

impl Matching {
    pub(super) fn weigh_moves(&self, deal: &MatchingDeal, piles: &Piles, choice: &mut Choice<'_>) {
        let plain = piles.cards(deal.hand()) - self.wild_rank.0;
        let length = |suit: Suit| (plain & suit.cards()).len() as f32;
        choice.by(&|mv| match mv.cards.first() {
            None => -0.5,
            Some(_) if mv.word == WILD => {
                0.01 * length(Suit::ALL[usize::from(mv.argument) % 4]) - 0.3
            }
            Some(card) => 0.01 * length(card.suit()) + 0.001 * self.cost(mv.cards) as f32,
        });
    }
}
