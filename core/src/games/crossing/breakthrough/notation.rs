//! Moves and positions of breakthrough as text.

use super::{Breakthrough, BreakthroughState, Squares, WAYS};
use crate::kit::fields::Fields;
use crate::kit::phrases;
use crate::kit::stones::StoneMove;
use crate::kit::stones::position::{already_won, check_count};
use crate::kit::stones::refusals::Situation;
use crate::{BadPosition, Message, Notation, Outcome, Refusal, Secrets};
use alloc::format;
use alloc::string::String;

impl Notation for Breakthrough {
    fn write_move(&self, _: &BreakthroughState, mv: StoneMove, out: &mut String) {
        mv.origin().into_iter().chain(mv.target()).for_each(|it| self.board.write_cell(it, out));
    }

    fn read_move(&self, state: &BreakthroughState, text: &str) -> Result<StoneMove, Refusal> {
        let mv = StoneMove::read(&self.board, text, "a2a3")?;
        let situation = Situation::moving(&self.board, state.own, state.own);
        situation.check(mv)?;
        situation.check_removal(mv.removal(), Squares::EMPTY)?;
        let ways = &WAYS[state.mover()];
        situation.check_reach(mv, |origin| self.board.around(Squares::of(origin), ways))?;
        let ahead = mv.origin().and_then(|origin| self.board.next(origin, ways[1]));
        if ahead == mv.target() && ahead.is_some_and(|square| state.enemy.contains(square)) {
            let message =
                Message::new("crossing-captures-diagonally", "A piece captures only diagonally.");
            return Err(Refusal::new("captures_diagonally", message));
        }
        Ok(mv)
    }

    fn write_position(&self, state: &BreakthroughState) -> String {
        let pieces = self.board.write_sets(&[state.pieces(0), state.pieces(1)]);
        format!("seat={} pieces={pieces}", state.seat)
    }

    fn read_position(&self, text: &str) -> Result<BreakthroughState, BadPosition> {
        let fields = Fields::read(text, &["seat", "pieces"])?;
        let pieces = self.board.read_sets(&fields, "pieces", 2)?;
        let (seat, most) = (fields.number("seat", 0..=1)?, self.homes[0].len());
        let (own, enemy) = (pieces[seat], pieces[seat ^ 1]);
        check_count(seat, own.len(), 0, most)?;
        check_count(seat ^ 1, enemy.len(), 1, most)?;
        if !(own & self.goals[seat]).is_empty() {
            return Err(already_won(seat, "a piece on the far rank"));
        }
        Ok(BreakthroughState { own, enemy, seat: seat as u8 })
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::defeat(outcome)
    }
}

impl Secrets for Breakthrough {}
