//! A stock of several packs, which no set can hold. It is never stored: it is all the copies that
//! do not lie on the table.

use super::{Card, CardGame, CardRules, CardState, Cards, Piles, Place, Setup, Sight};
use crate::game::sort_few;
use crate::kit::fields::refuse;
use crate::{BadPosition, pick_below};
use alloc::format;
use smallvec::SmallVec;

/// The cards that are left in a [shoe](Setup::shoe).
#[derive(Clone)]
pub(super) struct Shoe {
    pack: Cards,
    packs: usize,
    /// The copies that have left it.
    taken: SmallVec<[Card; 16]>,
}

impl Shoe {
    pub fn take(&mut self, card: Card) {
        self.taken.push(card);
    }

    fn taken_of(&self, card: Card) -> usize {
        self.taken.iter().filter(|&&taken| taken == card).count()
    }

    pub fn copies_of(&self, card: Card) -> usize {
        self.packs.saturating_sub(self.taken_of(card))
    }

    pub fn len(&self) -> usize {
        (self.packs * self.pack.len()).saturating_sub(self.taken.len())
    }

    /// The cards of which a copy is left.
    pub fn cards(&self) -> Cards {
        let gone = self.taken.iter().copied().filter(|&card| self.copies_of(card) == 0);
        self.pack - gone.collect::<Cards>()
    }

    /// The card that a draw selects, each taking as many places as it has copies left.
    pub fn pick(&mut self, draw: u64) -> Option<Card> {
        sort_few(&mut self.taken, |&card| card.bit());
        let mut place = pick_below(draw, self.len());
        for &taken in &self.taken {
            place += usize::from(self.pack.count_before(taken) * self.packs <= place);
        }
        let index = place.checked_div(self.packs).filter(|&index| index < self.pack.len())?;
        Some(self.pack.nth(index))
    }

    pub fn check(&self) -> Result<(), BadPosition> {
        match self.taken.iter().find(|&&card| self.taken_of(card) > self.packs) {
            Some(card) => refuse(format!("{card} is on the table more often than in the shoe")),
            None => Ok(()),
        }
    }
}

impl Setup {
    /// Whether the engine keeps the cards of a place, as a row.
    pub(super) fn is_row(&self, place: Place) -> bool {
        self.shoe.is_some() && self.spot(place).sight == Sight::All
    }

    /// The piles of a game with a shoe have the whole pack as their stock, and nothing in a row.
    #[inline(never)]
    pub(super) fn refill(&self, piles: &mut Piles, dealt_to: Place) {
        if self.shoe.is_some() {
            piles.fill(Place::STOCK, self.pack);
        }
        if self.is_row(dealt_to) {
            piles.fill(dealt_to, Cards::NONE);
        }
    }

    #[inline(never)]
    fn shoe_without<'a>(
        &self,
        piles: Option<&Piles>,
        row: &dyn Fn(Place) -> Option<&'a [Card]>,
    ) -> Shoe {
        let mut taken = SmallVec::new();
        for place in self.places() {
            match (self.is_row(place), piles) {
                (true, _) => taken.extend_from_slice(row(place).unwrap_or_default()),
                (false, Some(piles)) => taken.extend(piles.cards(place)),
                (false, None) => {}
            }
        }
        Shoe { pack: self.pack, packs: self.shoe.unwrap_or(1).into(), taken }
    }
}

impl<R: CardRules> CardGame<R> {
    /// What is left in the shoe, if the game has one.
    #[inline]
    pub(super) fn shoe(&self, state: &CardState<R::Deal>) -> Option<Shoe> {
        self.shoe_without(&state.deal, Some(&state.piles))
    }

    /// The shoe without the rows of a deal, and without the cards of these piles.
    #[inline]
    pub(super) fn shoe_without(&self, deal: &R::Deal, piles: Option<&Piles>) -> Option<Shoe> {
        self.setup.shoe?;
        Some(self.setup.shoe_without(piles, &|place| self.rules.row(deal, place)))
    }
}
