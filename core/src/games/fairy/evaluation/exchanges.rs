//! What a move wins or promises, before it is made.

use super::Judge;
use crate::Rating;
use crate::games::fairy::cells::{bit, each, has};
use crate::games::fairy::rules::Extinction;
use crate::games::fairy::state::{EMPTY, Move, MoveKind, Position, side_of};

/// The gain of taking a man without which the game is lost.
const DECISIVE: i32 = 4_000;
const CHECK: i32 = 700;

impl Judge<'_> {
    #[inline(always)]
    pub(super) fn rating(&self, state: &Position, mv: Move) -> Rating {
        let (game, (from, to)) = (self.game, mv.cells());
        // A man and its target say more than the origin does, and a drop has none.
        let id = u16::from(mv.piece >> 1) << 7 | u16::from(mv.to);
        let id = id | u16::from(mv.kind == MoveKind::Drop) << 13;
        if matches!(mv.kind, MoveKind::Pass | MoveKind::Castling) {
            return Rating { id, ..Rating::default() };
        }
        let worth = &self.worths[mv.piece];
        let is_quiet = matches!(mv.kind, MoveKind::Plain | MoveKind::Drop) && state.at(to) == EMPTY;
        if !is_quiet && !game.is_giveaway() {
            let gain = self.gain(state, mv).clamp(-DECISIVE, DECISIVE);
            return Rating { id, gain: gain as i16, promise: -(worth.value as i16) };
        }
        let mut promise = 4 * match mv.kind {
            MoveKind::Drop => -40,
            _ => i32::from(worth.posts[to].bonus - worth.posts[from].bonus),
        };
        if let Some(king) = state.king(1 - state.mover()) {
            let (kind, places) = (game.kind(mv.piece), &self.worths.places);
            let threat = game.tables.reach(kind.table, to).threat;
            if has(threat, king) && has(game.targets(state, kind, to, state.men()).1, king) {
                promise += CHECK;
            }
            promise -= 8 * places[to].distance(&places[king]);
        }
        Rating { id, gain: 0, promise: promise as i16 }
    }

    /// What a capture or a promotion wins. It is below 0 if a recapture would win more.
    #[inline(never)]
    pub(super) fn gain(&self, state: &Position, mv: Move) -> i32 {
        let (game, us, (from, to)) = (self.game, state.mover(), mv.cells());
        let taken = if mv.kind == MoveKind::EnPassant { state.passer.into() } else { to };
        let is_capture = state.at(taken) != EMPTY;
        let spoils = if is_capture { self.spoils(state, taken) } else { 0 };
        if is_capture && game.rules.blast {
            let blast = self.worths.places[to].court & state.men() & !bit(taken) | bit(from);
            let lost = |cell: usize| {
                let (side, role) = (side_of(state.at(cell)), game.kind(state.at(cell)).role);
                let is_proof = cell != from && game.blast_proof.has(side, role);
                let is_spared = is_proof || game.blast_immune.has(side, role);
                let sign = if side == us { -1 } else { 1 };
                if is_spared { 0 } else { sign * self.spoils(state, cell) }
            };
            return spoils + each(blast).map(lost).sum::<i32>();
        }
        let change = self.worths[mv.piece].value - self.worths[state.at(from)].value;
        let risk = self.spoils(state, from);
        if risk > spoils + 50 && game.attacks(state, 1 - us, bit(to)) {
            return spoils - risk;
        }
        spoils + change
    }

    /// What the enemy wins by taking the man on `cell`.
    fn spoils(&self, state: &Position, cell: usize) -> i32 {
        let (game, piece) = (self.game, state.at(cell));
        let (kind, side) = (game.kind(piece), side_of(piece));
        if Some(kind.role) == game.king {
            return 0;
        }
        let is_last =
            |&roles: &u64| roles >> kind.role & 1 != 0 && self.spare_men(state, side, roles) <= 1;
        if game.rules.extinction == Extinction::Loss && game.vital.iter().any(is_last) {
            return DECISIVE;
        }
        self.worths[piece].value + self.worths[piece].as_captive
    }
}
