//! What a match offers a front end: views, effects and actions.

use super::TypedMatch;
use super::animation::{Entered, Shown};
use super::history::Moment;
use crate::Playable;
use crate::game::sorting::sort_distinct;
use crate::view::{Layout, Scene};
use crate::{Action, ActionId, Effect, Entry, Error, Refusal, Seat, Turn, View};
use alloc::boxed::Box;
use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;

/// The last move stays marked through this many throws and passes.
const MARKED_PLIES: usize = 6;

impl<G: Playable> TypedMatch<G> {
    /// The table: cells, kinds of piece and counters.
    pub fn layout(&self) -> &Arc<Layout> {
        self.table.layout.get_or_init(|| Box::new(Arc::new(self.game().layout())))
    }

    /// What `viewer` may know; `None` is a spectator.
    pub fn view(&self, viewer: Option<Seat>) -> Result<View, Error> {
        self.view_of(viewer, |shown| {
            Shown::new(self.roster_at(self.history.now(), viewer), shown).scene
        })
    }

    /// [`TypedMatch::view`] with 0 for every piece's identity.
    pub fn glance(&self, viewer: Option<Seat>) -> Result<View, Error> {
        self.view_of(viewer, |(scene, _)| scene)
    }

    fn view_of(
        &self,
        viewer: Option<Seat>,
        finish: impl FnOnce((Scene, Vec<Effect<usize>>)) -> Scene,
    ) -> Result<View, Error> {
        self.check_seat(viewer)?;
        let (game, pending) = (self.game(), self.pending_seen_by(viewer));
        let scene = finish(self.scene_at(self.history.now(), self.state(), pending, viewer));
        Ok(View {
            layout: self.layout().clone(),
            scene,
            seat: viewer,
            turn: self.turn(),
            acting_seat: self.acting_seat(),
            outcome: self.outcome().cloned(),
            ending: self.outcome().map(|outcome| self.ending(outcome)),
            withdrawn: self.withdrawn(),
            last_move: self.last_move(viewer),
            pending: pending.iter().map(|&id| game.action(id)).collect(),
            prompt: self.prompt_seen_by(viewer),
        })
    }

    /// What `viewer` sees at `moment`, when the position is `state` and `pending` has been entered;
    /// and what those actions did to the pieces.
    pub(super) fn scene_at(
        &self,
        moment: Moment,
        state: &G::State,
        pending: &[ActionId],
        viewer: Option<Seat>,
    ) -> (Scene, Vec<Effect<usize>>) {
        let (mut scene, effects) = self.shown_by(state, pending, viewer);
        if scene.dice.is_empty()
            && let Some(ply) = self.noticed(self.plies_of_the_game(moment), viewer).next_back()
        {
            let (state, mv) = (self.state_before(ply), self.history.move_at(ply));
            self.game()
                .thrown(&state, mv, viewer)
                .into_iter()
                .for_each(|face| scene.add_die(face, false));
        }
        (scene, effects)
    }

    /// Half a move could betray a secret, so then only the mover sees it.
    pub(super) fn pending_seen_by(&self, viewer: Option<Seat>) -> &[ActionId] {
        let is_mover = viewer.is_some_and(|seat| self.turn() == Turn::Seat(seat));
        if is_mover || !self.game().has_secrets() { &self.pending } else { &[] }
    }

    /// A game that was resigned, or a seat that has left, leaves no dice or marks behind.
    fn plies_of_the_game(&self, moment: Moment) -> core::ops::Range<usize> {
        let resumed =
            self.history.events[..moment.events].iter().rfind(|it| it.resumed_at().is_some());
        resumed.map_or(0, |happening| happening.ply)..moment.plies
    }

    /// Those of `plies` whose passing `viewer` noticed.
    pub(super) fn noticed(
        &self,
        plies: core::ops::Range<usize>,
        viewer: Option<Seat>,
    ) -> impl DoubleEndedIterator<Item = usize> {
        let see =
            move |ply| self.game().see(&self.state_before(ply), self.history.move_at(ply), viewer);
        plies.filter(move |&ply| !self.game().hides_plies() || see(ply).is_some())
    }

    fn last_move(&self, viewer: Option<Seat>) -> Vec<usize> {
        let mut recent = self
            .noticed(self.plies_of_the_game(self.history.now()), viewer)
            .rev()
            .take(MARKED_PLIES);
        let of_ply = |ply| self.piece_effects(ply, &self.state_before(ply), viewer);
        let effects = recent.find_map(|ply| Some(of_ply(ply)).filter(|e| !e.is_empty()));
        let mut cells = Vec::new();
        for cell in
            effects.iter().flatten().flat_map(|effect| [effect.origin, effect.target]).flatten()
        {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        cells
    }

    /// Describes a row of the action table.
    pub fn action(&self, id: ActionId) -> Result<Action, Error> {
        let count = self.game().action_count();
        if id >= count {
            return Err(Error::BadArgument(format!(
                "there is no action {id}: the game has {count}"
            )));
        }
        Ok(self.game().action(id).named(self.layout()))
    }

    /// The actions that may come next, in ascending order; none unless a seat is to move.
    pub fn legal_actions(&self) -> Vec<ActionId> {
        let entry = self.mover().map(|_| self.game().enter(self.state(), &self.pending));
        let Ok(Entry::Open(mut next)) = entry else { return Vec::new() };
        sort_distinct(&mut next, |&action| action);
        next.dedup();
        next
    }

    /// Takes an action. If it completes a move, that is played and returned.
    pub fn act(&mut self, id: ActionId) -> Result<Option<G::Move>, Refusal> {
        Ok(self.add_action(id)?.inspect(|&mv| self.push(mv)))
    }

    /// Takes an action, and returns the move that it completes for the caller to play.
    pub(super) fn add_action(&mut self, id: ActionId) -> Result<Option<G::Move>, Refusal> {
        let (seat, legal) = (self.mover()?, self.legal_actions());
        if !legal.contains(&id) {
            return Err(self.refuse_action(seat, id, &legal));
        }
        self.pending.push(id);
        let Entry::Complete(mv) = self.game().enter(self.state(), &self.pending) else {
            return Ok(None);
        };
        self.note_entered(mv);
        let shown = self.pending[..self.pending.len() - 1].into();
        self.entered.retain(|earlier| earlier.seat != seat);
        self.entered.push(Entered { seat, ply: self.plies(), shown });
        Ok(Some(mv))
    }

    /// The actions of the unfinished move.
    pub fn pending(&self) -> &[ActionId] {
        &self.pending
    }

    /// Discards the unfinished move.
    pub fn cancel(&mut self) {
        self.pending.clear();
    }
}
