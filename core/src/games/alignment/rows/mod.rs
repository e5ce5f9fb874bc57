//! The engine of the games in which pieces are set up or placed, and then move into rows.

mod actions;
mod card;
mod evaluation;
mod movegen;
mod notation;
mod refusals;
mod rules;
mod set_up;
mod state;
mod variants;
mod view;

pub use rules::RowsRules;
pub use state::RowsState;

use crate::kit::stones::StoneMove;
use crate::kit::stones::actions::ActionTable;
use crate::kit::{Board, CellSet, Direction};
use crate::{Evaluator, Game, MoveFlags, MoveSink, Outcome, Seat, Turn, pick_below};

type Cells = CellSet<4>;

/// A game in which two sides move their pieces into rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rows {
    rules: RowsRules,
    board: Board<4>,
    steps: &'static [Direction],
    lines: &'static [Direction],
    actions: ActionTable,
}

impl Rows {
    /// The game that `rules` describe.
    pub fn new(rules: RowsRules) -> Self {
        let (board, steps) = (rules.board(), rules.steps.directions());
        let cells_if = |is_needed: bool| if is_needed { board.cells() } else { Cells::EMPTY };
        let reach = |cell| {
            let leaps = cells_if(rules.has_knights()) & board.knight_leaps(cell);
            board.around(Cells::of(cell), steps) | leaps
        };
        let actions = ActionTable::default()
            .placing(cells_if(rules.hand() > 0))
            .moving(board.cells(), reach)
            .removing(cells_if(rules.row_removes))
            .passing();
        Self { rules, board, steps, lines: rules.lines.lines(), actions }
    }

    /// The cells, with their names and numbers.
    pub fn board(&self) -> &Board<4> {
        &self.board
    }

    /// The cells on which `seat` may place a piece.
    fn placings(&self, state: &RowsState, seat: Seat) -> Cells {
        if state.hands[seat] == 0 {
            return Cells::EMPTY;
        }
        let kept_apart = if self.rules.places_apart { self.steps } else { &[] };
        self.board.cells() - state.occupied() - self.board.around(state.pieces(seat), kept_apart)
    }

    /// The cells, empty or not, that the mover's piece on `origin` has in reach.
    fn reach(&self, state: &RowsState, origin: usize) -> Cells {
        if state.knight(state.side()) == Some(origin) {
            self.board.knight_leaps(origin)
        } else {
            self.board.around(Cells::of(origin), self.steps)
        }
    }

    /// How many moves the mover has, other than a pass.
    fn mobility(&self, state: &RowsState) -> usize {
        if state.is_placing() {
            self.placings(state, state.seat.into()).len()
        } else {
            self.count_steps(state)
        }
    }

    fn is_in_row(&self, cell: usize, pieces: &Cells) -> bool {
        let is_row = |&line| self.board.row_through(cell, line, pieces) >= self.rules.row;
        self.lines.iter().any(is_row)
    }

    /// Ends the placing stage once nobody can place, and forfeits what is left in hand.
    fn forfeit_if_stuck(&self, state: &mut RowsState) {
        let is_stuck = |seat| self.placings(state, seat).is_empty();
        if self.rules.places_apart && (0..2).all(is_stuck) {
            state.hands = [0; 4];
        }
    }

    /// Why the side to move has lost, if it has.
    fn defeat(&self, state: &RowsState) -> Option<&'static str> {
        if state.is_won {
            return Some("row");
        }
        (state.strength(state.side()) < self.rules.row).then_some("too_few_pieces")
    }

    fn is_over(&self, state: &RowsState) -> bool {
        self.defeat(state).is_some() || state.quiet >= self.rules.quiet_turns
    }

    /// Puts the mover's piece on `target`, with all that follows from it.
    fn arrive(&self, state: &mut RowsState, target: usize, removal: Option<usize>) {
        let side = state.side();
        state.pieces[side].insert(target);
        let mut taken: Cells = removal.into_iter().collect();
        if self.rules.captures_pairs {
            let sides = [&state.pieces[side], &state.pieces[side ^ 1]];
            taken |= self.board.sandwiched(target, &Direction::ALL, sides, |length| length == 2);
        }
        if !taken.is_empty() {
            state.pieces[side ^ 1] -= taken;
            state.knights[side ^ 1].take_if(|&mut knight| taken.contains(knight.into()));
            state.quiet = 0;
        }
        state.is_won = !self.rules.row_removes && self.is_in_row(target, &state.pieces[side]);
    }
}

