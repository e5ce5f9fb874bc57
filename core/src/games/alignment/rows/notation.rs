//! Moves and positions of the games of rows as text.

use super::{Cells, Rows, RowsState};
use crate::kit::fields::{Fields, ensure, names_in_use};
use crate::kit::phrases;
use crate::kit::stones::StoneMove;
use crate::kit::stones::position::{
    already_won, check_count, read_counts, seat_holding, write_counts,
};
use crate::{BadPosition, Game, Message, Notation, Outcome, Refusal, Secrets};
use alloc::format;
use alloc::string::String;
use core::fmt::Write;

impl Rows {
    /// Adds the knights to a state that has its pawns.
    fn read_knights(&self, fields: &Fields<'_>, state: &mut RowsState) -> Result<(), BadPosition> {
        for (side, knight) in self.board.read_sets(fields, "knights", 2)?.into_iter().enumerate() {
            let most = self.rules.knights[side].len();
            ensure(knight.is_empty() || most > 0, format_args!("seat {side} has no knight"))?;
            let is_taken = knight.is_empty() && self.rules.has_captures();
            ensure(
                (knight.len() == most || is_taken) && (state.occupied() & knight).is_empty(),
                format_args!("seat {side} needs one knight, on a square of its own"),
            )?;
            state.knights[side] = knight.nth(0).map(|cell| cell as u8);
            state.pieces[side] |= knight;
        }
        Ok(())
    }

    fn check_pieces(&self, state: &RowsState) -> Result<(), BadPosition> {
        let rules = &self.rules;
        for (side, &pieces) in state.pieces.iter().enumerate() {
            let most = rules.pieces(side);
            let fewest = match rules.has_captures() || rules.places_apart {
                true if side == state.side() => 0,
                true => rules.row,
                false => most,
            };
            check_count(side, state.strength(side), fewest, most)?;
            let touch = !(pieces & self.board.around(pieces, self.steps)).is_empty();
            if touch && rules.places_apart && state.is_placing() {
                let cause = format!("seat {side} has placed a piece next to another of its own");
                return Err(BadPosition::new(cause));
            }
        }
        Ok(())
    }

    pub(super) fn has_won(&self, pieces: Cells) -> bool {
        !self.rules.row_removes && pieces.iter().any(|cell| self.is_in_row(cell, &pieces))
    }
}

impl Notation for Rows {
    fn write_move(&self, _: &RowsState, mv: StoneMove, out: &mut String) {
        mv.write(&self.board, out);
    }

    fn read_move(&self, state: &RowsState, text: &str) -> Result<StoneMove, Refusal> {
        let mv =
            StoneMove::read(&self.board, text, if state.is_placing() { "d4" } else { "d4-d5" })?;
        self.check(state, mv).map(|()| mv)
    }

    fn write_position(&self, state: &RowsState) -> String {
        let pawns = [0, 1].map(|side| state.pawns(side));
        let mut text = format!("seat={} pieces={}", state.seat, self.board.write_sets(&pawns));
        if self.rules.has_knights() {
            let knights = [0, 1].map(|side| state.pieces[side] - pawns[side]);
            let _ = write!(text, " knights={}", self.board.write_sets(&knights));
        }
        write_counts("hand", &state.hands[..self.seats()], &mut text);
        write_counts("quiet", &[state.quiet], &mut text);
        text
    }

    fn read_position(&self, text: &str) -> Result<RowsState, BadPosition> {
        let (rules, mut state) = (&self.rules, RowsState::default());
        let names = names_in_use([
            ("seat", true),
            ("pieces", true),
            ("knights", rules.has_knights()),
            ("hand", rules.in_hand > 0),
            ("quiet", true),
        ]);
        let fields = Fields::read(text, &names)?;
        state.pieces.copy_from_slice(&self.board.read_sets(&fields, "pieces", 2)?);
        if rules.has_knights() {
            self.read_knights(&fields, &mut state)?;
        }
        let hands = read_counts(&fields, "hand", self.seats(), rules.hand())?;
        state.hands[..self.seats()].copy_from_slice(&hands);
        // Where a seat can run out of room, it passes and the hands fall out of step.
        state.seat = match rules.places_apart {
            true => fields.number("seat", 0..=1)?,
            false => seat_holding(&fields, &hands, rules.hand())?,
        };
        let most_quiet = if state.is_placing() { 0 } else { rules.quiet_turns };
        state.quiet = fields.number("quiet", 0..=most_quiet)?;

        self.check_pieces(&state)?;
        self.forfeit_if_stuck(&mut state);
        if self.has_won(state.pieces[state.side()]) {
            return Err(already_won(state.seat.into(), "a row"));
        }
        Ok(RowsState { is_won: self.has_won(state.enemies()), ..state })
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::defeat(outcome)
    }
}

impl Secrets for Rows {}
