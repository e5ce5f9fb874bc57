//! What a move wins at once, and whether it keeps it.

use super::weights::{Weights, centrality};
use crate::Rating;
use crate::games::chess::movegen::Mover;
use crate::games::chess::sliders::Kernels;
use crate::games::chess::{Bitboard, Move, MoveKind, Role, Square};

/// Bishop for knight is no loss.
const EVEN_TRADE: i32 = 40;
const CHEAPEST_FIRST: [Role; 7] =
    [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::Amazon, Role::King];

/// The price of the man on `square`, or 0.
#[inline(always)]
fn price_at<C: Kernels>(mover: Mover<'_, C>, weights: &Weights, square: Square) -> i32 {
    mover.board.role_at(square).map_or(0, |role| weights.price(role))
}

/// What is captured, and what a pawn gains by its promotion.
#[inline(always)]
fn booty<C: Kernels>(mover: Mover<'_, C>, weights: &Weights, mv: Move) -> i32 {
    let victim = mover.board.victim(mover.us, mv);
    let captured = if victim.any() { price_at(mover, weights, victim.first()) } else { 0 };
    captured + mv.promotion().map_or(0, |role| weights.price(role) - weights.price(Role::Pawn))
}

/// Whether the mover comes out behind if both sides go on capturing on the target, cheapest man
/// first. Pins are ignored.
#[inline(always)]
fn loses_the_exchange<C: Kernels>(
    mover: Mover<'_, C>,
    weights: &Weights,
    mv: Move,
    booty: i32,
) -> bool {
    let (board, target) = (mover.board, mv.to());
    if mover.royal_man().contains(mv.from()) {
        return false;
    }
    let mut at_stake =
        mv.promotion().map_or(price_at(mover, weights, mv.from()), |role| weights.price(role));
    let mut occupied = board.occupied() & !mv.from().bitboard() & !target.bitboard();
    // The balance is that of the side that captured last, with a tie counted for the mover.
    let (mut last, mut balance) = (mover, 2 * (booty + EVEN_TRADE) + 1);
    loop {
        let holds = balance > 0;
        if !holds || balance > 2 * at_stake {
            return holds != (last.us == mover.us);
        }
        let captors = last.enemy().attackers(target, occupied) & occupied;
        let cheapest = |role: &Role| captors.intersects(board.all(*role));
        let Some(role) = CHEAPEST_FIRST.into_iter().find(cheapest) else {
            return last.us != mover.us;
        };
        occupied ^= (captors & board.all(role)).first().bitboard();
        (last, balance) = (last.enemy(), 2 * at_stake - balance);
        at_stake = if last.rules.is_royal(last.us, role) { 10_000 } else { weights.price(role) };
    }
}

/// Whether a capture or a promotion belongs in the quiescence search.
#[inline(always)]
pub fn is_worth_trying<C: Kernels>(mover: Mover<'_, C>, weights: &Weights, mv: Move) -> bool {
    !is_underpromotion(mover, mv)
        && !loses_the_exchange(mover, weights, mv, booty(mover, weights, mv))
}

#[inline(always)]
fn is_underpromotion<C: Kernels>(mover: Mover<'_, C>, mv: Move) -> bool {
    mv.promotion().is_some_and(|role| !matches!(role, Role::Queen | Role::Amazon))
        && mover.pawns().promote_to.contains(Role::Queen)
}

#[inline(always)]
pub fn id_of(mv: Move) -> u16 {
    let origin = if mv.kind == MoveKind::Drop { 64 + mv.role as usize } else { mv.from().index() };
    (origin << 6 | mv.to().index()) as u16
}

#[inline(always)]
pub fn rate<C: Kernels>(mover: Mover<'_, C>, weights: &Weights, mv: Move) -> Rating {
    let (id, booty) = (id_of(mv), booty(mover, weights, mv));
    if booty == 0 || mv.origin().is_none() {
        let their_pawns = mover.board.pawns & mover.theirs();
        let unsafe_squares = match mover.board.pawns.contains(mv.from()) {
            true => Bitboard::EMPTY,
            false => mover.enemy().pawns().attacks(their_pawns),
        };
        let risk = i32::from(unsafe_squares.contains(mv.to()))
            - i32::from(unsafe_squares.contains(mv.from()));
        let promise = 20 * (centrality(mv.to()) - centrality(mv.from())) - 600 * risk;
        return Rating { id, gain: 0, promise: promise as i16 };
    }
    let gain = if is_worth_trying(mover, weights, mv) { booty } else { -1 };
    Rating { id, gain: gain as i16, promise: -price_at(mover, weights, mv.from()) as i16 }
}
