//! Positions and moves.

use super::bitboard::{Bitboard, Square};
use super::draws::Counts;
use crate::MoveFlags;

/// A colour. White starts at the bottom of the board and goes up the ranks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    /// The side at the bottom.
    #[default]
    White,
    /// The side at the top.
    Black,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// The opponent.
    #[inline(always)]
    pub const fn other(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }

    pub(super) fn name(self) -> &'static str {
        ["White", "Black"][self as usize]
    }

    pub(super) fn letter(self) -> &'static str {
        &self.name()[..1]
    }
}

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// An ordinary piece.
    Man,
    /// A crowned man.
    King,
    /// A second kind of uncrowned piece, with directions of its own.
    Officer,
    /// A general: a crowned officer.
    CrownedOfficer,
}

impl Kind {
    pub(super) const ALL: [Self; 4] = [Self::Man, Self::King, Self::Officer, Self::CrownedOfficer];

    #[inline(always)]
    pub(super) fn is_crowned(self) -> bool {
        matches!(self, Self::King | Self::CrownedOfficer)
    }

    #[inline(always)]
    pub(super) fn is_officer(self) -> bool {
        matches!(self, Self::Officer | Self::CrownedOfficer)
    }

    #[inline(always)]
    pub(super) fn crowned(self) -> Self {
        if self.is_officer() { Self::CrownedOfficer } else { Self::King }
    }
}

/// The pieces, as the side to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Pieces<B> {
    pub own: B,
    pub foe: B,
    /// The crowned pieces of both sides.
    pub kings: B,
    pub officers: B,
}

impl<B: Bitboard> Pieces<B> {
    #[inline(always)]
    pub fn all(&self) -> B {
        self.own | self.foe
    }

    /// The pieces of one kind, of both sides.
    #[inline(always)]
    pub fn of_kind(&self, kind: Kind) -> B {
        let kings = if kind.is_crowned() { self.kings } else { !self.kings };
        self.all() & kings & if kind.is_officer() { self.officers } else { !self.officers }
    }

    #[inline(always)]
    pub fn kind_on(&self, square: Square) -> Kind {
        Kind::ALL[usize::from(self.kings.has(square)) + 2 * usize::from(self.officers.has(square))]
    }

    #[inline(always)]
    pub fn lift(&mut self, taken: B) {
        self.foe = self.foe & !taken;
        self.kings = self.kings & !taken;
        self.officers = self.officers & !taken;
    }

    /// Makes one piece's move, and leaves the turn where it is.
    #[inline(always)]
    pub fn play(&mut self, mv: DraughtsMove<B>) {
        let (from, to) = (B::of(mv.from), B::of(mv.to));
        self.lift(mv.captured);
        self.own = self.own ^ from ^ to;
        self.kings = (self.kings & !from) | to.only_if(mv.crowns | (self.kings & from).any());
        self.officers = (self.officers & !from) | to.only_if((self.officers & from).any());
    }

    #[inline(always)]
    pub fn turned(self) -> Self {
        Self { own: self.foe, foe: self.own, ..self }
    }
}

/// A king's steps in a row, where their number is limited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Run {
    pub king: Square,
    pub steps: u8,
}

impl Run {
    pub const LIMIT: u8 = 3;

    /// The king, if it may not step again.
    #[inline(always)]
    pub fn resting<B: Bitboard>(self) -> B {
        B::of(self.king).only_if(self.steps == Self::LIMIT)
    }
}

/// A position. [`Draughts::piece_at`](super::Draughts::piece_at) reads its squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DraughtsState<B = u64> {
    pub(super) pieces: Pieces<B>,
    /// The men of both sides that carry a mark, or have a reserve behind them.
    pub(super) tagged: B,
    /// The enemy pieces of which one must be huffed now.
    pub(super) huffable: B,
    pub(super) quiet: u16,
    pub(super) side: Side,
    /// Whether White, and Black, has yet to name its mark or its reserves.
    pub(super) unnamed: [bool; 2],
    /// White's turns so far, up to [`Draughts::counted_turns`](super::Draughts::counted_turns).
    pub(super) turns: u8,
    pub(super) runs: [Run; 2],
    /// For each of the federation's endings, the positions since its count began, or 0.
    pub(super) endings: Counts,
}

impl<B: Bitboard> DraughtsState<B> {
    /// The side that moves next, once any marks or reserves are named.
    pub fn side_to_move(&self) -> Side {
        self.side
    }

    /// How many uncrowned pieces `side` has.
    pub fn men(&self, side: Side) -> u32 {
        (self.of(side) & !self.pieces.kings).count()
    }

    /// How many crowned pieces `side` has.
    pub fn kings(&self, side: Side) -> u32 {
        (self.of(side) & self.pieces.kings).count()
    }

    /// The turns in a row that have brought no progress.
    pub fn quiet_turns(&self) -> u16 {
        self.quiet
    }

    #[inline(always)]
    pub(super) fn of(&self, side: Side) -> B {
        if side == self.side { self.pieces.own } else { self.pieces.foe }
    }

    pub(super) fn put(&mut self, side: Side, kind: Kind, squares: B) {
        let pieces = &mut self.pieces;
        pieces.own = pieces.own | squares.only_if(side == self.side);
        pieces.foe = pieces.foe | squares.only_if(side != self.side);
        pieces.kings = pieces.kings | squares.only_if(kind.is_crowned());
        pieces.officers = pieces.officers | squares.only_if(kind.is_officer());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum MoveType {
    /// A piece steps, leaps or captures.
    Play,
    /// Two pieces do; `captured` is what both take.
    Pair {
        from: Square,
        to: Square,
        crowns: bool,
    },
    /// The piece on `from` is removed for not capturing.
    Huff,
    /// The men on `from` and `to` get reserves, or the man on both a mark.
    Name,
    /// The lone king is put on `to`.
    Place,
    Pass,
}

/// One whole turn, or a huff. [`Draughts::route`](super::Draughts::route) gives its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DraughtsMove<B = u64> {
    pub(super) captured: B,
    pub(super) from: Square,
    pub(super) to: Square,
    pub(super) crowns: bool,
    pub(super) move_type: MoveType,
}

const _: () = assert!(size_of::<DraughtsMove>() == 16 && size_of::<DraughtsState>() == 64);

impl<B: Bitboard> DraughtsMove<B> {
    /// How many pieces it jumps and takes.
    pub fn captures(&self) -> u32 {
        self.captured.count()
    }

    #[inline(always)]
    pub(super) fn flags(&self) -> MoveFlags {
        let crowns = self.crowns || matches!(self.move_type, MoveType::Pair { crowns: true, .. });
        MoveFlags::CAPTURE.only_if(self.captured.any() || self.move_type == MoveType::Huff)
            | MoveFlags::PROMOTION.only_if(crowns)
    }

    #[inline(always)]
    pub(super) fn step(from: Square, to: Square, crowned_on: B) -> Self {
        Self { crowns: crowned_on.has(to), ..Self::doing(MoveType::Play, from, to) }
    }

    #[inline(always)]
    pub(super) fn doing(move_type: MoveType, from: Square, to: Square) -> Self {
        Self { captured: B::NONE, from, to, crowns: false, move_type }
    }

    /// Equal for plays that lead to one position. A round trip leaves no trace of who made it.
    #[inline(always)]
    pub(super) fn result(&self) -> (B, u32) {
        let way = u32::from_be_bytes([1, self.from, self.to, self.crowns.into()]);
        (self.captured, if self.from == self.to && !self.crowns { 0 } else { way })
    }
}
