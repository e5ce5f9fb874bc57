//! A casual player takes a card that melds, throws its highest loose one, and knocks when it can.

use super::GinRummyDeal;
use super::melds::Hand;
use super::state::{KNOCK, Phase, TAKE};
use crate::kit::cards::{Cards, Choice};

impl GinRummyDeal {
    pub(super) fn weigh(&self, hand: Cards, choice: &mut Choice<'_>) {
        if self.phase != Phase::Discard {
            let with_it = hand | self.pile.last().copied();
            let gain = Hand::of(hand).deadwood() as f32 - Hand::of(with_it).deadwood() as f32;
            return choice.by(&|mv| if mv.word == TAKE { 0.2 * gain + 0.1 } else { 0.0 });
        }
        choice.by(&|mv| {
            let kept = Hand::of(hand - mv.cards);
            let deadwood = kept.deadwood() as f32;
            match mv.word {
                KNOCK => 10.0 - deadwood,
                _ => -0.15 * (deadwood - 1.5 * kept.outs() as f32) - 10.0,
            }
        });
    }
}
