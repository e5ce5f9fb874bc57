//! Measures of a hand that several auctions share.

use super::super::order::Order;
use crate::kit::cards::{Cards, Rank, Suit};

pub fn count(cards: Cards) -> f32 {
    cards.len() as f32
}

/// The cards among `others` that rank above `card` in its suit.
#[inline]
pub fn superiors(order: &Order, card: Cards, others: Cards) -> Cards {
    order.above(card) & order.suit_of(card) & others
}

/// How many cards of a hand from the short pack could be forced to take a trick. A suit is safe if
/// it has the seven, and at most one gap before each further card.
pub fn exposed_cards(hand: Cards) -> f32 {
    let in_suit = |suit: Suit| {
        let cards = (Rank::SEVEN.index()..).step_by(2).zip(hand & suit.cards());
        let excesses = cards.map(|(safe, card)| card.rank().index().saturating_sub(safe));
        excesses.map(|excess| [0.0, 0.6, 1.0, 1.3][excess.min(3)]).sum::<f32>()
    };
    Suit::ALL.into_iter().map(in_suit).sum()
}

/// The tricks to be expected of the aces and tens among `plain` cards, where tens are high.
pub fn side_tricks(plain: Cards) -> f32 {
    let in_suit = |suit: Suit| {
        let cards = plain & suit.cards();
        match [Rank::ACE, Rank::TEN].map(|rank| cards.has_any(rank.cards())) {
            [true, true] => 1.8,
            [true, false] => 1.0,
            [false, true] if cards.len() > 1 => 0.3,
            _ => 0.0,
        }
    };
    Suit::ALL.into_iter().map(in_suit).sum()
}

/// How many suits have no card in `hand`.
pub fn voids(hand: Cards) -> f32 {
    Suit::ALL.into_iter().filter(|suit| !hand.has_any(suit.cards())).count() as f32
}
