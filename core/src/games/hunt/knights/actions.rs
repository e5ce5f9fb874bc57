//! The clicks of a move: the knight, its square, and the marker's.

use super::{KnightChase, KnightChaseMove, KnightChaseState};
use crate::kit::stones::actions::StoneAction;
use crate::view::Scene;
use crate::{Action, ActionId, Actions, Message, Views};
use alloc::vec::Vec;

impl Actions for KnightChase {
    fn action_count(&self) -> usize {
        self.actions.len()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        self.actions.describe(&self.board, id)
    }

    fn actions_of(&self, state: &KnightChaseState, mv: KnightChaseMove, out: &mut Vec<ActionId>) {
        self.actions.push_id(StoneAction::Pick(state.own() as u16), out);
        for square in [mv.to].into_iter().chain(mv.marker) {
            self.actions.push_id(StoneAction::Place(square.into()), out);
        }
    }

    fn show_pending(&self, state: &KnightChaseState, pending: &[ActionId], scene: &mut Scene) {
        if let Some(StoneAction::Place(to)) = pending.last().map(|&id| self.actions.get(id)) {
            let leap = KnightChaseMove { to: to as u8, marker: None };
            self.effects(state, leap, None).iter().for_each(|effect| scene.apply(effect));
        }
    }

    fn prompt(&self, _: &KnightChaseState, pending: &[ActionId]) -> Option<Message> {
        (pending.len() == 2).then(|| Message::new("hunt-prompt-mark", "Choose a square to mark."))
    }
}
