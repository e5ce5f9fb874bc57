//! The search of a game whose advice knows how its players behave. Each move is played out in the
//! same worlds with the same draws, so that luck cancels, and the worst moves drop out one by one.
//!
//! It needs no tree, in which the other seats would learn to play against the bot's own hand.

use super::rewards::{Ending, even_utility};
use super::search::{Question, Terms};
use super::worlds::Sampler;
use crate::game::watch::Watch;
use crate::{Advice, Draws, Error, FirstMovers, Game, Seat, Turn};
use alloc::vec;
use alloc::vec::Vec;

/// However oddly a seat has played for its cards, a world keeps so much of its weight.
const LEAST_PLAUSIBILITY: f64 = 0.06;
/// What drawing a world counts as, in playouts.
const PLAYOUTS_FOR_A_WORLD: u64 = 1;

/// A move, with weighted sums over its playouts.
pub(super) struct Trial<M> {
    pub mv: M,
    pub reward: f64,
    utility: f64,
}

pub(super) struct Trials<'a, G: Game> {
    game: &'a G,
    advice: &'a dyn Advice<G::State, G::Move>,
    seat: Seat,
    /// Those that are still in, in their first order.
    pub moves: Vec<Trial<G::Move>>,
    /// The sum of the weights of the worlds that were played in.
    weight: f64,
}

impl<'a, G: Game> Trials<'a, G> {
    pub fn new(
        game: &'a G,
        advice: &'a dyn Advice<G::State, G::Move>,
        seat: Seat,
        moves: &[G::Move],
    ) -> Self {
        let moves = moves.iter().map(|&mv| Trial { mv, reward: 0.0, utility: 0.0 }).collect();
        Self { game, advice, seat, moves, weight: 0.0 }
    }

    pub fn run(
        &mut self,
        sampler: &Sampler<'_, G::State, G::Move>,
        Terms { question, level, budget, draws, .. }: &mut Terms<'_>,
    ) -> Result<(), Error> {
        if level.is_careless(draws) {
            self.moves = vec![self.moves.swap_remove(draws.below(self.moves.len()))];
            return Ok(());
        }
        let watcher = |done| budget.goes_on(done);
        let watch = &mut Watch::new(&watcher);
        let (count, playouts) = (self.moves.len() as f64, level.playouts(self.moves.len()));
        let (mut made, mut worlds, mut plausibilities) = (0, 0.0, 0.0);
        loop {
            let (world, plausibility) = self.draw_world(sampler, draws, watch)?;
            (worlds, plausibilities) = (worlds + 1.0, plausibilities + plausibility);
            // A world that is less plausible than most is played in less often, but then as fully.
            let weight = plausibility.max(plausibilities / worlds);
            if (draws.below(1 << 20) as f64) < f64::from(1 << 20) * plausibility / weight {
                self.try_all(&world, weight, draws.draw(), watch)?;
                made += self.moves.len() as u64;
            }
            made += PLAYOUTS_FOR_A_WORLD;
            let done = (made as f64 / playouts as f64).max(budget.time_spent());
            if done >= 1.0 {
                return Ok(());
            }
            watch.set_done(done);
            if *question == Question::BestMove {
                self.keep_best(libm::ceil(libm::pow(count, 1.0 - done)) as usize);
            }
        }
    }

    /// A world, and how well the other seats' moves fit the cards that it gives them.
    fn draw_world(
        &self,
        sampler: &Sampler<'_, G::State, G::Move>,
        draws: &mut Draws,
        watch: &mut Watch,
    ) -> Result<(G::State, f64), Error> {
        let mut fits = vec![1.0; self.game.seats()];
        let world = sampler.draw(draws, watch, &mut |state, mv| {
            if let Turn::Seat(mover) = self.game.turn(state)
                && mover != self.seat
                && fits[mover] > LEAST_PLAUSIBILITY
            {
                fits[mover] *= self.advice.plausibility(state, mv);
            }
        })?;
        Ok((world.state, fits.into_iter().map(|fit: f64| fit.max(LEAST_PLAUSIBILITY)).product()))
    }

    /// A world counts only once every move has been played out in it.
    fn try_all(
        &mut self,
        world: &G::State,
        weight: f64,
        seed: u64,
        watch: &mut Watch,
    ) -> Result<(), Error> {
        let Self { game, advice, seat, .. } = *self;
        let mut results = Vec::with_capacity(self.moves.len());
        for trial in &self.moves {
            let mut state = world.clone();
            game.apply(&mut state, trial.mv);
            let (draws, movers) = (&mut Draws::new(seed), &mut FirstMovers::default());
            watch.spend(1 + advice.play_on(&mut state, draws, movers))?;
            let ending = match advice.estimate(&state, seat) {
                Some(_) => Ending::Horizon(advice, &state),
                None => game.outcome(&state).map_or(Ending::CutOff, Ending::Outcome),
            };
            results.push((ending.reward(game, seat), ending.utility(game, seat)));
        }
        for (trial, (reward, utility)) in self.moves.iter_mut().zip(results) {
            trial.reward += weight * reward;
            trial.utility += weight * utility;
        }
        self.weight += weight;
        Ok(())
    }

    /// Of equal moves, the one that the advice put first stays.
    pub fn keep_best(&mut self, count: usize) {
        while self.moves.len() > count.max(1) {
            let reward = |place: usize| self.moves[place].reward;
            let places = (0..self.moves.len()).rev();
            let worst = places.min_by(|&a, &b| reward(a).total_cmp(&reward(b)));
            self.moves.remove(worst.unwrap_or(0));
        }
    }

    /// The utility that a move can expect.
    pub fn value_of(&self, trial: &Trial<G::Move>) -> f64 {
        if self.weight == 0.0 {
            return even_utility(self.game);
        }
        let (least, most) = self.game.utility_range().unwrap_or((0.0, 1.0));
        (trial.utility / self.weight).clamp(least, most)
    }
}
