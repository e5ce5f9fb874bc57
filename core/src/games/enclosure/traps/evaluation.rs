//! How the bot judges a game of traps: by pieces, room to move, and traps and rows that are begun.

use super::rules::Capture;
use super::{HOME_RANKS, ROW, Squares, Traps, TrapsState};
use crate::kit::Direction::{self, East, North};
use crate::kit::stones::StoneMove;
use crate::{Evaluation, MoveSink, Rating, Seat};

const PIECE: i32 = 150;
/// For each square that a side can move to.
const ROOM: i32 = 5;
/// For a piece that one more enemy would surround.
const CORNERED: i32 = -25;
/// For each piece beyond the first on a stretch that could become a winning row.
const IN_ROW: i32 = 15;

pub(super) struct Pieces;

/// The squares that are in two or more of `sets`, and those in three or more.
fn shared(sets: impl Iterator<Item = Squares>) -> [Squares; 2] {
    let [mut once, mut twice, mut thrice] = [Squares::EMPTY; 3];
    for set in sets {
        (thrice, twice, once) = (thrice | twice & set, twice | once & set, once | set);
    }
    [twice, thrice]
}

fn rows_begun(game: &Traps, state: &TrapsState) -> usize {
    let free = game.board.cells() - HOME_RANKS[usize::from(state.seat)] - state.enemy();
    let along = |line| {
        let back = move |&squares: &Squares| Some(game.board.shift(squares, line));
        let stretch = |squares| core::iter::successors(Some(squares), back).take(ROW);
        let open = stretch(free).fold(free, |open, squares| open & squares);
        let [two, three] = shared(stretch(state.own()));
        (two & open).len() + 3 * (three & open).len()
    };
    along(North) + along(East)
}

/// How the seat to move stands.
fn standing(game: &Traps, state: &TrapsState) -> i32 {
    let (own, board) = (state.own(), &game.board);
    let mut value = PIECE * own.len() as i32 + ROOM * game.reach(state, own).len() as i32;
    if game.rules.capture == Capture::Surround {
        let unguarded = board.cells() - state.enemy();
        let [loose, _] = shared(Direction::DIAGONAL.iter().map(|&way| board.shift(unguarded, way)));
        value += CORNERED * (own - loose).len() as i32;
    }
    if game.rules.row_wins {
        value += IN_ROW * rows_begun(game, state) as i32;
    }
    value
}

impl Evaluation<Traps> for Pieces {
    fn value(&self, game: &Traps, state: &TrapsState, seat: Seat) -> i32 {
        let of = |seat: Seat| standing(game, &TrapsState { seat: seat as u8, ..*state });
        of(seat) - of(seat ^ 1)
    }

    fn loud_moves(&self, game: &Traps, state: &TrapsState, out: &mut impl MoveSink<StoneMove>) {
        let ways =
            if game.rules.is_diagonal() { Direction::DIAGONAL } else { Direction::ORTHOGONAL };
        let near = game.board.around(state.enemy(), &ways);
        game.visit_moves(state, state.own(), |targets, offset| {
            for target in (targets & near).iter() {
                let (mut after, origin) = (*state, (target as i32 - offset) as usize);
                after.pieces[usize::from(state.seat)] =
                    (state.own() - Squares::of(origin)) | Squares::of(target);
                if !game.captives(&after, target).is_empty() {
                    out.push(StoneMove::between(origin, target));
                }
            }
        });
    }

    fn rate(&self, _: &Traps, _: &TrapsState, mv: StoneMove) -> Option<Rating> {
        Some(Rating { id: (64 * mv.origin()? + mv.target()?) as u16, ..Rating::default() })
    }

    fn cost(&self) -> u32 {
        3
    }
}
