//! What a player sees and clicks.

use super::{LinesOfAction, LinesOfActionState};
use crate::kit::{StoneMove, Surface};
use crate::view::{Colour, Layout, Motions, Scene};
use crate::{Action, ActionId, Actions, Seat, Views};
use alloc::vec::Vec;

impl Views for LinesOfAction {
    fn layout(&self) -> Layout {
        let seats = [("Black", Colour::Black), ("White", Colour::White)];
        self.board.with_stones(Surface::Chequered, &seats).blind_to(Motions::All, true)
    }

    fn scene(&self, state: &LinesOfActionState, _: Option<Seat>, scene: &mut Scene) {
        self.board.put_stones(scene, &[state.pieces(0), state.pieces(1)]);
    }
}

impl Actions for LinesOfAction {
    fn action_count(&self) -> usize {
        self.actions.len()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        self.actions.describe(&self.board, id)
    }

    fn actions_of(&self, _: &LinesOfActionState, mv: StoneMove, out: &mut Vec<ActionId>) {
        self.actions.push_ids(mv, out);
    }
}
