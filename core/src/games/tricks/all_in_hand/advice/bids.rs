//! Bidding tricks: a seat counts its guarded honours and its long trumps.

use super::super::order::Order;
use super::super::rules::Scoring;
use super::super::state::Moment;
use super::hands::{count, superiors};
use crate::kit::cards::{Card, Choice};

pub fn weigh(order: &Order, at: Moment<'_>, choice: &mut Choice<'_>) {
    let tricks = likely_tricks(order, at);
    // Falling short of a bid costs more than a bag, and nil is a gamble that few hands can take.
    let is_exact = at.rules.scoring == Scoring::ExactBid;
    choice.by(&|mv| match f32::from(mv.argument) {
        bid if is_exact => -0.5 * (bid - tricks).abs(),
        0.0 => 0.3 - 1.1 * tricks,
        bid => -0.5 * (bid + 0.2 - tricks).abs(),
    });
}

fn likely_tricks(order: &Order, at: Moment<'_>) -> f32 {
    let (hand, others) = (at.hand(), f32::from(at.rules.players - 1).max(1.0));
    let unseen = at.rules.cards() - hand;
    // The chance that a card which the seat lacks is in some hand.
    let dealt = (others * count(hand) / count(unseen).max(1.0)).min(1.0);
    let chance = |card: Card| {
        let (card, suit) = (card.alone(), order.suit_of(card.alone()));
        let length_of_another = count(unseen & suit) * dealt / others;
        let above = count(superiors(order, card, unseen)) * dealt;
        let own_above = count(superiors(order, card, hand));
        let guards = count(hand & suit) - own_above - 1.0;
        let as_honour = (1.0 - above * if guards >= above { 0.35 } else { 0.7 }).max(0.0);
        if order.trumps.has_any(card) {
            return as_honour.max((own_above + 1.0 - length_of_another).clamp(0.25, 1.0));
        }
        let rounds_left = length_of_another - own_above - above;
        match order.trumps.is_empty() {
            true => as_honour.max(-0.4 * (length_of_another - own_above)).min(1.0),
            false => as_honour * (0.35 + 0.25 * rounds_left).clamp(0.0, 0.95),
        }
    };
    hand.iter().map(chance).sum()
}
