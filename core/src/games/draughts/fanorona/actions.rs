//! Entering a move step by step, by any of its routes.

use super::movegen::{Capture, Hop, Line, Route};
use super::{Fanorona, FanoronaMove, FanoronaState};
use crate::game::bits::ones;
use crate::kit::phrases;
use crate::view::Scene;
use crate::{Action, ActionId, Actions, Entry, Message, Notation};
use alloc::string::String;
use alloc::vec::Vec;

/// A row of the action table, which is in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Input {
    Hop(Hop),
    /// Ends a chain that could go on.
    Done,
}

impl Input {
    /// Each step: plain, and with each capture that the edge leaves room for.
    pub fn table(lines: &[Line; 8]) -> Vec<Self> {
        let mut inputs = alloc::vec![Self::Done];
        for (line, back) in lines.iter().zip(lines.iter().rev()) {
            for from in ones(line.origins) {
                let target = line.next(1 << from);
                let (to, behind) = (target.trailing_zeros() as u8, back.next(1 << from));
                let kinds = [
                    (None, target),
                    (Some(Capture::Approach), line.next(target)),
                    (Some(Capture::Withdrawal), behind),
                ];
                let possible = kinds.into_iter().filter(|&(_, room)| room != 0);
                let from = from as u8;
                inputs.extend(possible.map(|(capture, _)| Self::Hop(Hop { from, to, capture })));
            }
        }
        inputs.sort_unstable();
        inputs
    }
}

impl Fanorona {
    fn id(&self, input: Input) -> ActionId {
        self.inputs.partition_point(|&other| other < input)
    }

    fn entered(&self, pending: &[ActionId]) -> Route {
        let hop =
            |&id: &ActionId| if let Input::Hop(hop) = self.inputs[id] { Some(hop) } else { None };
        pending.iter().filter_map(hop).collect()
    }

    fn first_actions(&self, state: &FanoronaState) -> Vec<ActionId> {
        let (attackers, mut ids) = (self.attackers(state), Vec::new());
        for from in ones(attackers) {
            self.hops(&self.first_stage(state, from as u8), |hop, _| {
                ids.push(self.id(Input::Hop(hop)))
            });
        }
        if attackers == 0 || !self.rules.must_capture {
            self.steps(state, &mut |FanoronaMove { from, to, .. }| {
                ids.push(self.id(Input::Hop(Hop { from, to, capture: None })));
            });
        }
        ids
    }

    /// The move that a legal route makes, and the captures that could follow it.
    fn sequels(&self, state: &FanoronaState, route: &[Hop]) -> (FanoronaMove, Vec<ActionId>) {
        let (Hop { from, to, .. }, mut ids) = (route[0], Vec::new());
        let start = self.first_stage(state, from);
        let Some(stage) = route.iter().try_fold(start, |stage, &hop| self.after(&stage, hop))
        else {
            return (FanoronaMove { captured: 0, from, to }, ids);
        };
        self.hops(&stage, |hop, _| ids.push(self.id(Input::Hop(hop))));
        (stage.mv, ids)
    }
}

impl Actions for Fanorona {
    fn action_count(&self) -> usize {
        self.inputs.len()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        let Input::Hop(hop) = self.inputs[id] else { return Action::new("done") };
        let mut label = String::new();
        self.write_route(&[hop], &mut label);
        Action::new(label).from(hop.from.into()).to(hop.to.into())
    }

    fn actions_of(&self, state: &FanoronaState, mv: FanoronaMove, out: &mut Vec<ActionId>) {
        let route = self.route(state, mv);
        out.extend(route.iter().map(|&hop| self.id(Input::Hop(hop))));
        out.extend((!self.sequels(state, &route).1.is_empty()).then(|| self.id(Input::Done)));
    }

    fn enter(&self, state: &FanoronaState, pending: &[ActionId]) -> Entry<FanoronaMove> {
        let route = self.entered(pending);
        if route.is_empty() {
            return Entry::Open(self.first_actions(state));
        }
        let (mv, mut next) = self.sequels(state, &route);
        if next.is_empty() || route.len() < pending.len() {
            return Entry::Complete(mv);
        }
        next.push(self.id(Input::Done));
        Entry::Open(next)
    }

    fn show_pending(&self, state: &FanoronaState, pending: &[ActionId], scene: &mut Scene) {
        self.animate(state, &self.entered(pending)).iter().for_each(|effect| scene.apply(effect));
    }

    fn prompt(&self, _: &FanoronaState, pending: &[ActionId]) -> Option<Message> {
        (!pending.is_empty()).then(|| phrases::go_on_capturing(true))
    }

    fn explain_action(
        &self,
        state: &FanoronaState,
        pending: &[ActionId],
        id: ActionId,
    ) -> Option<Message> {
        let (mut route, Input::Hop(hop)) = (self.entered(pending), self.inputs[id]) else {
            return None;
        };
        route.last().filter(|last| last.to == hop.from)?;
        route.try_push(hop).ok()?;
        let mut text = String::new();
        self.write_route(&route, &mut text);
        Some(self.read_move(state, &text).err()?.message().clone())
    }
}
