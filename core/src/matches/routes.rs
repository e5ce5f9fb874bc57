//! The way that a move was entered, where it has several. That is kept as text beside the ply.

use super::TypedMatch;
use crate::game::sorting::sort_distinct;
use crate::view::Scene;
use crate::{ActionId, Effect, Entry, Notation, Playable, Seat};
use alloc::string::String;
use alloc::vec::Vec;

/// The places that a move's text or an action's label names.
fn places(text: &str) -> impl Iterator<Item = &str> {
    let is_mark = |sign: char| !sign.is_ascii_alphanumeric() || sign.eq_ignore_ascii_case(&'x');
    text.split(is_mark).filter(|word| !word.is_empty())
}

impl<G: Notation> TypedMatch<G> {
    /// Notes for the next ply that `mv` was written as `text`, if that can name another route.
    #[inline]
    pub(super) fn note_written(&mut self, mv: G::Move, text: &str) {
        let game = self.game();
        if game.has_routes()
            && places(text).nth(2).is_some()
            && !places(text).eq(places(&game.move_text(self.state(), mv)))
        {
            self.history.note_route(crate::game::text::tidy(text).as_ref().into());
        }
    }
}

impl<G: Playable> TypedMatch<G> {
    /// Notes for the next ply that the pending actions made `mv`, unless they are the usual ones.
    pub(super) fn note_entered(&mut self, mv: G::Move) {
        let (game, mut usual) = (self.game(), Vec::new());
        if self.pending.len() < 2 || !game.has_routes() {
            return;
        }
        game.actions_of(self.state(), mv, &mut usual);
        if usual != self.pending {
            let labels: Vec<String> =
                self.pending.iter().map(|&id| game.action(id).label).collect();
            self.history.note_route(labels.join(" ").into());
        }
    }

    /// What `viewer` saw happen to the pieces in `ply`, which was played in `state`.
    pub(super) fn piece_effects(
        &self,
        ply: usize,
        state: &G::State,
        viewer: Option<Seat>,
    ) -> Vec<Effect<usize>> {
        let (game, mv) = (self.game(), self.history.move_at(ply));
        // No log holds a route, so a resample would not have it.
        let route = self.history.route_at(ply).filter(|_| game.has_routes() && !game.has_secrets());
        let along = |route: &str| {
            let (places, mut actions) = (places(route).collect::<Vec<_>>(), Vec::new());
            let is_a_seats = matches!(game.turn(state), crate::Turn::Seat(_));
            if is_a_seats && self.spell(state, mv, &places, 0, &mut actions) {
                return Some(self.shown_by(state, &actions, viewer).1);
            }
            let is_its_text = game.read_move(state, route).is_ok_and(|read| read == mv);
            is_its_text.then(|| game.effects_along(state, mv, route))?
        };
        route.and_then(|route| along(route)).unwrap_or_else(|| game.effects(state, mv, viewer))
    }

    /// Extends `actions`, which have named so many of the `places`, to a run that names the rest
    /// and makes `mv`. A route leaves out where a hop starts, and buttons such as `done`.
    fn spell(
        &self,
        state: &G::State,
        mv: G::Move,
        written: &[&str],
        named: usize,
        actions: &mut Vec<ActionId>,
    ) -> bool {
        let mut next = match self.game().enter(state, actions) {
            Entry::Complete(made) => return made == mv && named == written.len(),
            Entry::Open(next) => next,
        };
        sort_distinct(&mut next, |&action| action);
        next.dedup();
        let are_at = |start: usize, words: &[&str]| {
            let there = written.get(start..start + words.len())?;
            let is_match = there.iter().zip(words).all(|(a, b)| a.eq_ignore_ascii_case(b));
            is_match.then_some(start + words.len())
        };
        next.into_iter().any(|id| {
            let action = self.game().action(id);
            let words: Vec<&str> = places(&action.label).collect();
            let shortened = || match (action.origin, action.target) {
                (Some(_), Some(_)) => are_at(named.checked_sub(1)?, &words),
                (None, None) => Some(named),
                _ => are_at(named, words.last_chunk::<1>()?),
            };
            let Some(named) = are_at(named, &words).or_else(shortened) else { return false };
            actions.push(id);
            self.spell(state, mv, written, named, actions) || actions.pop().is_none()
        })
    }

    /// The scene of `state` with `actions` shown, and what they did to its pieces.
    pub(super) fn shown_by(
        &self,
        state: &G::State,
        actions: &[ActionId],
        viewer: Option<Seat>,
    ) -> (Scene, Vec<Effect<usize>>) {
        let mut scene = Scene::of(self.game(), state, viewer);
        if actions.is_empty() {
            return (scene, Vec::new());
        }
        let effects = scene.record(|scene| self.game().show_pending(state, actions, scene));
        (scene, effects)
    }
}
