//! What sort of move a move is.

use super::Fairy;
use super::cells::{Cells, bit, each, has};
use super::state::{Move, MoveKind, Position, side_of};
use crate::{Game, MoveFlags};

impl Fairy {
    /// The mover's men that would attack the enemy king if the men between stood right. Only they
    /// can give a discovered check.
    pub(super) fn aiming_men(&self, state: &Position) -> Cells {
        let us = state.mover();
        let king = state.king(1 - us).map_or(0, bit);
        let aims = |&from: &usize| {
            self.tables.reach(self.kind(state.at(from)).table, from).threat & king != 0
        };
        each(state.sides[us]).filter(aims).map(bit).sum()
    }

    /// `aiming` are the [`Fairy::aiming_men`].
    #[inline(always)]
    pub(super) fn flags(&self, state: &Position, mv: Move, aiming: Cells) -> MoveFlags {
        let (them, to) = (1 - state.mover(), usize::from(mv.to));
        let captures = MoveFlags::CAPTURE.only_if(has(state.sides[them], to));
        let flags = match mv.kind {
            MoveKind::Pass => return MoveFlags::NONE,
            MoveKind::Plain | MoveKind::Demotion => captures,
            MoveKind::Choice | MoveKind::Promotion => captures | MoveFlags::PROMOTION,
            MoveKind::Drop => MoveFlags::DROP,
            MoveKind::EnPassant => MoveFlags::CAPTURE | MoveFlags::EN_PASSANT,
            MoveKind::Castling => MoveFlags::CASTLING,
        };
        let threat = self.tables.reach(self.kind(mv.piece).table, to).threat;
        let may_check = aiming != 0
            || state.king(them).is_some_and(|king| has(threat, king))
            || mv.kind == MoveKind::Castling
            || self.rules.last_are_royal;
        if may_check { flags | self.flags_of_check(state, mv, aiming) } else { flags }
    }

    #[inline(never)]
    fn flags_of_check(&self, state: &Position, mv: Move, aiming: Cells) -> MoveFlags {
        let (us, mut after) = (side_of(mv.piece), state.clone());
        self.play(&mut after, mv);
        let moved = match mv.kind {
            MoveKind::Castling => bit(self.castled(mv).0) | bit(self.castled(mv).1),
            _ => bit(mv.to.into()),
        };
        let (royals, suspects) = match self.rules.last_are_royal {
            true => (self.checked(&after), after.sides[us]),
            false => (after.king(1 - us).map_or(0, bit), after.sides[us] & (aiming | moved)),
        };
        let occupied = after.men() | self.walls;
        let gives_check = |&from: &usize| {
            self.targets(&after, self.kind(after.at(from)), from, occupied).1 & royals != 0
        };
        let checkers: Cells = each(suspects).filter(gives_check).map(bit).sum();
        if checkers == 0 {
            return MoveFlags::NONE;
        }
        let is_mate = self.outcome(&after).is_some_and(|outcome| outcome.reason() == "checkmate");
        MoveFlags::CHECK
            | MoveFlags::DISCOVERED_CHECK.only_if(checkers & !moved != 0)
            | MoveFlags::DOUBLE_CHECK.only_if(checkers.count_ones() > 1)
            | MoveFlags::MATE.only_if(is_mate)
    }
}
