//! Domino race: the halves of a row of tiles are a track, and a die must show each in turn.

mod notation;
mod view;

use super::Tiles;
use super::halves::{Halves, Row};
use super::laying::TWO_TO_FOUR;
use crate::kit::dice::{FACES, pick_face};
use crate::{
    Action, ActionId, Actions, Error, Game, MoveSink, Outcome, ScoreRule, Scores, Seat, Secrets,
    Turn, pick_below,
};
use alloc::vec::Vec;

const MAX_SEATS: usize = 4;
const TILES: usize = 21;
const FIELDS: usize = 2 * TILES;

/// The rules of the domino race. Its only moves are chance results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DominoRace {
    seats: usize,
}

/// A position of [`DominoRace`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RaceState {
    track: Row<TILES>,
    pawns: [u8; MAX_SEATS],
    seat: u8,
}

/// A chance result of [`DominoRace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RaceMove {
    /// The track grows by this tile.
    Lay(Halves),
    /// The die shows this face.
    Throw(u8),
}

impl RaceState {
    /// The tiles of the track, as far as it has been laid.
    pub fn track(&self) -> &[Halves] {
        &self.track
    }

    /// The field of a seat's pawn, from 0 before the track to 42.
    pub fn field(&self, seat: Seat) -> u8 {
        self.pawns.get(seat).copied().unwrap_or(0)
    }

    fn is_laid(&self) -> bool {
        self.track.len() == TILES
    }

    fn stock(&self) -> Tiles {
        Tiles::ALL - Tiles::showing(0) - self.track.tiles()
    }

    /// The number on the field after `field`.
    fn number_after(&self, field: usize) -> u8 {
        let halves = self.track[field / 2];
        if field.is_multiple_of(2) { halves.first() } else { halves.second() }
    }

    fn winner(&self) -> Option<Seat> {
        self.pawns.iter().position(|&field| usize::from(field) == FIELDS)
    }
}

impl DominoRace {
    /// A race of two to four players.
    pub fn new(players: i32) -> Result<Self, Error> {
        Ok(Self { seats: TWO_TO_FOUR.check(players)? })
    }
}

impl Game for DominoRace {
    type State = RaceState;
    type Move = RaceMove;

    fn seats(&self) -> usize {
        self.seats
    }

    fn start(&self) -> RaceState {
        RaceState::default()
    }

    fn turn(&self, state: &RaceState) -> Turn {
        if state.winner().is_some() { Turn::Over } else { Turn::Chance }
    }

    fn moves(&self, state: &RaceState, out: &mut impl MoveSink<RaceMove>) {
        if !state.is_laid() {
            state
                .stock()
                .iter()
                .flat_map(Halves::ways)
                .for_each(|way| out.push(RaceMove::Lay(way)));
        } else if state.winner().is_none() {
            FACES.for_each(|face| out.push(RaceMove::Throw(face)));
        }
    }

    fn weight(&self, _: &RaceState, result: RaceMove) -> u32 {
        1 + u32::from(matches!(result, RaceMove::Lay(halves) if halves.is_double()))
    }

    fn pick_move(&self, state: &RaceState, draw: u64) -> Option<RaceMove> {
        if state.is_laid() {
            return state.winner().is_none().then(|| RaceMove::Throw(pick_face(draw)));
        }
        let stock = state.stock();
        let place = pick_below(draw, 2 * stock.len());
        let named = Halves::from(stock.iter().nth(place / 2)?);
        Some(RaceMove::Lay(if place.is_multiple_of(2) { named } else { named.flipped() }))
    }

    fn apply(&self, state: &mut RaceState, mv: RaceMove) {
        match mv {
            RaceMove::Lay(halves) => state.track.push(halves),
            RaceMove::Throw(face) => {
                let seat = usize::from(state.seat);
                state.pawns[seat] += u8::from(face == state.number_after(state.pawns[seat].into()));
                state.seat = if seat + 1 == self.seats { 0 } else { state.seat + 1 };
            }
        }
    }

    fn outcome(&self, state: &RaceState) -> Option<Outcome> {
        Some(Outcome::win(self.seats, state.winner()?, "finished").with_scores(self.scores(state)))
    }

    fn scores(&self, state: &RaceState) -> Scores {
        state.pawns[..self.seats].iter().map(|&field| field.into()).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::HIGHEST_WINS)
    }

    fn chance_seat(&self, state: &RaceState) -> Option<Seat> {
        state.is_laid().then_some(state.seat.into())
    }
}

impl Secrets for DominoRace {}

impl Actions for DominoRace {
    fn action_count(&self) -> usize {
        0
    }

    fn action(&self, _: ActionId) -> Action<usize> {
        Action::new("")
    }

    fn actions_of(&self, _: &RaceState, _: RaceMove, _: &mut Vec<ActionId>) {}
}
