//! A casual player keeps the cards that count most, pegs what it can, and leaves no 5 or 21.

use super::CribbageDeal;
use super::points::{combinations, count_of, pegging};
use super::rules::{DEALT, LIMIT};
use super::state::DEALER;
use crate::Seat;
use crate::kit::cards::{Cards, Choice};

impl CribbageDeal {
    pub(super) fn weigh(&self, hand: Cards, seat: Seat, choice: &mut Choice<'_>) {
        if hand.len() == DEALT {
            let crib = if seat == DEALER { 0.2 } else { -0.2 };
            return choice.by(&|mv| {
                0.2 * combinations(hand - mv.cards) as f32 + crib * combinations(mv.cards) as f32
            });
        }
        choice.by(&|mv| {
            let mut play = if self.is_closed { Default::default() } else { self.play.clone() };
            play.push(mv.card());
            let prospect = match count_of(&play) {
                LIMIT => 2.0,
                5 | 21 => -1.0,
                ..5 => 0.4,
                count => f32::from(count) / 100.0,
            };
            0.05 * (pegging(&play) as f32 + prospect)
        });
    }
}
