//! Pawns: how far they have come, how they stand together, and how they shelter their king.

use super::weights::{Phased, distance};
use crate::games::chess::attacks::sideways;
use crate::games::chess::movegen::Mover;
use crate::games::chess::rules::Pawns;
use crate::games::chess::sliders::Kernels;
use crate::games::chess::{Bitboard, Role, Side};

/// By the steps left to promotion, from one up.
const ADVANCE: [Phased; 4] = [Phased(45, 60), Phased(18, 28), Phased(6, 10), Phased(2, 3)];
/// The same, added for a pawn that no pawn can stop.
const PASSED: [Phased; 6] =
    [Phased(50, 100), Phased(35, 70), Phased(18, 42), Phased(5, 24), Phased(0, 12), Phased(0, 8)];
const ISOLATED: Phased = Phased(-11, -11);
const DOUBLED: Phased = Phased(-8, -18);
const GUARDED: Phased = Phased(9, 7);
const ABREAST: Phased = Phased(5, 4);
const IN_THE_CENTRE: Phased = Phased(18, 0);
/// For a passed pawn that the enemy, who has only a king, cannot catch.
const UNSTOPPABLE: Phased = Phased(0, 350);
/// For each file at the king: a pawn next to it, one a step further, and none at all.
const SHELTER: [i32; 3] = [16, 8, -18];

/// All the squares in front of `set`, up the board.
#[inline(always)]
fn ahead(set: Bitboard) -> Bitboard {
    let mut bits = set.0 << 8;
    for shift in [8, 16, 32] {
        bits |= bits << shift;
    }
    Bitboard(bits)
}

#[inline(always)]
fn behind(set: Bitboard) -> Bitboard {
    ahead(set.mirrored()).mirrored()
}

/// The files that hold any of `set`.
#[inline(always)]
pub fn files_of(set: Bitboard) -> Bitboard {
    ahead(set) | set | behind(set)
}

#[inline(always)]
pub fn value<C: Kernels>(mover: Mover<'_, C>) -> Phased {
    let (rules, pawns) = (mover.pawns(), mover.board.pawns & mover.ours());
    let mut value = GUARDED * (rules.attacks(pawns) & pawns).len() as i32;
    if !rules.promote_to.is_empty() {
        let mut squares = rules.promote_on;
        for advance in ADVANCE {
            squares = rules.step.back(squares) & !rules.promote_on;
            value += advance * (squares & pawns).len() as i32;
        }
    }
    if rules.step == Pawns::usual(mover.us).step {
        value += on_files(mover);
    }
    value
}

/// What holds only of pawns that walk up the files.
#[inline(always)]
fn on_files<C: Kernels>(mover: Mover<'_, C>) -> Phased {
    let upwards = |set: Bitboard| if mover.us == Side::White { set } else { set.mirrored() };
    let men = |side, role| upwards(mover.board.men(side, role));
    let (ours, theirs) = (men(mover.us, Role::Pawn), men(!mover.us, Role::Pawn));
    let (king, their_king) = (men(mover.us, Role::King), men(!mover.us, Role::King));
    let count = |set: Bitboard| (set & ours).len() as i32;
    let mut value = ISOLATED * count(!sideways(files_of(ours)))
        + ABREAST * count(sideways(ours) & !Bitboard::rank(1))
        + IN_THE_CENTRE * count(Bitboard::CENTRE);
    if king.is_empty() {
        return value;
    }
    value += DOUBLED * count(behind(ours));

    let has_only_a_king = (mover.theirs() & !mover.board.pawns).len() == 1 && their_king.any();
    let promotes_last = upwards(mover.pawns().promote_on) == Bitboard::rank(7)
        && !mover.pawns().promote_to.is_empty();
    let passed = ours & !behind(theirs | sideways(theirs) | ours) & !Bitboard::HOME_RANKS;
    for pawn in passed.only_if(promotes_last) {
        let (steps, stop) = (7 - usize::from(pawn.rank()), pawn.plus(8));
        let Phased(early, late) = PASSED[steps - 1];
        let is_blocked = upwards(mover.board.occupied()).contains(stop);
        value += if is_blocked { Phased(early / 2, late / 2) } else { Phased(early, late) };
        if their_king.any() {
            let escort = 2 * distance(their_king.first(), stop) - distance(king.first(), stop);
            value += Phased(0, late * (escort - 3) / 14);
            let chase = distance(their_king.first(), pawn.plus(8 * steps as u8));
            value += UNSTOPPABLE * i32::from(has_only_a_king && chase > steps as i32 + 1);
        }
    }

    let beside = king | sideways(king);
    let (next, further) = (beside | Bitboard(beside.0 << 8), Bitboard(beside.0 << 16));
    let bare = (beside & !behind(ours)).len() as i32;
    value
        + Phased(
            SHELTER[0] * count(next).min(3) + SHELTER[1] * count(further) + SHELTER[2] * bare,
            0,
        )
}
