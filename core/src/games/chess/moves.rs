//! Moves, and the batches in which they are generated.

use super::movegen::Limits;
use super::sliders::{Kernels, Sliders};
use super::{Bitboard, Role, Square};
use crate::MoveSink;
use crate::game::cpu::Cpu;
use arrayvec::ArrayVec;

/// What sort of thing a [`Move`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum MoveKind {
    /// A man goes to another square, and captures what stands there.
    Plain,
    /// A pawn advances two squares.
    DoubleStep,
    /// A pawn captures en passant.
    EnPassant,
    /// A pawn moves or captures, and becomes a piece.
    Promotion,
    /// Castling. The origin is the king's square and the target the rook's.
    Castling,
    /// A man is put on the board from the hand.
    Drop,
    /// The seat cannot move.
    Pass,
    /// An enemy man that failed to capture is removed from the target.
    Huff,
    /// The draw of a start position in Chess960.
    Setup,
}

/// A move of any game of the family. Get one from the list of moves, or from text with
/// [`Notation::read_move`](crate::Notation::read_move).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub struct Move {
    from: Square,
    to: Square,
    pub(super) kind: MoveKind,
    /// What a promotion or a drop puts on the board; otherwise a pawn.
    pub(super) role: Role,
}

const _: () = assert!(size_of::<Move>() == 4);
// The kernel that lists moves writes them as bytes.
const _: () = assert!(MoveKind::Plain as u8 == 0 && Role::Pawn as u8 == 0);

impl Move {
    pub(super) const PASS: Self = Self::new(MoveKind::Pass, Square::A1, Square::A1);

    #[inline(always)]
    pub(super) const fn new(kind: MoveKind, from: Square, to: Square) -> Self {
        Self { from, to, kind, role: Role::Pawn }
    }

    pub(super) const fn drop(role: Role, to: Square) -> Self {
        Self { role, ..Self::new(MoveKind::Drop, Square::A1, to) }
    }

    pub(super) const fn setup(number: usize) -> Self {
        Self::new(MoveKind::Setup, Square::at(number / 64), Square::at(number))
    }

    /// What sort of move it is.
    pub fn kind(self) -> MoveKind {
        self.kind
    }

    /// The square that a man leaves.
    pub fn origin(self) -> Option<Square> {
        use MoveKind::{Drop, Huff, Pass, Setup};
        (!matches!(self.kind, Drop | Pass | Huff | Setup)).then_some(self.from)
    }

    /// The square that a man goes to or is huffed on; in castling, the rook's square.
    pub fn target(self) -> Option<Square> {
        (!matches!(self.kind, MoveKind::Pass | MoveKind::Setup)).then_some(self.to)
    }

    /// The piece that a pawn becomes.
    pub fn promotion(self) -> Option<Role> {
        (self.kind == MoveKind::Promotion).then_some(self.role)
    }

    /// The man that is put on the board from the hand.
    pub fn dropped(self) -> Option<Role> {
        (self.kind == MoveKind::Drop).then_some(self.role)
    }

    #[inline(always)]
    pub(super) fn from(self) -> Square {
        self.from
    }

    #[inline(always)]
    pub(super) fn to(self) -> Square {
        self.to
    }

    pub(super) fn setup_number(self) -> usize {
        self.from.index() * 64 + self.to.index()
    }

    /// Where the king and the rook stand after this castling.
    #[inline(always)]
    pub(super) fn castled(self) -> (Square, Square) {
        let home = |file| self.from.on_file(file);
        if self.to > self.from { (home(6), home(5)) } else { (home(2), home(3)) }
    }

    /// The square of the pawn that this move takes en passant.
    #[inline(always)]
    pub(super) fn passed_pawn(self) -> Square {
        self.to.en_passant_partner()
    }
}

/// Moves that differ only in their target: those of one piece, or one step of many pawns.
#[derive(Clone, Copy)]
pub struct Batch {
    pub targets: Bitboard,
    /// The move whose target is a1.
    pattern: Move,
    /// All ones if the origin keeps its distance from the target, and 0 if it is fixed.
    follows: u32,
}

impl Batch {
    /// The moves that are like `pattern` but for the target.
    #[inline(always)]
    pub const fn like(pattern: Move, targets: Bitboard) -> Self {
        Self { targets, pattern, follows: 0 }
    }

    /// The moves and captures of the piece on `from`.
    #[inline(always)]
    pub const fn of_piece(from: Square, targets: Bitboard) -> Self {
        Self::like(Move::new(MoveKind::Plain, from, Square::A1), targets)
    }

    /// Pawns' moves that add `offset` to the number of the square.
    #[inline(always)]
    pub fn of_pawns(kind: MoveKind, offset: u8, targets: Bitboard) -> Self {
        let from = Square::A1.plus(offset.wrapping_neg());
        Self { targets, pattern: Move::new(kind, from, Square::A1), follows: !0 }
    }

