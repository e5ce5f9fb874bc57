//! Moves and positions of the games of traps as text.

use super::rules::Capture;
use super::{Squares, Traps, TrapsState};
use crate::game::identity::without_fields;
use crate::kit::fields::Fields;
use crate::kit::phrases;
use crate::kit::stones::StoneMove;
use crate::kit::stones::position::{already_won, check_count, write_counts};
use crate::kit::stones::refusals::Situation;
use crate::{BadPosition, Game, Message, Notation, Outcome, Refusal, Secrets};
use alloc::format;
use alloc::string::String;

impl Traps {
    fn clock_field(&self) -> &'static str {
        if self.rules.limit.is_some_and(|limit| !limit.is_quiet) { "turns" } else { "quiet" }
    }

    fn check_pieces(&self, state: &TrapsState) -> Result<(), BadPosition> {
        let (seat, at_start) = (usize::from(state.seat), self.start().own().len());
        let [own, enemy] = [state.own(), state.enemy()].map(|pieces| pieces.len());
        if self.rules.capture == Capture::TurnRuns {
            check_count(seat ^ 1, enemy, self.rules.fewest, 2 * at_start)?;
            check_count(seat, own, 0, 2 * at_start - enemy)?;
        } else {
            check_count(seat ^ 1, enemy, self.rules.fewest, at_start)?;
            check_count(seat, own, 0, at_start)?;
        }
        match ((state.own() | state.enemy()) - self.board.dark_cells()).nth(0) {
            Some(square) if self.rules.is_diagonal() => {
                Err(BadPosition::new(format!("{} is a light square", self.board.name(square))))
            }
            _ => Ok(()),
        }
    }
}

impl Notation for Traps {
    fn write_move(&self, _: &TrapsState, mv: StoneMove, out: &mut String) {
        mv.write(&self.board, out);
    }

    fn read_move(&self, state: &TrapsState, text: &str) -> Result<StoneMove, Refusal> {
        let mv = StoneMove::read(
            &self.board,
            text,
            if self.rules.is_diagonal() { "c3-d4" } else { "d1-d4" },
        )?;
        let situation = Situation {
            board: &self.board,
            own: state.own(),
            occupied: state.own() | state.enemy(),
            may_place: false,
            may_move: true,
            must_pass: self.is_blocked(state),
        };
        situation.check(mv)?;
        situation.check_reach(mv, |origin| self.reach(state, Squares::of(origin)))?;
        situation.check_removal(mv.removal(), Squares::EMPTY).map(|()| mv)
    }

    fn write_position(&self, state: &TrapsState) -> String {
        let mut text =
            format!("seat={} pieces={}", state.seat, self.board.write_sets(&state.pieces));
        write_counts(self.clock_field(), &[state.clock], &mut text);
        text
    }

    fn write_identity(&self, state: &TrapsState) -> String {
        without_fields(&self.write_position(state), &["quiet", "turns"])
    }

    fn read_position(&self, text: &str) -> Result<TrapsState, BadPosition> {
        let fields = Fields::read(text, &["seat", "pieces", self.clock_field()])?;
        let mut state = TrapsState::default();
        state.pieces.copy_from_slice(&self.board.read_sets(&fields, "pieces", 2)?);
        state.seat = fields.number("seat", 0..=1)?;
        let most_turns = self.rules.limit.map_or(0, |limit| limit.turns);
        state.clock = fields.number(self.clock_field(), 0..=most_turns)?;
        self.check_pieces(&state)?;

        let seat = usize::from(state.seat);
        let has_row =
            |seat: usize| state.pieces[seat].iter().any(|at| self.wins_at(&state, seat, at));
        if has_row(seat) {
            return Err(already_won(seat, "a row"));
        }
        Ok(TrapsState { is_won: has_row(seat ^ 1), ..state })
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::defeat(outcome)
    }
}

impl Secrets for Traps {}
