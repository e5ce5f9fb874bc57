//! Tiles that lie a certain way round, and rows of them.

use super::{Tile, Tiles};
use core::fmt;
use core::ops::Deref;

/// How many numbers a half can show.
pub(super) const NUMBERS: u8 = 7;

/// A tile that lies a certain way round: `3-6` and `6-3` are one tile, but differ here.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Halves(u8);

impl Halves {
    /// `tile` with the half `first` first, if it has such a half.
    pub fn new(tile: Tile, first: u8) -> Option<Self> {
        tile.halves().contains(&first).then(|| Self::of(first, tile.pips() - first))
    }

    #[inline]
    pub(super) fn of(first: u8, second: u8) -> Self {
        Self(first << 3 | second)
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        Tile::read(text).map(|(_, [first, second])| Self::of(first, second))
    }

    /// The half that is written first.
    #[inline]
    pub fn first(self) -> u8 {
        self.0 >> 3
    }

    /// The other half.
    #[inline]
    pub fn second(self) -> u8 {
        self.0 & 7
    }

    /// The tile.
    #[inline]
    pub fn tile(self) -> Tile {
        Tile::new(self.first(), self.second()).expect("a half shows at most 6")
    }

    #[inline]
    pub(super) fn flipped(self) -> Self {
        Self::of(self.second(), self.first())
    }

    #[inline]
    pub(super) fn is_double(self) -> bool {
        self.first() == self.second()
    }

    /// Both ways round of `tile`, the higher half first; a double has one.
    #[inline]
    pub(super) fn ways(tile: Tile) -> impl Iterator<Item = Self> {
        tile.ways().map(|[first, second]| Self::of(first, second))
    }
}

/// The tile as it is named, higher half first.
impl From<Tile> for Halves {
    #[inline]
    fn from(tile: Tile) -> Self {
        Self::of(tile.halves()[0], tile.halves()[1])
    }
}

impl fmt::Display for Halves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first(), self.second())
    }
}

impl fmt::Debug for Halves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Up to `N` tiles in order. Unused places are kept blank, so that equal rows compare equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Row<const N: usize = { Tile::COUNT }> {
    places: [Halves; N],
    len: u8,
}

impl<const N: usize> Default for Row<N> {
    fn default() -> Self {
        Self { places: [Halves::default(); N], len: 0 }
    }
}

impl<const N: usize> Deref for Row<N> {
    type Target = [Halves];

    #[inline]
    fn deref(&self) -> &[Halves] {
        &self.places[..self.len.into()]
    }
}

impl<const N: usize> Row<N> {
    #[inline]
    pub fn push(&mut self, halves: Halves) {
        self.places[usize::from(self.len)] = halves;
        self.len += 1;
    }

    #[inline]
    pub fn insert(&mut self, index: usize, halves: Halves) {
        self.places.copy_within(index..self.len.into(), index + 1);
        self.places[index] = halves;
        self.len += 1;
    }

    #[inline]
    pub fn remove(&mut self, index: usize) -> Halves {
        let removed = self.places[index];
        self.places.copy_within(index + 1..self.len.into(), index);
        self.pop();
        removed
    }

    #[inline]
    pub fn pop(&mut self) {
        self.len -= 1;
        self.places[usize::from(self.len)] = Halves::default();
    }

    pub fn tiles(&self) -> Tiles {
        self.iter().map(|halves| halves.tile()).collect()
    }
}
