//! The sum of both sides' men, blended between middle game and endgame, with the endings in which a
//! lead means more or less than it seems.

use super::weights::{Phased, Weights, centrality, offsets};
use super::{pawns, pieces};
use crate::games::chess::movegen::Mover;
use crate::games::chess::sliders::Kernels;
use crate::games::chess::{Bitboard, Role, Side};

const TEMPO: i32 = 12;
/// The pieces of a full set, by [`force`].
const FULL_FORCE: i32 = 62;
/// Without pawns, a smaller lead in force seldom mates.
const FORCE_TO_MATE: i32 = 4;
/// It makes trading down to a bare king worth the trouble.
const HUNT: i32 = 150;

/// A side's pieces in pawns: 3, 5 and 9.
#[inline(always)]
fn force<C: Kernels>(mover: Mover<'_, C>) -> i32 {
    let count = |set: Bitboard| (set & mover.ours()).len() as i32;
    let board = mover.board;
    3 * (count(board.knights) + count(board.diagonal))
        + 5 * count(board.straight)
        + count(board.diagonal & board.straight)
}

/// White's lead. `in_hand` is how many men each side could drop.
#[inline(always)]
pub fn standing<C: Kernels>(
    white: Mover<'_, C>,
    weights: &Weights,
    turn: Side,
    in_hand: [i32; 2],
) -> i32 {
    let black = white.enemy();
    let Phased(early, late) = pieces::value(white, weights, in_hand[0]) + pawns::value(white)
        - pieces::value(black, weights, in_hand[1])
        - pawns::value(black);
    let forces = [force(white), force(black)];
    let phase =
        if weights.has_no_endgame { FULL_FORCE } else { FULL_FORCE.min(forces[0] + forces[1]) };
    let lead = (early * phase + late * (FULL_FORCE - phase)) / FULL_FORCE;
    let lead = match lead > 0 {
        true => in_the_ending(white, weights, lead, forces),
        false => -in_the_ending(black, weights, -lead, [forces[1], forces[0]]),
    };
    lead + if turn == Side::White { TEMPO } else { -TEMPO }
}

/// What the `lead` of a side is worth, given its force and the enemy's.
#[inline(always)]
fn in_the_ending<C: Kernels>(
    leader: Mover<'_, C>,
    weights: &Weights,
    lead: i32,
    [ours, theirs]: [i32; 2],
) -> i32 {
    let (board, prey) = (leader.board, leader.enemy().royal_man());
    if prey.is_empty() || weights.has_no_endgame {
        return lead;
    }
    let bishops = board.all(Role::Bishop);
    if weights.needs_mate {
        let has_two_knights = ours == 6 && board.men(leader.us, Role::Knight).has_several();
        let is_too_small = ours - theirs < FORCE_TO_MATE || has_two_knights;
        if is_too_small && board.pawns.is_disjoint(leader.ours()) {
            return lead / if ours <= 3 { 16 } else { 4 };
        }
        if [ours, theirs] == [3, 3]
            && (bishops & Bitboard::DARK).len() == 1
            && bishops.has_several()
        {
            return lead / 2;
        }
    }
    let king = board.men(leader.us, Role::King);
    if ours - theirs < FORCE_TO_MATE || theirs > 5 || king.is_empty() {
        return lead;
    }

    // The king is driven to the edge, and by bishop and knight to a corner of the bishop's colour.
    let (prey, [files, ranks]) = (prey.first(), offsets(king.first(), prey.first()));
    let mut hunt = 14 * (6 - centrality(prey)) + 12 * (14 - files - ranks);
    if ours == 6 && (bishops & leader.ours()).len() == 1 {
        let is_dark = (bishops & leader.ours()).intersects(Bitboard::DARK);
        let file = if is_dark { prey.file() } else { 7 - prey.file() };
        hunt += 40 * i32::from((file + prey.rank()).abs_diff(7));
    }
    lead + if theirs == 0 { HUNT + hunt } else { hunt / 2 }
}
