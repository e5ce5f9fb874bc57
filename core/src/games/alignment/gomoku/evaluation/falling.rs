//! Stones that fall, as in four in a row. A *threat* is an empty point that would complete a row.
//! When the other columns have filled, its rank decides who must play beneath it.

use super::{ROW, Tracker};
use crate::games::alignment::gomoku::{Gomoku, GomokuState, Points};
use crate::games::alignment::windows::ByLack;
use crate::kit::Direction::{East, North, South};
use crate::kit::stones::StoneMove;
use crate::{Evaluation, MoveSink, Rating, Seat};

const WINDOWS: ByLack = [0, 6, 6, 2, 0, 0];
/// A threat on a rank that falls to its owner, with no such threat of the enemy's beneath it.
const GOOD_THREAT: i32 = 50;
const OTHER_THREAT: i32 = 15;
/// For the side whose good threat would decide the game if the board just filled up.
const ZUGZWANG: i32 = 120;
/// Two threats, one on top of the other.
const STACKED: i32 = 150;

pub(super) struct Falling {
    windows: Tracker,
}

/// The seat that gets a point on `rank` if its column is the last to be filled.
fn heir(game: &Gomoku, rank: usize) -> Seat {
    let earlier = (game.rules.columns - 1) * game.rules.rows + rank;
    (earlier + usize::from(game.rules.first_stones - 1)) % 2
}

impl Falling {
    pub fn new(game: &Gomoku) -> Self {
        let weigh = |point, line| match line {
            North => [1; 2],
            East => {
                let heir = heir(game, game.board.coordinates(point).1);
                [0, 1].map(|seat| if seat == heir { 6 } else { 2 })
            }
            _ => [3; 2],
        };
        Self { windows: Tracker::new(game, &weigh) }
    }
}

/// What the threats that cannot be played yet are worth to seat 0.
fn value_of_threats(game: &Gomoku, threats: [Points; 2]) -> i32 {
    // For each seat, the columns in which it has met a threat, and a good one.
    let (mut any, mut good, mut values) = ([0u32; 2], [0u32; 2], [0; 2]);
    for point in (threats[0] | threats[1]).iter() {
        let (file, rank) = game.board.coordinates(point);
        let column = 1 << file;
        for seat in (0..2).filter(|&seat| threats[seat].contains(point)) {
            if (good[0] | good[1]) & column == 0 && heir(game, rank) == seat {
                good[seat] |= column;
                values[seat] += GOOD_THREAT;
            } else if good[seat ^ 1] & column == 0 {
                values[seat] += OTHER_THREAT;
            }
            any[seat] |= column;
            let is_stacked = threats[seat].contains(point + game.board.files());
            if is_stacked && any[seat ^ 1] & column == 0 && !threats[seat ^ 1].contains(point) {
                values[seat] += STACKED;
            }
        }
    }
    // The seat that would place the last stone runs out of moves first, unless it too holds a column
    // with an odd number of points left.
    let last = heir(game, game.rules.rows - 1);
    let holds_out = any[last] & !good[0] & !good[1] != 0;
    if good[last ^ 1] != 0 {
        values[last ^ 1] += if holds_out { 0 } else { ZUGZWANG };
    } else if good[last] != 0 {
        values[last] += ZUGZWANG;
    }
    values[0] - values[1]
}

impl Evaluation<Gomoku> for Falling {
    fn value(&self, game: &Gomoku, state: &GomokuState, seat: Seat) -> i32 {
        let (windows, mover) = (self.windows.at(state), state.mover());
        let mut value = windows.worth(0, &WINDOWS) - windows.worth(1, &WINDOWS);
        if windows.is_within(0, 1) || windows.is_within(1, 1) {
            let (threats, open) =
                ([0, 1].map(|it| windows.gaps(it, 1)), game.resting_places(state));
            if !(threats[mover] & open).is_empty() {
                return if seat == mover { ROW } else { -ROW };
            }
            value += value_of_threats(game, threats.map(|threats| threats - open));
        }
        if seat == 0 { value } else { -value }
    }

    /// A row, else a block, else whatever is not right beneath an enemy threat.
    fn moves(&self, game: &Gomoku, state: &GomokuState, out: &mut impl MoveSink<StoneMove>) {
        let (windows, open) = (self.windows.at(state), game.resting_places(state));
        let [own, enemy] = [0, 1].map(|side| windows.gaps(state.mover() ^ side, 1));
        let urgent = [own & open, enemy & open].into_iter().find(|points| !points.is_empty());
        game.list_among(state, urgent.unwrap_or(open - game.board.shift(enemy, South)), out);
    }

    fn rate(&self, _: &Gomoku, state: &GomokuState, mv: StoneMove) -> Option<Rating> {
        let point = mv.target()?;
        let promise = self.windows.at(state).promise(state.mover(), point) / 2;
        Some(Rating { id: point as u16, gain: 0, promise })
    }

    fn is_forcing(&self, game: &Gomoku, state: &GomokuState) -> bool {
        let (windows, enemy) = (self.windows.at(state), state.mover() ^ 1);
        windows.is_within(enemy, 1)
            && !(windows.gaps(enemy, 1) & game.resting_places(state)).is_empty()
    }

    fn usual_effort(&self, _: u32) -> u32 {
        self.cost()
    }

    fn cost(&self) -> u32 {
        3
    }
}
