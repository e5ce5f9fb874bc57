//! What men are worth, and what a card changes about that.

use crate::games::chess::{Role, Square};
use core::ops::{Add, AddAssign, Mul, Sub};

/// A value with all the pieces on the board, and with none.
#[derive(Clone, Copy, Default)]
pub struct Phased(pub i32, pub i32);

impl Add for Phased {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Phased {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Phased {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<i32> for Phased {
    type Output = Self;

    #[inline(always)]
    fn mul(self, times: i32) -> Self {
        Self(self.0 * times, self.1 * times)
    }
}

pub struct Weights {
    /// By kind of man. A royal man is never counted.
    pub men: [Phased; 7],
    /// How much an attack on the king counts, where 4 is chess.
    pub danger: i32,
    /// Whether the pieces stay in play, so that there is no endgame.
    pub has_no_endgame: bool,
    /// Whether mate is the only way to win, so that too small a lead is none.
    pub needs_mate: bool,
}

pub const ORTHODOX: Weights = Weights {
    men: [
        Phased(85, 110),
        Phased(335, 320),
        Phased(345, 335),
        Phased(470, 560),
        Phased(1_020, 1_030),
        Phased(280, 320),
        Phased(1_450, 1_450),
    ],
    danger: 4,
    has_no_endgame: false,
    needs_mate: true,
};

impl Weights {
    /// What a man counts in an exchange.
    #[inline(always)]
    pub fn price(&self, role: Role) -> i32 {
        let Phased(early, late) = self.men[role as usize];
        (early + late) / 2
    }
}

/// From 0 in a corner to 6 in the centre.
#[inline(always)]
pub fn centrality(square: Square) -> i32 {
    let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
    file.min(7 - file) + rank.min(7 - rank)
}

/// The files and the ranks between two squares.
#[inline(always)]
pub fn offsets(a: Square, b: Square) -> [i32; 2] {
    [a.file().abs_diff(b.file()).into(), a.rank().abs_diff(b.rank()).into()]
}

/// The steps of a king.
#[inline(always)]
pub fn distance(a: Square, b: Square) -> i32 {
    let [files, ranks] = offsets(a, b);
    files.max(ranks)
}
