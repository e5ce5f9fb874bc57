//! Entering backgammon's moves, and its positions as tensors.

use super::{Backgammon, BackgammonState, MOVEMENT, Phase};
use crate::games::tables::actions::{ActionTable, show_progress};
use crate::games::tables::moves::TablesMove;
use crate::games::tables::view;
use crate::kit::phrases;
use crate::view::{Scene, Tensor};
use crate::{Action, ActionId, Actions, Entry, Message, Seat};
use alloc::boxed::Box;
use alloc::vec::Vec;
use once_cell::race::OnceBox;

impl Backgammon {
    pub(super) fn actions(&self) -> &'static ActionTable {
        use TablesMove::{Beaver, Double, Drop, Raccoon, Roll, Take};
        const WORDS: &[TablesMove] = &[TablesMove::PASS, Roll, Double, Take, Drop, Beaver, Raccoon];
        static TABLES: [OnceBox<ActionTable>; 2] = [const { OnceBox::new() }; 2];
        let words = if self.beavers { WORDS } else { &WORDS[..WORDS.len() - 2] };
        TABLES[usize::from(self.beavers)]
            .get_or_init(|| Box::new(ActionTable::new(MOVEMENT, words)))
    }
}

impl Actions for Backgammon {
    fn action_count(&self) -> usize {
        self.actions().count()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        self.actions().action(id)
    }

    fn actions_of(&self, state: &BackgammonState, mv: TablesMove, out: &mut Vec<ActionId>) {
        self.actions().actions_of(state.on_roll(), mv, out);
    }

    fn enter(&self, state: &BackgammonState, pending: &[ActionId]) -> Entry<TablesMove> {
        Entry::gathered(|next| self.enter_into(state, pending, next))
    }

    fn enter_into(
        &self,
        state: &BackgammonState,
        pending: &[ActionId],
        next: &mut Vec<ActionId>,
    ) -> Option<TablesMove> {
        match state.phase {
            Phase::Play => self.actions().enter(&state.partial_play(), pending, next),
            _ => self.actions().choose(state.choices(), pending, next),
        }
    }

    fn show_pending(&self, state: &BackgammonState, pending: &[ActionId], scene: &mut Scene) {
        self.actions().show(&state.partial_play(), pending, scene);
    }

    fn observe(
        &self,
        state: &BackgammonState,
        _: Seat,
        pending: &[ActionId],
        scene: &mut Scene,
        tensor: &mut Tensor<'_>,
    ) {
        self.put_cube_dice_and_counters(state, scene);
        let mut board = state.board;
        if !pending.is_empty() {
            let now = self.actions().play_after(&state.partial_play(), pending);
            show_progress(&now, scene);
            board = now.board;
        }
        view::visit_stacks(MOVEMENT, &board, |cell, piece, count| tensor.add(cell, piece, count));
    }

    fn prompt(&self, _: &BackgammonState, pending: &[ActionId]) -> Option<Message> {
        (!pending.is_empty()).then(phrases::play_the_rest)
    }
}
