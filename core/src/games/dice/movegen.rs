//! What makes a game of a mechanism: the throws, the move lists and the outcome.

use super::handful::Handful;
use super::moves::DiceMove;
use super::rules::{DiceGame, Mechanism};
use super::state::{DiceState, Next, Table};
use crate::kit::dice::{FACES, Throw, pick_face};
use crate::{Game, MoveSink, Outcome, ScoreRule, Scores, Seat, Turn, pick_below};

impl<M: Mechanism> Game for DiceGame<M> {
    type State = DiceState<M>;
    type Move = DiceMove;

    fn seats(&self) -> usize {
        self.players.into()
    }

    fn start(&self) -> Self::State {
        let mut table = Table::new(self.players);
        let mut tally = M::Tally::default();
        self.rules.set_up(&mut table, &mut tally);
        DiceState { table, tally }
    }

    #[inline]
    fn turn(&self, state: &Self::State) -> Turn {
        match state.table.next {
            Next::Throw => Turn::Chance,
            Next::Choose => Turn::Seat(state.seat()),
            Next::Over => Turn::Over,
        }
    }

    #[inline]
    fn moves(&self, state: &Self::State, out: &mut impl MoveSink<DiceMove>) {
        match state.table.next {
            Next::Throw => match self.dice_due(state) {
                1 => FACES.for_each(|face| out.push(DiceMove::Face(face))),
                2 => Throw::ALL.into_iter().for_each(|throw| out.push(DiceMove::Pair(throw))),
                dice => Handful::throws(dice).iter().for_each(|&it| out.push(DiceMove::Dice(it))),
            },
            Next::Choose => self.offer(state).iter().for_each(|choice| out.push(choice)),
            Next::Over => {}
        }
    }

    #[inline]
    fn count_moves(&self, state: &Self::State) -> usize {
        match state.table.next {
            Next::Throw => match self.dice_due(state) {
                1 => FACES.len(),
                2 => Throw::ALL.len(),
                dice => Handful::throws(dice).len(),
            },
            Next::Choose => self.offer(state).len(),
            Next::Over => 0,
        }
    }

    fn nth_move(&self, state: &Self::State, index: usize) -> Option<DiceMove> {
        match state.table.next {
            Next::Throw => nth_throw(self.dice_due(state), index),
            Next::Choose => self.offer(state).nth(index),
            Next::Over => None,
        }
    }

    #[inline]
    fn pick_move(&self, state: &Self::State, draw: u64) -> Option<DiceMove> {
        match state.table.next {
            Next::Throw => Some(match self.dice_due(state) {
                1 => DiceMove::Face(pick_face(draw)),
                2 => DiceMove::Pair(Throw::pick(draw)),
                dice => DiceMove::Dice(Handful::pick(dice, draw)),
            }),
            Next::Choose => {
                let offer = self.offer(state);
                Some(offer.get(pick_below(draw, offer.len())))
            }
            Next::Over => None,
        }
    }

    #[inline]
    fn weight(&self, _: &Self::State, result: DiceMove) -> u32 {
        match result {
            DiceMove::Pair(throw) => throw.weight(),
            DiceMove::Dice(dice) => dice.weight(),
            _ => 1,
        }
    }

    #[inline(always)]
    fn apply(&self, state: &mut Self::State, mv: DiceMove) {
        self.rules.play(&mut state.table, &mut state.tally, mv);
    }

    fn outcome(&self, state: &Self::State) -> Option<Outcome> {
        state.table.is_over().then(|| {
            state.table.outcome(self.rules.result(&state.table, &state.tally), self.scores(state))
        })
    }

    fn scores(&self, DiceState { table, tally }: &Self::State) -> Scores {
        table.seats().map(|seat| self.rules.score(table, tally, seat)).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        self.rules.score_rule()
    }

    fn utility(&self, outcome: &Outcome, seat: Seat) -> f64 {
        match self.rules.payoffs(self.players) {
            Some(_) => self.rules.payoff(outcome, seat),
            None => outcome.share_of(seat),
        }
    }

    fn utility_range(&self) -> Option<(f64, f64)> {
        self.rules.payoffs(self.players).map(|(least, most)| (least.into(), most.into()))
    }

    fn is_zero_sum(&self) -> bool {
        M::IS_ZERO_SUM && self.utility_range().is_some()
    }

    fn chance_seat(&self, state: &Self::State) -> Option<Seat> {
        Some(state.seat())
    }

    fn withdraw(&self, state: &Self::State, seat: Seat) -> Option<Self::State> {
        let table = state.table.without(seat).filter(|_| M::SKIPS_LEAVERS)?;
        let mut state = DiceState { table, ..*state };
        self.rules.withdraw(&mut state.table, &mut state.tally, seat as u8);
        Some(state)
    }

    fn has_left(&self, state: &Self::State, seat: Seat) -> bool {
        state.table.withdrawn.contains(seat)
    }
}

#[inline(never)]
fn nth_throw(dice: u8, index: usize) -> Option<DiceMove> {
    Handful::throws(dice).get(index).copied().map(DiceMove::throw_of)
}
