//! The moves and positions of clobber as text.

use super::{Clobber, ClobberState};
use crate::kit::CellSet;
use crate::kit::fields::Fields;
use crate::kit::phrases;
use crate::kit::stones::StoneMove;
use crate::kit::stones::position::check_count;
use crate::kit::stones::refusals::Situation;
use crate::{BadPosition, Game, Message, Notation, Outcome, Refusal, Seat, Secrets};
use alloc::format;
use alloc::string::String;

impl Notation for Clobber {
    fn write_move(&self, _: &ClobberState, mv: StoneMove, out: &mut String) {
        mv.origin().into_iter().chain(mv.target()).for_each(|it| self.board.write_cell(it, out));
    }

    fn read_move(&self, state: &ClobberState, text: &str) -> Result<StoneMove, Refusal> {
        let (board, own) = (&self.board, state.own);
        let mv = StoneMove::read(board, text, "a1b1")?;
        let situation =
            Situation { own, may_place: false, may_move: true, ..Situation::placing(board, own) };
        situation.check(mv)?;
        situation.check_reach(mv, |origin| board.around(CellSet::of(origin), self.steps))?;
        situation.check_removal(mv.removal(), CellSet::EMPTY)?;
        let Some(empty) = mv.target().filter(|&it| !state.enemy.contains(it)) else {
            return Ok(mv);
        };
        let message = Message::new(
            "combinatorial-must-capture",
            "Every move takes an enemy piece, and {$cell} is empty.",
        );
        Err(Refusal::new("capture_required", message.with("cell", board.name(empty))))
    }

    fn write_position(&self, state: &ClobberState) -> String {
        let pieces = self.board.write_sets(&[state.pieces(0), state.pieces(1)]);
        format!("seat={} pieces={pieces}", state.seat)
    }

    fn read_position(&self, text: &str) -> Result<ClobberState, BadPosition> {
        let fields = Fields::read(text, &["seat", "pieces"])?;
        let pieces = self.board.read_sets(&fields, "pieces", 2)?;
        for (seat, cells) in pieces.iter().enumerate() {
            check_count(seat, cells.len(), 0, self.start().pieces(seat).len())?;
        }
        let seat: Seat = fields.number("seat", 0..=1)?;
        Ok(ClobberState { own: pieces[seat], enemy: pieces[seat ^ 1], seat: seat as u8 })
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::defeat(outcome).filter(|_| !self.misere)
    }
}

impl Secrets for Clobber {}
