//! Domino twenty-one: draw hidden tiles towards 21 pips.

mod notation;
mod secrets;
mod view;

use super::hands::Hands;
use super::laying::TWO_TO_FOUR;
use super::stock::pick_tile;
use super::{Tile, Tiles};
use crate::{
    Action, ActionId, Actions, Error, Game, MoveSink, Outcome, ScoreRule, Scores, Seat, Turn,
    pick_below,
};
use alloc::vec::Vec;

const HAND: usize = 2;
const LIMIT: u16 = 21;

/// The decisions, in the order of the move list and of the action table.
const CHOICES: [(&str, TwentyOneMove); 2] =
    [("draw", TwentyOneMove::Draw), ("stand", TwentyOneMove::Stand)];

/// The rules of domino twenty-one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TwentyOne {
    seats: usize,
}

/// A position of [`TwentyOne`], with every hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TwentyOneState {
    hands: Hands,
    /// How many seats have stood, and so the seat on turn.
    stood: u8,
    is_drawing: bool,
}

/// A move or a chance result of [`TwentyOne`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TwentyOneMove {
    /// This tile is dealt or drawn.
    Deal(Tile),
    /// The seat asks for another tile.
    Draw,
    /// The seat ends its turn.
    Stand,
}

impl TwentyOneState {
    /// The tiles that `seat` holds.
    pub fn hand(&self, seat: Seat) -> Tiles {
        self.hands.get(seat).copied().unwrap_or_default()
    }

    fn stock(&self) -> Tiles {
        Tiles::ALL - self.hands.all()
    }

    fn choices(&self) -> &'static [(&'static str, TwentyOneMove)] {
        &CHOICES[usize::from(self.hand(self.stood.into()).pips() >= LIMIT)..]
    }
}

impl TwentyOne {
    /// A game for two to four players.
    pub fn new(players: i32) -> Result<Self, Error> {
        Ok(Self { seats: TWO_TO_FOUR.check(players)? })
    }

    fn is_over(&self, state: &TwentyOneState) -> bool {
        usize::from(state.stood) == self.seats
    }
}

impl Game for TwentyOne {
    type State = TwentyOneState;
    type Move = TwentyOneMove;

    fn seats(&self) -> usize {
        self.seats
    }

    fn start(&self) -> TwentyOneState {
        TwentyOneState::default()
    }

    fn turn(&self, state: &TwentyOneState) -> Turn {
        match self.chance_seat(state) {
            Some(_) => Turn::Chance,
            None if self.is_over(state) => Turn::Over,
            None => Turn::Seat(state.stood.into()),
        }
    }

    fn moves(&self, state: &TwentyOneState, out: &mut impl MoveSink<TwentyOneMove>) {
        match self.turn(state) {
            Turn::Chance => {
                state.stock().iter().for_each(|tile| out.push(TwentyOneMove::Deal(tile)))
            }
            Turn::Seat(_) => state.choices().iter().for_each(|&(_, mv)| out.push(mv)),
            Turn::Over => {}
        }
    }

    fn pick_move(&self, state: &TwentyOneState, draw: u64) -> Option<TwentyOneMove> {
        match self.turn(state) {
            Turn::Chance => pick_tile(state.stock(), draw).map(TwentyOneMove::Deal),
            Turn::Seat(_) => Some(state.choices()[pick_below(draw, state.choices().len())].1),
            Turn::Over => None,
        }
    }

    fn apply(&self, state: &mut TwentyOneState, mv: TwentyOneMove) {
        match mv {
            TwentyOneMove::Deal(tile) => {
                state.hands.add(self.chance_seat(state).unwrap_or(0), tile)
            }
            TwentyOneMove::Stand => state.stood += 1,
            TwentyOneMove::Draw => {}
        }
        state.is_drawing = mv == TwentyOneMove::Draw;
    }

    fn outcome(&self, state: &TwentyOneState) -> Option<Outcome> {
        let scores = self.is_over(state).then(|| self.scores(state))?;
        let reason =
            if scores.iter().all(|&score| score == 0) { "all_bust" } else { "hands_shown" };
        Some(Outcome::won_by_highest(self.seats, |seat| scores[seat], reason).with_scores(scores))
    }

    /// All 0 until the hands are shown.
    fn scores(&self, state: &TwentyOneState) -> Scores {
        let counts = |&pips: &u16| pips <= LIMIT && self.is_over(state);
        let score = |hand: &Tiles| Some(hand.pips()).filter(counts).map_or(0, i32::from);
        state.hands[..self.seats].iter().map(score).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::HIGHEST_WINS.within(0, LIMIT.into()))
    }

    fn chance_seat(&self, state: &TwentyOneState) -> Option<Seat> {
        state.is_drawing.then_some(state.stood.into()).or(state.hands.receiver(self.seats, HAND))
    }
}

impl Actions for TwentyOne {
    fn action_count(&self) -> usize {
        CHOICES.len()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        let (label, mv) = CHOICES[id];
        if mv == TwentyOneMove::Draw {
            Action::new(label).from(self.seats)
        } else {
            Action::new(label)
        }
    }

    fn actions_of(&self, _: &TwentyOneState, mv: TwentyOneMove, out: &mut Vec<ActionId>) {
        out.extend(CHOICES.iter().position(|choice| choice.1 == mv));
    }
}
