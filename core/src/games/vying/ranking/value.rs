//! The classes and values of poker hands.

/// A class of poker hands, from the lowest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum HandClass {
    HighCard,
    Pair,
    TwoPairs,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
}

impl HandClass {
    /// The classes in order.
    pub const ALL: [Self; 9] = [
        Self::HighCard,
        Self::Pair,
        Self::TwoPairs,
        Self::ThreeOfAKind,
        Self::Straight,
        Self::Flush,
        Self::FullHouse,
        Self::FourOfAKind,
        Self::StraightFlush,
    ];

    /// Their names.
    pub const NAMES: [&str; 9] = [
        "high_card",
        "pair",
        "two_pairs",
        "three_of_a_kind",
        "straight",
        "flush",
        "full_house",
        "four_of_a_kind",
        "straight_flush",
    ];

    /// A value has its class in the top four bits, and below them its place within the class.
    pub(super) const fn floor(self) -> u16 {
        (self as u16) << 12
    }
}

/// What a poker hand is worth. The greater value wins, and equal values share the pot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandValue(pub(super) u16);

impl HandValue {
    /// Its class.
    #[inline]
    pub fn class(self) -> HandClass {
        HandClass::ALL[usize::from(self.0 >> 12).min(HandClass::ALL.len() - 1)]
    }

    /// A number in the order of the values. There are gaps between these numbers.
    #[inline]
    pub const fn number(self) -> u16 {
        self.0
    }
}
