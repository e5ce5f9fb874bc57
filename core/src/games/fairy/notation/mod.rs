//! Moves and positions as text.

mod fen;
mod read;
mod validity;
mod write;

pub(super) use fen::{is_number, measure};
pub(super) use read::{Becomes, Wish};

use super::rules::{Extinction, Script};
use super::{Fairy, Move, Position};
use crate::game::identity::without_numbers;
use crate::{BadPosition, Message, Notation, Outcome, Recorded, Refusal, Seat};
use alloc::string::String;

impl Notation for Fairy {
    fn write_move(&self, state: &Position, mv: Move, out: &mut String) {
        self.write_cells_of(state, mv, out);
    }

    fn read_move(&self, state: &Position, text: &str) -> Result<Move, Refusal> {
        self.read(state, text)
    }

    fn write_position(&self, state: &Position) -> String {
        self.write_fen(state)
    }

    fn write_identity(&self, state: &Position) -> String {
        without_numbers(&self.write_fen(&Position { count_limit: 0, ..state.clone() }))
    }

    fn read_position(&self, text: &str) -> Result<Position, BadPosition> {
        let state = self.read_fen(text)?;
        self.check_position(&state).map(|()| state)
    }

    fn has_san(&self) -> bool {
        self.rules.notation == Script::Uci
    }

    fn write_san(&self, state: &Position, mv: Move) -> Option<String> {
        self.has_san().then(|| self.san(state, mv))
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        Some(match outcome.reason() {
            "perpetual_check" => {
                Message::new("fairy-loser-perpetual", "{$loser} gave perpetual check")
            }
            "mating_drop" => Message::new("fairy-loser-mating-drop", "{$loser} mated by a drop"),
            _ if self.rules.extinction != Extinction::Loss => return None,
            "bare_king" => Message::new("fairy-loser-bare-king", "{$loser} had only the king left"),
            "extinction" => Message::new("fairy-loser-extinct", "{$loser} lost the men that count"),
            _ => return None,
        })
    }
}

impl Recorded for Fairy {
    fn mover(&self, state: &Position) -> Option<Seat> {
        Some(state.mover())
    }

    fn move_number(&self, state: &Position) -> u32 {
        state.ply / 2 + 1
    }
}
