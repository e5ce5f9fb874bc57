//! What a player sees of a placing puzzle.

use super::{PlacingPuzzle, PlacingState};
use crate::games::puzzle::seated;
use crate::kit::Surface;
use crate::view::{Counter, Layout, Motions, PieceShape, Scene};
use crate::{Seat, Views};

impl Views for PlacingPuzzle {
    fn layout(&self) -> Layout {
        let mut layout = seated(self.board.layout(Surface::Chequered));
        layout.add_seat_piece(0, self.piece.0, self.piece.1);
        if self.has_rook() {
            layout.add_seat_piece(0, "rook", PieceShape::Rook);
        }
        layout.add_counter(Counter::new("to_place", self.total as i32));
        layout.blind_to(Motions::All, false)
    }

    fn scene(&self, state: &PlacingState, _: Option<Seat>, scene: &mut Scene) {
        state
            .pieces
            .iter()
            .for_each(|cell| scene.put(cell, usize::from(state.rook == Some(cell as u8))));
        scene.count((self.total - state.pieces.len()) as i32);
    }
}
