//! Moves as clicks: the piece and then each cell that it lands on.

use super::rules::{Capturing, Rules, Side};
use super::{Cells, Hunt, HuntMove, HuntState};
use crate::game::visit_moves;
use crate::kit::phrases;
use crate::kit::stones::actions::ActionTable;
use crate::kit::stones::actions::StoneAction::{self, Done, Pass, Pick, Place};
use crate::view::Scene;
use crate::{Action, ActionId, Actions, EffectKind, Entry, Message};
use alloc::vec::Vec;

/// A huff is the picking up of the hunter.
pub(super) fn action_table(rules: &Rules, played: Cells) -> ActionTable {
    let table = ActionTable::default().picking(played).placing(played).passing();
    if rules.capturing == Capturing::Free { table.stopping() } else { table }
}

fn put(cell: usize) -> StoneAction {
    Place(cell as u16)
}

impl Hunt {
    /// The cells that `pending` names, in order.
    fn clicked_cells(&self, pending: &[ActionId]) -> Vec<u8> {
        let cell = |&id| match self.actions.get(id) {
            Pick(cell) | Place(cell) => Some(cell as u8),
            _ => None,
        };
        pending.iter().filter_map(cell).collect()
    }

    fn open(&self, clicks: impl IntoIterator<Item = StoneAction>) -> Entry<HuntMove> {
        let mut ids = Vec::new();
        clicks.into_iter().for_each(|click| self.actions.push_id(click, &mut ids));
        Entry::Open(ids)
    }

    fn enter_placement(&self, state: &HuntState, cells: &[u8]) -> Entry<HuntMove> {
        let placed: Cells = cells.iter().map(|&cell| usize::from(cell)).collect();
        if placed.len() == self.placed_at_once(state) {
            return Entry::Complete(HuntMove::Place(placed));
        }
        self.open((self.places(state) - placed).iter().map(put))
    }

    /// The clicks that can begin a move, or that can follow the picking up of `picked`.
    fn enter_start(&self, state: &HuntState, picked: Option<u8>) -> Entry<HuntMove> {
        let mut clicks = Vec::new();
        visit_moves(self, state, &mut |mv| match (mv, picked) {
            (
                HuntMove::Step { from, .. } | HuntMove::Capture { from, .. } | HuntMove::Huff(from),
                None,
            ) => {
                clicks.push(Pick(from.into()));
            }
            (HuntMove::Step { from, to }, _) if Some(from) == picked => {
                clicks.push(Place(to.into()))
            }
            (HuntMove::Pass, _) => clicks.push(Pass),
            _ => {}
        });
        if state.mover == Side::Hunters {
            match picked {
                // A hunter whose only capture is listed under another may still make it.
                None => clicks.extend(self.capturers(state).iter().map(|cell| Pick(cell as u16))),
                Some(from) => {
                    clicks.extend(
                        self.chase(state, from).jumps().iter().map(|jump| Place(jump.to.into())),
                    );
                }
            }
        }
        self.open(clicks)
    }
}

impl Actions for Hunt {
    fn action_count(&self) -> usize {
        self.actions.len()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        self.actions.describe(self.board(), id)
    }

    fn actions_of(&self, state: &HuntState, mv: HuntMove, out: &mut Vec<ActionId>) {
        let mut click = |click| self.actions.push_id(click, out);
        match mv {
            HuntMove::Step { from, to } => {
                [Pick(from.into()), Place(to.into())].into_iter().for_each(click);
            }
            HuntMove::Capture { from, .. } => {
                let landings = &self.route(state, from, mv)[1..];
                click(Pick(from.into()));
                landings.iter().for_each(|&cell| click(Place(cell.into())));
                if self.chase(state, from).follow(landings).is_some_and(|chase| chase.can_jump()) {
                    click(Done);
                }
            }
            HuntMove::Place(cells) => cells.iter().map(put).for_each(click),
            HuntMove::Huff(cell) => click(Pick(cell.into())),
            HuntMove::Pass => click(Pass),
        }
    }

    fn enter(&self, state: &HuntState, pending: &[ActionId]) -> Entry<HuntMove> {
        let cells = self.clicked_cells(pending);
        let has_pressed = cells.len() < pending.len();
        match cells[..] {
            _ if state.is_placing => self.enter_placement(state, &cells),
            [] if has_pressed => Entry::Complete(HuntMove::Pass),
            [] => self.enter_start(state, None),
            [cell] if !state.huffable.is_empty() => Entry::Complete(HuntMove::Huff(cell)),
            [from] => self.enter_start(state, Some(from)),
            [from, to] if self.reaches(state, from, to) => {
                Entry::Complete(HuntMove::Step { from, to })
            }
            [from, ref landings @ ..] => match self.chase(state, from).follow(landings) {
                Some(chase) if has_pressed || !chase.can_jump() => {
                    Entry::Complete(self.listed(state, &chase))
                }
                Some(chase) => {
                    let jumps = chase.jumps().into_iter().map(|jump| Place(jump.to.into()));
                    self.open(jumps.chain(self.may_stop(&chase).then_some(Done)))
                }
                None => self.open([]),
            },
        }
    }

    fn show_pending(&self, state: &HuntState, pending: &[ActionId], scene: &mut Scene) {
        let cells = self.clicked_cells(pending);
        let effects = match cells[..] {
            _ if state.is_placing => {
                cells.iter().map(|&cell| self.placing_effect(state, cell.into())).collect()
            }
            [from, ref landings @ ..] => {
                self.jump_effects(state, self.chase(state, from), landings)
            }
            [] => Vec::new(),
        };
        // The pieces that a flying hunter has jumped are still in its way.
        let is_shown = |kind| kind != EffectKind::Removed || !self.setup.flying;
        effects
            .iter()
            .filter(|effect| is_shown(effect.kind))
            .for_each(|effect| scene.apply(effect));
    }

    fn prompt(&self, state: &HuntState, pending: &[ActionId]) -> Option<Message> {
        match pending {
            [] => (!state.huffable.is_empty()).then(phrases::huff),
            _ if state.is_placing => {
                Some(Message::new("hunt-prompt-place", "Place another piece."))
            }
            [_] => None,
            _ => Some(phrases::go_on_capturing(self.rules.capturing == Capturing::Free)),
        }
    }
}
