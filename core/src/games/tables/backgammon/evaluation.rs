//! How the bot judges backgammon: the network's odds, at the stakes of the cube and the score.

use super::cube::Cube;
use super::payoffs::Payoffs;
use super::stakes::Stakes;
use super::{Backgammon, BackgammonState, Phase, margin};
use crate::games::tables::moves::TablesMove;
use crate::games::tables::network;
use crate::games::tables::odds::single_game_payoff;
use crate::games::tables::scale::Scale;
use crate::{Evaluation, Game, MoveSink, Outcome, Seat, Turn};

pub(super) struct Judge {
    seat: Seat,
    /// Those of the position that is searched.
    stakes: Stakes,
    payoffs: Payoffs,
    scale: Scale,
    utility_range: Option<(f64, f64)>,
}

impl Judge {
    pub fn new(game: &Backgammon, state: &BackgammonState) -> Self {
        let (stakes, odds) = (state.stakes, network::odds(&state.board, state.on_roll()));
        let payoffs = match stakes.match_length {
            0 if stakes.has_cube => Payoffs::Single(1.0),
            0 => Payoffs::Single(odds.gammon_price()),
            _ => Payoffs::of_match(stakes, game.crawford),
        };
        let seat = usize::from(game.turn(state) == Turn::Seat(1));
        let payoff = |winner, value| payoffs.of(stakes, winner, value);
        let mut scale = Scale::new(seat, &payoff);
        if state.phase == Phase::Play {
            scale = scale.magnified(&odds, &payoff);
        }
        Self { seat, stakes, payoffs, scale, utility_range: game.utility_range() }
    }

    fn is_a_later_game(&self, state: &BackgammonState) -> bool {
        state.stakes.scores != self.stakes.scores
    }

    /// Seat 0's.
    fn equity(&self, state: &BackgammonState) -> f32 {
        let stakes = state.stakes;
        if let (Payoffs::Match(equities), true) = (&self.payoffs, self.is_a_later_game(state)) {
            return equities.at_start_of(stakes);
        }
        let odds = network::odds(&state.board, state.on_roll());
        match state.phase {
            _ if !stakes.has_cube => odds.mean(|seat, value| self.payoffs.of(stakes, seat, value)),
            Phase::Cube => Cube::new(&self.payoffs, &odds).before_doubling(stakes, state.on_roll()),
            _ => Cube::new(&self.payoffs, &odds).before_throwing(stakes),
        }
    }
}

impl Evaluation<Backgammon> for Judge {
    fn value(&self, _: &Backgammon, state: &BackgammonState, _: Seat) -> i32 {
        self.scale.value(self.equity(state))
    }

    fn moves(
        &self,
        game: &Backgammon,
        state: &BackgammonState,
        out: &mut impl MoveSink<TablesMove>,
    ) {
        // A later game is judged by its score alone, so one line through it is enough.
        if !self.is_a_later_game(state) {
            game.moves(state, out);
        } else if let Some(first) = game.nth_move(state, 0) {
            out.push(first);
        }
    }

    fn is_forcing(&self, _: &Backgammon, state: &BackgammonState) -> bool {
        state.is_offered()
    }

    fn cost(&self) -> u32 {
        if self.stakes.has_cube { 7 } else { 4 }
    }

    fn has_chance(&self) -> bool {
        true
    }

    fn ending(&self, _: &Backgammon, outcome: &Outcome, _: Seat) -> Option<i32> {
        let winner = usize::from(outcome.is_won_by(1));
        Some(self.scale.value(match &self.payoffs {
            Payoffs::Single(price) => single_game_payoff(winner, margin(outcome) as u16, *price),
            Payoffs::Match(equities) => equities.won_by(winner),
        }))
    }

    fn worth(&self, value: i32) -> f64 {
        let equity = self.scale.equity(value);
        match (&self.payoffs, self.utility_range) {
            (Payoffs::Single(_), Some((least, most))) => equity.clamp(least, most),
            // A position may bring a cube to a game that is played only for the win.
            (Payoffs::Single(_), None) => {
                (0.5 + equity / f64::from(2 * self.stakes.cube())).clamp(0.0, 1.0)
            }
            (Payoffs::Match(equities), range) => {
                let chance = (equity + f64::from(self.seat != equities.trailer)).clamp(0.0, 1.0);
                if range.is_some() { 2.0 * chance - 1.0 } else { chance }
            }
        }
    }
}
