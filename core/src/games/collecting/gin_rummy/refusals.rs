//! Why a move of gin rummy is not allowed.

use super::state::{KNOCK, Phase};
use super::{GinRummy, GinRummyDeal};
use crate::kit::cards::{CardMove, Piles};
use crate::{Message, Param, Refusal};

impl GinRummy {
    /// Of a move that is not legal, and whose card is in the hand.
    pub(super) fn refusal(&self, deal: &GinRummyDeal, piles: &Piles, mv: CardMove) -> Refusal {
        let (code, message) = match deal.phase {
            Phase::Offer => (
                "must_take_or_pass",
                Message::new("collecting-take-or-pass", "Take the turned card, or pass."),
            ),
            Phase::Refused => (
                "must_draw",
                Message::new("collecting-must-draw", "Both have passed, so draw from the stock."),
            ),
            Phase::Turn => (
                "must_take_or_draw",
                Message::new(
                    "collecting-take-or-draw",
                    "First take the top of the pile, or draw from the stock.",
                ),
            ),
            _ if mv.cards.is_empty() => (
                "must_discard",
                Message::new("collecting-must-discard", "Now put a card on the pile."),
            ),
            _ if mv.word == KNOCK && !mv.cards.has_any(deal.taken.into()) => {
                let deadwood = Self::deadwood(piles.cards(deal.hand()) - mv.cards);
                let message = Message::new(
                    "collecting-too-much-deadwood",
                    "That leaves deadwood of {$count}, and a knock allows {$limit} at most.",
                );
                let message = message.with("count", deadwood as usize);
                ("too_much_deadwood", message.with("limit", usize::from(self.knock_limit)))
            }
            _ => {
                let message = Message::new(
                    "collecting-just-taken",
                    "{$card} was taken from the pile in this turn, and cannot go back.",
                );
                ("card_just_taken", message.with("card", Param::text(mv.cards)))
            }
        };
        Refusal::new(code, message)
    }
}
