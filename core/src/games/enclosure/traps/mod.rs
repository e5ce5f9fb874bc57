//! The engine of the games on the chessboard in which a move captures by closing a trap.

mod actions;
mod evaluation;
mod movegen;
mod notation;
mod rules;
mod state;
mod variants;
mod view;

pub use rules::TrapsRules;
pub use state::TrapsState;

use super::surround::surrounded;
use crate::kit::Direction::{East, North};
use crate::kit::picking::Groups;
use crate::kit::stones::StoneMove;
use crate::kit::stones::actions::ActionTable;
use crate::kit::{Board, CellSet, Direction};
use crate::{Evaluator, Game, MoveFlags, MoveSink, Outcome, Seat, Turn};
use rules::{Capture, Movement};

type Squares = CellSet<1>;

const HOME_RANKS: [Squares; 2] = [CellSet([0xff]), CellSet([0xff << 56])];
const EDGE: Squares = CellSet([0xff81_8181_8181_81ff]);
const ROW: usize = 4;
/// Seven slides and a jump in each of four directions.
const MOST_GROUPS: usize = 4 * 8;

/// A game on the chessboard in which pieces are captured by surrounding or sandwiching them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Traps {
    rules: TrapsRules,
    board: Board<1>,
    actions: ActionTable,
}

impl Traps {
    /// The game that `rules` describe.
    pub fn new(rules: TrapsRules) -> Self {
        let board = Board::square(8);
        let actions = if rules.is_diagonal() {
            let reach = |square| board.around(Squares::of(square), &Direction::DIAGONAL);
            ActionTable::default().moving(board.dark_cells(), reach)
        } else {
            let reach = |square| board.slides(square, &Direction::ORTHOGONAL, &board.cells());
            ActionTable::default().moving(board.cells(), reach)
        };
        Self { rules, board, actions: if rules.passes { actions.passing() } else { actions } }
    }

    /// The squares, with their names and numbers.
    pub fn board(&self) -> &Board<1> {
        &self.board
    }

    /// The enemies that the mover's piece, which has just arrived on `square`, captures.
    fn captives(&self, state: &TrapsState, square: usize) -> Squares {
        let (sides, lines) = ([&state.own(), &state.enemy()], &Direction::ORTHOGONAL);
        match self.rules.capture {
            Capture::Surround => surrounded(&self.board, &Direction::DIAGONAL, square, sides),
            Capture::TurnRuns => self.board.sandwiched(square, lines, sides, |run| run > 0),
            Capture::InnerSingles => {
                self.board.sandwiched(square, lines, sides, |run| run == 1) - EDGE
            }
        }
    }

    fn wins_at(&self, state: &TrapsState, seat: Seat, square: usize) -> bool {
        let advanced = state.pieces[seat] - HOME_RANKS[seat];
        let is_row = |line| self.board.row_through(square, line, &advanced) >= ROW;
        self.rules.row_wins && advanced.contains(square) && (is_row(North) || is_row(East))
    }

    /// Why the seat to move has lost, if it has.
    fn defeat(&self, state: &TrapsState) -> Option<&'static str> {
        if state.own().len() < self.rules.fewest {
            Some("too_few_pieces")
        } else if state.is_won {
            Some("row")
        } else {
            (!self.rules.passes && self.is_blocked(state)).then_some("blocked")
        }
    }

    fn is_over(&self, state: &TrapsState) -> bool {
        self.defeat(state).is_some()
            || self.rules.limit.is_some_and(|limit| state.clock >= limit.turns)
    }
}

impl Game for Traps {
    type State = TrapsState;
    type Move = StoneMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> TrapsState {
        let white = self.board.named(self.rules.set_up);
        let black = CellSet([white.0[0].reverse_bits()]);
        TrapsState { pieces: [white, black], ..TrapsState::default() }
    }

    fn turn(&self, state: &TrapsState) -> Turn {
        if self.is_over(state) { Turn::Over } else { Turn::Seat(state.seat.into()) }
    }

    fn moves(&self, state: &TrapsState, out: &mut impl MoveSink<StoneMove>) {
        if self.is_over(state) {
            return;
        }
        let mut must_pass = true;
        self.visit_moves(state, state.own(), |targets, offset| {
            for target in targets.iter() {
                out.push(StoneMove::between((target as i32 - offset) as usize, target));
                must_pass = false;
            }
        });
        if must_pass {
            out.push(StoneMove::Pass);
        }
    }

    fn count_moves(&self, state: &TrapsState) -> usize {
        if self.is_over(state) {
            return 0;
        }
        let mut count = 0;
        self.visit_moves(state, state.own(), |targets, _| count += targets.len());
        count.max(1)
    }

    fn pick_move(&self, state: &TrapsState, draw: u64) -> Option<StoneMove> {
        if self.is_over(state) {
            return None;
        }
        let mut groups = Groups::<_, MOST_GROUPS>::new();
        self.visit_moves(state, state.own(), |targets, offset| {
            groups.push((targets, offset), targets.len());
        });
        let Some(((targets, offset), index)) = groups.pick(draw) else {
            return Some(StoneMove::Pass);
        };
        targets.nth(index).map(|to| StoneMove::between((to as i32 - offset) as usize, to))
    }

    fn apply(&self, state: &mut TrapsState, mv: StoneMove) {
        let seat = usize::from(state.seat);
        state.clock += u16::from(self.rules.limit.is_some());
        if let Some((origin, target)) = mv.origin().zip(mv.target()) {
            state.pieces[seat].remove(origin);
            state.pieces[seat].insert(target);
            let captives = self.captives(state, target);
            state.pieces[seat ^ 1] -= captives;
            if self.rules.capture == Capture::TurnRuns {
                state.pieces[seat] |= captives;
            }
            if !captives.is_empty() && self.rules.limit.is_some_and(|limit| limit.is_quiet) {
                state.clock = 0;
            }
            state.is_won = self.wins_at(state, seat, target);
        }
        state.seat ^= 1;
    }

    #[inline(always)]
    fn move_flags(&self, state: &TrapsState, mv: StoneMove) -> MoveFlags {
        let (enemy, mut after) = (usize::from(state.seat ^ 1), *state);
        self.apply(&mut after, mv);
        MoveFlags::CAPTURE.only_if(after.pieces[enemy] != state.pieces[enemy])
    }

    /// Where pieces only advance, the game is a count of spare moves, which playouts judge better.
    fn evaluator(&self, state: &TrapsState) -> Option<Evaluator<'_>> {
        let can_go_back = self.rules.movement != Movement::DiagonalForward;
        can_go_back.then(|| Evaluator::new(self, evaluation::Pieces, state))
    }

    fn outcome(&self, state: &TrapsState) -> Option<Outcome> {
        if let Some(reason) = self.defeat(state) {
            return Some(Outcome::win(2, (state.seat ^ 1).into(), reason));
        }
        let limit = self.rules.limit.filter(|limit| state.clock >= limit.turns)?;
        let merit = |seat: Seat| if limit.counts_pieces { state.pieces[seat].len() } else { 0 };
        let reason = if limit.is_quiet { "quiet_limit" } else { "turn_limit" };
        Some(Outcome::won_by_highest(2, merit, reason).at_added_limit())
    }
}
