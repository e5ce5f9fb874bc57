//! Stones that go anywhere, as in gomoku: threats are answered, and runs of fours are read out.

use super::{ROW, Tracker};
use crate::games::alignment::gomoku::{Gomoku, GomokuState, Points};
use crate::games::alignment::windows::{ByLack, SHORTLIST, Windows};
use crate::kit::Direction;
use crate::kit::stones::StoneMove;
use crate::{Evaluation, MoveSink, Rating, Seat};

/// The mover makes two fours at once.
const FORK: i32 = 5_000;
const MOVER: ByLack = [0, 120, 60, 20, 4, 1];
const WAITER: ByLack = [0, 120, 50, 15, 4, 1];
/// For each step that one of the first stones is off the centre.
const OFF_CENTRE: i32 = 4;
const FIRST_STONES: u16 = 4;

pub(super) struct Free {
    windows: Tracker,
    /// With more room than this, only the first stones are down.
    opening_room: u16,
}

impl Free {
    pub fn new(game: &Gomoku) -> Self {
        let opening_room = (game.board.cells().len() as u16).saturating_sub(FIRST_STONES);
        Self { windows: Tracker::new(game, &|_, _| [1; 2]), opening_room }
    }
}

fn passed(game: &Gomoku, state: &GomokuState) -> GomokuState {
    GomokuState { seat: state.seat ^ 1, left: game.rules.stones, ..*state }
}

/// Whether the mover may make an open four, or two fours.
fn can_fork(game: &Gomoku, state: &GomokuState, windows: &Windows) -> bool {
    let is_allowed =
        |point| !game.rules.has_bans(state.mover()) || game.ban(state, point).is_none();
    game.rules.stones == 1 && windows.forks(state.mover()).iter().any(is_allowed)
}

fn steps_off_centre(game: &Gomoku, stones: Points) -> i32 {
    let steps = |point| {
        let (file, rank) = game.board.coordinates(point);
        (2 * file + 1).abs_diff(game.rules.columns).max((2 * rank + 1).abs_diff(game.rules.rows))
            / 2
    };
    stones.iter().map(steps).sum::<usize>() as i32
}

impl Evaluation<Gomoku> for Free {
    fn value(&self, game: &Gomoku, state: &GomokuState, seat: Seat) -> i32 {
        let (windows, mover) = (self.windows.at(state), state.mover());
        let mut value = windows.worth(mover, &MOVER) - windows.worth(mover ^ 1, &WAITER);
        if windows.is_within(mover, state.left.into()) {
            value = ROW;
        } else if !windows.is_within(mover ^ 1, 1) && can_fork(game, state, &windows) {
            value = FORK;
        } else if state.room > self.opening_room {
            let steps = |side: usize| steps_off_centre(game, state.stones[side]);
            value += OFF_CENTRE * (steps(mover ^ 1) - steps(mover));
        }
        if seat == mover { value } else { -value }
    }

    fn moves(&self, game: &Gomoku, state: &GomokuState, out: &mut impl MoveSink<StoneMove>) {
        let (windows, mover) = (self.windows.at(state), state.mover());
        let (left, stones) = (usize::from(state.left), usize::from(game.rules.stones));
        let points = if let Some(lack) = (1..=left).find(|&lack| windows.is_within(mover, lack)) {
            windows.gaps(mover, lack)
        } else if windows.is_within(mover ^ 1, stones) {
            windows.gaps(mover ^ 1, stones)
        } else if can_fork(game, &passed(game, state), &windows) {
            windows.gaps(mover ^ 1, 2) | windows.gaps(mover, 2)
        } else if usize::from(state.room) <= SHORTLIST {
            game.resting_places(state)
        } else {
            let near = game.board.around(state.occupied(), &Direction::ALL) - state.occupied();
            windows.shortlist(mover, near | windows.gaps(mover, stones + 2))
        };
        game.list_among(state, points, out);
    }

    /// The fours that also make a four or a three on another line, so that more can follow.
    fn loud_moves(&self, game: &Gomoku, state: &GomokuState, out: &mut impl MoveSink<StoneMove>) {
        let (windows, mover) = (self.windows.at(state), state.mover());
        if game.rules.stones > 1 || !windows.is_within(mover, 2) {
            return;
        }
        let mut loud = windows.gaps(mover, 1);
        if loud.is_empty() {
            let mut lines_of_fours = [0u8; 64 * 6];
            for lack in [2, 3] {
                windows.visit_gaps(mover, lack, |point, line| {
                    let (lines, same_line) = (&mut lines_of_fours[point], 1 << line);
                    if *lines != 0 && (lack == 2 || *lines != same_line) {
                        loud.insert(point);
                    } else if lack == 2 {
                        *lines = same_line;
                    }
                });
            }
        }
        for point in loud.iter() {
            if !game.rules.has_bans(mover) || game.ban(state, point).is_none() {
                out.push(StoneMove::place(point));
            }
        }
    }

    fn rate(&self, _: &Gomoku, state: &GomokuState, mv: StoneMove) -> Option<Rating> {
        let point = mv.target()?;
        let promise = self.windows.at(state).promise(state.mover(), point);
        Some(Rating { id: point as u16, gain: 0, promise })
    }

    fn is_forcing(&self, game: &Gomoku, state: &GomokuState) -> bool {
        self.windows.at(state).is_within(state.mover() ^ 1, game.rules.stones.into())
    }

    /// A small board is searched to its end instead.
    fn pass(&self, game: &Gomoku, state: &GomokuState) -> Option<GomokuState> {
        (usize::from(state.room) > SHORTLIST).then(|| passed(game, state))
    }

    fn usual_effort(&self, _: u32) -> u32 {
        self.cost()
    }

    fn cost(&self) -> u32 {
        7
    }
}
