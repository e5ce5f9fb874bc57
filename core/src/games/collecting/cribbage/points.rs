//! What cards score, in the play and in the show.

use super::super::ace_low::pips;
use super::Cribbage;
use super::rules::KEPT;
use crate::kit::cards::{Card, Cards, Rank};

const SHORTEST_RUN: usize = 3;

#[inline]
pub(super) fn count_of(cards: &[Card]) -> u8 {
    cards.iter().map(|&card| pips(card)).sum()
}

/// What the last of `cards` scores by itself, where they are those of one count.
#[inline]
pub(super) fn pegging(cards: &[Card]) -> i32 {
    let ranks = || cards.iter().rev().map(|card| card.rank());
    let alike = ranks().take_while(|&rank| Some(rank) == ranks().next()).count();
    let (mut numbers, mut run) = (0u16, 0);
    for (length, rank) in (1..).zip(ranks()) {
        if numbers >> rank.number() & 1 == 1 {
            break;
        }
        numbers |= 1 << rank.number();
        if length >= SHORTEST_RUN && numbers >> numbers.trailing_zeros() == (1 << length) - 1 {
            run = length;
        }
    }
    (alike * alike.saturating_sub(1) + run) as i32 + if count_of(cards) == 15 { 2 } else { 0 }
}

/// The points for fifteens, pairs and runs, of five cards at most.
pub(super) fn combinations(cards: Cards) -> u32 {
    // Byte n of `sums` counts the subsets that make n.
    let (mut sums, mut copies, mut numbers, mut pairs) = (1u128, [0u8; 16], 0u16, 0);
    for card in cards {
        let number = usize::from(card.rank().number());
        sums += sums << (8 * pips(card));
        pairs += u32::from(copies[number]);
        copies[number] += 1;
        numbers |= 1 << number;
    }
    // Five cards have no room for two runs apart.
    let starts = numbers & numbers >> 1 & numbers >> 2;
    let runs = if starts == 0 {
        0
    } else {
        let (first, length) = (starts.trailing_zeros() as usize, starts.count_ones() + 2);
        length * copies[first..][..length as usize].iter().map(|&it| u32::from(it)).product::<u32>()
    };
    2 * (sums >> (8 * 15)) as u32 + 2 * pairs + runs
}

impl Cribbage {
    /// What a hand or a crib counts with the starter; `None` unless it is four other cards.
    ///
    /// ```
    /// use parlour::games::collecting::Cribbage;
    /// use parlour::kit::cards::Card;
    ///
    /// let hand = ["5C", "5D", "5H", "JS"].map(Card::read).into_iter().collect();
    /// let starter = Card::read("5S").unwrap();
    /// assert_eq!(Cribbage::STANDARD.count(hand, starter, false), Some(29));
    /// ```
    pub fn count(&self, cards: Cards, starter: Card, is_crib: bool) -> Option<u32> {
        let suit =
            cards.first().filter(|_| cards.len() == KEPT && !cards.contains(starter))?.suit();
        let flush = match suit.cards().has_all(cards) {
            true if suit == starter.suit() => 5,
            true if !is_crib || self.crib_flush_of_four => 4,
            _ => 0,
        };
        let nob = cards.contains(Card::new(Rank::JACK, starter.suit()));
        Some(combinations(cards | starter) + flush + u32::from(nob))
    }
}
