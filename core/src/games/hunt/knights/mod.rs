//! Knight chase: White's knight hunts Black's, and both block squares with markers.

mod actions;
mod notation;
mod refusals;
mod state;
mod view;

pub use state::{KnightChaseMove, KnightChaseState};

use crate::kit::stones::actions::ActionTable;
use crate::kit::{Board, CellSet};
use crate::{Game, MoveFlags, MoveSink, Outcome, Seat, Turn};

type Squares = CellSet<1>;

const BLACK: Seat = 0;
const WHITE: Seat = 1;
/// The plies in which the mover lays two markers: each seat's turns 1 to 7.
const TWO_MARKER_PLIES: u8 = 14;
/// The plies in which the mover marks the square that it leaves: each seat's turns 1 to 8.
const MARKING_PLIES: u8 = 16;
/// Each seat has 18 turns.
const PLIES: u8 = 36;

/// The rules of knight chase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnightChase {
    board: Board<1>,
    leaps: [Squares; 64],
    actions: ActionTable,
}

impl KnightChase {
    /// The game, which has no options.
    pub fn new() -> Self {
        let board = Board::square(8);
        let actions = ActionTable::default().picking(board.cells()).placing(board.cells());
        Self { board, actions, leaps: core::array::from_fn(|square| board.knight_leaps(square)) }
    }

    /// Where the mover's knight can land; nowhere once the game is over.
    fn landings(&self, state: &KnightChaseState) -> Squares {
        let is_over = state.is_caught() || state.plies == PLIES;
        if is_over { Squares::EMPTY } else { self.leaps[state.own()] - state.markers }
    }

    /// The opponent's only way out, if it has just one once the mover has left its square.
    fn last_exit(&self, state: &KnightChaseState) -> Squares {
        let exits = self.leaps[state.opponent()] - state.markers - Squares::of(state.own());
        if exits.len() == 1 { exits } else { Squares::EMPTY }
    }

    /// The squares that the mover may choose to mark after a leap to `to`.
    fn markable(&self, state: &KnightChaseState, to: usize) -> Squares {
        let visited: Squares = [state.own(), state.opponent(), to].into_iter().collect();
        self.board.cells() - state.markers - visited - self.last_exit(state)
    }
}

impl Default for KnightChase {
    fn default() -> Self {
        Self::new()
    }
}

impl Game for KnightChase {
    type State = KnightChaseState;
    type Move = KnightChaseMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> KnightChaseState {
        const H1_AND_A8: [u8; 2] = [7, 56];
        KnightChaseState { markers: Squares::EMPTY, knights: H1_AND_A8, plies: 0 }
    }

    fn turn(&self, state: &KnightChaseState) -> Turn {
        if self.landings(state).is_empty() { Turn::Over } else { Turn::Seat(state.mover()) }
    }

    fn moves(&self, state: &KnightChaseState, out: &mut impl MoveSink<KnightChaseMove>) {
        for to in self.landings(state).iter() {
            let leap = |marker| KnightChaseMove { to: to as u8, marker };
            if state.chooses_marker(to) {
                self.markable(state, to)
                    .iter()
                    .for_each(|square| out.push(leap(Some(square as u8))));
            } else {
                out.push(leap(None));
            }
        }
    }

    fn count_moves(&self, state: &KnightChaseState) -> usize {
        let choices =
            |to| if state.chooses_marker(to) { self.markable(state, to).len() } else { 1 };
        self.landings(state).iter().map(choices).sum()
    }

    fn is_legal(&self, state: &KnightChaseState, mv: KnightChaseMove) -> bool {
        let to = mv.to.into();
        self.landings(state).contains(to)
            && mv.marker.is_some() == state.chooses_marker(to)
            && mv.marker.is_none_or(|square| self.markable(state, to).contains(square.into()))
    }

    fn apply(&self, state: &mut KnightChaseState, mv: KnightChaseMove) {
        if state.plies < MARKING_PLIES && usize::from(mv.to) != state.opponent() {
            state.markers.insert(state.own());
        }
        if let Some(square) = mv.marker {
            state.markers.insert(square.into());
        }
        state.knights[state.mover()] = mv.to;
        state.plies += 1;
    }

    #[inline(always)]
    fn move_flags(&self, state: &KnightChaseState, mv: KnightChaseMove) -> MoveFlags {
        MoveFlags::CAPTURE.only_if(usize::from(mv.to) == state.opponent())
    }

    fn outcome(&self, state: &KnightChaseState) -> Option<Outcome> {
        self.landings(state).is_empty().then(|| match state.plies {
            _ if state.is_caught() => Outcome::win(2, WHITE, "caught"),
            PLIES => Outcome::win(2, BLACK, "escaped"),
            _ => Outcome::win(2, BLACK, "no_moves"),
        })
    }
}
