//! The board, the positions, and how the game ends.

use super::LinesOfActionRules;
use super::evaluation::LinesOfActionEvaluation;
use crate::card::Conflict;
use crate::game::bits::{nth_one, ones};
use crate::game::cpu::run_fastest;
use crate::kit::picking::Groups;
use crate::kit::stones::actions::ActionTable;
use crate::kit::{Board, CellSet, Direction, StoneMove};
use crate::{
    Error, Evaluator, Game, Job, MoveFlags, MoveSink, Outcome, Repetition, Seat, Turn, key_of,
};
use alloc::boxed::Box;
use core::hash::{Hash, Hasher};

const MAX_PIECES: usize = 12;

/// A game of lines of action.
///
/// ```
/// use parlour::Game;
/// use parlour::games::connection::{LinesOfAction, LinesOfActionRules};
///
/// let game = LinesOfAction::new(LinesOfActionRules::STANDARD)?;
/// assert_eq!(game.count_moves(&game.start()), 36);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LinesOfAction {
    pub(super) rules: LinesOfActionRules,
    pub(super) board: Board<1>,
    /// The squares beyond each square, in the order of [`Direction::ALL`].
    pub(super) rays: Box<[[u64; 8]; 64]>,
    pub(super) actions: ActionTable,
}

/// A position of lines of action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LinesOfActionState {
    /// The squares of the seat to move, as bits.
    pub(super) own: u64,
    pub(super) enemy: u64,
    pub(super) turns: u32,
    pub(super) seat: u8,
    /// Whether either side is one group.
    pub(super) is_joined: bool,
}

impl LinesOfActionState {
    /// The squares on which `seat` has pieces.
    pub fn pieces(&self, seat: Seat) -> CellSet<1> {
        CellSet([if seat == Seat::from(self.seat) { self.own } else { self.enemy }])
    }
}

impl LinesOfAction {
    /// Rules that make no sense are an [`Error::BadOption`].
    pub fn new(rules: LinesOfActionRules) -> Result<Self, Error> {
        Ok(Self::checked(rules)?)
    }

    pub(super) fn checked(rules: LinesOfActionRules) -> Result<Self, Conflict> {
        rules.check()?;
        let (board, mut rays) = (Board::square(rules.size.into()), Box::new([[0; 8]; 64]));
        for square in board.cells().iter() {
            rays[square] = Direction::ALL.map(|way| board.ray(square, way).map(|it| 1 << it).sum());
        }
        let lines = |square: usize| CellSet([rays[square].iter().sum()]);
        let actions = ActionTable::default().moving(board.cells(), lines);
        Ok(Self { rules, board, rays, actions })
    }

    /// The squares, with their names and numbers.
    pub fn board(&self) -> &Board<1> {
        &self.board
    }

    /// The pieces that have a turn.
    #[inline(always)]
    fn movers(state: &LinesOfActionState) -> impl Iterator<Item = usize> + use<> {
        ones(if state.is_joined { 0 } else { state.own })
    }
}

impl Game for LinesOfAction {
    type State = LinesOfActionState;
    type Move = StoneMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> LinesOfActionState {
        let last = self.board.files() - 1;
        let is_edge = |line| line == 0 || line == last;
        let all = self.board.select(|file, rank| is_edge(file) != is_edge(rank));
        let black = all
            & self.board.select(|file, rank| match (self.rules.scrambled, is_edge(rank)) {
                (false, is_on_end_rank) => is_on_end_rank,
                (true, true) => (file % 2 == 1) == (rank == 0),
                (true, false) => (rank % 2 == 0) == (file == 0),
            });
        let (own, enemy) = (black.0[0], (all - black).0[0]);
        LinesOfActionState { own, enemy, turns: 0, seat: 0, is_joined: false }
    }

    fn turn(&self, state: &LinesOfActionState) -> Turn {
        let can_move = Self::movers(state).any(|origin| self.targets(state, origin) != 0);
        if can_move { Turn::Seat(state.seat.into()) } else { Turn::Over }
    }

    #[inline]
    fn moves(&self, state: &LinesOfActionState, out: &mut impl MoveSink<StoneMove>) {
        for origin in Self::movers(state) {
            for target in ones(self.targets(state, origin)) {
                out.push(StoneMove::between(origin, target));
            }
        }
    }

    #[inline(always)]
    fn count_moves(&self, state: &LinesOfActionState) -> usize {
        let mut count = 0;
        for origin in Self::movers(state) {
            count += self.targets(state, origin).count_ones() as usize;
        }
        count
    }

    #[inline(always)]
    fn pick_move(&self, state: &LinesOfActionState, draw: u64) -> Option<StoneMove> {
        let mut groups = Groups::<_, MAX_PIECES>::new();
        for origin in Self::movers(state) {
            let targets = self.targets(state, origin);
            groups.push((origin, targets), targets.count_ones() as usize);
        }
        let ((origin, targets), place) = groups.pick(draw)?;
        Some(StoneMove::between(origin, nth_one(targets, place)))
    }

    #[inline(always)]
    fn apply(&self, state: &mut LinesOfActionState, mv: StoneMove) {
        let Some((origin, target)) = mv.origin().zip(mv.target()) else { return };
        let (moved, left) = (state.own ^ 1 << origin ^ 1 << target, state.enemy & !(1 << target));
        *state = LinesOfActionState {
            own: left,
            enemy: moved,
            turns: state.turns.saturating_add(1),
            seat: state.seat ^ 1,
            is_joined: self.is_one_group(moved) || (left != state.enemy && self.is_one_group(left)),
        };
    }

    #[inline(always)]
    fn move_flags(&self, state: &LinesOfActionState, mv: StoneMove) -> MoveFlags {
        MoveFlags::CAPTURE.only_if(mv.target().is_some_and(|target| state.enemy >> target & 1 == 1))
    }

    fn outcome(&self, state: &LinesOfActionState) -> Option<Outcome> {
        let (seat, last_mover) = (state.seat.into(), (state.seat ^ 1).into());
        match [state.own, state.enemy].map(|side| state.is_joined && self.is_one_group(side)) {
            [true, true] if self.rules.joint_draw => Some(Outcome::draw(2, "connection")),
            [_, true] => Some(Outcome::win(2, last_mover, "connection")),
            [true, false] => Some(Outcome::win(2, seat, "connection")),
            _ => (self.turn(state) == Turn::Over).then(|| Outcome::win(2, last_mover, "no_moves")),
        }
    }

    #[inline(always)]
    fn repetition_key(&self, state: &LinesOfActionState) -> Option<u64> {
        self.rules
            .federation_draws
            .then(|| key_of(&(state.own, state.enemy, u64::from(state.seat))))
    }

    #[inline(always)]
    fn adjudicate(
        &self,
        state: &LinesOfActionState,
        repetition: Repetition<'_>,
    ) -> Option<Outcome> {
        if repetition.count() >= 3 {
            return Some(Outcome::draw(2, "repetition"));
        }
        (state.turns >= self.rules.turn_limit)
            .then(|| Outcome::draw(2, "turn_limit").at_added_limit())
    }

    fn hash_position(&self, state: &LinesOfActionState, hasher: &mut impl Hasher) {
        (state.own, state.enemy, state.seat).hash(hasher);
    }

    fn evaluator(&self, state: &LinesOfActionState) -> Option<Evaluator<'_>> {
        Some(Evaluator::fastest(self, LinesOfActionEvaluation::new(self), state))
    }

    fn run<J: Job<LinesOfActionState, StoneMove>>(&self, job: J) -> J::Output {
        run_fastest(self, job)
    }
}
