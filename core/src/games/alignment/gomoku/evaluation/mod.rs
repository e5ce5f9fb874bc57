//! How the bot judges rows of stones: by the windows that each side can still fill.

mod falling;
mod free;

use super::rules::Overline;
use super::{Gomoku, GomokuState, LINES, Points};
use crate::games::alignment::windows::Windows;
use crate::kit::Direction;
use crate::kit::stones::StoneMove;
use crate::{Evaluator, Game, MoveSink};
use core::cell::{RefCell, RefMut};

/// The mover makes a row in this turn.
const ROW: i32 = 10_000;

/// A game's windows, brought to whichever position is asked about.
struct Tracker(RefCell<Windows>);

impl Tracker {
    fn new(game: &Gomoku, weigh: &dyn Fn(usize, Direction) -> [u8; 2]) -> Self {
        let is_exact = game.rules.overline.map(|overline| overline != Overline::Wins);
        Self(RefCell::new(Windows::new(&game.board, &LINES, game.rules.length, is_exact, weigh)))
    }

    #[inline]
    fn at(&self, state: &GomokuState) -> RefMut<'_, Windows> {
        let mut windows = self.0.borrow_mut();
        windows.follow(&state.stones);
        windows
    }
}

impl Gomoku {
    /// Threats and their parity say little where several stones fall in a turn.
    pub(super) fn judge(&self, state: &GomokuState) -> Option<Evaluator<'_>> {
        match (self.rules.gravity, self.rules.stones.max(state.left)) {
            (false, _) => Some(Evaluator::new(self, free::Free::new(self), state)),
            (true, 1) => Some(Evaluator::new(self, falling::Falling::new(self), state)),
            (true, _) => None,
        }
    }

    /// Lists those of the resting `points` that are not banned, or failing that every move.
    fn list_among(&self, state: &GomokuState, points: Points, out: &mut impl MoveSink<StoneMove>) {
        match points - self.banned_among(state, points) {
            Points::EMPTY => self.moves(state, out),
            allowed => allowed.iter().for_each(|point| out.push(StoneMove::place(point))),
        }
    }
}
