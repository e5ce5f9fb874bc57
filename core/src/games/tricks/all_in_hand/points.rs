//! What cards count in a trick.

use crate::Value;
use crate::card::{Cause, FieldValue};
use crate::kit::cards::{Card, Cards, Rank, Suit};
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardPoints {
    /// By each card's bit.
    points: [u8; 64],
    /// The cards that count anything.
    pub cards: Cards,
}

impl CardPoints {
    pub const NONE: Self = Self { points: [0; 64], cards: Cards::NONE };
    pub const ACES_AND_TENS: Self =
        Self::NONE.with(Rank::ACE.cards(), 10).with(Rank::TEN.cards(), 10);
    pub const ACE_ELEVEN: Self = Self::ACES_AND_TENS
        .with(Rank::ACE.cards(), 11)
        .with(Rank::KING.cards(), 4)
        .with(Rank::QUEEN.cards(), 3)
        .with(Rank::JACK.cards(), 2);

    /// Each of `cards` counts `points`, whatever it did before.
    pub const fn with(mut self, cards: Cards, points: u8) -> Self {
        let mut rest = cards.bits();
        while rest != 0 {
            self.points[rest.trailing_zeros() as usize] = points;
            rest &= rest - 1;
        }
        self.cards = if points > 0 { self.cards.with(cards) } else { self.cards.without(cards) };
        self
    }

    /// What a set of one card counts. An empty one counts 0, since the last bit is no card's.
    #[inline]
    pub fn of_one(&self, card: Cards) -> u16 {
        self.points[(card.bits() | 1 << 63).trailing_zeros() as usize].into()
    }

    pub fn of(&self, cards: Cards) -> u16 {
        (cards & self.cards).iter().map(|card| self.of_one(card.alone())).sum()
    }
}

/// A table whose keys are suits, ranks or cards. A rank overrules a suit, and a card both.
impl FieldValue for CardPoints {
    fn to_value(&self) -> Value {
        let mut table = BTreeMap::new();
        for suit in Suit::ALL {
            let each = |card: Card| self.points[card.bit()];
            let least = suit.cards().iter().map(each).min().unwrap_or(0);
            table.extend((least > 0).then(|| (suit.to_string(), least)));
            let others = suit.cards().iter().filter(|&card| each(card) > least);
            table.extend(others.map(|card| (card.to_string(), each(card))));
        }
        table.to_value()
    }

    fn from_value(value: &Value) -> Result<Self, Cause> {
        let mut groups = Vec::new();
        for (key, points) in BTreeMap::<String, u8>::from_value(value)? {
            let among = |names: &[&str]| names.iter().position(|it| it.eq_ignore_ascii_case(&key));
            let cards = (among(&Suit::NAMES).map(|at| Suit::ALL[at].cards()))
                .or(among(&Rank::NAMES).map(|at| Rank::at(at).cards()))
                .or(Card::read(&key).map(Card::alone))
                .ok_or_else(|| format!("{} is no suit, rank or card", crate::quote(&key)))?;
            groups.push((cards, points));
        }
        let of_size = |size| groups.iter().filter(move |(cards, _)| cards.len() == size);
        let widest_first = [13, 4, 1].into_iter().flat_map(of_size);
        Ok(widest_first.fold(Self::NONE, |all, &(cards, points)| all.with(cards, points)))
    }
}
