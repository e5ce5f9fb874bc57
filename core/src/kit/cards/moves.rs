//! Moves, and lists of them as a few sets, which are counted and indexed without being unpacked.

use super::playout::nth_card;
use super::{Card, Cards, Word};
use crate::game::bits::nth_one;
use crate::game::cpu::{Cpu, Portable};
use crate::pick_below;
use core::ops::RangeInclusive;
use smallvec::SmallVec;

/// A seat's move, or a card that is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CardMove {
    /// Its kind.
    pub word: Word,
    /// The number that goes with the word, or 0.
    pub argument: u16,
    /// The cards that it names.
    pub cards: Cards,
}

impl CardMove {
    /// A card by itself.
    #[inline]
    pub const fn of(card: Card) -> Self {
        Self { word: Word::CARD, argument: 0, cards: card.alone() }
    }

    /// A word with its argument, or with 0, and no cards.
    #[inline]
    pub const fn saying(word: Word, argument: u16) -> Self {
        Self { word, argument, cards: Cards::NONE }
    }

    /// The card of a move that names one.
    #[inline]
    pub fn card(self) -> Card {
        self.cards.first().expect("the move names a card")
    }
}

/// The moves of one word: each of some arguments with each choice of `size` cards.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offer {
    pub word: Word,
    first: u16,
    arguments: u16,
    /// Which of the numbers from `first` on are the arguments; 0 if they have no gaps.
    mask: u64,
    pub cards: Cards,
    pub size: u8,
    choices: u32,
}

impl Offer {
    #[inline]
    pub fn count(&self) -> usize {
        usize::from(self.arguments) * self.choices as usize
    }

    #[inline]
    fn argument(&self, index: usize) -> u16 {
        self.first + if self.mask == 0 { index } else { nth_one(self.mask, index) } as u16
    }

    pub fn arguments(&self) -> impl Iterator<Item = u16> {
        (0..self.arguments.into()).map(|index| self.argument(index))
    }

    pub fn has_argument(&self, argument: u16) -> bool {
        argument.checked_sub(self.first).is_some_and(|step| match self.mask {
            0 => step < self.arguments,
            mask => step < 64 && mask >> step & 1 == 1,
        })
    }

    #[inline]
    pub fn nth(&self, index: usize) -> CardMove {
        let choices = self.choices as usize;
        let (argument, cards) = match (self.size, self.arguments) {
            (0, _) => (self.argument(index), Cards::NONE),
            (1, 1) => (self.argument(0), self.cards.nth(index).alone()),
            _ => (self.argument(index / choices), self.nth_choice(index % choices)),
        };
        CardMove { word: self.word, argument, cards }
    }

    /// The choices are in the order of their last cards, and then of the cards before.
    fn nth_choice(&self, mut index: usize) -> Cards {
        let (mut chosen, mut size) = (Cards::NONE, usize::from(self.size));
        for (earlier, card) in (0..self.cards.len()).rev().zip(self.cards.iter().rev()) {
            let without_it = ways_to_choose(earlier, size);
            if size > 0 && index >= without_it {
                (chosen, index, size) = (chosen | card, index - without_it, size - 1);
            }
        }
        chosen
    }
}

#[inline]
fn ways_to_choose(cards: usize, size: usize) -> usize {
    match size {
        0 => 1,
        1 => cards,
        2 => cards * cards.saturating_sub(1) / 2,
        3 => cards * cards.saturating_sub(1) * cards.saturating_sub(2) / 6,
        _ => (0..size).fold(1, |ways, taken| ways * cards.saturating_sub(taken) / (taken + 1)),
    }
}

/// The legal moves of a seat, in the order in which they are added. None may be added twice.
#[derive(Clone, Debug, Default)]
pub struct Offers(SmallVec<[Offer; 8]>);

impl Offers {
    /// A word alone.
    #[inline]
    pub fn word(&mut self, word: Word) {
        self.numbers(word, 0..=0);
    }

    /// A word with each argument of a range, which may be empty.
    #[inline]
    pub fn numbers(&mut self, word: Word, arguments: RangeInclusive<u16>) {
        let (first, count) = (*arguments.start(), arguments.len() as u16);
        self.add(Offer { first, arguments: count, ..Self::bare(word) });
    }

    /// A word with the argument `first + n` for each bit `n` of `mask`.
    #[inline]
    pub fn masked(&mut self, word: Word, first: u16, mask: u64) {
        self.add(Offer { first, arguments: mask.count_ones() as u16, mask, ..Self::bare(word) });
    }

    /// A word with any one of `cards`.
    #[inline]
    pub fn one_of(&mut self, word: Word, cards: Cards) {
        self.some_of(word, cards, 1);
    }

    /// A word with any `size` of `cards`, at most six.
    #[inline]
    pub fn some_of(&mut self, word: Word, cards: Cards, size: u8) {
        let choices = ways_to_choose(cards.len(), size.into()) as u32;
        self.add(Offer { cards, size, choices, ..Self::bare(word) });
    }

    /// A word with any one of `cards` and any argument below `arguments`.
    #[inline]
    pub fn one_of_with(&mut self, word: Word, cards: Cards, arguments: u16) {
        let choices = cards.len() as u32;
        self.add(Offer { cards, size: 1, choices, arguments, ..Self::bare(word) });
    }

    #[inline]
    fn bare(word: Word) -> Offer {
        Offer { word, first: 0, arguments: 1, mask: 0, cards: Cards::NONE, size: 0, choices: 1 }
    }

    #[inline]
    fn add(&mut self, offer: Offer) {
        if offer.count() > 0 {
            self.0.push(offer);
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Offer> {
        self.0.iter()
    }

    #[inline]
    pub(super) fn count(&self) -> usize {
        self.0.iter().map(Offer::count).sum()
    }

    #[inline]
    pub(super) fn nth(&self, mut index: usize) -> Option<CardMove> {
        for offer in &self.0 {
            if index < offer.count() {
                return Some(offer.nth(index));
            }
            index -= offer.count();
        }
        None
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// The move that a draw selects.
    #[inline(always)]
    pub(super) fn pick(&self, draw: u64, cpu: impl Cpu) -> Option<CardMove> {
        if let &[Offer { word, first: argument, arguments: 1, mask: 0, cards, size: 1, choices }] =
            &self.0[..]
        {
            let cards = nth_card(cards, pick_below(draw, choices as usize), cpu);
            return Some(CardMove { word, argument, cards });
        }
        self.nth(pick_below(draw, self.count()))
    }

    #[inline(never)]
    pub(super) fn pick_portably(&self, draw: u64) -> Option<CardMove> {
        self.pick(draw, Portable)
    }

    #[inline(never)]
    pub(super) fn visit(&self, visit: &mut dyn FnMut(CardMove)) {
        for offer in &self.0 {
            (0..offer.count()).for_each(|index| visit(offer.nth(index)));
        }
    }

    #[inline(never)]
    pub(super) fn contains(&self, mv: CardMove) -> bool {
        self.iter().any(|offer| {
            let has_cards =
                offer.cards.has_all(mv.cards) && mv.cards.len() == usize::from(offer.size);
            offer.word == mv.word && has_cards && offer.has_argument(mv.argument)
        })
    }
}
