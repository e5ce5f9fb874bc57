//! The rules of schnapsen, as files and specs give them.

use super::Schnapsen;
use crate::card::{Card, Conflict, Field, Form};
use crate::kit::cards::{CardGame, Length};
use crate::{AnyGame, field};

impl Card for Schnapsen {
    const NAME: &str = "schnapsen";

    const FIELDS: &[Field<Self>] = &[
        field!(
            "nines" = has_nines,
            Form::Flag,
            "Whether the pack has the nines, which count nothing. The nine of trumps is then the one \
             that is exchanged."
        ),
        field!(hand, Form::number(3..=8), "The cards in a hand."),
        field!(goal, Form::number(31..=120), "The points that end a deal."),
        field!(
            marriage,
            Form::number(0..=40),
            "What a marriage counts, and twice that in trumps; with 0 there is none."
        ),
        field!(
            "exchange" = can_exchange,
            Form::Flag,
            "Whether the leader may exchange the lowest trump for the turned card."
        ),
        field!("closing" = can_close, Form::Flag, "Whether the leader may close the stock."),
        field!("deals" = length.deals, Form::number(1..=1000).usually(1..=3), Length::DEALS_HELP),
        field!(
            "target" = length.target,
            Form::number(0..=10000).usually(0..=7),
            Length::TARGET_HELP
        ),
    ];

    fn has_chance(&self) -> bool {
        true
    }

    fn open(&self) -> Result<AnyGame, Conflict> {
        Ok(AnyGame::new(CardGame::new(*self)))
    }
}
