//! The moves and positions of a placing puzzle as text.

use super::{Cells, Placement, PlacingPuzzle, PlacingState};
use crate::games::puzzle::replay;
use crate::kit::fields::{Fields, write_list};
use crate::view::PieceShape;
use crate::{BadPosition, Game, Message, Notation, Param, Refusal, Secrets};
use alloc::format;
use alloc::string::String;

impl PlacingPuzzle {
    /// Names the pieces on a full line through `cell`.
    fn what_closes(&self, state: &PlacingState, cell: usize) -> Message {
        let standing = self.lines[cell].iter().map(|&line| line & state.pieces);
        let fullest = standing.max_by_key(|pieces| pieces.len()).unwrap_or(Cells::EMPTY);
        let message = match (fullest.len(), self.piece.1) {
            (1, PieceShape::Queen) => {
                Message::new("puzzle-queen-attacks", "The queen on {$cells} attacks {$cell}.")
            }
            (1, PieceShape::Rook) => {
                Message::new("puzzle-rook-attacks", "The rook on {$cells} attacks {$cell}.")
            }
            _ => Message::new(
                "puzzle-line-holds",
                "{$cell} is in line with {$cells}, and no line may hold more than {$most}.",
            )
            .with("most", fullest.len()),
        };
        message.with(
            "cells",
            Param::all_of(fullest.iter().map(|cell| Param::text(self.board.name(cell)))),
        )
    }
}

impl Notation for PlacingPuzzle {
    fn write_move(&self, _: &PlacingState, mv: Placement, out: &mut String) {
        if self.has_rook() {
            out.push_str(if mv.is_rook { "R@" } else { "Q@" });
        }
        self.board.write_cell(mv.cell.into(), out);
    }

    fn read_move(&self, state: &PlacingState, text: &str) -> Result<Placement, Refusal> {
        let example = if self.has_rook() { "Q@c2" } else { "c2" };
        let (is_rook, name) = match text.as_bytes() {
            [letter @ (b'Q' | b'q' | b'R' | b'r'), ..] if self.has_rook() => {
                (letter.eq_ignore_ascii_case(&b'r'), &text[1..])
            }
            _ if self.has_rook() => return Err(Refusal::unreadable(text, example)),
            _ => (false, text),
        };
        let [cell] = self.board.read_cells(name, example)?[..] else {
            return Err(Refusal::unreadable(text, example));
        };
        let name = || self.board.name(cell);
        Err(if state.pieces.contains(cell) {
            Refusal::new(
                "cell_occupied",
                Message::new("puzzle-cell-occupied", "{$cell} is taken.").with("cell", name()),
            )
        } else if state.closed.contains(cell) {
            Refusal::new("line_full", self.what_closes(state, cell).with("cell", name()))
        } else if self.in_hand(state, is_rook) == 0 {
            Refusal::new(
                "none_left",
                Message::new("puzzle-none-left", "No such piece is left to place."),
            )
        } else {
            return Ok(Placement { cell: cell as u8, is_rook });
        })
    }

    fn write_position(&self, state: &PlacingState) -> String {
        let placed = (state.pieces - self.given).iter().map(|cell| cell as u8);
        let texts = placed.map(|cell| {
            self.move_text(state, Placement { cell, is_rook: state.rook == Some(cell) })
        });
        format!("placed={}", write_list(texts))
    }

    fn read_position(&self, text: &str) -> Result<PlacingState, BadPosition> {
        replay(self, self.start(), Fields::read(text, &["placed"])?.text("placed")?)
    }
}

impl Secrets for PlacingPuzzle {}
