//! What the bot's tree search is told of go.

mod playout;
mod settled;
mod shapes;

use super::points::{Points, neighbours, ring};
use super::{Go, GoMove, GoState};
use crate::{Advice, Draws, FirstMovers};
use alloc::vec::Vec;
use shapes::Placing;

pub(super) struct GoAdvice<'a> {
    game: &'a Go,
    /// The turns before the search's first position.
    turns: u32,
    /// The points on which a stone would change nothing in that position.
    settled: Points,
}

impl<'a> GoAdvice<'a> {
    pub fn new(game: &'a Go, state: &GoState) -> Self {
        Self { game, turns: state.turns, settled: game.settled_points(state) }
    }

    /// What a point with no stone near it is worth, by its line from the edge.
    fn prior_in_the_open(&self, mv: GoMove) -> f32 {
        let (size, (column, row)) = (self.game.rules.size, mv.coordinates().unwrap_or_default());
        let from_edge = |line: usize| line.min(usize::from(size) - 1 - line);
        match (from_edge(column).min(from_edge(row)), size) {
            (0, _) => 0.1,
            (1, 6..) => 0.25,
            (2 | 3, 11..) => 0.65,
            _ => 0.5,
        }
    }
}

impl Advice<GoState, GoMove> for GoAdvice<'_> {
    fn narrow(&self, state: &GoState, moves: &mut Vec<GoMove>) {
        if !self.game.may_pass() {
            return;
        }
        let mut is_unfinished = false;
        moves.retain(|mv| {
            let Some(point) = mv.point() else { return false };
            let placing = state.stones.placing(point, state.seat);
            let is_settled = state.turns == self.turns && self.settled.contains(point);
            is_unfinished |= placing == Placing::Sound && !is_settled;
            matches!(placing, Placing::Sound | Placing::Sacrifice) && !is_settled
        });
        if !is_unfinished || state.passes > 0 {
            moves.push(GoMove::PASS);
        }
    }

    fn concedes_with(&self, mv: GoMove) -> bool {
        mv == GoMove::PASS
    }

    fn play_on(&self, state: &mut GoState, draws: &mut Draws, movers: &mut FirstMovers) -> u64 {
        self.game.play_sensibly(state, draws, movers)
    }

    /// A pass has a number in the margin, which no playout fills.
    fn cell_of(&self, mv: GoMove) -> Option<u16> {
        Some(mv.0)
    }

    fn prior(&self, state: &GoState, mv: GoMove) -> f32 {
        let Some(point) = mv.point() else { return 0.4 };
        let (stones, seat) = (&state.stones, state.seat);
        if stones.placing(point, seat) != Placing::Sound {
            return 0.15;
        }
        let mut urgency: f32 = 0.0;
        for stone in neighbours(point).into_iter().filter(|&it| stones.in_atari.contains(it)) {
            let is_own = stones.holder(stone) == seat;
            if is_own && stones.runs_into_a_ladder(stone) {
                return 0.15;
            }
            urgency = urgency.max(if stones.group_size(stone) > 1 { 0.4 } else { 0.2 });
        }
        let apart = |other: u16| {
            let ((a, b), (c, d)) = mv.coordinates().zip(GoMove(other).coordinates())?;
            Some(a.abs_diff(c) + b.abs_diff(d))
        };
        let nearness = match apart(state.latest) {
            Some(..=2) => 0.15,
            Some(3) => 0.07,
            _ => 0.0,
        };
        let is_open = ring(point).into_iter().all(|next| stones.holder(next) > 1);
        let shape = match is_open {
            true => self.prior_in_the_open(mv),
            false if stones.is_good_shape(point) => 0.6,
            false => 0.45,
        };
        (shape + nearness + urgency).min(1.0)
    }
}