impl Game for Rows {
    type State = RowsState;
    type Move = StoneMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        self.rules.players.into()
    }

    fn team(&self, seat: Seat) -> usize {
        seat % 2
    }

    fn start(&self) -> RowsState {
        let mut state = RowsState::default();
        state.hands[..self.seats()].fill(self.rules.hand());
        let knights = self.rules.knights.map(|knight| knight.on(&self.board));
        state.knights = knights.map(|knight| knight.nth(0).map(|cell| cell as u8));
        state.pieces = [0, 1].map(|side| self.rules.pawns[side].on(&self.board) | knights[side]);
        state
    }

    fn turn(&self, state: &RowsState) -> Turn {
        if self.is_over(state) { Turn::Over } else { Turn::Seat(state.seat.into()) }
    }

    fn moves(&self, state: &RowsState, out: &mut impl MoveSink<StoneMove>) {
        if self.is_over(state) {
            return;
        }
        if self.mobility(state) == 0 {
            return out.push(StoneMove::Pass);
        }
        if state.is_placing() {
            let cells = self.placings(state, state.seat.into());
            return cells.iter().for_each(|cell| out.push(StoneMove::place(cell)));
        }
        self.list_steps(state, out);
    }

    fn count_moves(&self, state: &RowsState) -> usize {
        if self.is_over(state) { 0 } else { self.mobility(state).max(1) }
    }

    fn pick_move(&self, state: &RowsState, draw: u64) -> Option<StoneMove> {
        if self.is_over(state) {
            return None;
        }
        let found = if state.is_placing() {
            let cells = self.placings(state, state.seat.into());
            cells.nth(pick_below(draw, cells.len())).map(StoneMove::place)
        } else {
            self.pick_step(state, draw)
        };
        found.or(Some(StoneMove::Pass))
    }

    fn apply(&self, state: &mut RowsState, mv: StoneMove) {
        let (side, was_placing) = (state.side(), state.is_placing());
        state.quiet += u16::from(!was_placing);
        match mv {
            StoneMove::Place { target } => {
                state.hands[usize::from(state.seat)] -= 1;
                self.arrive(state, target.into(), None);
                self.forfeit_if_stuck(state);
            }
            StoneMove::Move { origin, target, .. } => {
                state.pieces[side].remove(origin.into());
                if state.knight(side) == Some(origin.into()) {
                    state.knights[side] = Some(target as u8);
                }
                self.arrive(state, target.into(), mv.removal());
            }
            StoneMove::Pass => {}
        }
        state.seat = (state.seat + 1) % self.rules.players;
    }

    #[inline(always)]
    fn move_flags(&self, state: &RowsState, mv: StoneMove) -> MoveFlags {
        let mut after = *state;
        self.apply(&mut after, mv);
        MoveFlags::CAPTURE.only_if(after.pieces[state.side() ^ 1] != state.pieces[state.side() ^ 1])
    }

    fn evaluator(&self, state: &RowsState) -> Option<Evaluator<'_>> {
        Some(Evaluator::new(self, evaluation::Formation::new(self), state))
    }

    fn outcome(&self, state: &RowsState) -> Option<Outcome> {
        if let Some(reason) = self.defeat(state) {
            return Some(Outcome::won_by(self.seats(), |seat| seat % 2 != state.side(), reason));
        }
        self.is_over(state).then(|| Outcome::draw(self.seats(), "quiet_limit").at_added_limit())
    }
}
