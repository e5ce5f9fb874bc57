//! How the bot judges amazons: by the cells that each side reaches first, as a queen and as a king.

use super::{Amazons, AmazonsMove, AmazonsState, Cells};
use crate::game::visit_moves;
use crate::{Evaluation, Game, MoveSink, Rating, Seat};

/// Here ranks are this far apart, so that a step off the side meets no cell.
const RANK: u32 = 11;
const STRIDES: [u32; 4] = [1, RANK - 1, RANK, RANK + 1];

const CELL: i32 = 40;
/// For a cell that both reach equally soon, to the side that moves first.
const CONTESTED: i32 = 6;
/// On an empty board, for an amazon that cannot move. It falls quickly with each move that it has.
const SHUT_IN: i32 = -1_200;
/// With more moves than this, the search leaves out arrows that hinder nobody.
const MANY_MOVES: usize = 120;

pub(super) struct Territory;

#[inline(always)]
fn spaced(game: &Amazons, cells: Cells) -> u128 {
    let (size, mut rest) =
        (game.board.files(), u128::from(cells.0[1]) << 64 | u128::from(cells.0[0]));
    let mut spaced = 0;
    for rank in 0..size as u32 {
        spaced |= (rest & ((1 << size) - 1)) << (RANK * rank);
        rest >>= size;
    }
    spaced
}

#[inline(always)]
fn king_steps(from: u128) -> u128 {
    let wide = from | from << 1 | from >> 1;
    wide | wide << RANK | wide >> RANK
}

/// The slides of up to eight cells, by doubling.
#[inline(always)]
fn queen_moves(from: u128, empty: u128) -> u128 {
    let mut reached = 0;
    for stride in STRIDES {
        let (mut up, mut down) = (from << stride & empty, from >> stride & empty);
        let (mut free_up, mut free_down) = (empty, empty);
        for by in [stride, 2 * stride, 4 * stride] {
            (up, down) = (up | free_up & up << by, down | free_down & down >> by);
            (free_up, free_down) = (free_up & free_up << by, free_down & free_down >> by);
        }
        reached |= up | down;
    }
    reached
}

/// How many more cells the first side reaches sooner than the second, and how many are contested.
#[inline(always)]
fn race<const AS_QUEENS: bool>(mut fronts: [u128; 2], empty: u128) -> (i32, i32) {
    let (mut unclaimed, mut lead, mut contested) = (empty, 0, 0);
    while fronts != [0; 2] && unclaimed != 0 {
        for front in &mut fronts {
            *front =
                unclaimed & if AS_QUEENS { queen_moves(*front, empty) } else { king_steps(*front) };
        }
        unclaimed &= !(fronts[0] | fronts[1]);
        lead += fronts[0].count_ones() as i32 - fronts[1].count_ones() as i32;
        contested += (fronts[0] & fronts[1]).count_ones() as i32;
    }
    (lead, contested)
}

impl Evaluation<Amazons> for Territory {
    #[inline(always)]
    fn value(&self, game: &Amazons, state: &AmazonsState, seat: Seat) -> i32 {
        let (mover, cells) = (usize::from(state.seat & 1), game.board.cells());
        let sides = [state.amazons[mover], state.amazons[mover ^ 1]];
        let fronts = [spaced(game, sides[0]), spaced(game, sides[1])];
        let empty = spaced(game, cells - state.occupied());
        let ((as_queens, contested), (as_kings, _)) =
            (race::<true>(fronts, empty), race::<false>(fronts, empty));
        let mut freedom = 0;
        for (sign, amazons) in [(1, sides[0]), (-1, sides[1])] {
            for cell in amazons.iter() {
                freedom += sign * SHUT_IN / (2 + game.lines.reach(&state.obstacles, cell) as i32);
            }
        }
        // Nearness and freedom promise territory, and fade as the first half of the board fills.
        let all = cells.len() as i32;
        let early = (all - 2 * state.arrows.len() as i32).max(0);
        let promised = CELL * (as_kings - as_queens) / 2 + freedom;
        let value = CELL * as_queens + CONTESTED * contested + promised * early / all - CELL / 2;
        if seat == mover { value } else { -value }
    }

    fn moves(&self, game: &Amazons, state: &AmazonsState, out: &mut impl MoveSink<AmazonsMove>) {
        let mut hindering = game.board.cells();
        if game.count_moves(state) > MANY_MOVES {
            let enemies = state.amazons[usize::from(!state.seat & 1)].iter();
            hindering = enemies.flat_map(|it| game.lines.slides(&state.obstacles, it)).collect();
        }
        visit_moves(game, state, &mut |mv| {
            if mv.arrow == mv.origin || hindering.contains(mv.arrow.into()) {
                out.push(mv);
            }
        });
    }

    #[inline(always)]
    fn rate(&self, _: &Amazons, _: &AmazonsState, mv: AmazonsMove) -> Option<Rating> {
        Some(Rating { id: 128 * u16::from(mv.target) + u16::from(mv.arrow), ..Rating::default() })
    }

    fn cost(&self) -> u32 {
        16
    }
}
