//! Pieces: where they stand, how freely they move, and what they threaten.

use super::pawns::files_of;
use super::weights::{Phased, Weights, centrality};
use crate::games::chess::attacks::{king_attacks, piece_attacks};
use crate::games::chess::movegen::Mover;
use crate::games::chess::sliders::Kernels;
use crate::games::chess::{Bitboard, Role};

const BISHOP_PAIR: Phased = Phased(28, 50);
const UNDEVELOPED: Phased = Phased(-14, 0);
/// For a rook's file without own pawns, and again without the enemy's.
const OPEN_FILE: Phased = Phased(15, 5);
const ROOK_ON_THE_SEVENTH: Phased = Phased(12, 18);
const ATTACKED_BY_A_PAWN: Phased = Phased(40, 30);
const HEAVY_ATTACKED_BY_A_MINOR: Phased = Phased(28, 20);
/// By file, for a king that has stayed at home while there are pieces about.
const KING_AT_HOME: [i32; 8] = [12, 32, 18, -18, -6, -12, 34, 16];
const KING_PER_RANK_ABROAD: i32 = -24;

struct Traits {
    role: Role,
    /// For each step nearer to the centre.
    central: Phased,
    /// For each move more than `usual_moves`.
    mobile: Phased,
    usual_moves: i32,
    /// How much it adds to an attack on the king.
    menace: i32,
}

const fn traits(
    role: Role,
    central: Phased,
    mobile: Phased,
    usual_moves: i32,
    menace: i32,
) -> Traits {
    Traits { role, central, mobile, usual_moves, menace }
}

const KNIGHT: Traits = traits(Role::Knight, Phased(7, 7), Phased(5, 5), 4, 3);
const BISHOP: Traits = traits(Role::Bishop, Phased(2, 3), Phased(5, 5), 6, 2);
const ROOK: Traits = traits(Role::Rook, Phased(2, 0), Phased(3, 4), 6, 3);
const QUEEN: Traits = traits(Role::Queen, Phased(0, 5), Phased(1, 3), 12, 5);
const AMAZON: Traits = traits(Role::Amazon, Phased(2, 5), Phased(2, 3), 16, 8);

/// What one side's pieces add up to.
struct Survey {
    value: Phased,
    /// The squares that count as moves.
    open: Bitboard,
    around_their_king: Bitboard,
    attacked: Bitboard,
    attackers: i32,
    menace: i32,
}

impl Survey {
    #[inline(always)]
    fn add<C: Kernels>(&mut self, mover: Mover<'_, C>, weights: &Weights, traits: &Traits) {
        for square in mover.board.men(mover.us, traits.role) {
            let attacks = piece_attacks(mover.cpu, traits.role, square, mover.board.occupied());
            self.value += weights.men[traits.role as usize]
                + traits.central * (centrality(square) - 3)
                + traits.mobile * ((attacks & self.open).len() as i32 - traits.usual_moves);
            self.attacked |= attacks;
            let near_the_king = (attacks & self.around_their_king).len() as i32;
            self.attackers += i32::from(near_the_king > 0);
            self.menace += i32::from(near_the_king > 0) * (traits.menace + near_the_king);
        }
    }
}

/// `in_hand` is how many men the side could drop into an attack.
#[inline(always)]
pub fn value<C: Kernels>(mover: Mover<'_, C>, weights: &Weights, in_hand: i32) -> Phased {
    let (board, us, enemy) = (mover.board, mover.us, mover.enemy());
    let (pawns, their_pawns) = (board.pawns & mover.ours(), board.pawns & mover.theirs());
    let mut survey = Survey {
        value: weights.men[Role::Pawn as usize] * pawns.len() as i32,
        open: !(mover.ours() | enemy.pawns().attacks(their_pawns)),
        around_their_king: king_attacks(enemy.royal_man()),
        attacked: Bitboard::EMPTY,
        attackers: 0,
        menace: 0,
    };
    survey.add(mover, weights, &KNIGHT);
    survey.add(mover, weights, &BISHOP);
    let by_minors = survey.attacked;
    survey.add(mover, weights, &ROOK);
    survey.add(mover, weights, &QUEEN);
    survey.add(mover, weights, &AMAZON);

    let count = |set: Bitboard| set.len() as i32;
    let (rooks, bishops) = (board.men(us, Role::Rook), board.men(us, Role::Bishop));
    let by_pawns = mover.pawns().attacks(pawns);
    let mut value = survey.value
        + BISHOP_PAIR * i32::from(bishops.has_several())
        + UNDEVELOPED * count((bishops | board.men(us, Role::Knight)) & us.rank(0))
        + OPEN_FILE * (count(rooks & !files_of(pawns)) + count(rooks & !files_of(board.pawns)))
        + ROOK_ON_THE_SEVENTH * count(rooks & us.rank(6))
        + ATTACKED_BY_A_PAWN * count(by_pawns & mover.theirs() & !board.pawns & !board.kings)
        + HEAVY_ATTACKED_BY_A_MINOR * count(by_minors & mover.theirs() & board.straight);

    // One piece alone is no attack, and each that joins it counts for more.
    let help = count(by_pawns & survey.around_their_king) + in_hand.min(4);
    if survey.attackers + help >= 2 && survey.around_their_king.any() {
        let menace = (survey.menace + 2 * help).min(32);
        let has_a_queen = (mover.ours() & board.straight & board.diagonal).any() || in_hand > 0;
        value += Phased(menace * menace * weights.danger / if has_a_queen { 10 } else { 24 }, 0);
    }
    for king in board.men(us, Role::King) {
        value += Phased(0, 11 * (centrality(king) - 3));
        value += match mover.rules.is_royal(us, Role::King) {
            true => {
                let ranks = i32::from(king.rank() ^ (7 * us.seat() as u8)).min(4);
                Phased(KING_AT_HOME[usize::from(king.file())] + KING_PER_RANK_ABROAD * ranks, 0)
            }
            false => weights.men[Role::King as usize],
        };
    }
    value
}
