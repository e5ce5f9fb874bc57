//! The actions: one for each word of a game's vocabulary. Dice and tiles are clicked one by one.

use super::choices::{Choices, Offer};
use super::moves::DiceMove;
use super::rules::{DiceGame, Mechanism};
use crate::view::{Entry, Scene};
use crate::{Action, ActionId, Actions, Effect, EffectKind, Message};
use alloc::string::ToString;
use alloc::vec::Vec;

impl<M: Mechanism> Actions for DiceGame<M> {
    fn action_count(&self) -> usize {
        self.vocabulary().map(Choices::len).sum()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        match step_of(&self.whole_vocabulary(), id) {
            Some(step) => described(step, self.rules.cell_of(step), self.rules.effect_of(step)),
            None => Action::new(""),
        }
    }

    fn actions_of(&self, _: &Self::State, mv: DiceMove, out: &mut Vec<ActionId>) {
        push_steps(&self.whole_vocabulary(), mv, out);
    }

    fn enter(&self, state: &Self::State, pending: &[ActionId]) -> Entry<DiceMove> {
        Entry::gathered(|next| self.enter_into(state, pending, next))
    }

    fn enter_into(
        &self,
        state: &Self::State,
        pending: &[ActionId],
        next: &mut Vec<ActionId>,
    ) -> Option<DiceMove> {
        enter_in_any_order(&self.whole_vocabulary(), self.offer(state), pending, next)
    }

    fn show_pending(&self, _: &Self::State, pending: &[ActionId], scene: &mut Scene) {
        show_steps(&self.whole_vocabulary(), pending, &|step| self.rules.effect_of(step), scene);
    }

    fn prompt(&self, _: &Self::State, pending: &[ActionId]) -> Option<Message> {
        keeping_or_shutting(&self.whole_vocabulary(), *pending.first()?)
    }
}

#[inline(never)]
fn step_of(vocabulary: &[Choices], mut id: ActionId) -> Option<DiceMove> {
    for choices in vocabulary {
        match id.checked_sub(choices.len()) {
            Some(later) => id = later,
            None => return Some(choices.get(id)),
        }
    }
    None
}

#[inline(never)]
fn keeping_or_shutting(vocabulary: &[Choices], first: ActionId) -> Option<Message> {
    Some(match step_of(vocabulary, first)? {
        DiceMove::Shut(_) => Message::new("dice-prompt-shut", "Shut another tile."),
        _ => Message::new("dice-prompt-keep", "Set aside all the dice to keep, then go on."),
    })
}

/// A step that moves a piece is made by a click on that piece.
#[inline(never)]
fn described(
    step: DiceMove,
    target: Option<usize>,
    effect: Option<Effect<usize>>,
) -> Action<usize> {
    let action = Action { target, ..Action::new(step.to_string()) };
    match effect.filter(|effect| effect.kind == EffectKind::Moved) {
        Some(moved) => Action { origin: moved.origin, ..action.with_piece(moved.piece) },
        None => action,
    }
}

#[inline(never)]
fn push_steps(vocabulary: &[Choices], mv: DiceMove, out: &mut Vec<ActionId>) {
    mv.steps(&mut |step| {
        let mut before = 0;
        out.extend(vocabulary.iter().find_map(|choices| {
            let id = choices.index_of(step).map(|index| before + index);
            before += choices.len();
            id
        }));
    });
}

/// The steps of a move come in any order, except that the throw after a keep is the last.
#[inline(never)]
fn enter_in_any_order(
    vocabulary: &[Choices],
    legal: Offer,
    pending: &[ActionId],
    next: &mut Vec<ActionId>,
) -> Option<DiceMove> {
    for mv in legal.iter() {
        let first = next.len();
        push_steps(vocabulary, mv, next);
        let has_begun = pending.iter().all(|id| {
            let place = next[first..].iter().position(|step| step == id);
            place.map(|place| next.remove(first + place)).is_some()
        });
        match next.len() - first {
            _ if !has_begun => next.truncate(first),
            0 => return Some(mv),
            2.. if matches!(mv, DiceMove::Keep(_)) => _ = next.pop(),
            _ => {}
        }
    }
    None
}

#[inline(never)]
fn show_steps(
    vocabulary: &[Choices],
    pending: &[ActionId],
    effect_of: &dyn Fn(DiceMove) -> Option<Effect<usize>>,
    scene: &mut Scene,
) {
    for effect in pending.iter().filter_map(|&id| step_of(vocabulary, id).and_then(effect_of)) {
        scene.apply(&effect);
    }
}
