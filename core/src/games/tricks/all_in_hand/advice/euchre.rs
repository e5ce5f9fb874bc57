//! Euchre: trumps are named with about two sure tricks, and the partner is trusted for one.

use super::super::auction::euchre::{DEALER, Euchre};
use super::super::order::Order;
use super::super::state::{Moment, SPARE};
use super::super::words::{ALONE, DISCARD, TRUMP};
use super::hands::{count, superiors, voids};
use crate::kit::cards::{Card, Cards, Choice, Rank, Suit};

/// The shares of the tricks that a hand must promise.
const TO_NAME: f32 = 0.44;
const TO_GO_ALONE: f32 = 0.72;

pub fn weigh(auction: &Euchre, order: &Order, at: Moment<'_>, choice: &mut Choice<'_>) {
    let (hand, size, pack) = (at.hand(), f32::from(at.play.size), at.rules.cards());
    choice.by(&|mv| match mv.word {
        TRUMP => {
            let order = &Order::new(at.rules, Some(Suit::ALL[usize::from(mv.argument)]));
            let promised = match at.play.turn {
                _ if auction.is_turned_down => tricks(order, hand, pack),
                DEALER => tricks(order, hand | at.piles.cards(SPARE), pack),
                seat => tricks(order, hand, pack) + if seat == DEALER ^ 2 { 0.3 } else { -0.3 },
            };
            promised - TO_NAME * size
        }
        DISCARD => 0.1 * voids(hand - mv.cards) - 0.03 * order.height(mv.cards) as f32,
        ALONE => tricks(order, hand, pack) - TO_GO_ALONE * size,
        _ => 0.0,
    });
}

fn tricks(order: &Order, hand: Cards, pack: Cards) -> f32 {
    let above = |card: Card| count(superiors(order, card.alone(), pack - hand));
    let trumps: f32 = (hand & order.trumps).iter().map(|it| 0.4 + 0.6 / (1.0 + above(it))).sum();
    trumps + 0.45 * count((hand - order.trumps) & Rank::ACE.cards())
}
