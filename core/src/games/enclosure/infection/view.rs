//! The board of infection, and its moves as clicks.

use super::{Infection, InfectionState};
use crate::kit::Surface;
use crate::kit::stones::StoneMove;
use crate::view::{Colour, Counter, Layout, Motions, Piece, PieceShape, Scene};
use crate::{Action, ActionId, Actions, Effect, Game, Seat, Views};
use alloc::vec::Vec;

impl Views for Infection {
    fn layout(&self) -> Layout {
        let mut layout = self.board.with_stones(Surface::Squares, &Colour::SEATS[..2]);
        layout.add_piece(Piece::new("block", PieceShape::Cube, Colour::Black).labelled("#"));
        layout.add_seat_counters(Counter::new("pieces", self.board.cells().len() as i32));
        layout.add_counter(Counter::new("quiet_turns", self.quiet_turns.into()).undrawn());
        layout.blind_to(Motions::All, true)
    }

    fn scene(&self, state: &InfectionState, _: Option<Seat>, scene: &mut Scene) {
        self.board.put_stones(scene, &[state.pieces(0), state.pieces(1), state.blocked()]);
        self.scores(state).into_iter().for_each(|pieces| scene.count(pieces));
        scene.count(state.clock);
    }

    fn effects(
        &self,
        state: &InfectionState,
        mv: StoneMove,
        _: Option<Seat>,
    ) -> Vec<Effect<usize>> {
        let (seat, mut after) = (usize::from(state.seat), *state);
        self.apply(&mut after, mv);
        self.board.turning(mv, seat, state.pieces(seat ^ 1) & after.pieces(seat))
    }
}

impl Actions for Infection {
    fn action_count(&self) -> usize {
        self.actions.len()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        self.actions.describe(&self.board, id)
    }

    fn actions_of(&self, _: &InfectionState, mv: StoneMove, out: &mut Vec<ActionId>) {
        self.actions.push_ids(mv, out);
    }
}
