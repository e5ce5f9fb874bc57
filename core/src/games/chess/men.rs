//! Sides, kinds of man and squares.

use crate::Seat;
use core::fmt;
use core::ops::Not;

/// White or Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Seat 0.
    White,
    /// Seat 1.
    Black,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// The seat that plays this side.
    #[inline(always)]
    pub const fn seat(self) -> Seat {
        self as Seat
    }

    pub(super) fn name(self) -> &'static str {
        ["White", "Black"][self.seat()]
    }

    /// The first square of this side's rank `n`, counted from 0 at its own edge.
    #[inline(always)]
    pub(super) const fn rank_start(self, n: usize) -> usize {
        (8 * n) ^ (56 * self.seat())
    }

    /// This side's rank `n`, counted from 0 at its own edge.
    #[inline(always)]
    pub(super) const fn rank(self, n: usize) -> u64 {
        0xff << self.rank_start(n)
    }
}

impl Not for Side {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// A kind of man.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// A pawn, `P`.
    Pawn,
    /// A knight, `N`.
    Knight,
    /// A bishop, `B`.
    Bishop,
    /// A rook, `R`.
    Rook,
    /// A queen, `Q`.
    Queen,
    /// A king, `K`.
    King,
    /// Moves as a queen or as a knight.
    Amazon,
}

impl Role {
    /// The men of a chess set, in the order of their discriminants.
    pub(super) const USUAL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// Its upper-case letter in FEN and SAN.
    pub fn letter(self) -> char {
        b"PNBRQKM"[self as usize].into()
    }

    pub(super) fn letter_of(self, side: Side) -> char {
        if side == Side::White { self.letter() } else { self.letter().to_ascii_lowercase() }
    }

    pub(super) fn from_letter(letter: u8) -> Option<Self> {
        Some(match letter.to_ascii_uppercase() {
            b'P' => Self::Pawn,
            b'N' => Self::Knight,
            b'B' => Self::Bishop,
            b'R' => Self::Rook,
            b'Q' => Self::Queen,
            b'K' => Self::King,
            b'M' => Self::Amazon,
            _ => return None,
        })
    }

    pub(super) fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king", "amazon"][self as usize]
    }

    /// How many of them a side has in a chess set.
    pub(super) fn in_a_set(self) -> u32 {
        [8, 2, 2, 2, 1, 1, 0][self as usize]
    }
}

/// A square. It is displayed by its name, such as `e4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square on a file and a rank, both from 0 to 7.
    pub fn new(file: u8, rank: u8) -> Option<Self> {
        (file < 8 && rank < 8).then(|| Self(rank * 8 + file))
    }

    /// 0 for a1, 1 for b1, and so on to 63 for h8: its cell in a view.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn at(index: usize) -> Self {
        Self(index as u8 % 64)
    }

    /// Reads a name in either case.
    pub(super) fn read(name: &[u8]) -> Option<usize> {
        let &[file, rank] = name else { return None };
        Self::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
            .map(Self::index)
    }

    /// Its file's letter and its rank's digit.
    pub(super) fn name(self) -> [char; 2] {
        [(b'a' + self.0 % 8).into(), (b'1' + self.0 / 8).into()]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [file, rank] = self.name();
        write!(f, "{file}{rank}")
    }
}
