//! Treasure hunt: one seat picks a piece in secret, and the next takes pieces until it finds it.

mod actions;
mod notation;
mod secrets;
mod state;
mod view;

pub use state::{TreasureMove, TreasureState};

use crate::kit::CellSet;
use crate::{
    Error, Game, MoveSink, OptionInfo, Outcome, ScoreRule, Scores, Seat, Turn, pick_below,
};

pub(super) const PLAYERS: OptionInfo =
    OptionInfo::range("players", 2, 2..=MAX_SEATS as i32, "The number of players.");
pub(super) const PIECES: OptionInfo =
    OptionInfo::range("pieces", 64, 2..=75, "The pieces that the treasure is among.");

const MAX_SEATS: usize = 6;

/// A set of pieces, by their numbers from 1.
type Pieces = CellSet<2>;

/// The rules of treasure hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreasureHunt {
    players: u8,
    pieces: Pieces,
}

impl TreasureHunt {
    /// A game for 2 to 6 players, with 2 to 75 pieces.
    pub fn new(players: i32, pieces: i32) -> Result<Self, Error> {
        Ok(Self { players: PLAYERS.check(players)?, pieces: (1..=PIECES.check(pieces)?).collect() })
    }

    fn seeker(&self, state: &TreasureState) -> Seat {
        ((state.round + 1) % self.players).into()
    }

    /// Whether `viewer` is told the treasure of this round. A spectator is not.
    fn knows_treasure(&self, state: &TreasureState, viewer: Option<Seat>) -> bool {
        viewer.is_some_and(|seat| seat != self.seeker(state))
    }

    /// The pieces that a move may name; none once the game is over.
    fn choices(&self, state: &TreasureState) -> Pieces {
        if state.round == self.players { Pieces::EMPTY } else { self.pieces - state.taken }
    }
}

impl Game for TreasureHunt {
    type State = TreasureState;
    type Move = TreasureMove;

    fn seats(&self) -> usize {
        self.players.into()
    }

    fn start(&self) -> TreasureState {
        TreasureState::default()
    }

    fn turn(&self, state: &TreasureState) -> Turn {
        match state.treasure {
            _ if state.round == self.players => Turn::Over,
            None => Turn::Seat(state.round.into()),
            Some(_) => Turn::Seat(self.seeker(state)),
        }
    }

    fn moves(&self, state: &TreasureState, out: &mut impl MoveSink<TreasureMove>) {
        self.choices(state).iter().for_each(|piece| out.push(state.choosing(piece)));
    }

    fn pick_move(&self, state: &TreasureState, draw: u64) -> Option<TreasureMove> {
        let choices = self.choices(state);
        choices.nth(pick_below(draw, choices.len())).map(|piece| state.choosing(piece))
    }

    fn apply(&self, state: &mut TreasureState, mv: TreasureMove) {
        match mv {
            TreasureMove::Hide(piece) => state.treasure = Some(piece),
            TreasureMove::Take(piece) => {
                state.scores[self.seeker(state)] += 1;
                state.taken.insert(piece.into());
            }
        }
        if state.is_found_by(mv) {
            *state = TreasureState { round: state.round + 1, scores: state.scores, ..self.start() };
        }
    }

    fn outcome(&self, state: &TreasureState) -> Option<Outcome> {
        (state.round == self.players).then(|| {
            Outcome::won_by_lowest(self.seats(), |seat| state.scores[seat], "rounds_played")
                .with_scores(self.scores(state))
        })
    }

    fn scores(&self, state: &TreasureState) -> Scores {
        state.scores[..self.seats()].iter().map(|&score| score.into()).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::LOWEST_WINS)
    }
}
