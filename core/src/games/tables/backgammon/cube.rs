//! What the cube makes of a game's odds, by Rick Janowski's model. If chances changed smoothly, each
//! seat would double just when the other could as well drop, and equity would be a straight line
//! between those two points. Chances jump, so the truth is between that and a cube that never turns.

use super::payoffs::Payoffs;
use super::stakes::Stakes;
use crate::Seat;
use crate::games::tables::odds::{Odds, for_seat};

/// How near the truth is to the smooth game.
const EFFICIENCY: f32 = 2.0 / 3.0;
/// Further doubles hardly move the point at which the first is dropped.
const DOUBLES_FORESEEN: u8 = 3;

/// All its equities are seat 0's.
pub(super) struct Cube<'a> {
    payoffs: &'a Payoffs,
    odds: &'a Odds,
}

/// Seat 0's chance of the game, with its equity there.
#[derive(Clone, Copy)]
struct Point {
    chance: f32,
    equity: f32,
}

/// How far `at` is on the way between two numbers, from 0 to 1.
fn progress(at: f32, from: f32, to: f32) -> f32 {
    if from == to { 1.0 } else { ((at - from) / (to - from)).clamp(0.0, 1.0) }
}

fn equity_between(from: Point, to: Point, chance: f32) -> f32 {
    from.equity + (to.equity - from.equity) * progress(chance, from.chance, to.chance)
}

impl<'a> Cube<'a> {
    pub fn new(payoffs: &'a Payoffs, odds: &'a Odds) -> Self {
        Self { payoffs, odds }
    }

    /// Where `seat` is on roll, and doubles first if it may and should.
    pub fn before_doubling(&self, stakes: Stakes, seat: Seat) -> f32 {
        let held = self.before_throwing(stakes);
        if stakes.obstacle_to_doubling(seat as u8).is_some() {
            return held;
        }
        let taken = for_seat(seat, self.before_throwing(stakes.doubled_by(seat as u8)));
        let dropped = for_seat(seat, self.payoffs.of(stakes, seat, 1));
        for_seat(seat, for_seat(seat, held).max(taken.min(dropped)))
    }

    /// Where the cube stays as it is for this turn.
    pub fn before_throwing(&self, stakes: Stakes) -> f32 {
        let chance = self.odds.chance_of(0);
        let [won, lost] = [0, 1].map(|winner| self.sure_win(stakes, winner));
        let cashes = |seat| self.cashing_point(stakes, seat, DOUBLES_FORESEEN);
        let (high, low) = (cashes(0).unwrap_or(won), cashes(1).unwrap_or(lost));
        let smooth = match chance {
            _ if chance > high.chance => equity_between(high, won, chance),
            _ if chance < low.chance => equity_between(lost, low, chance),
            _ => equity_between(low, high, chance),
        };
        EFFICIENCY * smooth + (1.0 - EFFICIENCY) * equity_between(lost, won, chance)
    }

    /// Where `winner` cannot lose, and has its present share of gammons.
    fn sure_win(&self, stakes: Stakes, winner: Seat) -> Point {
        let [single, gammon, backgammon] =
            [1, 2, 3].map(|value| self.payoffs.of(stakes, winner, value));
        let [_, gammons, backgammons] = self.odds.wins[winner];
        let extra = gammons * (gammon - single) + backgammons * (backgammon - single);
        let equity = single + extra / self.odds.chance_of(winner).max(f32::MIN_POSITIVE);
        Point { chance: f32::from(winner == 0), equity }
    }

    /// Where a double by `seat` is as good to drop as to take, if it may double.
    fn cashing_point(&self, stakes: Stakes, seat: Seat, doubles: u8) -> Option<Point> {
        if doubles == 0 || stakes.obstacle_to_doubling(seat as u8).is_some() {
            return None;
        }
        let (taken, equity) = (stakes.doubled_by(seat as u8), self.payoffs.of(stakes, seat, 1));
        let best = self.sure_win(taken, seat);
        let worst = (self.cashing_point(taken, 1 - seat, doubles - 1))
            .unwrap_or_else(|| self.sure_win(taken, 1 - seat));
        let way = progress(equity, worst.equity, best.equity);
        Some(Point { chance: worst.chance + (best.chance - worst.chance) * way, equity })
    }
}
