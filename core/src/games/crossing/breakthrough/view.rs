//! The board of breakthrough, and its moves as clicks.

use super::{Breakthrough, BreakthroughState};
use crate::kit::Surface;
use crate::kit::stones::StoneMove;
use crate::view::{Colour, Layout, Motions, PieceShape, Scene};
use crate::{Action, ActionId, Actions, Seat, Views};
use alloc::vec::Vec;

impl Views for Breakthrough {
    fn layout(&self) -> Layout {
        let mut layout = self.board.layout(Surface::Chequered);
        layout.add_seat("White", Colour::White, 0);
        layout.add_seat("Black", Colour::Black, 180);
        (0..2).for_each(|seat| _ = layout.add_seat_piece(seat, "pawn", PieceShape::Pawn));
        layout.blind_to(Motions::Mirror, true)
    }

    fn scene(&self, state: &BreakthroughState, _: Option<Seat>, scene: &mut Scene) {
        self.board.put_stones(scene, &[state.pieces(0), state.pieces(1)]);
    }
}

impl Actions for Breakthrough {
    fn action_count(&self) -> usize {
        self.actions.len()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        self.actions.describe(&self.board, id)
    }

    fn actions_of(&self, _: &BreakthroughState, mv: StoneMove, out: &mut Vec<ActionId>) {
        self.actions.push_ids(mv, out);
    }
}
