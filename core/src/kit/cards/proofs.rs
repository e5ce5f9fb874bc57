//! What a log proves of one deal, and a deal that fits it.

use super::piles::PLACES;
use super::shoe::Shoe;
use super::{Card, Cards, Place};
use crate::Draws;
use crate::kit::Dealer;
use alloc::vec::Vec;

/// The dealer's place for every card that the viewer sees.
const SEEN: u8 = 0;
/// Its place for a card that is singled out for a moment.
const LIFTED: u8 = 1;
const STOCK: u8 = u8::MAX;

/// What a card that the dealer draws is needed for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Nothing,
    /// It lay in this place at the start.
    Start(Place),
    /// It was the noted card at the start.
    Noted,
    /// It belongs to the move of this ply.
    Ply(u32),
}

/// Takes each card that is drawn.
pub(super) type Found<'a> = &'a mut dyn FnMut(Use, Card);

#[derive(Clone, Copy)]
enum Fact {
    Moves { from: u8, to: u8, card: Option<Card>, purpose: Use },
    AtMost { place: u8, cards: Cards, count: u8 },
    AtLeast { place: u8, cards: Cards, count: u8 },
    Weighs { place: u8, weights: &'static [u8; 64], most: u32 },
    Restocks(Cards),
}

/// Takes statements about hidden cards, as they lie at this moment.
pub struct Proofs {
    pack: Cards,
    facts: Vec<Fact>,
    /// The dealer's number for each place; [`SEEN`] where the viewer sees it.
    numbers: [u8; PLACES],
    /// The cards that go out of sight again, which the dealer must keep after they are seen.
    returning: Cards,
}

impl Proofs {
    pub(super) fn new(pack: Cards, plies: usize) -> Self {
        let mut numbers = [SEEN; PLACES];
        numbers[Place::STOCK.index()] = STOCK;
        Self { pack, facts: Vec::with_capacity(plies + 64), numbers, returning: Cards::NONE }
    }

    /// A place has none of `cards`.
    pub fn lacks(&mut self, place: Place, cards: Cards) {
        self.holds_at_most(place, cards, 0);
    }

    /// A place has all of `cards`.
    pub fn holds(&mut self, place: Place, cards: Cards) {
        self.holds_at_least(place, cards, cards.len());
    }

    /// A place has `count` of `cards` or fewer.
    pub fn holds_at_most(&mut self, place: Place, cards: Cards, count: usize) {
        if self.is_hidden(place) && (cards & self.pack).len() > count {
            self.facts.push(Fact::AtMost { place: self.number(place), cards, count: count as u8 });
        }
    }

    /// A place has `count` of `cards` or more.
    pub fn holds_at_least(&mut self, place: Place, cards: Cards, count: usize) {
        if self.is_hidden(place) && count > 0 {
            self.facts.push(Fact::AtLeast { place: self.number(place), cards, count: count as u8 });
        }
    }

    /// The weights of a place's cards, by [bit](Card::bit), come to `most` or less.
    pub fn weighs_at_most(&mut self, place: Place, weights: &'static [u8; 64], most: u32) {
        if self.is_hidden(place) {
            self.facts.push(Fact::Weighs { place: self.number(place), weights, most });
        }
    }

    fn number(&self, place: Place) -> u8 {
        self.numbers[place.index()]
    }

    /// Whether it is a place of the table that the viewer does not see.
    pub(super) fn is_hidden(&self, place: Place) -> bool {
        !matches!(self.number(place), SEEN | STOCK)
    }

    /// The viewer does not see this place, which is empty, from now on.
    pub(super) fn hide(&mut self, place: Place) {
        let is_free = |number: &u8| !self.numbers.contains(number);
        self.numbers[place.index()] = (LIFTED + 1..STOCK).find(is_free).unwrap_or(LIFTED);
    }

    /// The viewer sees this place from now on, and these are its cards.
    pub(super) fn reveal(&mut self, place: Place, cards: Cards) {
        let from = core::mem::replace(&mut self.numbers[place.index()], SEEN);
        cards.iter().for_each(|card| self.add_move(from, SEEN, Some(card), Use::Nothing));
    }

    fn add_move(&mut self, from: u8, to: u8, card: Option<Card>, purpose: Use) {
        if from == SEEN && to != SEEN {
            self.returning |= card;
        }
        if from != to {
            self.facts.push(Fact::Moves { from, to, card, purpose });
        }
    }

    pub(super) fn moves(&mut self, from: Place, to: Place, cards: Cards) {
        let (from, to) = (self.number(from), self.number(to));
        match to {
            STOCK if cards.is_empty() => {}
            STOCK => self.facts.push(Fact::Restocks(cards)),
            _ => cards.iter().for_each(|card| self.add_move(from, to, Some(card), Use::Nothing)),
        }
    }

    pub(super) fn moves_unseen(&mut self, from: Place, to: Place, purpose: Use) {
        self.add_move(self.number(from), self.number(to), None, purpose);
    }

