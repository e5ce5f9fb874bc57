//! Domino war: the front tiles of two rows are compared, and the higher takes the lower.

mod notation;
mod view;

use super::halves::Row;
use super::stock::pick_tile;
use super::{Tile, Tiles};
use crate::{
    Action, ActionId, Actions, Error, Game, MoveSink, OptionInfo, Outcome, ScoreRule, Scores, Seat,
    Secrets, Turn,
};
use alloc::vec::Vec;
use core::cmp::Ordering;

const SEATS: usize = 2;
/// The tiles in a row at the start.
const DEALT: u32 = 14;

pub(super) const MAX_TURNS: OptionInfo =
    OptionInfo::range("max_turns", 2000, 14..=100_000, "The game ends after this many battles.");

/// The rules of domino war. Its only moves are chance results: the tile that is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DominoWar {
    max_battles: u32,
}

/// A position of [`DominoWar`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct WarState {
    /// The tiles that have been seen, front first. They lie behind those that have not.
    rows: [Row; SEATS],
    /// Seat 0's tile, until seat 1 has turned its own.
    turned: Option<Tile>,
    battles: u32,
}

impl WarState {
    /// How many battles have been fought.
    pub fn battles(&self) -> u32 {
        self.battles
    }

    /// How many tiles `seat` owns.
    pub fn tile_count(&self, seat: Seat) -> usize {
        let in_battle = usize::from(seat == 0 && self.turned.is_some());
        self.rows.get(seat).map_or(0, |row| row.len() + self.face_down(seat) + in_battle)
    }

    /// The seat whose tile is turned next.
    fn turner(&self) -> Seat {
        self.turned.is_some().into()
    }

    fn face_down(&self, seat: Seat) -> usize {
        DEALT.saturating_sub(self.battles + u32::from(seat < self.turner())) as usize
    }

    fn seen(&self) -> Tiles {
        self.rows[0].tiles() | self.rows[1].tiles() | self.turned.into_iter().collect()
    }

    /// The tiles that the next one can be.
    fn candidates(&self) -> Tiles {
        match self.battles < DEALT {
            true => Tiles::ALL - self.seen(),
            false => {
                self.rows[self.turner()].first().map_or(Tiles::NONE, |front| front.tile().into())
            }
        }
    }

    fn has_empty_row(&self) -> bool {
        (0..SEATS).any(|seat| self.tile_count(seat) == 0)
    }
}

/// Where the tiles of a battle go, in order: each with the seat that had it and the one that gets it.
fn spoils(first: Tile, second: Tile) -> [(Tile, Seat, Seat); 2] {
    match first.pips().cmp(&second.pips()) {
        Ordering::Greater => [(first, 0, 0), (second, 1, 0)],
        Ordering::Less => [(second, 1, 1), (first, 0, 1)],
        Ordering::Equal => [(first, 0, 0), (second, 1, 1)],
    }
}

impl DominoWar {
    /// A game of at most `max_turns` battles, from 14 to 100,000.
    pub fn new(max_turns: i32) -> Result<Self, Error> {
        Ok(Self { max_battles: MAX_TURNS.check(max_turns)? })
    }

    fn results(&self, state: &WarState) -> Tiles {
        if self.turn(state) == Turn::Over { Tiles::NONE } else { state.candidates() }
    }
}

impl Game for DominoWar {
    type State = WarState;
    type Move = Tile;

    fn seats(&self) -> usize {
        SEATS
    }

    fn start(&self) -> WarState {
        WarState::default()
    }

    fn turn(&self, state: &WarState) -> Turn {
        if state.battles >= self.max_battles || state.has_empty_row() {
            Turn::Over
        } else {
            Turn::Chance
        }
    }

    fn moves(&self, state: &WarState, out: &mut impl MoveSink<Tile>) {
        self.results(state).iter().for_each(|tile| out.push(tile));
    }

    fn pick_move(&self, state: &WarState, draw: u64) -> Option<Tile> {
        pick_tile(self.results(state), draw)
    }

    fn apply(&self, state: &mut WarState, tile: Tile) {
        if state.battles >= DEALT {
            state.rows[state.turner()].remove(0);
        }
        let Some(first) = state.turned.take() else { return state.turned = Some(tile) };
        spoils(first, tile)
            .into_iter()
            .for_each(|(tile, _, seat)| state.rows[seat].push(tile.into()));
        state.battles += 1;
    }

    fn outcome(&self, state: &WarState) -> Option<Outcome> {
        let scores = (self.turn(state) == Turn::Over).then(|| self.scores(state))?;
        let ranked = |reason| Outcome::won_by_highest(SEATS, |seat| scores[seat], reason);
        let outcome = match state.has_empty_row() {
            true => ranked("all_captured"),
            false => ranked("turn_limit").at_added_limit(),
        };
        Some(outcome.with_scores(scores))
    }

    fn scores(&self, state: &WarState) -> Scores {
        (0..SEATS).map(|seat| state.tile_count(seat) as i32).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::HIGHEST_WINS)
    }

    fn chance_seat(&self, state: &WarState) -> Option<Seat> {
        Some(state.turner())
    }
}

impl Secrets for DominoWar {}

impl Actions for DominoWar {
    fn action_count(&self) -> usize {
        0
    }

    fn action(&self, _: ActionId) -> Action<usize> {
        Action::new("")
    }

    fn actions_of(&self, _: &WarState, _: Tile, _: &mut Vec<ActionId>) {}
}
