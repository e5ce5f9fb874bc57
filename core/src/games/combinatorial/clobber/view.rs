//! What a player sees and clicks in clobber.

use super::{Clobber, ClobberState};
use crate::kit::Surface;
use crate::kit::stones::StoneMove;
use crate::kit::stones::view::WHITE_AND_BLACK;
use crate::view::{Layout, Motions, Scene};
use crate::{Action, ActionId, Actions, Effect, Seat, Views};
use alloc::vec::Vec;

impl Views for Clobber {
    fn layout(&self) -> Layout {
        self.board.with_stones(Surface::Chequered, &WHITE_AND_BLACK).blind_to(Motions::All, true)
    }

    fn scene(&self, state: &ClobberState, _: Option<Seat>, scene: &mut Scene) {
        self.board.put_stones(scene, &[state.pieces(0), state.pieces(1)]);
    }

    fn effects(&self, state: &ClobberState, mv: StoneMove, _: Option<Seat>) -> Vec<Effect<usize>> {
        let mover = usize::from(state.seat);
        let loss = mv.target().map(|cell| Effect::removed(mover ^ 1, cell));
        self.board.arrival(mv, mover).into_iter().chain(loss).collect()
    }
}

impl Actions for Clobber {
    fn action_count(&self) -> usize {
        self.actions.len()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        self.actions.describe(&self.board, id)
    }

    fn actions_of(&self, _: &ClobberState, mv: StoneMove, out: &mut Vec<ActionId>) {
        self.actions.push_ids(mv, out);
    }
}
