//! Tipsy: place fifteen pieces each, and score for every enemy that four of yours surround.

mod actions;
mod notation;
mod state;
mod view;

pub use state::TipsyState;

use super::entries::{PLAYERS, SIZE};
use super::surround::surrounded;
use crate::kit::stones::StoneMove;
use crate::kit::stones::actions::ActionTable;
use crate::kit::stones::position::turns_of;
use crate::kit::{Board, CellSet, Direction};
use crate::{Error, Game, MoveFlags, MoveSink, Outcome, ScoreRule, Scores, Seat, Turn};

type Points = CellSet<5>;

const PIECES: usize = 15;
const SIDES: &[Direction] = &Direction::ORTHOGONAL;

/// The rules of Tipsy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tipsy {
    board: Board<5>,
    /// The points with four neighbours.
    inner: Points,
    players: u8,
    actions: ActionTable,
}

impl Tipsy {
    /// Tipsy for 2 to 4 players on `size` by `size` points, from 5 to 17.
    pub fn new(players: i32, size: i32) -> Result<Self, Error> {
        let size: usize = SIZE.check(size)?;
        let board = Board::square(size);
        let inner = board.select(|file, rank| file.min(rank) > 0 && file.max(rank) < size - 1);
        let actions = ActionTable::default().placing(board.cells());
        Ok(Self { board, inner, players: PLAYERS.check(players)?, actions })
    }

    /// The points, with their names and numbers.
    pub fn board(&self) -> &Board<5> {
        &self.board
    }

    fn seat(&self, state: &TipsyState) -> Seat {
        (state.plies % self.players).into()
    }

    fn in_hand(&self, state: &TipsyState, seat: Seat) -> usize {
        if state.withdrawn.contains(seat) { 0 } else { PIECES - self.turns(state, seat) }
    }

    fn turns(&self, state: &TipsyState, seat: Seat) -> usize {
        turns_of(seat, self.seats(), state.plies.into())
    }

    /// Skips the seats that have left, and ends a game in which nobody can capture.
    fn begin_turn(&self, state: &mut TipsyState) {
        while !state.withdrawn.is_empty() && state.withdrawn.contains(self.seat(state)) {
            state.plies += 1;
        }
        state.is_over = self.is_settled(state);
    }

    fn free(&self, state: &TipsyState) -> Points {
        if state.is_over { Points::EMPTY } else { self.board.cells() - state.occupied() }
    }

    /// Whether `seat` could still capture, with any help from the others.
    fn can_capture(&self, state: &TipsyState, seat: Seat) -> bool {
        let (occupied, hand) = (state.occupied(), self.in_hand(state, seat));
        let (enemies, empty) = (occupied - state.pieces[seat], self.board.cells() - occupied);
        let more_come =
            (0..self.seats()).any(|other| other != seat && self.in_hand(state, other) > 0);
        let prey = if more_come { enemies | empty } else { enemies };
        let exposed = (prey & self.inner) - self.board.around(enemies, SIDES);
        exposed.iter().any(|point| {
            let neighbours = SIDES.iter().filter_map(|&side| self.board.next(point, side));
            (1..=hand).contains(&neighbours.filter(|&next| empty.contains(next)).count())
        })
    }

    fn is_settled(&self, state: &TipsyState) -> bool {
        !(0..self.seats()).any(|seat| self.can_capture(state, seat))
    }
}

impl Game for Tipsy {
    type State = TipsyState;
    type Move = StoneMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        self.players.into()
    }

    fn start(&self) -> TipsyState {
        TipsyState::default()
    }

    fn turn(&self, state: &TipsyState) -> Turn {
        if state.is_over { Turn::Over } else { Turn::Seat(self.seat(state)) }
    }

    fn moves(&self, state: &TipsyState, out: &mut impl MoveSink<StoneMove>) {
        self.free(state).iter().for_each(|point| out.push(StoneMove::place(point)));
    }

    fn count_moves(&self, state: &TipsyState) -> usize {
        self.free(state).len()
    }

    fn nth_move(&self, state: &TipsyState, index: usize) -> Option<StoneMove> {
        self.free(state).nth(index).map(StoneMove::place)
    }

    fn apply(&self, state: &mut TipsyState, mv: StoneMove) {
        let (seat, Some(point)) = (self.seat(state), mv.target()) else { return };
        state.pieces[seat].insert(point);
        let prey = (state.occupied() - state.pieces[seat]) & self.inner;
        let captives = surrounded(&self.board, SIDES, point, [&state.pieces[seat], &prey]);
        state.pieces.iter_mut().for_each(|pieces| *pieces -= captives);
        state.scores[seat] += captives.len() as u8;
        state.plies += 1;
        self.begin_turn(state);
    }

    #[inline(always)]
    fn move_flags(&self, state: &TipsyState, mv: StoneMove) -> MoveFlags {
        let mut after = *state;
        self.apply(&mut after, mv);
        MoveFlags::CAPTURE.only_if(after.scores != state.scores)
    }

    fn withdraw(&self, state: &TipsyState, seat: Seat) -> Option<TipsyState> {
        let mut after =
            TipsyState { withdrawn: state.withdrawn.joined_by(seat, self.seats())?, ..*state };
        self.begin_turn(&mut after);
        (!state.is_over).then_some(after)
    }

    fn has_left(&self, state: &TipsyState, seat: Seat) -> bool {
        state.withdrawn.contains(seat)
    }

    fn outcome(&self, state: &TipsyState) -> Option<Outcome> {
        state.is_over.then(|| {
            let merit = |seat: Seat| (!state.withdrawn.contains(seat), state.scores[seat]);
            let rank = |seat| {
                1 + (0..self.seats()).filter(|&other| merit(other) > merit(seat)).count() as u8
            };
            Outcome::ranked((0..self.seats()).map(rank), "no_capture_possible")
                .with_scores(self.scores(state))
        })
    }

    fn scores(&self, state: &TipsyState) -> Scores {
        state.scores[..self.seats()].iter().map(|&score| i32::from(score)).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::HIGHEST_WINS)
    }
}
