//! What the end of a game is worth: its points, or the chance of the match at the new score.

use super::cube::Cube;
use super::stakes::{NOBODY, Stakes};
use crate::Seat;
use crate::games::tables::odds::{Odds, for_seat, single_game_payoff};
use alloc::vec::Vec;

/// A game between equals that has not begun. About a quarter of such games end in gammons.
const NEW_GAME: Odds = Odds { wins: [[0.365, 0.13, 0.005]; 2], is_race: false };

/// Equities of seat 0, which are the opposite of seat 1's.
pub(super) enum Payoffs {
    /// A single game, where each point beyond the first is worth so much.
    Single(f32),
    Match(MatchEquities),
}

/// An equity is the trailer's chance of the match, or for the leader its opposite. A float keeps a
/// chance near 0 far better than one near 1.
pub(super) struct MatchEquities {
    pub trailer: Seat,
    has_crawford_game: bool,
    /// At the start of a game, by the points that each seat needs. In the Crawford game, 1 counts as 0.
    table: Vec<f32>,
    width: usize,
}

impl Payoffs {
    /// Works out each score that can follow `stakes`, from the end of the match backwards.
    pub fn of_match(stakes: Stakes, has_crawford_game: bool) -> Self {
        let needed = stakes.scores.map(|score| stakes.match_length.saturating_sub(score).max(1));
        let [height, width] = needed.map(|points| usize::from(points) + 1);
        let (trailer, table) = (usize::from(width > height), alloc::vec![0.0; height * width]);
        let mut payoffs = Self::Match(MatchEquities { trailer, has_crawford_game, table, width });
        let in_order = |most| [1, 0].into_iter().chain(2..=most);
        for row in in_order(needed[0]) {
            for column in in_order(needed[1]) {
                let scores = [row, column].map(|points| stakes.match_length - points.max(1));
                let is_crawford = row == 0 || column == 0;
                let game = Stakes { scores, is_crawford, doublings: 0, owner: NOBODY, ..stakes };
                let cube = Cube::new(&payoffs, &NEW_GAME);
                let equity = (cube.before_doubling(game, 0) + cube.before_doubling(game, 1)) / 2.0;
                if let Self::Match(equities) = &mut payoffs {
                    equities.table[usize::from(row) * width + usize::from(column)] = equity;
                }
            }
        }
        payoffs
    }

    /// If `winner` wins the game for `value` times the cube.
    pub fn of(&self, stakes: Stakes, winner: Seat, value: u16) -> f32 {
        match self {
            Self::Single(gammon_price) => {
                let value = if stakes.counts_gammons() { value } else { 1 };
                single_game_payoff(winner, value * stakes.cube(), *gammon_price)
            }
            Self::Match(equities) => {
                let scores = stakes.scores_after(winner, value);
                match stakes.next_game(scores, equities.has_crawford_game) {
                    Some(next) => equities.at_start_of(next),
                    None => equities.won_by(winner),
                }
            }
        }
    }
}

impl MatchEquities {
    pub fn won_by(&self, winner: Seat) -> f32 {
        for_seat(self.trailer, f32::from(winner == self.trailer))
    }

    pub fn at_start_of(&self, game: Stakes) -> f32 {
        let [row, column] = game.scores.map(|score| match game.match_length - score {
            1 if game.is_crawford => 0,
            needed => usize::from(needed),
        });
        self.table[row * self.width + column]
    }
}