    /// Moves an unseen card that is none of `others`, and returns a handle for [`Proofs::identify`].
    pub(super) fn lifts(&mut self, from: Place, to: Place, others: Cards, purpose: Use) -> usize {
        let handle = self.facts.len();
        self.add_move(self.number(from), LIFTED, None, purpose);
        if !others.is_empty() {
            self.facts.push(Fact::AtMost { place: LIFTED, cards: others, count: 0 });
        }
        self.add_move(LIFTED, self.number(to), None, Use::Nothing);
        handle
    }

    /// The card that was lifted turns out to have been this one.
    pub(super) fn identify(&mut self, handle: usize, card: Card) {
        let others = self.pack - card;
        self.facts.insert(handle + 1, Fact::AtMost { place: LIFTED, cards: others, count: 0 });
    }

    /// Draws the unseen cards, and hands each to `found`.
    pub(super) fn deal(&self, draws: &mut Draws, found: Found<'_>) -> Option<()> {
        let mut packs = Packs::new(self.pack);
        for &fact in &self.facts {
            packs.state(fact, self.returning);
        }
        for (dealer, purposes) in packs.dealers {
            for (item, purpose) in dealer.deal(draws)?.items.into_iter().zip(purposes) {
                found(purpose, Card::at(item)?);
            }
        }
        Some(())
    }

    /// The same from a shoe. The order of its cards does not change their odds, so an unseen one is
    /// any copy that is never seen. What else is known of it is left to the replay of the deal.
    pub(super) fn deal_from(
        &self,
        mut shoe: Shoe,
        draws: &mut Draws,
        found: Found<'_>,
    ) -> Option<()> {
        let mut unseen = Vec::new();
        for &fact in &self.facts {
            let Fact::Moves { from, to, card, purpose } = fact else { continue };
            let Some(card) = card else {
                unseen.push((to, purpose));
                continue;
            };
            let turned_up = unseen.iter().position(|&(place, _)| place == from);
            if let Some(at) = turned_up {
                found(unseen.remove(at).1, card);
            }
            if from == STOCK || turned_up.is_some() {
                shoe.take(card);
            }
        }
        for (_, purpose) in unseen {
            let card = shoe.pick(draws.draw())?;
            shoe.take(card);
            found(purpose, card);
        }
        Some(())
    }
}

/// A dealer for the pack, and one for each pile that has been shuffled into a new stock.
struct Packs {
    /// Each with the purposes of its unseen cards.
    dealers: Vec<(Dealer<'static>, Vec<Use>)>,
    /// The cards that each dealer answers for, which are those of no later stock.
    cards: Vec<Cards>,
}

impl Packs {
    fn new(pack: Cards) -> Self {
        let mut packs = Self { dealers: Vec::new(), cards: Vec::new() };
        packs.add(pack);
        packs
    }

    fn add(&mut self, stock: Cards) {
        self.cards.iter_mut().for_each(|cards| *cards -= stock);
        self.cards.push(stock);
        self.dealers.push((Dealer::new(stock.bits()), Vec::with_capacity(stock.len())));
    }

    /// The dealer that answers for all of `cards`. What spans several is left to the replay of the
    /// deal, which turns down one that does not fit.
    fn dealer_of(&mut self, cards: Cards) -> Option<&mut Dealer<'static>> {
        let mut concerned = (0..self.cards.len()).filter(|&at| self.cards[at].has_any(cards));
        let at = concerned.next().filter(|_| concerned.next().is_none())?;
        Some(&mut self.dealers[at].0)
    }

    fn state(&mut self, fact: Fact, returning: Cards) -> Option<()> {
        match fact {
            Fact::Restocks(cards) => self.add(cards),
            Fact::Moves { from, to, card: None, purpose } => {
                let (dealer, purposes) = self.dealers.last_mut()?;
                match from {
                    STOCK => dealer.deals(to.into(), None),
                    _ => dealer.passes(from.into(), to.into(), None),
                }
                purposes.push(purpose);
            }
            Fact::Moves { from, to, card: Some(card), .. } => {
                let dealer = self.dealer_of(card.alone())?;
                match (from, to) {
                    (STOCK, _) => dealer.deals(to.into(), Some(card.bit())),
                    (_, SEEN) if !returning.contains(card) => dealer.plays(from.into(), card.bit()),
                    _ => dealer.passes(from.into(), to.into(), Some(card.bit())),
                }
            }
            Fact::AtMost { place, cards, count } => {
                for (own, (dealer, _)) in self.cards.iter().zip(&mut self.dealers) {
                    dealer.holds_at_most([place.into()], (cards & *own).bits(), count.into());
                }
            }
            Fact::AtLeast { place, cards, count } => {
                self.dealer_of(cards)?.holds_at_least([place.into()], cards.bits(), count.into());
            }
            Fact::Weighs { place, weights, most } => {
                self.dealer_of(Cards::FULL_PACK)?.weighs_at_most([place.into()], weights, most);
            }
        }
        Some(())
    }
}
