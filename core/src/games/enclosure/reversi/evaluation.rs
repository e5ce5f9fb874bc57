//! How the bot judges reversi: by moves, frontier, corners and discs that can never be turned.

use super::movegen::{placements, played};
use super::{Reversi, ReversiState};
use crate::kit::stones::StoneMove;
use crate::{Evaluation, Rating, Seat};

const A_FILE: u64 = 0x0101_0101_0101_0101;
const H_FILE: u64 = A_FILE << 7;
const SIDES: u64 = A_FILE | H_FILE;
const ENDS: u64 = 0xff00_0000_0000_00ff;
const EDGE: u64 = SIDES | ENDS;
const CORNERS: u64 = SIDES & ENDS;

const CORNER: i32 = 240;
/// Beside an empty corner: on its diagonal, and on the edge.
const X_SQUARE: i32 = -130;
const C_SQUARE: i32 = -35;
const STABLE: i32 = 30;
/// For each empty square next to a side's discs, on which the other may come to move.
const FRONTIER: i32 = -12;
/// By the number of moves, of which the first few matter most.
const MOBILITY: [i32; 16] =
    [0, 90, 160, 215, 260, 298, 330, 358, 382, 404, 424, 442, 458, 472, 484, 495];
/// Discs count from this many empty squares on, and more with each move.
const LATE: i32 = 16;
/// With so few empty squares, the game is played out.
const ENDING: u32 = 4;

pub(super) struct Discs;

/// `squares` and all their neighbours.
#[inline(always)]
fn grown(squares: u64) -> u64 {
    let wide = squares | (squares & !H_FILE) << 1 | (squares & !A_FILE) >> 1;
    wide | wide << 8 | wide >> 8
}

/// The discs that lean on the edge or on another such disc along each of their four lines. On a full
/// edge, all do.
#[inline(always)]
fn stable(discs: u64, empty: u64) -> u64 {
    let full = |edge: u64| if edge & empty == 0 { edge } else { 0 };
    let mut stable =
        discs & (CORNERS | full(A_FILE) | full(H_FILE) | full(0xff) | full(0xff << 56));
    let mut before = 0;
    while stable != before {
        before = stable;
        let held = |stride: u32, rim: u64| before << stride | before >> stride | rim;
        stable |= discs & held(1, SIDES) & held(8, ENDS) & held(7, EDGE) & held(9, EDGE);
    }
    stable
}

#[inline(always)]
fn standing(own: u64, enemy: u64) -> i32 {
    let (empty, count) = (!(own | enemy), |squares: u64| squares.count_ones() as i32);
    let (risky, moves) = (own & grown(CORNERS & empty), placements(own, enemy));
    MOBILITY[(count(moves) as usize).min(MOBILITY.len() - 1)]
        + FRONTIER * count(grown(own) & empty)
        + CORNER * count(own & CORNERS)
        + CORNER / 4 * count(moves & CORNERS)
        + X_SQUARE * count(risky & !EDGE)
        + C_SQUARE * count(risky & EDGE)
        + STABLE * count(stable(own, empty))
        + (LATE - count(empty)).max(0) * count(own)
}

impl Evaluation<Reversi> for Discs {
    #[inline(always)]
    fn value(&self, _: &Reversi, state: &ReversiState, seat: Seat) -> i32 {
        let value = standing(state.own, state.enemy) - standing(state.enemy, state.own);
        if seat == usize::from(state.seat) { value } else { -value }
    }

    /// Corners first, and then the moves that leave the fewest replies.
    #[inline(always)]
    fn rate(&self, _: &Reversi, state: &ReversiState, mv: StoneMove) -> Option<Rating> {
        let square = mv.target()?;
        let (next, mover) = played(state.own, state.enemy, 1 << square);
        let replies = placements(next, mover);
        let burden = (replies.count_ones() + 4 * (replies & CORNERS).count_ones()) as i16;
        let gain = CORNER as i16 * (CORNERS >> square & 1) as i16;
        Some(Rating { id: square as u16, gain, promise: -150 * burden })
    }

    #[inline(always)]
    fn is_forcing(&self, _: &Reversi, state: &ReversiState) -> bool {
        (state.own | state.enemy).count_zeros() <= ENDING
    }

    fn cost(&self) -> u32 {
        2
    }
}
