//! Why an ask is not allowed.

use super::Asking;
use super::asks::Ask;
use super::state::has_cards;
use crate::kit::cards::{Piles, Place};
use crate::{Message, Param, Refusal, Seat};

impl Asking {
    pub(super) fn refusal(&self, piles: &Piles, seat: Seat, ask: Ask) -> Option<Refusal> {
        let (hand, rank, wanted) =
            (piles.cards(Place::hand(seat)), self.rank(ask), self.wanted(ask));
        let (code, message) = if ask.asked() == seat {
            ("asks_itself", Message::new("collecting-asks-itself", "Ask another player."))
        } else if !has_cards(piles, ask.asked()) {
            let message = Message::new("collecting-no-cards", "That player has no cards.");
            ("seat_has_no_cards", message)
        } else if !hand.has_any(rank.cards()) {
            let message = Message::new(
                "collecting-rank-not-held",
                "You may ask only for a rank that you hold, and you have no {$rank}.",
            );
            ("rank_not_held", message.with("rank", Param::text(rank)))
        } else if hand.has_all(wanted) {
            let message = Message::new("collecting-card-held", "You have {$card} yourself.");
            ("card_already_held", message.with("card", Param::text(wanted)))
        } else {
            return None;
        };
        Some(Refusal::new(code, message))
    }
}
