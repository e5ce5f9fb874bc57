//! When a game is over, and who has won.

use super::rules::Finish;
use super::{Crossing, CrossingState};
use crate::{Game, Outcome, Seat};

impl Crossing {
    #[inline(always)]
    pub(super) fn has_won(&self, state: &CrossingState, seat: Seat) -> bool {
        let is_in = state.remainders[seat] == 0;
        match self.rules.finish {
            Finish::AllIn => is_in,
            Finish::FullGoal => {
                let goal = self.courses[seat].goal;
                is_in || (state.occupied.covers(goal) && !(state.pieces[seat] & goal).is_empty())
            }
            Finish::Teams => is_in && state.remainders[seat ^ 2] == 0,
            Finish::Attempts => is_in && seat == state.mover(),
        }
    }

    #[inline(always)]
    fn is_stalled(&self, state: &CrossingState) -> bool {
        self.quiet_limit.is_some_and(|limit| state.quiet >= limit)
    }

    /// Whether the game is won or has stalled: the endings that need no look at the moves.
    #[inline(always)]
    pub(super) fn is_decided(&self, state: &CrossingState) -> bool {
        let mut is_decided = self.is_stalled(state);
        for seat in 0..self.seats() {
            is_decided |= self.has_won(state, seat);
        }
        is_decided
    }

    pub(super) fn is_blocked(&self, state: &CrossingState) -> bool {
        (0..self.seats()).all(|seat| !self.mobility(state, seat).can_move())
    }

    /// The outcome of a game that is over.
    pub(super) fn result(&self, state: &CrossingState) -> Outcome {
        let seats = self.seats();
        if self.rules.finish == Finish::Attempts {
            return self.compare_attempts(state).with_scores(self.scores(state));
        }
        if let Some(winner) = (0..seats).find(|&seat| self.has_won(state, seat)) {
            let reason = if state.remainders[winner] == 0 { "goal_reached" } else { "goal_full" };
            return Outcome::won_by(seats, |seat| self.team(seat) == self.team(winner), reason);
        }
        let remainder = |seat| -> u16 {
            let team = (0..seats).filter(|&other| self.team(other) == self.team(seat));
            team.map(|member| state.remainders[member]).sum()
        };
        let reason = if self.is_stalled(state) { "stalled" } else { "blocked" };
        Outcome::won_by_lowest(seats, remainder, reason).at_added_limit()
    }

    fn compare_attempts(&self, state: &CrossingState) -> Outcome {
        let has_finished = |seat: Seat| state.remainders[seat] == 0;
        if (0..self.seats()).all(has_finished) {
            return Outcome::won_by_lowest(self.seats(), |seat| state.moves[seat], "goal_reached");
        }
        let outcome = match self.seats() {
            1 => Outcome::ranked([2], "stalled"),
            _ => Outcome::won_by_lowest(self.seats(), |seat| state.remainders[seat], "stalled"),
        };
        outcome.at_added_limit()
    }
}
