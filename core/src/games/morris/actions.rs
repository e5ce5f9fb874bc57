//! The moves of the games of mills as clicks.

use super::{Morris, MorrisMove, MorrisState};
use crate::game::visit_moves;
use crate::kit::phrases;
use crate::kit::stones::actions::StoneAction;
use crate::view::{Scene, still_to_enter};
use crate::{Action, ActionId, Actions, Entry, Message};
use alloc::vec::Vec;

impl Actions for Morris {
    fn action_count(&self) -> usize {
        self.actions.len()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        self.actions.describe(&self.board, id)
    }

    fn actions_of(&self, _: &MorrisState, mv: MorrisMove, out: &mut Vec<ActionId>) {
        let Some(parts) = mv.parts() else { return };
        if let Some(point) = parts.lucky_removal {
            self.actions.push_id(StoneAction::Remove(point.into()), out);
        }
        self.actions.push_ids(parts.stone, out);
        if let Some(point) = parts.removal {
            self.actions.push_id(StoneAction::Remove(point.into()), out);
        }
    }

    /// The two removals of a lucky turn may be clicked in either order that the rules allow.
    fn enter(&self, state: &MorrisState, pending: &[ActionId]) -> Entry<MorrisMove> {
        let (mut next, mut complete, mut actions) = (Vec::new(), None, Vec::new());
        visit_moves(self, state, &mut |mv| {
            for order in [Some(mv), self.other_order(state, mv)].into_iter().flatten() {
                actions.clear();
                self.actions_of(state, order, &mut actions);
                match still_to_enter(&actions, pending) {
                    Some([]) => complete = Some(mv),
                    Some([following, ..]) => next.push(*following),
                    None => {}
                }
            }
        });
        complete.map_or(Entry::Open(next), Entry::Complete)
    }

    fn show_pending(&self, state: &MorrisState, pending: &[ActionId], scene: &mut Scene) {
        self.effects_of(state, pending).iter().for_each(|effect| scene.apply(effect));
    }

    fn prompt(&self, _: &MorrisState, pending: &[ActionId]) -> Option<Message> {
        let is_removal = |&id: &ActionId| matches!(self.actions.get(id), StoneAction::Remove(_));
        match pending {
            [] => None,
            _ if pending.iter().all(is_removal) => {
                Some(Message::new("morris-prompt-own-stone", "Now play your own stone."))
            }
            _ => Some(phrases::remove_a_stone()),
        }
    }

    fn explain_action(
        &self,
        state: &MorrisState,
        pending: &[ActionId],
        id: ActionId,
    ) -> Option<Message> {
        let is_removal = |id: ActionId| matches!(self.actions.get(id), StoneAction::Remove(_));
        let Entry::Open(next) = self.enter(state, pending) else { return None };
        match next.into_iter().any(is_removal) {
            _ if !is_removal(id) || !pending.is_empty() => None,
            true => Some(Message::new(
                "morris-lucky-removal",
                "A lucky throw takes a stone from an enemy mill.",
            )),
            false => Some(phrases::nothing_to_remove()),
        }
    }
}
