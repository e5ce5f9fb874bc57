//! The moves of the games of rows as clicks.

use super::{Rows, RowsState};
use crate::kit::phrases;
use crate::kit::stones::StoneMove;
use crate::kit::stones::actions::StoneAction;
use crate::view::Scene;
use crate::{Action, ActionId, Actions, Message};
use alloc::vec::Vec;

impl Actions for Rows {
    fn action_count(&self) -> usize {
        self.actions.len()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        self.actions.describe(&self.board, id)
    }

    fn actions_of(&self, _: &RowsState, mv: StoneMove, out: &mut Vec<ActionId>) {
        self.actions.push_ids(mv, out);
    }

    fn show_pending(&self, state: &RowsState, pending: &[ActionId], scene: &mut Scene) {
        if let Some(StoneAction::Move(origin, target)) =
            pending.first().map(|&id| self.actions.get(id))
        {
            let step = StoneMove::between(origin.into(), target.into());
            self.arrival(state, step).iter().for_each(|effect| scene.apply(effect));
        }
    }

    fn prompt(&self, _: &RowsState, pending: &[ActionId]) -> Option<Message> {
        (!pending.is_empty()).then(phrases::remove_a_stone)
    }

    fn explain_action(&self, _: &RowsState, pending: &[ActionId], id: ActionId) -> Option<Message> {
        let is_removal = matches!(self.actions.get(id), StoneAction::Remove(_));
        (is_removal && pending.is_empty()).then(phrases::nothing_to_remove)
    }
}
