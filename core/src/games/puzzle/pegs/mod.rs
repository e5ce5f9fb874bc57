//! Peg solitaire and its relatives.

mod actions;
mod guide;
mod notation;
mod state;
mod view;

pub use state::{PegJump, PegState};

use crate::kit::{Board, CellSet, Direction};
use crate::{Game, Guide, MoveFlags, MoveSink, Outcome, ScoreRule, Scores, Turn};
use alloc::boxed::Box;
use alloc::vec::Vec;

type Pegs = CellSet<2>;

/// The rules of a peg puzzle.
#[derive(Clone, Debug)]
pub struct PegPuzzle {
    board: Board<2>,
    start: Pegs,
    /// Where the last peg may stand.
    finish: Pegs,
    /// Every jump that the board has room for: the action table.
    jumps: Vec<PegJump>,
}

impl PegPuzzle {
    #[inline(never)]
    pub(super) fn new(board: Board<2>, start: Pegs, finish: Pegs) -> Self {
        let jumps_from = |origin| {
            let targets = Direction::ORTHOGONAL
                .into_iter()
                .filter_map(move |way| board.ray(origin, way).nth(1));
            targets.map(move |target| PegJump { origin: origin as u8, target: target as u8 })
        };
        Self { board, start, finish, jumps: board.cells().iter().flat_map(jumps_from).collect() }
    }

    #[inline(always)]
    fn landings(&self, PegState(pegs): &PegState, way: Direction) -> Pegs {
        self.board.shift(self.board.shift(*pegs, way) & *pegs, way) - *pegs
    }
}

impl Game for PegPuzzle {
    type State = PegState;
    type Move = PegJump;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        1
    }

    fn start(&self) -> PegState {
        PegState(self.start)
    }

    fn turn(&self, state: &PegState) -> Turn {
        super::turn(
            Direction::ORTHOGONAL.into_iter().any(|way| !self.landings(state, way).is_empty()),
        )
    }

    fn moves(&self, state: &PegState, out: &mut impl MoveSink<PegJump>) {
        for way in Direction::ORTHOGONAL {
            let length = 2 * self.board.stride(way);
            for target in self.landings(state, way).iter() {
                out.push(PegJump { origin: (target as i32 - length) as u8, target: target as u8 });
            }
        }
    }

    fn apply(&self, PegState(pegs): &mut PegState, jump: PegJump) {
        let [origin, over, target] = jump.holes().map(Pegs::of);
        *pegs = (*pegs - origin - over) | target;
    }

    #[inline(always)]
    fn move_flags(&self, _: &PegState, _: PegJump) -> MoveFlags {
        MoveFlags::CAPTURE
    }

    fn outcome(&self, state: &PegState) -> Option<Outcome> {
        super::outcome(self, state, || state.0.len() == 1 && self.finish.covers(state.0))
    }

    fn scores(&self, state: &PegState) -> Scores {
        Scores::from_iter([(self.start.len() - state.0.len()) as i32])
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::HIGHEST_WINS.within(0, self.start.len() as i32))
    }

    fn guide(&self, state: &PegState) -> Option<Box<dyn Guide<PegState, PegJump> + '_>> {
        Some(Box::new(guide::Gathering::new(self, state)))
    }
}
