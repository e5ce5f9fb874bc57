//! The hands of all seats.

use super::stock::Unnamed;
use super::{Tile, Tiles};
use crate::kit::fields::{Fields, write_lists};
use crate::{BadPosition, Seat, Seen, Shown};
use alloc::string::String;
use core::ops::Deref;

pub(super) const MAX_SEATS: usize = 5;

/// A hand for each seat. Those beyond the last seat stay empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Hands([Tiles; MAX_SEATS]);

impl Deref for Hands {
    type Target = [Tiles; MAX_SEATS];

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Hands {
    /// Every tile that is held.
    #[inline]
    pub fn all(&self) -> Tiles {
        self.iter().fold(Tiles::NONE, |all, &hand| all | hand)
    }

    #[inline]
    pub fn add(&mut self, seat: Seat, tile: Tile) {
        self.0[seat] = self[seat] | tile.into();
    }

    #[inline]
    pub fn remove(&mut self, seat: Seat, tile: Tile) {
        self.0[seat] = self[seat] - tile.into();
    }

    pub fn remove_all(&mut self, tiles: Tiles) {
        self.0 = self.map(|hand| hand - tiles);
    }

    pub fn holder(&self, tile: Tile) -> Option<Seat> {
        self.iter().position(|hand| hand.contains(tile))
    }

    /// Makes two tiles change places, each in a hand or in the stock.
    pub fn exchange(&mut self, a: Tile, b: Tile) {
        let both = Tiles::from(a) | b.into();
        for hand in self.0.iter_mut().filter(|hand| (**hand & both).len() == 1) {
            *hand = (*hand - both) | (both - *hand);
        }
    }

    /// The seat that gets the next tile while hands of `size` are being dealt.
    #[inline]
    pub fn receiver(&self, seats: usize, size: usize) -> Option<Seat> {
        self[..seats].iter().position(|hand| hand.len() < size)
    }

    /// Whether dealing hands of `size`, seat after seat, comes by these hands.
    pub fn are_dealt_in_order(&self, seats: usize, size: usize) -> bool {
        let receiver = self.receiver(seats, size).unwrap_or(seats);
        self[..receiver].iter().all(|hand| hand.len() == size)
            && self.iter().skip(receiver + 1).all(|hand| hand.is_empty())
    }

    /// Hands of the same sizes, with the lowest tiles in the place of those that are not `seen`.
    pub fn disguised(&self, seen: Tiles) -> Self {
        self.redealt(seen, &mut (Tiles::ALL - seen).iter())
    }

    /// Hands of the same sizes, filled in turn from `tiles` in the place of those not `seen`.
    pub fn redealt(&self, seen: Tiles, tiles: &mut impl Iterator<Item = Tile>) -> Self {
        Self(self.map(|hand| (hand & seen) | tiles.take((hand - seen).len()).collect()))
    }

    /// Adds these hands to what a ply uncovered: a place is a seat, and an item a tile's index.
    pub fn show<M>(&self, mut seen: Seen<M>) -> Seen<M> {
        for (place, hand) in self.iter().enumerate() {
            seen.shown.extend(hand.iter().map(|tile| Shown { place, item: tile.index() }));
        }
        seen
    }

    /// The hands that [`Hands::show`] added.
    pub fn shown(shown: &[Shown]) -> Self {
        let mut hands = Self::default();
        for &Shown { place, item } in shown.iter().filter(|shown| shown.place < MAX_SEATS) {
            Tiles::ALL.nth(item).into_iter().for_each(|tile| hands.add(place, tile));
        }
        hands
    }

    /// Their columns in a table that has those of all tiles for each seat.
    pub fn columns(self) -> impl Iterator<Item = usize> {
        let tiles = self.0.into_iter().enumerate();
        tiles
            .flat_map(|(seat, hand)| hand.iter().map(move |tile| seat * Tile::COUNT + tile.index()))
    }

    pub fn write(&self, seats: usize) -> String {
        write_lists(self[..seats].iter().map(|hand| hand.iter()))
    }

    pub fn read(
        fields: &Fields<'_>,
        name: &str,
        seats: usize,
        unnamed: &mut Unnamed,
    ) -> Result<Self, BadPosition> {
        let mut hands = Self::default();
        for (hand, list) in hands.0.iter_mut().zip(fields.lists(name, seats)?) {
            *hand = unnamed.read_row(list)?.tiles();
        }
        Ok(hands)
    }
}
