//! Triangles: fill the cross, and count each seat's right triangles.

mod actions;
mod card;
mod notation;
mod state;
mod view;

pub use state::TrianglesState;

pub(super) use card::TrianglesRules;

use crate::kit::stones::StoneMove;
use crate::kit::stones::actions::ActionTable;
use crate::kit::{Board, CellSet};
use crate::{Error, Game, MoveSink, Outcome, ScoreRule, Scores, Seat, Turn};

const LARGEST: usize = 11;

/// The rules of Triangles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Triangles {
    board: Board<2>,
    /// The cells that are filled: all, or all but the centre.
    playable: CellSet<2>,
    players: u8,
    actions: ActionTable,
}

/// Each piece is the right angle of one triangle for each partner on its rank with each on its file.
fn count_triangles(board: &Board<2>, pieces: CellSet<2>) -> i32 {
    let (mut on_file, mut on_rank) = ([0; LARGEST], [0; LARGEST]);
    let places = || pieces.iter().map(|cell| board.coordinates(cell));
    for (file, rank) in places() {
        on_file[file] += 1;
        on_rank[rank] += 1;
    }
    places().map(|(file, rank)| (on_file[file] - 1) * (on_rank[rank] - 1)).sum()
}

impl Triangles {
    /// Triangles for 2 or 4 players.
    pub fn new(players: i32) -> Result<Self, Error> {
        TrianglesRules::for_players(players).map(Self::of)
    }

    fn of(TrianglesRules { size, cross, empty_centre, players }: TrianglesRules) -> Self {
        let board = if cross { Board::cross(size) } else { Board::square(size) };
        let playable = board.select(|file, rank| !empty_centre || [file, rank] != [size / 2; 2]);
        Self { board, playable, players, actions: ActionTable::default().placing(playable) }
    }

    /// The cells, with their names and numbers.
    pub fn board(&self) -> &Board<2> {
        &self.board
    }

    #[inline(always)]
    fn free(&self, state: &TrianglesState) -> CellSet<2> {
        self.playable - state.occupied()
    }
}

impl Game for Triangles {
    type State = TrianglesState;
    type Move = StoneMove;

    fn seats(&self) -> usize {
        self.players.into()
    }

    fn start(&self) -> TrianglesState {
        TrianglesState::default()
    }

    fn turn(&self, state: &TrianglesState) -> Turn {
        if self.free(state).is_empty() { Turn::Over } else { Turn::Seat(state.seat.into()) }
    }

    fn moves(&self, state: &TrianglesState, out: &mut impl MoveSink<StoneMove>) {
        self.free(state).iter().for_each(|cell| out.push(StoneMove::place(cell)));
    }

    #[inline(always)]
    fn count_moves(&self, state: &TrianglesState) -> usize {
        self.free(state).len()
    }

    #[inline(always)]
    fn nth_move(&self, state: &TrianglesState, index: usize) -> Option<StoneMove> {
        self.free(state).nth(index).map(StoneMove::place)
    }

    fn apply(&self, state: &mut TrianglesState, mv: StoneMove) {
        let Some(cell) = mv.target() else { return };
        state.pieces[usize::from(state.seat)].insert(cell);
        state.seat = state.withdrawn.next_seat(state.seat, self.players);
    }

    fn withdraw(&self, state: &TrianglesState, seat: Seat) -> Option<TrianglesState> {
        let withdrawn = state.withdrawn.joined_by(seat, self.seats())?;
        let seat = withdrawn.first_from(state.seat, self.players);
        (self.turn(state) != Turn::Over).then_some(TrianglesState { seat, withdrawn, ..*state })
    }

    fn has_left(&self, state: &TrianglesState, seat: Seat) -> bool {
        state.withdrawn.contains(seat)
    }

    fn outcome(&self, state: &TrianglesState) -> Option<Outcome> {
        self.free(state).is_empty().then(|| {
            let scores = self.scores(state);
            let merit = |seat| (!state.withdrawn.contains(seat), scores[seat]);
            Outcome::won_by_highest(self.seats(), merit, "board_full").with_scores(scores)
        })
    }

    fn scores(&self, state: &TrianglesState) -> Scores {
        (0..self.seats()).map(|seat| count_triangles(&self.board, state.pieces[seat])).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::HIGHEST_WINS)
    }
}
