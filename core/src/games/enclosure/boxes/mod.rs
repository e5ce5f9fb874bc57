//! Dots and boxes: whoever draws a box's fourth side owns it, and moves again.

mod card;
mod evaluation;
mod notation;
mod view;

pub(super) use card::{COLUMNS, ROWS, Rules};

use crate::game::cpu::run_fastest;
use crate::kit::Direction::{East, North};
use crate::kit::{Board, CellSet};
use crate::{Evaluator, Game, Job, MoveSink, Outcome, ScoreRule, Scores, Seat, Turn};
use alloc::vec::Vec;

type Lines = CellSet<3>;
type Dots = CellSet<2>;

/// Dots and boxes. A move is the number of a line: those along the ranks first, from a1-b1, and
/// then those along the files. A match of its spec holds it; see
/// [`Match::typed`](crate::Match::typed).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DotsAndBoxes {
    dots: Board<2>,
    lines: Vec<Line>,
    /// The bottom left dots of the boxes, by which they are known.
    boxes: Dots,
    /// For each of those dots, the four sides of its box.
    sides: Vec<Lines>,
    moves_again: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Line {
    ends: [u8; 2],
    /// The boxes on either side. At the edge they are the same.
    boxes: [u8; 2],
}

/// A position of dots and boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DotsAndBoxesState {
    undrawn: Lines,
    owned: [Dots; 2],
    seat: u8,
}

impl DotsAndBoxesState {
    /// The bottom left dots of the boxes that `seat` owns.
    pub fn boxes(&self, seat: Seat) -> CellSet<2> {
        self.owned.get(seat).copied().unwrap_or_default()
    }
}

impl DotsAndBoxes {
    fn new(rules: &Rules) -> Self {
        let dots = Board::shaped(rules.columns + 1, rules.rows + 1, |_, _| true);
        let boxes = dots.select(|file, rank| file < rules.columns && rank < rules.rows);
        let (mut lines, mut sides) = (Vec::new(), alloc::vec![Lines::EMPTY; dots.cells().len()]);
        for (along, across) in [(East, North), (North, East)] {
            for dot in dots.cells().iter() {
                let Some(end) = dots.next(dot, along) else { continue };
                let behind = dots.next(dot, across.opposite()).unwrap_or(dot);
                let beside = [behind, if boxes.contains(dot) { dot } else { behind }];
                beside.iter().for_each(|&corner| sides[corner].insert(lines.len()));
                lines.push(Line { ends: [dot as u8, end as u8], boxes: beside.map(|it| it as u8) });
            }
        }
        Self { dots, lines, boxes, sides, moves_again: rules.moves_again }
    }

    /// The dots, with their names and numbers.
    pub fn dots(&self) -> &Board<2> {
        &self.dots
    }

    #[inline(always)]
    fn is_closed(&self, undrawn: Lines, corner: usize) -> bool {
        (undrawn & self.sides[corner]).is_empty()
    }
}

impl Game for DotsAndBoxes {
    type State = DotsAndBoxesState;
    type Move = u8;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> DotsAndBoxesState {
        DotsAndBoxesState {
            undrawn: (0..self.lines.len()).collect(),
            owned: [Dots::EMPTY; 2],
            seat: 0,
        }
    }

    #[inline(always)]
    fn turn(&self, state: &DotsAndBoxesState) -> Turn {
        if state.undrawn.is_empty() { Turn::Over } else { Turn::Seat(state.seat.into()) }
    }

    #[inline(always)]
    fn moves(&self, state: &DotsAndBoxesState, out: &mut impl MoveSink<u8>) {
        for line in state.undrawn.iter() {
            out.push(line as u8);
        }
    }

    #[inline(always)]
    fn count_moves(&self, state: &DotsAndBoxesState) -> usize {
        state.undrawn.len()
    }

    #[inline(always)]
    fn nth_move(&self, state: &DotsAndBoxesState, index: usize) -> Option<u8> {
        state.undrawn.nth(index).map(|line| line as u8)
    }

    #[inline(always)]
    fn pick_move(&self, state: &DotsAndBoxesState, draw: u64) -> Option<u8> {
        self.nth_move(state, crate::pick_below(draw, state.undrawn.len()))
    }

    #[inline(always)]
    fn apply(&self, state: &mut DotsAndBoxesState, line: u8) {
        state.undrawn -= Lines::of(line.into());
        let mut closed = Dots::EMPTY;
        for corner in self.lines[usize::from(line)].boxes.map(usize::from) {
            closed.0[corner / 64 % 2] |=
                u64::from(self.is_closed(state.undrawn, corner)) << (corner % 64);
        }
        state.owned[usize::from(state.seat & 1)] |= closed;
        state.seat ^= u8::from(closed.is_empty() | !self.moves_again);
    }

    fn outcome(&self, state: &DotsAndBoxesState) -> Option<Outcome> {
        state.undrawn.is_empty().then(|| {
            Outcome::won_by_highest(2, |seat| state.owned[seat].len(), "board_full")
                .with_scores(self.scores(state))
        })
    }

    fn scores(&self, state: &DotsAndBoxesState) -> Scores {
        state.owned.iter().map(|boxes| boxes.len() as i32).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::HIGHEST_WINS.within(0, self.boxes.len() as i32))
    }

    fn evaluator(&self, state: &DotsAndBoxesState) -> Option<Evaluator<'_>> {
        self.moves_again.then(|| Evaluator::new(self, evaluation::Chains, state))
    }

    fn run<J: Job<DotsAndBoxesState, u8>>(&self, job: J) -> J::Output {
        run_fastest(self, job)
    }
}
