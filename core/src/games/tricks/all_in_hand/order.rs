//! Each card's suit and strength under a contract. A card is a set of one here, so that no step
//! has to branch.

use super::TrickRules;
use super::rules::Jacks;
use crate::kit::cards::{Card, Cards, Rank, Suit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Order {
    pub trumps: Cards,
    /// The jacks that are the highest trumps. Below the best they rank by their suits' letters.
    jacks: Cards,
    best_jack: Cards,
    /// The aces and tens, where those head their suits.
    heads: Cards,
}

impl Order {
    /// No trumps, and the ranks as they are printed.
    pub const PLAIN: Self = Self {
        trumps: Cards::NONE,
        jacks: Cards::NONE,
        best_jack: Cards::NONE,
        heads: Cards::NONE,
    };

    pub fn new(rules: &TrickRules, suit: Option<Suit>) -> Self {
        let jack = |suit| Card::new(Rank::JACK, suit).alone();
        let (jacks, best_jack) = match (rules.jacks, suit) {
            (Jacks::All, _) => (Rank::JACK.cards(), jack(Suit::Clubs)),
            (Jacks::Bowers, Some(suit)) => (jack(suit) | jack(suit.twin()), jack(suit)),
            _ => (Cards::NONE, Cards::NONE),
        };
        let heads =
            if rules.tens_high { Rank::ACE.cards() | Rank::TEN.cards() } else { Cards::NONE };
        Self { trumps: jacks | suit.map_or(Cards::NONE, Suit::cards), jacks, best_jack, heads }
    }

    /// The cards that follow suit to `card`.
    #[inline]
    pub fn suit_of(&self, card: Cards) -> Cards {
        if self.trumps.has_any(card) { self.trumps } else { printed_suit(card) - self.trumps }
    }

    /// The highest of some cards of one suit.
    #[inline]
    pub fn highest(&self, cards: Cards) -> Cards {
        let best = cards.preferring(self.jacks).preferring(self.best_jack).preferring(self.heads);
        Cards::from_bits(1 << (best.bits() | 1).ilog2()) & cards
    }

    /// The card that wins a trick, to which `led` was led.
    #[inline]
    pub fn winner(&self, trick: Cards, led: Cards) -> Cards {
        self.highest((trick & (self.suit_of(led) | self.trumps)).preferring(self.trumps))
    }

    /// A number that rises with a card's strength: below 20 in a plain suit, and above in trumps.
    #[inline]
    pub fn height(&self, card: Cards) -> i32 {
        let bit = card.bits().trailing_zeros() as i32;
        if self.jacks.has_any(card) {
            return 40 + if card == self.best_jack { 4 } else { bit / 16 };
        }
        bit % 16
            + 5 * i32::from(self.heads.has_any(card))
            + 20 * i32::from(self.trumps.has_any(card))
    }

    /// The cards that take a trick from `card`.
    pub fn above(&self, card: Cards) -> Cards {
        let later = Cards::from_bits(card.bits().wrapping_neg()) - card;
        if self.jacks.has_any(card) {
            let is_best = card == self.best_jack;
            return if is_best { Cards::NONE } else { self.jacks & later | self.best_jack };
        }
        let higher = if self.heads.has_any(card) { later & self.heads } else { later | self.heads };
        higher & printed_suit(card)
            | if self.trumps.has_any(card) { self.jacks } else { self.trumps }
    }
}

#[inline]
fn printed_suit(card: Cards) -> Cards {
    Cards::from_bits(Suit::Clubs.cards().bits() << (card.bits().trailing_zeros() & 48))
}
