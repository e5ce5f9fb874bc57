//! Clobber: every move takes a neighbour.

mod card;
mod notation;
mod view;

pub(super) use card::ClobberRules;

use super::ending;
use crate::kit::stones::StoneMove;
use crate::kit::stones::actions::ActionTable;
use crate::kit::{Board, CellSet, Direction};
use crate::{Error, Game, Job, MoveFlags, MoveSink, Outcome, Seat, Turn, pick_below};
use core::hint::select_unpredictable;

/// The rules of clobber.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clobber {
    board: Board<2>,
    steps: &'static [Direction],
    misere: bool,
    actions: ActionTable,
}

/// A position of clobber.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClobberState {
    own: CellSet<2>,
    enemy: CellSet<2>,
    seat: u8,
}

impl ClobberState {
    /// The cells on which `seat` has pieces.
    pub fn pieces(&self, seat: Seat) -> CellSet<2> {
        if seat == usize::from(self.seat) { self.own } else { self.enemy }
    }
}

impl Clobber {
    /// Clobber on a board whose sides are from 2 to 10.
    pub fn new(columns: i32, rows: i32) -> Result<Self, Error> {
        ClobberRules::sized(columns, rows).map(Self::of)
    }

    fn of(ClobberRules { columns, rows, diagonal_steps, misere }: ClobberRules) -> Self {
        let board = Board::shaped(columns, rows, |_, _| true);
        let steps: &[_] = if diagonal_steps { &Direction::ALL } else { &Direction::ORTHOGONAL };
        let reach = |cell| board.around(CellSet::of(cell), steps);
        Self { board, steps, misere, actions: ActionTable::default().moving(board.cells(), reach) }
    }

    /// The cells, with their names and numbers.
    pub fn board(&self) -> &Board<2> {
        &self.board
    }

    #[inline(always)]
    fn victims(&self, state: &ClobberState, step: Direction) -> CellSet<2> {
        self.board.shift(state.own, step) & state.enemy
    }

    #[inline(always)]
    fn move_to(&self, target: usize, step: Direction) -> StoneMove {
        StoneMove::between(target.wrapping_add_signed(-self.board.stride(step) as isize), target)
    }

    fn is_over(&self, state: &ClobberState) -> bool {
        (self.board.around(state.own, self.steps) & state.enemy).is_empty()
    }

    /// `steps` is constant where this is inlined, so that its loops are unrolled.
    #[inline(always)]
    fn pick<const N: usize>(
        &self,
        state: &ClobberState,
        steps: [Direction; N],
        draw: u64,
    ) -> Option<StoneMove> {
        let (mut victims, mut before, mut count) = ([CellSet::EMPTY; N], [0; N], 0);
        for way in 0..N {
            (victims[way], before[way]) = (self.victims(state, steps[way]), count);
            count += victims[way].len();
        }
        let (index, mut way) = (pick_below(draw, count), 0);
        for (later, &passed) in before.iter().enumerate().skip(1) {
            way = select_unpredictable(passed <= index, later, way);
        }
        victims[way].nth(index - before[way]).map(|target| self.move_to(target, steps[way]))
    }
}

impl Game for Clobber {
    type State = ClobberState;
    type Move = StoneMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> ClobberState {
        let own = self.board.dark_cells();
        ClobberState { own, enemy: self.board.cells() - own, seat: 0 }
    }

    fn turn(&self, state: &ClobberState) -> Turn {
        if self.is_over(state) { Turn::Over } else { Turn::Seat(state.seat.into()) }
    }

    #[inline]
    fn moves(&self, state: &ClobberState, out: &mut impl MoveSink<StoneMove>) {
        for &step in self.steps {
            self.victims(state, step).iter().for_each(|it| out.push(self.move_to(it, step)));
        }
    }

    #[inline(always)]
    fn count_moves(&self, state: &ClobberState) -> usize {
        self.steps.iter().map(|&step| self.victims(state, step).len()).sum()
    }

    #[inline(always)]
    fn pick_move(&self, state: &ClobberState, draw: u64) -> Option<StoneMove> {
        match self.steps.len() {
            4 => self.pick(state, Direction::ORTHOGONAL, draw),
            _ => self.pick(state, Direction::ALL, draw),
        }
    }

    #[inline(always)]
    fn apply(&self, state: &mut ClobberState, mv: StoneMove) {
        let Some((origin, target)) = mv.origin().zip(mv.target()) else { return };
        let (origin, target) = (CellSet::of(origin), CellSet::of(target));
        let (own, enemy) = (state.enemy - target, (state.own - origin) | target);
        *state = ClobberState { own, enemy, seat: state.seat ^ 1 };
    }

    #[inline(always)]
    fn move_flags(&self, _: &ClobberState, mv: StoneMove) -> MoveFlags {
        MoveFlags::CAPTURE.only_if(mv.origin().is_some())
    }

    fn outcome(&self, state: &ClobberState) -> Option<Outcome> {
        self.is_over(state).then(|| ending(state.seat, self.misere))
    }

    fn run<J: Job<ClobberState, StoneMove>>(&self, job: J) -> J::Output {
        crate::game::cpu::run_fastest(self, job)
    }
}
