//! Amazons: a queen moves and shoots an arrow, until one side is walled in.

mod card;
mod evaluation;
mod landings;
mod lines;
mod notation;
mod view;

pub(super) use card::{Rules, SIZE};

use crate::game::cpu::run_fastest;
use crate::kit::{Board, CellSet};
use crate::{Evaluator, Game, Job, MoveSink, Outcome, Seat, Turn, pick_below};
use landings::Landings;
use lines::{Lines, Obstacles};

type Cells = CellSet<2>;

const MOST_AMAZONS: usize = 8;

/// The game of the amazons. A match of its spec holds it; see
/// [`Match::typed`](crate::Match::typed).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Amazons {
    board: Board<2>,
    lines: Lines,
    homes: [Cells; 2],
}

/// A position of amazons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AmazonsState {
    amazons: [Cells; 2],
    arrows: Cells,
    obstacles: Obstacles,
    seat: u8,
}

/// A move of amazons. Cells have the numbers of the game's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AmazonsMove {
    /// Where the amazon stood.
    pub origin: u8,
    /// Where it arrives.
    pub target: u8,
    /// Where its arrow lands.
    pub arrow: u8,
}

impl AmazonsState {
    /// The cells on which `seat` has amazons.
    pub fn amazons(&self, seat: Seat) -> CellSet<2> {
        self.amazons.get(seat).copied().unwrap_or_default()
    }

    /// The cells that arrows have blocked.
    pub fn arrows(&self) -> CellSet<2> {
        self.arrows
    }

    #[inline(always)]
    fn own(&self) -> Cells {
        self.amazons[usize::from(self.seat & 1)]
    }

    fn occupied(&self) -> Cells {
        self.amazons[0] | self.amazons[1] | self.arrows
    }
}

impl Amazons {
    /// The cells, with their names and numbers.
    pub fn board(&self) -> &Board<2> {
        &self.board
    }

    fn position(&self, amazons: [Cells; 2], arrows: Cells, seat: u8) -> AmazonsState {
        let obstacles = self.lines.obstacles(self.board.cells() - amazons[0] - amazons[1] - arrows);
        AmazonsState { amazons, arrows, obstacles, seat }
    }

    /// What stands in the way once the amazon on `origin` is lifted.
    #[inline(always)]
    fn lifted(&self, state: &AmazonsState, origin: usize) -> Obstacles {
        let mut obstacles = state.obstacles;
        self.lines.toggle(&mut obstacles, origin);
        obstacles
    }
}

impl Game for Amazons {
    type State = AmazonsState;
    type Move = AmazonsMove;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> AmazonsState {
        self.position(self.homes, Cells::EMPTY, 0)
    }

    fn turn(&self, state: &AmazonsState) -> Turn {
        let can_move = state.own().iter().any(|cell| self.lines.reach(&state.obstacles, cell) > 0);
        if can_move { Turn::Seat(state.seat.into()) } else { Turn::Over }
    }

    fn moves(&self, state: &AmazonsState, out: &mut impl MoveSink<AmazonsMove>) {
        for origin in state.own().iter() {
            let obstacles = self.lifted(state, origin);
            for target in self.lines.slides(&obstacles, origin) {
                for arrow in self.lines.slides(&obstacles, target) {
                    let [origin, target, arrow] = [origin, target, arrow].map(|cell| cell as u8);
                    out.push(AmazonsMove { origin, target, arrow });
                }
            }
        }
    }

    #[inline(always)]
    fn count_moves(&self, state: &AmazonsState) -> usize {
        { Landings::NONE }.find(&self.lines, &state.obstacles, state.own())
    }

    #[inline(always)]
    fn pick_move(&self, state: &AmazonsState, draw: u64) -> Option<AmazonsMove> {
        let mut landings = Landings::NONE;
        let count = landings.find(&self.lines, &state.obstacles, state.own());
        let (origin, target, index) = landings.nth(pick_below(draw, count))?;
        let arrow = self.lines.nth_slide(&self.lifted(state, origin.into()), target.into(), index);
        Some(AmazonsMove { origin, target, arrow: arrow as u8 })
    }

    #[inline(always)]
    fn apply(&self, state: &mut AmazonsState, mv: AmazonsMove) {
        let [origin, target, arrow] = [mv.origin, mv.target, mv.arrow].map(usize::from);
        state.amazons[usize::from(state.seat & 1)] =
            (state.own() - Cells::of(origin)) | Cells::of(target);
        state.arrows |= Cells::of(arrow);
        for cell in [origin, target, arrow] {
            self.lines.toggle(&mut state.obstacles, cell);
        }
        state.seat ^= 1;
    }

    fn outcome(&self, state: &AmazonsState) -> Option<Outcome> {
        (self.turn(state) == Turn::Over)
            .then(|| Outcome::win(2, (state.seat ^ 1).into(), "no_moves"))
    }

    fn effort(&self, _: &AmazonsState) -> u32 {
        8
    }

    fn evaluator(&self, state: &AmazonsState) -> Option<Evaluator<'_>> {
        Some(Evaluator::fastest(self, evaluation::Territory, state))
    }

    fn run<J: Job<AmazonsState, AmazonsMove>>(&self, job: J) -> J::Output {
        run_fastest(self, job)
    }
}
