//! Entering the relatives' moves.

use super::towers::TowerWork;
use super::{Phase, ROUND_CHOICES, Tables, TablesState};
use crate::games::tables::actions::ActionTable;
use crate::games::tables::moves::TablesMove;
use crate::games::tables::rules::Goal;
use crate::kit::phrases;
use crate::view::Scene;
use crate::{Action, ActionId, Actions, Entry, Message};
use alloc::vec::Vec;

impl Tables {
    pub(super) fn actions(&self) -> ActionTable {
        use TablesMove::{Continue, Down, Restart, Up};
        let words: &[_] = match (self.rules.towers, self.rules.goal) {
            (TowerWork::Down, _) => &[TablesMove::PASS, Down],
            (TowerWork::DownAndUp, _) => &[TablesMove::PASS, Down, Up],
            (_, Goal::Marks) => &[TablesMove::PASS, Restart, Continue],
            _ => &[TablesMove::PASS],
        };
        ActionTable::new(self.rules.movement, words)
    }
}

impl Actions for Tables {
    fn action_count(&self) -> usize {
        self.actions().count()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        self.actions().action(id)
    }

    fn actions_of(&self, state: &TablesState, mv: TablesMove, out: &mut Vec<ActionId>) {
        self.actions().actions_of(state.mover(), mv, out);
    }

    fn enter(&self, state: &TablesState, pending: &[ActionId]) -> Entry<TablesMove> {
        Entry::gathered(|next| self.enter_into(state, pending, next))
    }

    fn enter_into(
        &self,
        state: &TablesState,
        pending: &[ActionId],
        next: &mut Vec<ActionId>,
    ) -> Option<TablesMove> {
        match (state.phase, state.tower_move()) {
            (_, Some(only)) => self.actions().choose(&[only], pending, next),
            (Phase::Choose(_), _) => self.actions().choose(&ROUND_CHOICES, pending, next),
            _ => self.actions().enter(&self.partial_play(state), pending, next),
        }
    }

    fn show_pending(&self, state: &TablesState, pending: &[ActionId], scene: &mut Scene) {
        self.actions().show(&self.partial_play(state), pending, scene);
    }

    fn prompt(&self, _: &TablesState, pending: &[ActionId]) -> Option<Message> {
        (!pending.is_empty()).then(phrases::play_the_rest)
    }
}
