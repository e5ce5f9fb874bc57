//! What an XGID and a GNU Backgammon id both say, and the checks that make a position of it.

use super::{
    Backgammon, BackgammonState, MAX_DOUBLINGS, MAX_MATCH_LENGTH, MOVEMENT, NO_DICE, Phase, Stakes,
};
use crate::BadPosition;
use crate::games::tables::board::Board;
use crate::kit::dice::Throw;
use crate::kit::fields::refuse;
use alloc::format;

/// A position as it was written, not yet checked.
pub(super) struct Setup {
    /// Each seat's checkers on its own points and its bar.
    pub counts: [[u8; 26]; 2],
    pub on_roll: u8,
    pub moment: Moment,
    /// Its `has_cube` is still to be worked out.
    pub stakes: Stakes,
    /// The opening throw is past, even if the checkers stand as they began.
    pub is_under_way: bool,
}

/// How far the seat on roll has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moment {
    BeforeThrow,
    /// It has chosen not to double.
    Rolling,
    Thrown(Throw),
    /// With the number of beavers and raccoons since. The stakes are those before the double.
    Doubled(u8),
    Dropped,
}

impl Backgammon {
    pub(super) fn set_up(&self, setup: &Setup) -> Result<BackgammonState, BadPosition> {
        let board = Board::from_counts(&setup.counts, self.start.in_play(), MOVEMENT)?;
        let stakes = self.adopt(setup)?;
        let mut state = BackgammonState {
            board,
            seat: setup.on_roll,
            phase: Phase::Throw,
            dice: NO_DICE,
            stakes,
        };
        if let Some(winner) = board.emptied() {
            return self.played_out(state, winner);
        }
        if stakes.match_length > 0 && stakes.scores.iter().any(|&s| s >= stakes.match_length) {
            return refuse("the score has won the match, but the game on the board is not over");
        }
        board.check_not_locked(MOVEMENT)?;
        match setup.moment {
            Moment::Thrown(dice) => (state.dice, state.phase) = (dice, Phase::Play),
            Moment::Doubled(_) | Moment::Dropped => {
                if let Some(obstacle) = stakes.obstacle_to_doubling(state.seat) {
                    return refuse(format!(
                        "a double has been offered, but {}",
                        obstacle.in_a_position()
                    ));
                }
                state.phase = Phase::Doubled;
            }
            _ if self.looks_like_opening(&state) && !setup.is_under_way => {
                state = self.opening(stakes)
            }
            Moment::BeforeThrow => state.phase = state.phase_before_throw(),
            Moment::Rolling => {}
        }
        if let Moment::Doubled(redoubles) = setup.moment {
            for next in [Phase::Beavered, Phase::Raccooned].into_iter().take(redoubles.into()) {
                if let Some(obstacle) = state.stakes.obstacle_to_redoubling() {
                    return refuse(format!(
                        "a double has been beavered, but {}",
                        obstacle.in_a_position()
                    ));
                }
                state.take_cube(next);
            }
        }
        if setup.moment == Moment::Dropped {
            if stakes.match_length > 0 {
                return refuse("this game of the match was dropped; give a position of the next");
            }
            self.end_game(&mut state, setup.on_roll.into(), Phase::Dropped);
        }
        Ok(state)
    }

    /// Takes the position's own stakes where the options leave them open.
    fn adopt(&self, setup: &Setup) -> Result<Stakes, BadPosition> {
        let mut stakes = setup.stakes;
        let length = stakes.match_length;
        let is_turned = stakes.doublings > 0 || stakes.owner().is_some();
        let shows_cube = is_turned
            || (stakes.is_under_jacoby() && !self.jacoby)
            || matches!(setup.moment, Moment::Doubled(_) | Moment::Dropped);
        if length > MAX_MATCH_LENGTH {
            return refuse(format!(
                "a match is to at most {MAX_MATCH_LENGTH} points, not {length}"
            ));
        } else if self.match_length > 0 && length != self.match_length {
            let ours = self.match_length;
            return refuse(format!("it is not from a match to {ours}; set match_length={length}"));
        } else if self.match_length > 0 && shows_cube && !self.cube {
            return refuse("its match is played with the cube; set cube=true");
        } else if self.jacoby && length == 0 && !stakes.jacoby {
            return refuse("it is played without the Jacoby rule; set jacoby=false");
        } else if stakes.doublings > MAX_DOUBLINGS {
            return refuse(format!("the cube goes no higher than {}", 1 << MAX_DOUBLINGS));
        } else if stakes.owner().is_some() && stakes.doublings == 0 {
            return refuse("a cube at 1 has no owner");
        }
        if stakes.is_crawford {
            if !self.crawford {
                return refuse("it is a Crawford game; set crawford=true");
            } else if length == 0 || stakes.scores.iter().all(|&score| score < length - 1) {
                return refuse("in a Crawford game a seat is one point from winning a match");
            } else if is_turned {
                return refuse("the cube is not turned in a Crawford game");
            }
        }
        stakes.has_cube = self.cube || shows_cube || length != self.match_length;
        stakes.beavers = self.beavers && length == 0;
        stakes.limit = stakes.limit.min(self.cube_limit);
        if length == 0 {
            // These would be the scores of a session, which are no part of this game.
            stakes.scores = [0; 2];
        }
        Ok(stakes)
    }

    fn played_out(
        &self,
        mut state: BackgammonState,
        winner: usize,
    ) -> Result<BackgammonState, BadPosition> {
        let Stakes { scores, match_length, .. } = state.stakes;
        (state.seat, state.phase) = (u8::from(winner == 0), Phase::PlayedOut);
        if match_length == 0 {
            self.end_game(&mut state, winner, Phase::PlayedOut);
        } else if scores[winner] < match_length || scores[1 - winner] >= match_length {
            return refuse(format!(
                "seat {winner} has borne off all its checkers, but has not won the match; give a \
                 position of the next game"
            ));
        }
        Ok(state)
    }
}
