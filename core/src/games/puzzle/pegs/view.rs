//! What a player sees of a peg puzzle.

use super::{PegJump, PegPuzzle, PegState};
use crate::kit::Surface;
use crate::view::{Colour, Counter, Layout, Motions, Piece, PieceShape, Scene};
use crate::{Effect, Seat, Views};
use alloc::vec;
use alloc::vec::Vec;

impl Views for PegPuzzle {
    fn layout(&self) -> Layout {
        let mut layout = self.board.layout(Surface::Holes);
        layout.add_seat("Black", Colour::Black, 0);
        if self.finish.len() == 1 {
            self.board.paint(&mut layout, self.finish, Colour::Green);
        }
        layout.add_piece(Piece::new("peg", PieceShape::Peg, Colour::Black));
        layout.add_counter(Counter::new("pegs_left", self.start.len() as i32));
        layout.blind_to(Motions::All, false)
    }

    fn scene(&self, state: &PegState, _: Option<Seat>, scene: &mut Scene) {
        self.board.put(scene, state.0, 0);
        scene.count(state.0.len() as i32);
    }

    fn effects(&self, _: &PegState, jump: PegJump, _: Option<Seat>) -> Vec<Effect<usize>> {
        let [origin, over, target] = jump.holes().map(|hole| self.board.layout_index(hole));
        vec![Effect::moved(0, origin, target).over(over), Effect::removed(0, over)]
    }
}
