//! How the bot judges the relatives: by backgammon's network where checkers move and win as they do
//! there, and otherwise by the lead.

use super::{Tables, TablesState, TowerWork, lead};
use crate::games::tables::network;
use crate::games::tables::odds::{Odds, single_game_payoff};
use crate::games::tables::rules::{Goal, Rules};
use crate::games::tables::scale::Scale;
use crate::{Evaluation, Outcome, Seat};

pub(super) struct Judge {
    gammon_price: f32,
    scale: Scale,
    cost: u32,
}

fn suits_the_network(rules: &Rules) -> bool {
    rules.movement.is_standard() && matches!(rules.goal, Goal::Win | Goal::Gammons)
}

fn odds(rules: &Rules, state: &TablesState) -> Odds {
    match suits_the_network(rules) {
        true => network::odds(&state.board, state.mover()),
        false => Odds::plain(lead::chance(rules, state)),
    }
}

impl Judge {
    /// A race from towers is so short that playouts judge it better.
    pub fn new(game: &Tables, state: &TablesState) -> Option<Self> {
        let rules = &game.rules;
        (rules.towers == TowerWork::None).then(|| {
            let odds = odds(rules, state);
            let gammon_price = if rules.goal == Goal::Gammons { odds.gammon_price() } else { 0.0 };
            let payoff = |winner, value| single_game_payoff(winner, value, gammon_price);
            let scale = Scale::new(state.mover(), &payoff).magnified(&odds, &payoff);
            Self { gammon_price, scale, cost: if suits_the_network(rules) { 4 } else { 2 } }
        })
    }
}

impl Evaluation<Tables> for Judge {
    fn value(&self, game: &Tables, state: &TablesState, _: Seat) -> i32 {
        let payoff = |winner, value| single_game_payoff(winner, value, self.gammon_price);
        self.scale.value(odds(&game.rules, state).mean(payoff))
    }

    fn cost(&self) -> u32 {
        self.cost
    }

    fn has_chance(&self) -> bool {
        true
    }

    fn ending(&self, _: &Tables, outcome: &Outcome, _: Seat) -> Option<i32> {
        let winner = usize::from(outcome.is_won_by(1));
        let value = outcome.scores().get(winner).map_or(1, |&points| points as u16);
        let equity = single_game_payoff(winner, value, self.gammon_price);
        Some(self.scale.value(if outcome.is_draw() { 0.0 } else { equity }))
    }

    fn worth(&self, value: i32) -> f64 {
        self.scale.share(value)
    }
}
