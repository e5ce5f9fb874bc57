//! The small collections that tallies are made of.

use super::state::{MAX_SEATS, Table};
use crate::game::bits::ones;
use core::ops::{Index, IndexMut};

/// A value for each seat. The places beyond the last seat keep their default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySeat<T>(pub [T; MAX_SEATS]);

impl<T: Copy + Default> BySeat<T> {
    /// The same for each of the table's seats.
    pub fn each(table: &Table, value: T) -> Self {
        let mut all = Self::default();
        all.0[..table.players.into()].fill(value);
        all
    }

    #[inline]
    pub fn total(&self) -> i32
    where
        T: Into<i32>,
    {
        self.0.iter().map(|&value| value.into()).sum()
    }
}

// The remainder changes no seat's number, and spares the bounds check.
impl<T> Index<u8> for BySeat<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, seat: u8) -> &T {
        &self.0[usize::from(seat) % MAX_SEATS]
    }
}

impl<T> IndexMut<u8> for BySeat<T> {
    #[inline(always)]
    fn index_mut(&mut self, seat: u8) -> &mut T {
        &mut self.0[usize::from(seat) % MAX_SEATS]
    }
}

/// Numbers below 16: seats, faces, places, tiles or the parts of a drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Set(u16);

impl Set {
    pub const EMPTY: Self = Self(0);

    /// The numbers whose bits are set.
    #[inline]
    pub const fn of_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The numbers from `first` to `last`; none if `last` is the one before `first`.
    #[inline]
    pub const fn span(first: u8, last: u8) -> Self {
        Self(((2_u32 << last) - (1 << first)) as u16)
    }

    #[inline]
    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    #[inline]
    pub fn contains(self, number: u8) -> bool {
        self.0 >> number & 1 == 1
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Adds `number`, or takes it out if it is there.
    #[inline]
    pub fn toggle(&mut self, number: u8) {
        self.0 ^= 1 << number;
    }

    /// Lowest first.
    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u8> {
        ones(self.0).map(|number| number as u8)
    }
}

impl FromIterator<u8> for Set {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(numbers: I) -> Self {
        Self(numbers.into_iter().fold(0, |bits, number| bits | 1 << number))
    }
}
