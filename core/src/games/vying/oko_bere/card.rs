//! The rules of oko bere, as files and specs give them.

use super::{Courts, OkoBere};
use crate::card::{Card, Conflict, Field, Form};
use crate::kit::cards::{CardGame, Length};
use crate::{AnyGame, field, words};

words!(Courts: "low" = Courts::Low, "rising" = Courts::Rising);

impl Card for OkoBere {
    const NAME: &str = "oko_bere";

    const FIELDS: &[Field<Self>] = &[
        field!("players" = seats, Form::number(2..=6), "How many play, with the banker."),
        field!(
            courts,
            Courts::FORM,
            "Whether the jack, the queen and the king count 1, 1 and 2, or 2, 3 and 4."
        ),
        field!(two_aces, Form::Flag, "Whether a hand of just two aces counts 21."),
        field!(banker_wins_ties, Form::Flag, "Whether the banker wins a tie, or nobody pays."),
        field!("deals" = length.deals, Form::number(1..=1000).usually(1..=3), Length::DEALS_HELP),
        field!(
            "target" = length.target,
            Form::number(0..=10000).usually(0..=4),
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
