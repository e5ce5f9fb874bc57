//! The 28 dominoes, and sets of them.

use crate::game::bits::{nth_one, ones};
use core::fmt;
use core::ops::{BitAnd, BitOr, Sub};

/// A domino. Tiles are numbered 0-0, 1-0, 1-1, 2-0 and so on up to 6-6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

const HALVES: [[u8; 2]; Tile::COUNT] = {
    let (mut halves, mut index) = ([[0, 0]; Tile::COUNT], 1);
    while index < Tile::COUNT {
        let [high, low] = halves[index - 1];
        halves[index] = if high == low { [high + 1, 0] } else { [high, low + 1] };
        index += 1;
    }
    halves
};

const SUITS: [Tiles; 7] = {
    let (mut suits, mut index) = ([Tiles::NONE; 7], 0);
    while index < Tile::COUNT {
        suits[HALVES[index][0] as usize].0 |= 1 << index;
        suits[HALVES[index][1] as usize].0 |= 1 << index;
        index += 1;
    }
    suits
};

impl Tile {
    /// The size of the set.
    pub const COUNT: usize = 28;

    /// Every tile, by its number.
    pub const ALL: [Self; Self::COUNT] = {
        let (mut all, mut index) = ([Self(0); Self::COUNT], 0);
        while index < Self::COUNT {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The tile with these halves, in either order; `None` if one is above 6.
    #[inline]
    pub fn new(a: u8, b: u8) -> Option<Self> {
        let (high, low) = (a.max(b), a.min(b));
        (high <= 6).then(|| Self(high * (high + 1) / 2 + low))
    }

    /// Its number, from 0 to 27.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its halves, the higher first.
    #[inline]
    pub fn halves(self) -> [u8; 2] {
        HALVES[self.index()]
    }

    /// The ways round that it can lie, the higher half first. A double has one.
    #[inline]
    pub fn ways(self) -> impl Iterator<Item = [u8; 2]> {
        let [high, low] = self.halves();
        [[high, low], [low, high]].into_iter().take(2 - usize::from(high == low))
    }

    /// The sum of its halves.
    #[inline]
    pub fn pips(self) -> u8 {
        self.halves()[0] + self.halves()[1]
    }

    /// Reads two halves in the order written: `6-3`, `6:3`, `[6|3]` or `63`.
    pub fn read(text: &str) -> Option<(Self, [u8; 2])> {
        let mut digits = text.bytes().filter(|byte| !b"-:|/[] ".contains(byte));
        let [a, b] = [digits.next()?, digits.next()?].map(|digit| digit.wrapping_sub(b'0'));
        Self::new(a, b).filter(|_| digits.next().is_none()).map(|tile| (tile, [a, b]))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.halves()[0], self.halves()[1])
    }
}

/// A set of tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tiles(u32);

impl Tiles {
    /// No tile.
    pub const NONE: Self = Self(0);
    /// The whole set.
    pub const ALL: Self = Self((1 << Tile::COUNT) - 1);

    /// The seven tiles that show `number`; none if it is above 6.
    #[inline]
    pub fn showing(number: u8) -> Self {
        SUITS.get(usize::from(number)).copied().unwrap_or_default()
    }

    /// The tiles, in the order of their numbers.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Tile> {
        ones(self.0).map(|index| Tile(index as u8))
    }

    /// The tile that has `n` tiles of the set before it.
    #[inline]
    pub fn nth(self, n: usize) -> Option<Tile> {
        (n < self.len()).then(|| Tile(nth_one(self.0.into(), n) as u8))
    }

    /// How many there are.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `tile` is among them.
    #[inline]
    pub fn contains(self, tile: Tile) -> bool {
        !(self & tile.into()).is_empty()
    }

    /// The sum of their pips.
    pub fn pips(self) -> u16 {
        self.iter().map(|tile| u16::from(tile.pips())).sum()
    }
}

impl From<Tile> for Tiles {
    #[inline]
    fn from(tile: Tile) -> Self {
        Self(1 << tile.0)
    }
}

/// A bit for each tile's number, as the [dealer](super::Dealer) takes sets.
impl From<Tiles> for u64 {
    #[inline]
    fn from(tiles: Tiles) -> Self {
        tiles.0.into()
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::NONE, |set, tile| set | tile.into())
    }
}

impl BitOr for Tiles {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Tiles {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Tiles {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
