//! How the bot judges a game of rows: by pieces, the windows that they have begun to fill, and how
//! close together they stand.

use super::{Cells, Rows, RowsState};
use crate::game::visit_moves;
use crate::games::alignment::windows::{ByLack, Points, Windows};
use crate::kit::Direction;
use crate::kit::stones::StoneMove;
use crate::{Evaluation, MoveSink, Rating, Seat};
use core::cell::{RefCell, RefMut};

const PIECE: i32 = 300;
const WINDOWS: ByLack = [0, 60, 24, 8, 2, 1];
/// Where a row removes a piece, it is made again and again from the same few.
const SWALLOWING_WINDOWS: ByLack = [0, 15, 2, 1, 0, 0];
/// For each step between a piece and the middle of its side.
const STRAYING: i32 = -4;
/// For each step that a spare piece has come towards a window's last gap.
const NEARNESS: i32 = 20;
const FARTHEST: usize = 8;

pub(super) struct Formation(RefCell<Windows>);

fn points(cells: Cells) -> Points {
    Points::by_word(|word| cells.0.get(word).copied().unwrap_or(0))
}

impl Formation {
    pub fn new(game: &Rows) -> Self {
        let alike = |_, _| [1; 2];
        Self(RefCell::new(Windows::new(
            &game.board,
            game.lines,
            game.rules.row,
            [false; 2],
            &alike,
        )))
    }

    fn windows(&self, state: &RowsState) -> RefMut<'_, Windows> {
        let mut windows = self.0.borrow_mut();
        windows.follow(&state.pieces.map(points));
        windows
    }
}

/// The steps along files and ranks from each of `pieces` to their middle.
fn straying(game: &Rows, pieces: Cells) -> i32 {
    let places = || pieces.iter().map(|cell| game.board.coordinates(cell));
    let (files, ranks) = places().fold((0, 0), |sum, (file, rank)| (sum.0 + file, sum.1 + rank));
    let count = pieces.len();
    let steps = places().map(|it| (it.0 * count).abs_diff(files) + (it.1 * count).abs_diff(ranks));
    (steps.sum::<usize>() / count.max(1)) as i32
}

/// How many steps sooner than `FARTHEST` a piece from outside can fill a window's last gap.
fn nearness(game: &Rows, state: &RowsState, windows: &Windows, side: usize) -> i32 {
    let mut fewest = FARTHEST;
    windows.visit_gaps(side, 1, |gap, line| {
        let (own, way) = (state.pieces[side], game.lines[line]);
        let row = |way| game.board.ray(gap, way).take_while(|&cell| own.contains(cell));
        let spare = own - row(way).chain(row(way.opposite())).collect();
        let mut reached = Cells::of(gap);
        for steps in 0..fewest {
            reached = game.board.around(reached, game.steps);
            if !(reached & spare).is_empty() {
                fewest = steps;
                break;
            }
            reached -= state.occupied();
        }
    });
    (FARTHEST - fewest) as i32
}

impl Evaluation<Rows> for Formation {
    fn value(&self, game: &Rows, state: &RowsState, seat: Seat) -> i32 {
        let windows = self.windows(state);
        let worths = if game.rules.row_removes { &SWALLOWING_WINDOWS } else { &WINDOWS };
        let of = |side: usize| {
            PIECE * state.strength(side) as i32
                + windows.worth(side, worths)
                + STRAYING * straying(game, state.pieces[side])
                + NEARNESS * nearness(game, state, &windows, side)
        };
        of(seat % 2) - of((seat % 2) ^ 1)
    }

    /// Of the placings, only the most promising near other pieces.
    fn moves(&self, game: &Rows, state: &RowsState, out: &mut impl MoveSink<StoneMove>) {
        let near = game.board.around(state.occupied(), &Direction::ALL);
        match game.placings(state, state.seat.into()) & near {
            Cells::EMPTY => visit_moves(game, state, &mut |mv| out.push(mv)),
            cells => {
                let best = self.windows(state).shortlist(state.side(), points(cells));
                best.iter().for_each(|cell| out.push(StoneMove::place(cell)));
            }
        }
    }

    fn rate(&self, _: &Rows, state: &RowsState, mv: StoneMove) -> Option<Rating> {
        let target = mv.target()?;
        Some(Rating {
            // Origins are near their targets, so their lowest bits tell them apart.
            id: (256 * (mv.origin().unwrap_or(target) % 64) + target) as u16,
            gain: PIECE as i16 * i16::from(mv.removal().is_some()),
            promise: self.windows(state).promise(state.side(), mv.removal().unwrap_or(target)) / 4,
        })
    }

    fn cost(&self) -> u32 {
        6
    }
}
