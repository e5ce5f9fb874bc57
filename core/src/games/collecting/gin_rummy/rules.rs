//! The rules of gin rummy, and what a knock scores.

use super::melds::{Hand, showdown};
use crate::kit::cards::{Cards, Length};

/// A turn that leaves so few cards in the stock ends the deal.
pub(super) const DEAD_STOCK: usize = 2;

/// Gin rummy, without big gin or bonuses for the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GinRummy {
    pub(crate) hand: u8,
    pub(crate) knock_limit: u8,
    pub(crate) gin_bonus: u8,
    pub(crate) undercut_bonus: u8,
    pub(crate) max_turns: u16,
    pub(crate) length: Length,
}

impl GinRummy {
    /// One deal of ten cards each.
    pub const STANDARD: Self = Self {
        hand: 10,
        knock_limit: 10,
        gin_bonus: 25,
        undercut_bonus: 25,
        max_turns: 200,
        length: Length::ONE_DEAL,
    };

    /// The least count that disjoint melds leave over of `cards`.
    ///
    /// ```
    /// use parlour::games::collecting::GinRummy;
    /// use parlour::kit::cards::Card;
    ///
    /// let hand = ["7C", "7D", "7H", "8H", "9H"].map(Card::read).into_iter().collect();
    /// assert_eq!(GinRummy::deadwood(hand), 14);
    /// ```
    pub fn deadwood(cards: Cards) -> u32 {
        Hand::of(cards).deadwood()
    }

    /// The points of the knocker and of its opponent.
    pub(super) fn points(&self, knocker: Cards, opponent: Cards) -> [i32; 2] {
        let [own, other] = showdown(knocker, opponent).map(|count| count as i32);
        match own {
            0 => [i32::from(self.gin_bonus) + other, 0],
            _ if own < other => [other - own, 0],
            _ => [0, i32::from(self.undercut_bonus) + own - other],
        }
    }

    pub(super) fn most_points(&self) -> i32 {
        // No more than eight cards of 10 are without a meld, and the next best are nines.
        let hand = i32::from(self.hand);
        let gin = i32::from(self.gin_bonus) + 9 * hand + hand.min(8);
        gin.max(i32::from(self.undercut_bonus) + i32::from(self.knock_limit))
    }
}
