//! The moves of dominosa as clicks.

use super::{Dominosa, DominosaState};
use crate::games::puzzle::laying::TilePlacement;
use crate::{Action, ActionId, Actions, Message, Notation};
use alloc::vec::Vec;

impl Actions for Dominosa {
    fn action_count(&self) -> usize {
        self.slots.len()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        let [first, second] = self.slots.cells(id as u8);
        Action::new(self.slots.name(id as u8)).from(first).to(second)
    }

    fn actions_of(&self, _: &DominosaState, placement: TilePlacement, out: &mut Vec<ActionId>) {
        out.push(placement.slot.into());
    }

    fn explain_action(
        &self,
        state: &DominosaState,
        _: &[ActionId],
        id: ActionId,
    ) -> Option<Message> {
        let text = self.slots.text(state.laid.as_numbered(&self.slots, id as u8));
        Some(self.read_move(state, &text).err()?.message().clone())
    }
}
