//! The ways in which players click an action besides its own cells, as the game's effects tell them.

use super::TypedMatch;
use crate::view::{EffectKind, Entry, PieceShape, Scene, Shortcut};
use crate::{Action, ActionId, Effect, Playable};
use alloc::boxed::Box;
use alloc::vec::Vec;

type Offers = [(ActionId, Action<usize>)];

impl<G: Playable> TypedMatch<G> {
    pub(super) fn add_shortcuts(&self, offers: &mut Offers) {
        match self.pending() {
            // Trying a move might show what it would uncover.
            _ if offers.is_empty() || self.game().has_secrets() => {}
            [] => self.add_castlings(offers),
            [_] if self.game().has_routes() => self.add_landings(offers),
            _ => {}
        }
    }

    /// How the pieces move, if the action completes a move.
    fn movements(&self, id: ActionId) -> Vec<Effect<usize>> {
        let run = [self.pending(), &[id]].concat();
        let Entry::Complete(mv) = self.game().enter(self.state(), &run) else { return Vec::new() };
        let mut effects = self.game().effects(self.state(), mv, None);
        effects.retain(|effect| effect.kind == EffectKind::Moved);
        effects
    }

    fn add_castlings(&self, offers: &mut Offers) {
        let (layout, mut scene) = (self.layout(), Scene::default());
        let is_king = |kind: usize| layout.pieces[kind].shape == PieceShape::King;
        if !(0..layout.pieces.len()).any(is_king) {
            return;
        }
        self.game().scene(self.state(), None, &mut scene);
        for king in scene.pieces.iter().filter(|placed| is_king(placed.piece)) {
            for (id, action) in offers.iter_mut().filter(|it| it.1.origin == Some(king.cell)) {
                let moved = self.movements(*id);
                let is_partners = |it: &&Effect<usize>| {
                    it.origin != action.origin
                        && layout.pieces[it.piece].seat == layout.pieces[king.piece].seat
                };
                let Some(partner) = moved.iter().find(is_partners) else { continue };
                let kings = moved.iter().find(|it| it.origin == action.origin);
                let other = if action.target == partner.origin {
                    kings.and_then(|it| it.target).filter(|&cell| cell != king.cell)
                } else {
                    partner.origin
                };
                action.shortcut = other.map(|cell| Box::new(Shortcut::Also(cell)));
            }
        }
    }

    /// Where a piece has been picked up and one action names the end of its whole chain, the game
    /// reads a longer route as that move, and refuses one that no chain takes.
    fn add_landings(&self, offers: &mut Offers) {
        let layout = self.layout();
        let ends = offers.iter().filter(|(_, action)| action.origin.is_none());
        let ends: Vec<usize> = ends.filter_map(|(_, action)| action.target).collect();
        for (id, action) in offers.iter_mut().filter(|(_, action)| action.origin.is_none()) {
            let hops = self.movements(*id);
            let Some(start) = hops.first().and_then(|hop| hop.origin) else { continue };
            let route = || [start].into_iter().chain(hops.iter().filter_map(|hop| hop.target));
            let goes_on = |&end: &usize| {
                let names = route().chain([end]).map(|cell| layout.cells[cell].name.as_str());
                self.game().read_move(self.state(), &names.collect::<Vec<_>>().join("-")).is_ok()
            };
            let others = ends.iter().copied().filter(|&end| Some(end) != action.target);
            let onward = others.filter(goes_on).collect();
            action.shortcut =
                Some(Box::new(Shortcut::Landing { is_first: hops.len() == 1, onward }));
        }
    }
}
