//! Why a bet is not legal.

use super::{CALL, CHECK, FOLD, Poker, PokerDeal};
use crate::kit::cards::CardMove;
use crate::{Message, Refusal};

impl Poker {
    pub(super) fn refusal(&self, deal: &PokerDeal, mv: CardMove) -> Refusal {
        let (least, most) = self.amounts(deal).into_inner();
        let (code, message) = match mv.word {
            CHECK => (
                "cannot_check",
                Message::new("vying-cannot-check", "You cannot check: it costs {$chips} to call.")
                    .with("chips", usize::from(deal.to_call())),
            ),
            FOLD | CALL => (
                "nothing_to_call",
                Message::new("vying-nothing-to-call", "You owe nothing, so you can check."),
            ),
            _ if deal.highest == self.ceiling() => (
                "all_in",
                Message::new("vying-all-in", "A call takes all your chips, so you cannot raise."),
            ),
            _ if self.is_capped(deal) => (
                "betting_capped",
                Message::new("vying-capped", "No more raises are allowed in this round."),
            ),
            _ if mv.argument < least => (
                "raise_too_small",
                Message::new("vying-raise-too-small", "Raise to {$chips} or more.")
                    .with("chips", usize::from(least)),
            ),
            _ => (
                "raise_too_large",
                Message::new(
                    "vying-raise-too-large",
                    "Your chips allow a raise to {$chips} at most.",
                )
                .with("chips", usize::from(most)),
            ),
        };
        Refusal::new(code, message)
    }
}
