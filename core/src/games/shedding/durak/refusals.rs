//! Why a move of durak is not legal.

use super::state::{STOP, TAKE};
use super::{Bout, Durak};
use crate::kit::cards::{CardMove, Piles};
use crate::{Message, Param, Refusal};

impl Durak {
    pub(super) fn refusal(&self, bout: &Bout, piles: &Piles, mv: CardMove) -> Refusal {
        let (card, limit) = (Param::text(mv.cards), self.limit(bout, piles));
        let (code, message) = match (bout.threat(), mv.word) {
            (Some(attack), STOP) => (
                "must_defend",
                Message::new("shedding-must-defend", "Cover {$attack}, or take.")
                    .with("attack", Param::text(attack)),
            ),
            (Some(attack), _) => (
                "does_not_beat",
                Message::new("shedding-does-not-beat", "{$card} does not beat {$attack}.")
                    .with("card", card)
                    .with("attack", Param::text(attack)),
            ),
            (None, TAKE) => {
                ("cannot_take", Message::new("shedding-cannot-take", "Only the defender takes."))
            }
            (None, STOP) => {
                ("must_attack", Message::new("shedding-must-attack", "A bout begins with a card."))
            }
            _ if bout.attacks.len() >= limit => (
                "bout_full",
                Message::new(
                    "shedding-bout-full",
                    "The attack has reached this bout's limit of {$count}.",
                )
                .with("count", limit),
            ),
            _ => (
                "rank_not_on_table",
                Message::new("shedding-new-rank", "The rank of {$card} is not on the table.")
                    .with("card", card),
            ),
        };
        Refusal::new(code, message)
    }
}
