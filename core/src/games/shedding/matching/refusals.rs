//! Why a move of a game of matching is not legal.

use super::state::{DRAW, PASS, Stage, TOP, WILD};
use super::{Matching, MatchingDeal};
use crate::kit::cards::{CardMove, Piles, Word};
use crate::{Message, Param, Refusal};

impl Matching {
    pub(super) fn refusal(
        &self,
        deal: &MatchingDeal,
        piles: &Piles,
        mv: CardMove,
    ) -> Option<Refusal> {
        let (top, fitting) = (Param::text(piles.cards(TOP)), self.playable(deal, piles));
        let is_playable = fitting.has_any(mv.cards);
        let (code, message) = match mv.word {
            Word::CARD if is_playable => (
                "must_name_suit",
                Message::new("shedding-must-name-suit", "A wild card names a suit: {$example}.")
                    .with("example", Param::text(format_args!("{}:H", mv.cards))),
            ),
            WILD if is_playable => (
                "cannot_name_suit",
                Message::new(
                    "shedding-cannot-name-suit",
                    "Only a wild card names a suit, and not as the last of a hand.",
                ),
            ),
            _ if deal.owed > 0 => (
                "must_draw",
                Message::new("shedding-penalty", "There is a penalty to draw, of {$count}.")
                    .with("count", usize::from(deal.owed)),
            ),
            _ if deal.stage == Stage::Wait => (
                "must_wait",
                Message::new("shedding-must-wait", "After {$card} a turn is missed.")
                    .with("card", top),
            ),
            DRAW | PASS => return Some(self.refusal_instead(deal, piles, mv.word)),
            _ => (
                "does_not_fit",
                Message::new(
                    "shedding-does-not-fit",
                    "{$card} has neither the rank of {$top} nor the suit in force.",
                )
                .with("card", Param::text(mv.cards))
                .with("top", top),
            ),
        };
        Some(Refusal::new(code, message))
    }

    /// Why a seat that is free to play may not draw or pass.
    fn refusal_instead(&self, deal: &MatchingDeal, piles: &Piles, word: Word) -> Refusal {
        let (code, message) = match word {
            _ if word == self.instead(deal, piles).word => (
                "must_play",
                Message::new("shedding-must-play", "A card that fits must be played."),
            ),
            PASS => ("cannot_pass", Message::new("shedding-cannot-pass", "Play a card, or draw.")),
            _ if deal.stage == Stage::Drawn => (
                "cannot_draw",
                Message::new("shedding-has-drawn", "Only one card is drawn in a turn."),
            ),
            _ => ("cannot_draw", Message::new("shedding-no-stock", "No card is left to draw.")),
        };
        Refusal::new(code, message)
    }
}
