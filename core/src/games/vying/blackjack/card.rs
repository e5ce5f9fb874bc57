//! The rules of blackjack, as files and specs give them.

use super::Blackjack;
use crate::card::{Card, Conflict, Field, Form};
use crate::kit::cards::{CardGame, Length};
use crate::{AnyGame, field};

impl Card for Blackjack {
    const NAME: &str = "blackjack";

    const FIELDS: &[Field<Self>] = &[
        field!(decks, Form::number(1..=8), "The packs in the shoe."),
        field!(house_stands, Form::number(15..=19), "The total at which the house stops drawing."),
        field!(
            hits_soft,
            Form::Flag,
            "Whether the house draws at just that total if an ace counts 11 in it."
        ),
        field!(
            blackjack_pays,
            Form::number(2..=4),
            "What 21 in the first two cards wins, for the stake of 2."
        ),
        field!(doubling, Form::Flag, "Whether the seat may double."),
        field!(splitting, Form::Flag, "Whether the seat may split."),
        field!("deals" = length.deals, Form::number(1..=1000).usually(1..=3), Length::DEALS_HELP),
        field!(
            "target" = length.target,
            Form::number(0..=10000).usually(0..=6),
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
