//! A game's advice to the bot, for positions and moves whose types are forgotten.

use super::{AnyMove, AnyState};
use crate::{Advice, Draws, FirstMovers, Seat};
use alloc::boxed::Box;
use alloc::vec::Vec;

pub(super) struct AnyAdvice<'a, S, M>(pub Box<dyn Advice<S, M> + 'a>);

impl<S, M> Advice<AnyState, AnyMove> for AnyAdvice<'_, S, M>
where
    S: 'static,
    M: Copy + Eq + Send + Sync + 'static,
{
    fn narrow(&self, state: &AnyState, moves: &mut Vec<AnyMove>) {
        let mut typed = moves.drain(..).map(|mv| mv.get()).collect();
        self.0.narrow(state.get(), &mut typed);
        moves.extend(typed.into_iter().map(AnyMove::new));
    }

    fn concedes_with(&self, mv: AnyMove) -> bool {
        self.0.concedes_with(mv.get())
    }

    fn play_on(&self, state: &mut AnyState, draws: &mut Draws, movers: &mut FirstMovers) -> u64 {
        self.0.play_on(state.get_mut(), draws, movers)
    }

    fn estimate(&self, state: &AnyState, seat: Seat) -> Option<f64> {
        self.0.estimate(state.get(), seat)
    }

    fn reward(&self, state: &AnyState, seat: Seat) -> Option<f64> {
        self.0.reward(state.get(), seat)
    }

    fn has_habits(&self) -> bool {
        self.0.has_habits()
    }

    fn plausibility(&self, state: &AnyState, mv: AnyMove) -> f64 {
        self.0.plausibility(state.get(), mv.get())
    }

    fn resampling_effort(&self) -> u32 {
        self.0.resampling_effort()
    }

    fn cell_of(&self, mv: AnyMove) -> Option<u16> {
        self.0.cell_of(mv.get())
    }

    fn prior(&self, state: &AnyState, mv: AnyMove) -> f32 {
        self.0.prior(state.get(), mv.get())
    }
}
