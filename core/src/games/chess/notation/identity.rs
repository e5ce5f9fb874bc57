//! What the lasting hashes of a position are made from.

use super::fen::{self, Dialect};
use crate::game::identity::without_numbers;
use crate::games::chess::rules::Turns;
use crate::games::chess::{Bitboard, Role, Side, Variant, VariantPosition};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// Where the numbers of each sort begin in Polyglot's table.
const CASTLING: usize = 768;
const EN_PASSANT: usize = 772;
const WHITE_TO_MOVE: usize = 780;

impl Variant {
    /// The move number stays where it sets the length of a turn, or decides who wins.
    pub(super) fn identity(&self, state: &VariantPosition) -> String {
        let text = without_numbers(&fen::write(self, state, Dialect::Usual));
        match self.rules.turns == Turns::Progressive || self.rules.limit_decides() {
            true => format!("{text} {}", state.position.move_number),
            false => text,
        }
    }

    fn fits_polyglot(&self) -> bool {
        let rules = &self.rules;
        rules.held().is_empty()
            && rules.turns == Turns::Single
            && !(rules.derived.counts_checks || rules.huffing)
            && !Side::BOTH.into_iter().any(|side| rules.may_have(side, Role::Amazon))
    }

    /// Unlike a FEN, Polyglot counts en passant wherever a pawn stands ready, even a pinned one.
    pub(super) fn terms_of_polyglot(&self, state: &VariantPosition) -> Option<Vec<usize>> {
        if !self.fits_polyglot() {
            return None;
        }
        let (board, mut terms) = (&state.position.board, Vec::new());
        for square in board.occupied() {
            let (side, role) = board.man_at(square)?;
            let kind = Role::USUAL.iter().position(|&usual| usual == role)?;
            terms.push(64 * (2 * kind + usize::from(side == Side::White)) + square.index());
        }
        for side in Side::BOTH {
            for rook in board.rights & side.rank(0) {
                let is_long = rook < board.castling_king(side);
                terms.push(CASTLING + 2 * side.seat() + usize::from(is_long));
            }
        }
        let crossed = (board.rights & !Bitboard::HOME_RANKS).squares();
        terms.extend(crossed.map(|square| EN_PASSANT + usize::from(square.file())));
        terms.extend((state.position.turn == Side::White).then_some(WHITE_TO_MOVE));
        Some(terms)
    }
}
