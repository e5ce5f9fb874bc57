//! UCI, SAN and FEN. Plain chess borrows a variant's notation, so that it is compiled once.

mod epd;
pub(super) mod fen;
mod identity;
pub(super) mod pack;
pub(super) mod parse;
mod plain;
pub(super) mod read;
mod recorded;
pub(super) mod validity;
mod write;

use super::Side;
use super::orthodox::AS_VARIANT;
use super::{Chess, Move, Position, Variant, VariantPosition};
use crate::game::PackedTexts;
use crate::kit::phrases;
use crate::{BadPosition, Message, Notation, Outcome, Refusal};
use alloc::string::String;
use alloc::vec::Vec;
use fen::Dialect;

impl Notation for Variant {
    fn write_move(&self, _: &VariantPosition, mv: Move, out: &mut String) {
        self.write_uci(mv, out);
    }

    fn read_move(&self, state: &VariantPosition, text: &str) -> Result<Move, Refusal> {
        self.read(state, text)
    }

    fn write_position(&self, state: &VariantPosition) -> String {
        fen::write(self, state, Dialect::Usual)
    }

    fn read_position(&self, text: &str) -> Result<VariantPosition, BadPosition> {
        let state = fen::read(&self.rules, &epd::as_fen(text))?;
        validity::check(self, &state)?;
        Ok(state)
    }

    fn position_notations(&self) -> &'static [&'static str] {
        &["shredder", "lichess"]
    }

    fn write_position_as(&self, state: &VariantPosition, notation: &str) -> Option<String> {
        match notation {
            "shredder" => Some(fen::write(self, state, Dialect::Shredder)),
            "lichess" => Some(fen::write(self, state, Dialect::Lichess)),
            _ => None,
        }
    }

    fn write_identity(&self, state: &VariantPosition) -> String {
        self.identity(state)
    }

    fn polyglot_terms(&self, state: &VariantPosition) -> Option<Vec<usize>> {
        self.terms_of_polyglot(state)
    }

    fn has_san(&self) -> bool {
        true
    }

    fn write_san(&self, state: &VariantPosition, mv: Move) -> Option<String> {
        Some(self.san(state, mv))
    }

    fn explain_ending(&self, state: &Self::State, outcome: &Outcome) -> Option<Message> {
        let loser = if outcome.is_won_by(0) { Side::Black } else { Side::White };
        match outcome.reason() {
            "no_men_left" => state
                .position
                .board
                .of(loser)
                .is_empty()
                .then(|| Message::new("chess-loser-no-men", "{$loser} had no men left")),
            "cannot_place" if state.position.turn != loser => None,
            _ => phrases::defeat(outcome),
        }
    }
}

impl Notation for Chess {
    fn write_move(&self, _: &Position, mv: Move, out: &mut String) {
        AS_VARIANT.write_uci(mv, out);
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move, Refusal> {
        let read_in_full = || AS_VARIANT.read_move(&(*position).into(), text);
        position.read_plain_uci(text.as_bytes()).map_or_else(read_in_full, Ok)
    }

    fn pack_moves(&self, position: &Position, out: &mut PackedTexts) {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = crate::game::cpu::Bmi2::detect() {
            return self.on(cpu).pack(position, out);
        }
        self.pack(position, out);
    }

    fn write_position(&self, position: &Position) -> String {
        AS_VARIANT.write_position(&(*position).into())
    }

    fn read_position(&self, text: &str) -> Result<Position, BadPosition> {
        AS_VARIANT.read_position(text).map(|state| state.position)
    }

    fn position_notations(&self) -> &'static [&'static str] {
        AS_VARIANT.position_notations()
    }

    fn write_position_as(&self, position: &Position, notation: &str) -> Option<String> {
        AS_VARIANT.write_position_as(&(*position).into(), notation)
    }

    fn write_identity(&self, position: &Position) -> String {
        AS_VARIANT.identity(&(*position).into())
    }

    fn polyglot_terms(&self, position: &Position) -> Option<Vec<usize>> {
        AS_VARIANT.terms_of_polyglot(&(*position).into())
    }

    fn has_san(&self) -> bool {
        true
    }

    fn write_san(&self, position: &Position, mv: Move) -> Option<String> {
        AS_VARIANT.write_san(&(*position).into(), mv)
    }
}
