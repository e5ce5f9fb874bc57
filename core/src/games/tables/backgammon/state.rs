//! A position of backgammon.

use super::MOVEMENT;
use super::stakes::Stakes;
use crate::Seat;
use crate::games::tables::board::Board;
use crate::games::tables::movegen::Plays;
use crate::games::tables::moves::{Dice, TablesMove};
use crate::games::tables::partial_play::PartialPlay;
use crate::kit::dice::Throw;

/// A position of backgammon, with the cube and the match that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BackgammonState {
    pub(super) board: Board,
    /// The seat on roll, also while the other answers its double.
    pub(super) seat: u8,
    pub(super) phase: Phase,
    /// [`NO_DICE`] unless they are to be played.
    pub(super) dice: Throw,
    pub(super) stakes: Stakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    Opening,
    /// The seat on roll may double.
    Cube,
    Doubled,
    /// The other seat has taken, and offers twice that.
    Beavered,
    /// The seat on roll has taken the beaver, and offers twice that.
    Raccooned,
    Throw,
    Play,
    PlayedOut,
    Dropped,
}

impl BackgammonState {
    /// How many checkers `seat` has on `point`, in its own numbering. The bar is 25, and off is 0.
    pub fn checkers(&self, seat: Seat, point: u8) -> u8 {
        self.board.checkers(seat, point)
    }

    /// The pips that `seat` needs to bear off all its checkers.
    pub fn pips(&self, seat: Seat) -> i32 {
        self.board.sides.get(seat).map_or(0, |side| side.pips(0))
    }

    /// The throw that is to be played.
    pub fn dice(&self) -> Option<Throw> {
        (self.phase == Phase::Play).then_some(self.dice)
    }

    /// The value of the cube.
    pub fn cube(&self) -> u16 {
        self.stakes.cube()
    }

    /// The seat that owns the cube; `None` while it is in the middle.
    pub fn cube_owner(&self) -> Option<Seat> {
        self.stakes.owner().map(Seat::from)
    }

    /// The value past which the players have agreed not to turn the cube; 1024 if there is none.
    pub fn cube_limit(&self) -> u16 {
        1 << self.stakes.limit
    }

    /// Whether gammons count only once the cube has been turned.
    pub fn has_jacoby_rule(&self) -> bool {
        self.stakes.is_under_jacoby()
    }

    /// The points that win the match; 0 in a single game.
    pub fn match_length(&self) -> u16 {
        self.stakes.match_length
    }

    /// Whether this is the Crawford game.
    pub fn is_crawford_game(&self) -> bool {
        self.stakes.is_crawford
    }

    #[inline(always)]
    pub(super) fn on_roll(&self) -> Seat {
        usize::from(self.seat & 1)
    }

    #[inline(always)]
    pub(super) fn phase_before_throw(&self) -> Phase {
        match self.stakes.obstacle_to_doubling(self.seat) {
            None => Phase::Cube,
            Some(_) => Phase::Throw,
        }
    }

    /// Whether an offer of the cube waits for its answer.
    pub(super) fn is_offered(&self) -> bool {
        matches!(self.phase, Phase::Doubled | Phase::Beavered | Phase::Raccooned)
    }

    /// How often the double that is on offer has been answered with another.
    pub(super) fn redoubles(&self) -> u8 {
        u8::from(self.phase == Phase::Beavered) + 2 * u8::from(self.phase == Phase::Raccooned)
    }

    /// Accepts the offer. The cube goes to the seat that was doubled first, whoever offered last.
    #[inline(always)]
    pub(super) fn take_cube(&mut self, next: Phase) {
        (self.stakes, self.phase) = (self.stakes.doubled_by(self.seat), next);
    }

    pub(super) fn win_of(&self, winner: Seat) -> (u16, &'static str) {
        if self.stakes.counts_gammons() { self.board.win_of(winner) } else { (1, "borne_off") }
    }

    #[inline(always)]
    pub(super) fn plays(&self) -> Plays {
        Plays::new(self.board.mover(self.on_roll(), MOVEMENT), Dice::of(self.dice, 4))
    }

    pub(super) fn partial_play(&self) -> PartialPlay {
        PartialPlay::new(MOVEMENT, self.board, self.on_roll(), Dice::of(self.dice, 4))
    }

    /// The legal moves when they are about the cube.
    #[inline(always)]
    pub(super) fn choices(&self) -> &'static [TablesMove] {
        use TablesMove::{Beaver, Double, Drop, Raccoon, Roll, Take};
        let may_redouble = || self.stakes.obstacle_to_redoubling().is_none();
        match self.phase {
            Phase::Cube => &[Roll, Double],
            Phase::Doubled if may_redouble() => &[Take, Drop, Beaver],
            Phase::Beavered if may_redouble() => &[Take, Drop, Raccoon],
            Phase::Doubled | Phase::Beavered | Phase::Raccooned => &[Take, Drop],
            _ => &[],
        }
    }
}
