//! The hands of a deal of blackjack, and what they count.

use super::{HOLE, STAKE};
use crate::kit::cards::{Card, Piles};
use arrayvec::ArrayVec;
use core::ops::Range;

/// Every card counts at least 1, and a hand of 21 takes no more.
pub const LONGEST_HAND: usize = 21;

type Row = ArrayVec<Card, LONGEST_HAND>;

/// What a card counts, with the ace as 1.
pub fn points(card: Card) -> u8 {
    card.rank().number().min(10)
}

/// What some cards count.
#[derive(Clone, Copy, Default)]
pub struct Total {
    /// With every ace as 1.
    hard: u8,
    has_ace: bool,
}

impl Total {
    pub fn of(cards: &[Card]) -> Self {
        cards.iter().copied().fold(Self::default(), Self::with)
    }

    pub fn with(self, card: Card) -> Self {
        Self { hard: self.hard + points(card), has_ace: self.has_ace || points(card) == 1 }
    }

    /// Whether an ace counts 11.
    pub fn is_soft(self) -> bool {
        self.has_ace && self.hard <= 11
    }

    pub fn best(self) -> u8 {
        self.hard + 10 * u8::from(self.is_soft())
    }
}

/// The hand that is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Playing {
    #[default]
    First,
    Second,
    House,
}

impl Playing {
    /// Its number among the seat's hands.
    pub fn hand(self) -> Option<usize> {
        (self != Self::House).then_some(self as usize)
    }
}

/// What the seat knows of a deal of [`Blackjack`](super::Blackjack).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct BlackjackDeal {
    /// The second is empty until a split.
    pub(super) hands: [Row; 2],
    /// The house's cards, without the one that is dealt face down.
    pub(super) house: Row,
    pub(super) doubled: [bool; 2],
    pub(super) playing: Playing,
    /// Whether the seat has asked for a card.
    pub(super) is_drawing: bool,
}

impl BlackjackDeal {
    pub(super) fn is_split(&self) -> bool {
        !self.hands[1].is_empty()
    }

    /// The numbers of the seat's hands.
    pub(super) fn hands(&self) -> Range<usize> {
        0..1 + usize::from(self.is_split())
    }

    pub(super) fn in_play(&self) -> &[Card] {
        self.playing.hand().map_or(&[], |hand| &self.hands[hand])
    }

    pub(super) fn total(&self, hand: usize) -> Total {
        Total::of(&self.hands[hand])
    }

    /// What the house shows.
    pub(super) fn house_total(&self, piles: &Piles) -> Total {
        let hole = piles.is_open(HOLE).then(|| piles.cards(HOLE));
        hole.into_iter().flatten().fold(Total::of(&self.house), Total::with)
    }

    pub(super) fn stake(&self, hand: usize) -> i32 {
        STAKE << u8::from(self.doubled[hand])
    }

    pub(super) fn is_pair(&self) -> bool {
        matches!(*self.in_play(), [first, second] if points(first) == points(second))
    }

    pub(super) fn has_blackjack(&self) -> bool {
        !self.is_split() && self.hands[0].len() == 2 && self.total(0).best() == 21
    }

    pub(super) fn has_split_aces(&self) -> bool {
        self.hands[1].first().is_some_and(|&card| points(card) == 1)
    }

    pub(super) fn is_all_bust(&self) -> bool {
        self.hands().all(|hand| self.total(hand).best() > 21)
    }

    /// Whether a hand ends without a move.
    pub(super) fn is_complete(&self, hand: usize) -> bool {
        let cards = self.hands[hand].len();
        self.total(hand).best() >= 21
            || self.doubled[hand] && cards > 2
            || self.has_split_aces() && cards > 1
    }

    pub(super) fn end_hand(&mut self) {
        let has_another = self.playing == Playing::First && self.is_split();
        self.playing = if has_another { Playing::Second } else { Playing::House };
    }

    pub(super) fn split(&mut self) {
        let [first, second] = &mut self.hands;
        second.extend(first.pop());
    }
}
