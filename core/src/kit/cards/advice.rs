//! The bot's advice in a card game: it plays by the engine's habits, to the end of the present deal.

use super::choice::{Task, sensible};
use super::{CardGame, CardMove, CardRules, CardState, Choice, Offers, Piles, Setup, Step, Word};
use crate::{Advice, Draws, FirstMovers, Game, Seat};
use alloc::vec::Vec;

/// Habits may go round in circles.
const MOST_PLIES: u64 = 2_000;

pub(super) struct CardAdvice<'a, R>(pub &'a CardGame<R>);

impl<R: CardRules> CardAdvice<'_, R> {
    /// The most appealing move of the seat on turn, if it has a choice and a habit.
    #[inline(never)]
    fn weigh(
        &self,
        state: &CardState<R::Deal>,
        offers: &Offers,
        task: Task<'_>,
    ) -> Option<(CardMove, f32)> {
        let (Step::Seat(seat), 2..) = (state.step, offers.count()) else { return None };
        let mut choice = Choice::new(offers, task);
        self.0.rules.weigh(&state.deal, &state.piles, seat, &mut choice);
        choice.favourite
    }

    /// Whether it has more to offer than the game's own random playout, which is quicker.
    fn plays_out(&self) -> bool {
        R::HAS_HABITS || self.0.setup.length.deals > 1
    }

    /// Whether a deal has ended, and its scores say more than an outcome would.
    fn is_at_horizon(&self, state: &CardState<R::Deal>) -> bool {
        state.step == Step::Over
            && self.plays_out()
            && (self.0.utility_range().is_some() || self.0.is_between_deals(state))
    }
}

impl<R: CardRules> Advice<CardState<R::Deal>, CardMove> for CardAdvice<'_, R> {
    fn narrow(&self, state: &CardState<R::Deal>, moves: &mut Vec<CardMove>) {
        if !R::HAS_HABITS {
            return;
        }
        let mut weighed = Vec::new();
        self.weigh(state, &self.0.offers(state), Task::List(&mut weighed));
        let kept = sensible(weighed);
        if !kept.is_empty() {
            *moves = kept;
        }
    }

    fn play_on(
        &self,
        state: &mut CardState<R::Deal>,
        draws: &mut Draws,
        _movers: &mut FirstMovers,
    ) -> u64 {
        if !self.plays_out() {
            return 0;
        }
        // Chance has draws of its own, so that playouts which differ in a move get the same cards.
        let (game, mut cards) = (self.0, Draws::new(draws.draw()));
        for plies in 0..MOST_PLIES {
            let mv = match state.step {
                Step::Over => None,
                Step::Deal(_) => game.pick_move(state, cards.draw()),
                Step::Seat(_) => {
                    let offers = game.offers(state);
                    let habit = self.weigh(state, &offers, Task::Favour);
                    habit.map(|(mv, _)| mv).or_else(|| offers.pick_portably(draws.draw()))
                }
            };
            let Some(mv) = mv else { return plies };
            game.advance_before(state, mv, None);
        }
        MOST_PLIES
    }

    fn estimate(&self, state: &CardState<R::Deal>, seat: Seat) -> Option<f64> {
        let seat = self.0.seating(state).in_deal(seat);
        self.is_at_horizon(state).then(|| self.0.setup.prospect(&state.piles, seat))
    }

    fn reward(&self, state: &CardState<R::Deal>, seat: Seat) -> Option<f64> {
        Some(self.0.setup.standing(&state.piles, self.0.seating(state).in_deal(seat)))
    }

    fn has_habits(&self) -> bool {
        R::HAS_HABITS
    }

    fn resampling_effort(&self) -> u32 {
        self.0.rules.resampling_effort()
    }

    fn plausibility(&self, state: &CardState<R::Deal>, mv: CardMove) -> f64 {
        // Players differ too much in their cards and discards for those to tell anything.
        if mv.word == Word::CARD || mv.cards.len() > 1 {
            return 1.0;
        }
        let mut appeal = 0.0;
        let favourite = self.weigh(state, &self.0.offers(state), Task::Judge(mv, &mut appeal));
        let shortfall = favourite.map_or(0.0, |(_, most)| f64::from((most - appeal).max(0.0)));
        1.0 / (1.0 + 6.0 * shortfall * shortfall)
    }
}

impl Setup {
    /// A seat's score, so that more is better.
    fn merit(&self, piles: &Piles, seat: Seat) -> f64 {
        let score = f64::from(piles.score_of(seat));
        if self.is_low { 0.0 - score } else { score }
    }

    /// The odds that `other` ends the match ahead of `seat`. A lead counts for more near the target.
    fn odds(&self, piles: &Piles, seat: Seat, other: Seat) -> f64 {
        let target = f64::from(self.length.target);
        let highest = (0..self.seats).map(|seat| piles.score_of(seat)).max().unwrap_or(0);
        let swing = 1.0 + target / 16.0 + (target - f64::from(highest)).max(0.0) / 8.0;
        libm::exp(((self.merit(piles, other) - self.merit(piles, seat)) / swing).clamp(-30.0, 30.0))
    }

    /// The utility that a seat can expect after a deal. Those to come count as no points.
    fn prospect(&self, piles: &Piles, seat: Seat) -> f64 {
        match self.utility_range() {
            Some((least, most)) => self.merit(piles, seat).clamp(least, most),
            // A seat that plays alone has to beat the score of an empty one.
            None => {
                1.0 / (0..self.seats.max(2)).map(|other| self.odds(piles, seat, other)).sum::<f64>()
            }
        }
    }

    /// How a seat stands against its rivals, from 0 to 1. Its own points would not do: a defender
    /// in skat scores none, however it plays.
    fn standing(&self, piles: &Piles, seat: Seat) -> f64 {
        let Some((least, most)) = self.utility_range() else {
            // The share of the other seats that it will beat, as at the end of the match.
            let seats = self.seats.max(2);
            let beaten = (0..seats).map(|other| 1.0 / (1.0 + self.odds(piles, seat, other)));
            return (beaten.sum::<f64>() - 0.5) / (seats - 1) as f64;
        };
        let is_rival = |&it: &Seat| if self.has_partners { it % 2 != seat % 2 } else { it != seat };
        let rivals = (0..self.seats).filter(is_rival);
        let count = rivals.clone().count().max(1) as f64;
        let theirs = rivals.map(|rival| self.merit(piles, rival)).sum::<f64>() / count;
        0.5 + (self.merit(piles, seat) - theirs) / (2.0 * (most - least).max(1.0))
    }
}
