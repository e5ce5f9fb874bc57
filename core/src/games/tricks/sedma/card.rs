//! The rules of sedma, as files and specs give them.

use super::Sedma;
use crate::card::{Card, Conflict, Field, Form};
use crate::kit::cards::{CardGame, Length};
use crate::{AnyGame, field};

impl Card for Sedma {
    const NAME: &str = "sedma";

    const FIELDS: &[Field<Self>] = &[
        field!("players" = seats, Form::number(2..=4), "How many play."),
        field!("partners" = four_are_partners, Form::Flag, "Whether four players play in pairs."),
        field!(hand, Form::number(2..=7), "The cards in a hand."),
        field!(sevens_take, Form::Flag, "Whether a seven takes a trick, as the rank led does."),
        field!(last_trick, Form::number(0..=50), "What the last trick counts."),
        field!("deals" = length.deals, Form::number(1..=1000).usually(1..=3), Length::DEALS_HELP),
        field!(
            "target" = length.target,
            Form::number(0..=10000).usually(0..=150),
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
