//! How the bot judges a position, under any card of the family.

mod exchanges;
mod pawns;
mod pieces;
mod standing;
#[cfg(feature = "chess")]
mod variants;
mod weights;

use super::moves::{Batch, Batches, Receiver, Unpack};
use super::sliders::Kernels;
use super::{Bitboard, Chess, Move, MoveKind, Position, Side};
use crate::{Evaluation, MoveSink, Rating, Seat};
use exchanges::rate;
use standing::standing;
#[cfg(feature = "chess")]
pub(super) use variants::VariantJudge;
use weights::ORTHODOX;

/// What a quiet move commonly changes at most.
const SWING: i32 = 90;

/// The evaluation of plain chess.
pub(super) struct Judge;

impl<C: Kernels> Evaluation<Chess<C>> for Judge {
    #[inline(always)]
    fn value(&self, chess: &Chess<C>, position: &Position, seat: Seat) -> i32 {
        let white = chess.mover(&position.board, Side::White);
        for_seat(seat, fading(standing(white, &ORTHODOX, position.turn, [0; 2]), position))
    }

    #[inline(always)]
    fn loud_moves(&self, chess: &Chess<C>, position: &Position, out: &mut impl MoveSink<Move>) {
        let mover = chess.mover(&position.board, position.turn);
        let mut keep = |mv| {
            if exchanges::is_worth_trying(mover, &ORTHODOX, mv) {
                out.push(mv);
            }
        };
        let mut batches = Batches::new();
        chess.list(position, Bitboard::ALL, &mut batches);
        batches.send(&mut Loud { victims: mover.theirs(), out: Unpack(&mut keep) });
    }

    #[inline(always)]
    fn rate(&self, chess: &Chess<C>, position: &Position, mv: Move) -> Option<Rating> {
        Some(rate(chess.mover(&position.board, position.turn), &ORTHODOX, mv))
    }

    #[inline(always)]
    fn is_forcing(&self, chess: &Chess<C>, position: &Position) -> bool {
        let mover = chess.mover(&position.board, position.turn);
        mover.is_attacked(mover.royal_man().first(), position.board.occupied())
    }

    fn pass(&self, _: &Chess<C>, position: &Position) -> Option<Position> {
        after_a_pass(position)
    }

    fn swing(&self) -> Option<i32> {
        Some(SWING)
    }

    fn cost(&self) -> u32 {
        2
    }
}

#[inline(always)]
fn for_seat(seat: Seat, for_white: i32) -> i32 {
    if seat == 0 { for_white } else { -for_white }
}

/// A lead fades as the draw by fifty moves nears, which makes the bot move a pawn in time.
#[inline(always)]
fn fading(value: i32, position: &Position) -> i32 {
    value * (240 - i32::from(position.clock.min(150))) / 240
}

/// A side with only king and pawns would often like to pass, so it proves nothing there.
fn after_a_pass(position: &Position) -> Option<Position> {
    let (board, mut passed) = (&position.board, *position);
    passed.wait();
    passed.end_turn();
    (board.of(position.turn) & !(board.pawns | board.kings)).any().then_some(passed)
}

/// Lets through the captures and the promotions.
struct Loud<R> {
    victims: Bitboard,
    out: R,
}

impl<R: Receiver> Receiver for Loud<R> {
    #[inline(always)]
    fn take(&mut self, mut batch: Batch) {
        if !matches!(batch.kind(), MoveKind::Promotion | MoveKind::EnPassant) {
            batch.targets &= self.victims;
        }
        self.out.take(batch);
    }
}
