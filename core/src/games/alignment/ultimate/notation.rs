//! The moves and positions of ultimate tic-tac-toe as text.

use super::state::{cells_of, has_row};
use super::{Mark, Ultimate, UltimateState};
use crate::kit::fields::{Fields, ensure};
use crate::kit::stones::StoneMove;
use crate::kit::stones::position::{already_won, seat_after};
use crate::kit::stones::refusals::Situation;
use crate::{BadPosition, Game, Message, Notation, Refusal, Secrets};
use alloc::format;
use alloc::string::String;

impl Ultimate {
    /// A message that names a small board by its corners.
    fn about(&self, board: u8, message: Message) -> Message {
        let [first, last] = [0, 8].map(|place| self.board.name(Mark { board, place }.cell()));
        message.with("first", first).with("last", last)
    }
}

impl Notation for Ultimate {
    fn write_move(&self, _: &UltimateState, mark: Mark, out: &mut String) {
        self.board.write_cell(mark.cell(), out);
    }

    fn read_move(&self, state: &UltimateState, text: &str) -> Result<Mark, Refusal> {
        let mv = StoneMove::read(&self.board, text, "e5")?;
        let marked = cells_of(state.marks[0]) | cells_of(state.marks[1]);
        Situation::placing(&self.board, marked).check(mv)?;
        let mark = Mark::on(mv.target().unwrap_or_default());
        match self.sent_to(state) {
            Some(board) if board != mark.board => {
                let message = Message::new(
                    "alignment-wrong-board",
                    "The last move sends you to the board from {$first} to {$last}.",
                );
                Err(Refusal::new("wrong_board", self.about(board, message)))
            }
            _ if state.open[usize::from(mark.board)] == 0 => {
                let message = Message::new(
                    "alignment-board-closed",
                    "The board from {$first} to {$last} is won already.",
                );
                Err(Refusal::new("board_closed", self.about(mark.board, message)))
            }
            _ => Ok(mark),
        }
    }

    fn write_position(&self, state: &UltimateState) -> String {
        let pieces = self.board.write_sets(&state.marks.map(cells_of));
        let mut text = format!("seat={} pieces={pieces}", state.seat);
        if let Some(last) = state.last {
            text.push_str(" last=");
            self.write_move(state, last, &mut text);
        }
        text
    }

    fn write_identity(&self, state: &UltimateState) -> String {
        // Of the last move, only the board that it sends the player to matters.
        let marks = self.write_position(&UltimateState { last: None, ..*state });
        self.sent_to(state).map_or(marks.clone(), |board| format!("{marks} board={board}"))
    }

    fn read_position(&self, text: &str) -> Result<UltimateState, BadPosition> {
        let fields = Fields::read(text, &["seat", "pieces", "last"])?;
        let (marks, mut state) = (self.board.read_sets(&fields, "pieces", 2)?, self.start());
        state.seat = seat_after(&fields, &[marks[0].len(), marks[1].len()])?;
        for (seat, cells) in marks.iter().enumerate() {
            cells.iter().for_each(|cell| state.mark(seat, Mark::on(cell)));
        }
        ensure(state.won[0] & state.won[1] == 0, "both seats have a row on one small board")?;
        let mover = usize::from(state.seat);
        if has_row(state.won[mover]) {
            return Err(already_won(mover, "a row of boards"));
        }
        let last = self.board.read_set(&fields, "last")?;
        ensure(
            last.len() <= 1 && marks[mover ^ 1].covers(last),
            format_args!("last must be one cell of seat {}", mover ^ 1),
        )?;
        Ok(UltimateState { last: last.nth(0).map(Mark::on), ..state })
    }
}

impl Secrets for Ultimate {}
