//! From clicks to actions.

use super::regions::{Regions, Target, Targets};
use super::{Bounds, Picture};
use crate::view::Shortcut;
use crate::{Action, ActionId};
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

/// A legal action, and how it is clicked.
#[derive(Clone, Debug)]
pub(super) struct Offer {
    pub id: ActionId,
    pub targets: Targets,
    /// What it shows in a menu or on a button, if it can come to that.
    pub face: Option<Face>,
    shortcut: Option<Box<Shortcut>>,
}

#[derive(Clone, Debug)]
pub(super) struct Face {
    pub label: String,
    /// The kind of piece that is chosen, with its own label.
    pub piece: Option<(usize, Option<String>)>,
}

/// One action being chosen among the legal ones, click by click.
#[derive(Clone, Debug)]
pub(super) struct Choosing {
    pub regions: Regions,
    /// In the order of their targets.
    pub offers: Vec<Offer>,
    /// What has been clicked.
    pub chosen: Targets,
    /// The landings of a chain of jumps that is being clicked hop by hop.
    pub hops: Targets,
    /// The offers that no further click on the table tells apart.
    pub menu: Vec<usize>,
    /// Where the offers lie that are drawn as items of the menu or as buttons.
    pub items: Vec<(Bounds, usize)>,
}

impl Choosing {
    pub fn new(
        picture: &Picture<'_>,
        regions: Regions,
        actions: &[(ActionId, Action<usize>)],
    ) -> Self {
        let mut aimed: Vec<_> =
            actions.iter().map(|(id, action)| (regions.targets_of(action), *id, action)).collect();
        aimed.sort_by(|a, b| a.0.cmp(&b.0));
        let mut offers = Vec::with_capacity(aimed.len());
        for alike in aimed.chunk_by(|a, b| a.0 == b.0) {
            for (targets, id, action) in alike {
                let piece = |kind| (kind, picture.mark_of(&picture.view.layout.pieces[kind]));
                let face = (alike.len() > 1 || targets.is_empty()).then(|| Face {
                    label: action.label_in(picture.language),
                    piece: action.piece.map(piece),
                });
                let shortcut = action.shortcut.clone();
                offers.push(Offer { id: *id, targets: targets.clone(), face, shortcut });
            }
        }
        let (chosen, hops, menu, items) = Default::default();
        let mut choosing = Self { regions, offers, chosen, hops, menu, items };
        choosing.restart();
        choosing
    }

    /// Where only one piece can move, it is picked up already. Where there is only a piece to
    /// choose, its menu is open.
    pub fn restart(&mut self) {
        self.chosen.clear();
        self.hops.clear();
        self.menu.clear();
        let mut on_table = self.offers.iter().filter(|offer| !offer.targets.is_empty());
        match on_table.next() {
            Some(first) if first.targets.len() > 1 => {
                if on_table.all(|other| other.targets[0] == first.targets[0]) {
                    self.chosen.push(first.targets[0]);
                }
            }
            Some(_) => {}
            None if self.offers.iter().all(Offer::is_button) => {}
            None => self.menu.extend(0..self.offers.len()),
        }
    }

    pub fn hit(&self, x: f32, y: f32) -> Vec<ActionId> {
        if let Some(id) = self.item_at(x, y) {
            return alloc::vec![id];
        }
        let under = self.regions.under(x, y);
        let is_hit = |offer: &&Offer| offer.targets.iter().any(|target| under.contains(target));
        let mut ids: Vec<_> = self.offers.iter().filter(is_hit).map(|offer| offer.id).collect();
        ids.sort_unstable();
        ids
    }

    fn item_at(&self, x: f32, y: f32) -> Option<ActionId> {
        let (_, offer) = self.items.iter().rfind(|(area, _)| area.contains(x, y))?;
        Some(self.offers[*offer].id)
    }

    /// The offers that begin with what has been clicked, by their index.
    fn open(&self) -> impl Iterator<Item = (usize, &Offer)> {
        let fits =
            |offer: &Offer| !offer.targets.is_empty() && offer.targets.starts_with(&self.chosen);
        self.offers.iter().enumerate().filter(move |(_, offer)| self.menu.is_empty() && fits(offer))
    }

