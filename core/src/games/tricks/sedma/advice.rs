//! A casual player fights for tricks with aces and tens, and keeps its sevens for them.

use super::{COUNTING, Phase, STOP, Sedma, SedmaDeal};
use crate::Seat;
use crate::kit::cards::{Cards, Choice, Piles, Place, Rank};

impl Sedma {
    pub(super) fn weigh_moves(
        &self,
        deal: &SedmaDeal,
        piles: &Piles,
        seat: Seat,
        choice: &mut Choice<'_>,
    ) {
        let hand = piles.cards(Place::hand(seat));
        let sevens = if self.sevens_take { Rank::SEVEN.cards() } else { Cards::NONE };
        let trick: Cards = (0..self.seats).map(|it| piles.cards(Place::front(it))).collect();
        let is_ours = self.are_allies(seat, deal.holder.into());
        choice.by(&|mv| {
            if mv.word == STOP {
                return 0.0;
            }
            let alike = (hand & mv.card().rank().cards()).len() as i32 - 1;
            let counts = i32::from(COUNTING.has_any(mv.cards));
            let at_stake = counts + (trick & COUNTING).len() as i32;
            let gain = match deal.phase {
                Phase::Lead if counts > 0 => 8 * (alike + (hand & sevens).len() as i32) - 10,
                Phase::Lead => 2 * alike,
                _ if is_ours => 5 * counts - alike,
                _ if self.taking(deal).has_any(mv.cards) => 1 + 10 * at_stake,
                _ => -10 * counts - alike,
            };
            0.005 * (gain - if sevens.has_any(mv.cards) { 7 } else { 0 }) as f32
        });
    }
}
