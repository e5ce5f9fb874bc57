//! The rules of durak, as files and specs give them.

use super::Durak;
use super::state::LONGEST_BOUT;
use crate::card::{Card, Conflict, Field, Form};
use crate::games::shedding::entries::SIXES_HELP;
use crate::kit::cards::CardGame;
use crate::{AnyGame, field};

impl Card for Durak {
    const NAME: &str = "durak";

    const FIELDS: &[Field<Self>] = &[
        field!(short_pack, Form::Flag, SIXES_HELP),
        field!(hand, Form::number(1..=12), "The cards that each seat is dealt, and draws up to."),
        field!(
            max_attacks,
            Form::number(1..=LONGEST_BOUT as i32),
            "The most attacking cards in a bout."
        ),
    ];

    fn has_chance(&self) -> bool {
        true
    }

    fn open(&self) -> Result<AnyGame, Conflict> {
        Ok(AnyGame::new(CardGame::new(*self)))
    }
}
