//! What sort of move a move is, and perft's count of each sort.

use super::attacks::{bishop_attacks, reach, rook_attacks};
use super::movegen::Mover;
use super::moves::{Batch, Receiver};
use super::sliders::Kernels;
use super::state::Board;
use super::{Bitboard, Chess, Move, MoveKind, Position, Side, Variant, VariantPosition};
use crate::{Game, MoveFlags, PerftStats};

/// All but the checks, which depend on the position that the move makes.
#[inline(always)]
fn flags_of_kind(board: &Board, us: Side, mv: Move) -> MoveFlags {
    MoveFlags::CAPTURE.only_if(mv.kind != MoveKind::Drop && board.victim(us, mv).any())
        | MoveFlags::EN_PASSANT.only_if(mv.kind == MoveKind::EnPassant)
        | MoveFlags::CASTLING.only_if(mv.kind == MoveKind::Castling)
        | MoveFlags::PROMOTION.only_if(mv.kind == MoveKind::Promotion)
        | MoveFlags::DROP.only_if(mv.kind == MoveKind::Drop)
}

/// The sort of check that `checkers`, of which there is one at least, give after `mv`.
#[inline(always)]
fn flags_of_check(checkers: Bitboard, mv: Move) -> MoveFlags {
    let moved = if mv.kind == MoveKind::Castling { mv.castled().1 } else { mv.to() };
    MoveFlags::CHECK
        | MoveFlags::DISCOVERED_CHECK.only_if(checkers != moved.bitboard())
        | MoveFlags::DOUBLE_CHECK.only_if(checkers.has_several())
}

impl<C: Kernels> Variant<C> {
    #[inline(always)]
    pub(super) fn flags(&self, state: &VariantPosition, mv: Move) -> MoveFlags {
        let (us, mut after) = (state.position.turn, *state);
        self.apply(&mut after, mv);
        let (flags, board) = (flags_of_kind(&state.position.board, us, mv), &after.position.board);
        let mover = self.mover(board, us);
        let royal = mover.enemy().royal_man();
        let attackers = mover.attackers(royal.first(), board.occupied()).only_if(royal.any());
        if attackers.is_empty() || !self.is_in_check(board, !us) {
            return flags;
        }
        let harmless = mover.royal_man().only_if(self.rules.explosions);
        let is_mate = after.position.turn != us && self.is_checkmate(&after);
        flags | flags_of_check(attackers & !harmless, mv) | MoveFlags::MATE.only_if(is_mate)
    }

    #[inline(never)]
    fn is_checkmate(&self, state: &VariantPosition) -> bool {
        self.outcome(state).is_some_and(|outcome| outcome.reason() == "checkmate")
    }
}

impl<C: Kernels> Chess<C> {
    #[inline(always)]
    pub(super) fn flags(&self, position: &Position, mv: Move) -> MoveFlags {
        let (us, mut after) = (position.turn, *position);
        self.apply(&mut after, mv);
        let (flags, mover) = (flags_of_kind(&position.board, us, mv), self.mover(&after.board, us));
        match mover.attackers(mover.enemy().royal_man().first(), after.board.occupied()) {
            Bitboard::EMPTY => flags,
            checkers => {
                let is_mate = self.count_moves(&after) == 0;
                flags | flags_of_check(checkers, mv) | MoveFlags::MATE.only_if(is_mate)
            }
        }
    }

    /// A call of its own, or the generator would hold a copy of `flags` for each kind of batch.
    #[inline(never)]
    fn count_in_full(&self, cpu: C, position: &Position, batch: Batch, stats: &mut PerftStats) {
        cpu.enter(
            #[inline(always)]
            || {
                for target in batch.targets {
                    stats.count(self.flags(position, batch.move_to(target)));
                }
            },
        );
    }
}

/// Counts whole batches, and makes only the moves that are special or might give check.
pub struct Sorter<'a, C> {
    game: &'a Chess<C>,
    mover: Mover<'a, C>,
    position: &'a Position,
    stats: &'a mut PerftStats,
    /// The squares from which a pawn, a knight, a bishop and a rook give check.
    checking: [Bitboard; 4],
    /// The lines from the enemy king to our sliders that only one man blocks.
    uncovering: Bitboard,
}

impl<'a, C: Kernels> Sorter<'a, C> {
    #[inline(always)]
    pub fn new(game: &'a Chess<C>, position: &'a Position, stats: &'a mut PerftStats) -> Self {
        let mover = game.mover(&position.board, position.turn);
        let (king, occupied) = (mover.enemy().royal_man().first(), position.board.occupied());
        let checking = [
            mover.pawns().attacking(king.bitboard()),
            reach(king).knight,
            bishop_attacks(mover.cpu, king, occupied),
            rook_attacks(mover.cpu, king, occupied),
        ];
        let pins = mover.enemy().limits(king);
        let uncovering = (pins.straight_pins | pins.diagonal_pins) & (checking[2] | checking[3]);
        Self { game, mover, position, stats, checking, uncovering }
    }

    /// The targets of `batch` on which its move may be more than a step or a capture.
    #[inline(always)]
    fn suspects(&self, batch: Batch) -> Bitboard {
        let (board, [pawn, knight, bishop, rook]) = (self.mover.board, self.checking);
        let men = batch.origin().map_or(board.pawns & self.mover.ours(), |from| from.bitboard());
        let is_special = !matches!(batch.kind(), MoveKind::Plain | MoveKind::DoubleStep);
        Bitboard::ALL.only_if(is_special | men.intersects(self.uncovering))
            | pawn.only_if(men.intersects(board.pawns))
            | knight.only_if(men.intersects(board.knights))
            | bishop.only_if(men.intersects(board.diagonal))
            | rook.only_if(men.intersects(board.straight))
    }
}

impl<C: Kernels> Receiver for Sorter<'_, C> {
    #[inline(always)]
    fn take(&mut self, mut batch: Batch) {
        let plain = batch.targets & !self.suspects(batch);
        self.stats.nodes += u64::from(plain.len());
        self.stats.captures += u64::from((plain & self.mover.theirs()).len());
        batch.targets ^= plain;
        if batch.targets.any() {
            self.game.count_in_full(self.mover.cpu, self.position, batch, self.stats);
        }
    }
}
