//! The referee that all games of skill share.

use super::rules::{Contest, Table};
use super::state::{MAX_SEATS, MAX_TALLIES, Stage};
use super::{DexterityMove, DexterityState};
use crate::kit::Leavers;
use crate::{Game, MoveSink, Outcome, ScoreRule, Scores, Seat, Turn};

/// The rules of a game of skill. [`Match::typed`](crate::Match::typed) gives them for a spec.
#[derive(Clone, Copy)]
pub struct Dexterity {
    pub(super) contest: &'static dyn Contest,
    /// The stones, the target or the length.
    pub(super) size: u16,
    pub(super) seats: u8,
    pub(super) skill: u32,
}

impl core::fmt::Debug for Dexterity {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Dexterity").field("seats", &self.seats).finish_non_exhaustive()
    }
}

impl Dexterity {
    /// The opposite of the skill, on the same scale from 1 to 9.
    pub(super) fn fumbling(&self) -> u32 {
        10 - self.skill
    }

    pub(super) fn target_reached(&self, state: &DexterityState) -> Option<&'static str> {
        state.scores.iter().any(|&score| score >= self.size).then_some("target_reached")
    }

    /// The fault of a race to the game's size in which a shot scores at most `most`.
    pub(super) fn race_fault(&self, state: &DexterityState, most: u16) -> Option<&'static str> {
        let finished = state.scores.iter().filter(|&&score| score >= self.size);
        let has_winner_left = state.withdrawn.iter().any(|seat| state.scores[seat] >= self.size);
        let is_sound = !has_winner_left
            && finished.clone().count() <= 1
            && finished.max() < Some(&(self.size + most));
        (!is_sound).then_some("the game ends as soon as one seat reaches the target")
    }
}

impl Game for Dexterity {
    type State = DexterityState;
    type Move = DexterityMove;

    fn seats(&self) -> usize {
        self.seats.into()
    }

    fn start(&self) -> DexterityState {
        let mut scores = [0; MAX_SEATS];
        if self.contest.table() == Table::Stones {
            scores[..self.seats()].fill(self.size);
        }
        DexterityState {
            scores,
            tallies: [0; MAX_TALLIES],
            seat: 0,
            stage: Stage::Shot,
            withdrawn: Leavers::NONE,
        }
    }

    fn turn(&self, state: &DexterityState) -> Turn {
        match state.stage {
            Stage::Shot if self.contest.ending(self, state).is_some() => Turn::Over,
            Stage::Shot => Turn::Seat(state.seat.into()),
            Stage::Result | Stage::SecondResult => Turn::Chance,
        }
    }

    fn moves(&self, state: &DexterityState, out: &mut impl MoveSink<DexterityMove>) {
        match self.turn(state) {
            Turn::Seat(_) => out.push(DexterityMove::Shoot),
            Turn::Chance => self.contest.results(self, state, &mut |result, _| out.push(result)),
            Turn::Over => {}
        }
    }

    fn weight(&self, state: &DexterityState, result: DexterityMove) -> u32 {
        let mut found = 1;
        self.contest.results(self, state, &mut |listed, weight| {
            if listed == result {
                found = weight;
            }
        });
        found
    }

    fn pick_move(&self, state: &DexterityState, draw: u64) -> Option<DexterityMove> {
        if state.stage == Stage::Shot {
            return self.nth_move(state, 0);
        }
        crate::pick_weighted(draw, |out| self.contest.results(self, state, out))
    }

    fn apply(&self, state: &mut DexterityState, mv: DexterityMove) {
        match mv {
            DexterityMove::Shoot => state.stage = Stage::Result,
            result => self.contest.resolve(self, state, result),
        }
    }

    /// Only games of points have more than two seats. A leaver's shot, taken or not, scores none.
    fn withdraw(&self, state: &DexterityState, seat: Seat) -> Option<DexterityState> {
        if self.turn(state) == Turn::Over {
            return None;
        }
        let mut after =
            DexterityState { withdrawn: state.withdrawn.joined_by(seat, self.seats())?, ..*state };
        if seat == usize::from(state.seat) {
            self.contest.resolve(self, &mut after, DexterityMove::Points(0));
        }
        Some(after)
    }

    fn has_left(&self, state: &DexterityState, seat: Seat) -> bool {
        state.withdrawn.contains(seat)
    }

    fn outcome(&self, state: &DexterityState) -> Option<Outcome> {
        let reason = self.contest.ending(self, state).filter(|_| state.stage == Stage::Shot)?;
        let merit = |seat| (!state.withdrawn.contains(seat), state.scores[seat]);
        let outcome = Outcome::won_by_highest(self.seats(), merit, reason);
        Some(outcome.with_scores(self.scores(state)))
    }

    fn scores(&self, state: &DexterityState) -> Scores {
        state.scores[..self.seats()].iter().map(|&score| score.into()).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::HIGHEST_WINS)
    }

    fn chance_seat(&self, state: &DexterityState) -> Option<Seat> {
        Some(state.seat.into())
    }
}
