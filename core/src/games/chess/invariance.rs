//! What a card's rules are blind to.

use super::rules::{Pawns, Rules};
use super::{Bitboard, Side, Square};
use crate::view::{Facing, Invariance, Motions};

type Motion = fn(Bitboard) -> Bitboard;

const HALF_TURN: Motion = |set| Bitboard(set.0.reverse_bits());
const LEFT_FOR_RIGHT: Motion = |set| HALF_TURN(set).mirrored();

impl Rules {
    pub(super) fn invariance(&self) -> Invariance {
        // Pawns that step along a diagonal run from corner to corner.
        let is_upright = self.pawns.iter().all(|pawns| pawns.steps_straight);
        let (facing, turned) = match is_upright {
            _ if self.race && self.finish[0] == self.finish[1] => (Facing::Unmoved, None),
            true => (Facing::Mirrored, Some(Bitboard::mirrored as Motion)),
            false => (Facing::Turned, Some(HALF_TURN)),
        };
        // The counters of castling and of en passant name wings and files.
        let names_files = self.has_en_passant() || Side::BOTH.iter().any(|&it| self.castles(it));
        let is_even = |region: &Bitboard| LEFT_FOR_RIGHT(*region) == *region;
        let has_mirror = is_upright && !names_files && self.regions().iter().flatten().all(is_even);
        Invariance {
            motions: if has_mirror { Motions::Mirror } else { Motions::None },
            seats_alike: turned.is_some_and(|turned| self.treats_sides_alike(turned))
                && (is_upright || !names_files),
            facing,
            ..Invariance::default()
        }
    }

    /// Each side's squares with rules of their own.
    fn regions(&self) -> [[Bitboard; 2]; 4] {
        [
            self.pawns.map(|pawns| pawns.double_step_from),
            self.pawns.map(|pawns| pawns.promote_on),
            self.hill_squares.map(|hill| hill.only_if(self.hill)),
            self.finish.map(|finish| finish.only_if(self.race)),
        ]
    }

    fn treats_sides_alike(&self, turned: Motion) -> bool {
        let [white, black]: [Pawns; 2] = self.pawns;
        let middle = Square::at(27).bitboard();
        self.regions().iter().all(|&[white, black]| turned(white) == black)
            && turned(white.step.forward(middle)) == black.step.forward(turned(middle))
            && (white.promote_to, white.only_to_missing) == (black.promote_to, black.only_to_missing)
            && self.royal[0] == self.royal[1]
            && self.castles(Side::White) == self.castles(Side::Black)
            && self.checks[0] == self.checks[1]
            // A race gives Black a reply, a limit is reached by Black, and White places first.
            && !(self.race || self.limit > 0 || self.placing)
    }
}