    #[inline(always)]
    pub fn promoting_to(self, role: Role) -> Self {
        Self { pattern: Move { kind: MoveKind::Promotion, role, ..self.pattern }, ..self }
    }

    #[inline(always)]
    pub fn kind(self) -> MoveKind {
        self.pattern.kind
    }

    /// The square that all the moves leave, unless they are many pawns'.
    #[inline(always)]
    pub fn origin(self) -> Option<Square> {
        (self.follows == 0).then(|| self.pattern.from())
    }

    #[inline(always)]
    pub fn move_to(self, target: Square) -> Move {
        let from = self.pattern.from.plus(target.index() as u8 & self.follows as u8);
        Move { from, to: target, ..self.pattern }
    }

    /// Drops the moves to `suspects` that `is_legal` rejects.
    #[inline(always)]
    pub fn sift(&mut self, suspects: Bitboard, is_legal: impl Fn(Move) -> bool) {
        for target in self.targets & suspects {
            if !is_legal(self.move_to(target)) {
                self.targets ^= target.bitboard();
            }
        }
    }
}

/// Takes the batches of a position. The list of moves is the batches in order, each from its
/// lowest target up.
pub trait Receiver: Sized {
    fn take(&mut self, batch: Batch);

    /// Takes the single or the double steps of the pawns.
    #[inline(always)]
    fn take_steps(&mut self, batch: Batch) {
        self.take(batch);
    }

    /// Takes the moves of the man on `from`, which are among those that a `role` would have there.
    #[inline(always)]
    fn take_piece(&mut self, _role: Role, from: Square, targets: Bitboard) {
        self.take(Batch::of_piece(from, targets));
    }

    /// Takes the moves of all the sliders.
    #[inline(always)]
    fn take_sliders(&mut self, cpu: impl Kernels, sliders: Sliders, limits: Limits) {
        sliders.moves(cpu, limits, self);
    }
}

/// Counts the moves.
pub struct Tally(pub usize);

impl Receiver for Tally {
    #[inline(always)]
    fn take(&mut self, batch: Batch) {
        self.0 += batch.targets.len() as usize;
    }

    #[inline(always)]
    fn take_sliders(&mut self, cpu: impl Kernels, sliders: Sliders, limits: Limits) {
        self.0 += cpu.count_moves_of(sliders, limits);
    }
}

/// Hands the moves on one by one.
pub struct Unpack<'a, S>(pub &'a mut S);

impl<S: MoveSink<Move>> Receiver for Unpack<'_, S> {
    #[inline(always)]
    fn take(&mut self, batch: Batch) {
        if batch.follows == 0 && batch.pattern.kind == MoveKind::Plain {
            // An inlined sink then knows the kind, and does its work on the origin once.
            for target in batch.targets {
                self.0.push(Move::new(MoveKind::Plain, batch.pattern.from(), target));
            }
        } else {
            for target in batch.targets {
                self.0.push(batch.move_to(target));
            }
        }
    }
}

/// No position has more. A piece gives at most four batches (a queen's two kinds of line, with
/// atomic captures apart), and pawns, castling and drops fewer than 64 together.
const MAX_BATCHES: usize = 4 * 64 + 64;

/// Keeps the batches, on the stack.
pub struct Batches(pub ArrayVec<Batch, MAX_BATCHES>);

impl Receiver for Batches {
    #[inline(always)]
    fn take(&mut self, batch: Batch) {
        self.0.push(batch);
    }
}

impl Batches {
    #[inline(always)]
    pub fn new() -> Self {
        Self(ArrayVec::new())
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        let mut tally = Tally(0);
        self.send(&mut tally);
        tally.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|batch| batch.targets.is_empty())
    }

    #[inline(always)]
    pub fn send(&self, out: &mut impl Receiver) {
        for &batch in &self.0 {
            out.take(batch);
        }
    }

    #[inline(always)]
    pub fn nth(&self, cpu: impl Cpu, mut index: usize) -> Option<Move> {
        for batch in &self.0 {
            match index.checked_sub(batch.targets.len() as usize) {
                Some(rest) => index = rest,
                None => {
                    let target = cpu.nth_bit(batch.targets.0, index as u32);
                    return Some(batch.move_to(Square::at(target as usize)));
                }
            }
        }
        None
    }

    pub fn contains(&self, mv: Move) -> bool {
        self.moves_to(mv.to().bitboard()).any(|listed| listed == mv)
    }

    /// The moves with a target among `targets`.
    pub fn moves_to(&self, targets: Bitboard) -> impl Iterator<Item = Move> {
        let unpack = move |&batch: &Batch| {
            (batch.targets & targets).squares().map(move |target| batch.move_to(target))
        };
        self.0.iter().flat_map(unpack)
    }
}