    /// The targets at which a click leads on. An action that ends where others go on takes a second
    /// click on its last.
    pub fn next(&self) -> Vec<Target> {
        let next =
            |(_, offer): (_, &Offer)| offer.targets[self.chosen.len().min(offer.targets.len() - 1)];
        let mut targets: Vec<_> = self.open().map(next).collect();
        targets.dedup();
        targets
    }

    pub fn click(&mut self, x: f32, y: f32) -> Option<ActionId> {
        if let Some(id) = self.item_at(x, y) {
            self.restart();
            return Some(id);
        }
        let under = self.regions.under(x, y);
        let next = self.next();
        let mut meant = under.iter().filter(|target| next.contains(target));
        match (meant.next(), meant.next()) {
            // The middle of a chain, where the tile fits both ends.
            (Some(&one), Some(&other))
                if [one, other].iter().all(|&it| self.regions.is_end(it)) =>
            {
                None
            }
            (Some(&target), _) if self.hops_on_from(target) => {
                self.hops.push(target);
                None
            }
            (Some(&target), _) => self.advance(target),
            _ => {
                if let Some(id) = self.castling_at(&under) {
                    self.restart();
                    return Some(id);
                }
                let put_down = core::mem::take(&mut self.chosen).first().copied();
                self.restart();
                // Another piece may be picked up in place of the first, but a stray click plays nothing.
                let begins = |&&target: &&Target| {
                    let goes_on =
                        |offer: &Offer| offer.targets.len() > 1 && offer.targets[0] == target;
                    Some(target) != put_down && self.offers.iter().any(goes_on)
                };
                if let Some(&target) = under.iter().find(begins) {
                    self.chosen = Targets::from_slice(&[target]);
                }
                None
            }
        }
    }

    /// The castling of the king that is picked up, if the click is on its other cell.
    fn castling_at(&self, under: &Targets) -> Option<ActionId> {
        let is_meant = |offer: &Offer| match offer.shortcut.as_deref() {
            Some(&Shortcut::Also(cell)) => under.contains(&Target::Cell(cell)),
            _ => false,
        };
        let (_, offer) = self.open().find(|(_, offer)| is_meant(offer))?;
        (!self.chosen.is_empty()).then_some(offer.id)
    }

    /// Whether `target` is one hop from where the piece is, and a further hop leads somewhere new.
    fn hops_on_from(&self, target: Target) -> bool {
        let landing = |target: Target| {
            let offer = self.offers.iter().find(|offer| offer.targets[..] == [target])?;
            let Shortcut::Landing { is_first, onward } = offer.shortcut.as_deref()? else {
                return None;
            };
            Some((*is_first, onward.iter().map(|&cell| Target::Cell(cell))))
        };
        let Some((is_first, mut onward)) = landing(target) else { return false };
        let is_one_hop = self.hops.last().map_or(is_first, |&last| {
            landing(last).is_some_and(|(_, mut onward)| onward.any(|next| next == target))
        });
        is_one_hop && !self.hops.contains(&target) && onward.any(|next| !self.hops.contains(&next))
    }

    fn advance(&mut self, target: Target) -> Option<ActionId> {
        let depth = self.chosen.len();
        let leads_on = self.open().any(|(_, offer)| offer.targets.get(depth) == Some(&target));
        if leads_on {
            self.chosen.push(target);
            if self.open().any(|(_, offer)| offer.targets.len() > depth + 1) {
                return None;
            }
        }
        let whole = self.open().filter(|(_, offer)| offer.targets == self.chosen);
        self.menu = whole.map(|(index, _)| index).collect();
        let [only] = self.menu[..] else { return None };
        self.restart();
        Some(self.offers[only].id)
    }
}

impl Offer {
    /// Whether it names nothing that lies on a table.
    pub fn is_button(&self) -> bool {
        self.targets.is_empty() && self.face.as_ref().is_some_and(|face| face.piece.is_none())
    }
}
