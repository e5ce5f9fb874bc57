//! Breakthrough: the only crossing in which pieces capture, and in which one arrival wins.

mod card;
mod evaluation;
mod notation;
mod view;

pub(super) use card::{COLUMNS, ROWS, Rules};

use crate::game::cpu::run_fastest;
use crate::kit::stones::StoneMove;
use crate::kit::stones::actions::ActionTable;
use crate::kit::{Board, CellSet, Direction};
use crate::{Evaluator, Game, Job, MoveFlags, MoveSink, Outcome, Seat, Turn, pick_below};
use evaluation::BreakthroughEvaluation;

type Squares = CellSet<3>;

/// Each seat's steps. The middle one is straight ahead.
const WAYS: [[Direction; 3]; 2] = [
    [Direction::NorthWest, Direction::North, Direction::NorthEast],
    [Direction::SouthWest, Direction::South, Direction::SouthEast],
];

/// The game of breakthrough. A match of its spec holds it; see
/// [`Match::typed`](crate::Match::typed).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breakthrough {
    board: Board<3>,
    homes: [Squares; 2],
    goals: [Squares; 2],
    actions: ActionTable,
}

/// A position of breakthrough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BreakthroughState {
    own: Squares,
    enemy: Squares,
    seat: u8,
}

impl BreakthroughState {
    /// The squares on which `seat` has pieces.
    pub fn pieces(&self, seat: Seat) -> CellSet<3> {
        let sides = if self.seat == 0 { [self.own, self.enemy] } else { [self.enemy, self.own] };
        sides.get(seat).copied().unwrap_or_default()
    }

    #[inline(always)]
    fn mover(&self) -> Seat {
        usize::from(self.seat & 1)
    }
}

impl Breakthrough {
    fn new(rules: &Rules) -> Self {
        let board = Board::shaped(rules.columns, rules.rows, |_, _| true);
        let ends = |ranks: usize| {
            [
                board.select(|_, rank| rank < ranks),
                board.select(|_, rank| rank >= rules.rows - ranks),
            ]
        };
        let [bottom, top] = ends(1);
        let reach = |square| board.around(Squares::of(square), WAYS.as_flattened());
        let actions = ActionTable::default().moving(board.cells(), reach);
        Self { homes: ends(rules.filled_rows), goals: [top, bottom], actions, board }
    }

    /// The squares, with their names and numbers.
    pub fn board(&self) -> &Board<3> {
        &self.board
    }

    /// Why the seat to move has lost, if it has. Its foremost piece can always step diagonally.
    #[inline(always)]
    fn defeat(&self, state: &BreakthroughState) -> Option<&'static str> {
        let has_arrived = !(state.enemy & self.goals[state.mover() ^ 1]).is_empty();
        if has_arrived { Some("goal") } else { state.own.is_empty().then_some("no_pieces") }
    }

    /// Where the mover's `pieces` can go in each of its [`WAYS`].
    #[inline(always)]
    fn targets(&self, state: &BreakthroughState, pieces: Squares) -> [Squares; 3] {
        let [left, ahead, right] = WAYS[state.mover()];
        [
            self.board.shift(pieces, left) - state.own,
            self.board.shift(pieces, ahead) - state.own - state.enemy,
            self.board.shift(pieces, right) - state.own,
        ]
    }

    #[inline(always)]
    fn open_targets(&self, state: &BreakthroughState) -> [Squares; 3] {
        if self.defeat(state).is_some() {
            [Squares::EMPTY; 3]
        } else {
            self.targets(state, state.own)
        }
    }

    #[inline(always)]
    fn step(&self, state: &BreakthroughState, way: usize, target: usize) -> StoneMove {
        let stride = self.board.stride(WAYS[state.mover()][way]);
        StoneMove::between((target as i32 - stride) as usize, target)
    }
}

impl Game for Breakthrough {
    type State = BreakthroughState;
    type Move = StoneMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> BreakthroughState {
        BreakthroughState { own: self.homes[0], enemy: self.homes[1], seat: 0 }
    }

    fn turn(&self, state: &BreakthroughState) -> Turn {
        self.defeat(state).map_or(Turn::Seat(state.mover()), |_| Turn::Over)
    }

    #[inline(always)]
    fn moves(&self, state: &BreakthroughState, out: &mut impl MoveSink<StoneMove>) {
        for (way, targets) in self.open_targets(state).into_iter().enumerate() {
            for target in targets.iter() {
                out.push(self.step(state, way, target));
            }
        }
    }

    #[inline(always)]
    fn count_moves(&self, state: &BreakthroughState) -> usize {
        let [left, ahead, right] = self.open_targets(state);
        left.len() + ahead.len() + right.len()
    }

    #[inline(always)]
    fn pick_move(&self, state: &BreakthroughState, draw: u64) -> Option<StoneMove> {
        let targets = self.open_targets(state);
        let before = [0, targets[0].len(), targets[0].len() + targets[1].len()];
        let index = pick_below(draw, before[2] + targets[2].len());
        let way = usize::from(index >= before[1]) + usize::from(index >= before[2]);
        Some(self.step(state, way, targets[way].nth(index - before[way])?))
    }

    #[inline(always)]
    fn apply(&self, state: &mut BreakthroughState, mv: StoneMove) {
        if let Some((origin, target)) = mv.origin().zip(mv.target()) {
            let (origin, target) = (Squares::of(origin), Squares::of(target));
            (state.own, state.enemy) = (state.enemy - target, (state.own - origin) | target);
            state.seat ^= 1;
        }
    }

    #[inline(always)]
    fn move_flags(&self, state: &BreakthroughState, mv: StoneMove) -> MoveFlags {
        MoveFlags::CAPTURE.only_if(mv.target().is_some_and(|target| state.enemy.contains(target)))
    }

    fn outcome(&self, state: &BreakthroughState) -> Option<Outcome> {
        self.defeat(state).map(|reason| Outcome::win(2, state.mover() ^ 1, reason))
    }

    fn evaluator(&self, state: &BreakthroughState) -> Option<Evaluator<'_>> {
        Some(Evaluator::fastest(self, BreakthroughEvaluation::new(self), state))
    }

    fn run<J: Job<BreakthroughState, StoneMove>>(&self, job: J) -> J::Output {
        run_fastest(self, job)
    }
}
