//! What an engine may do with the cards, and what it may ask about hidden ones.

use super::piles::MOST_POINTS;
use super::{Card, Cards, MAX_SEATS, Piles, Place};
use crate::Seat;
use core::ops::Deref;

/// What a hidden place is asked aloud.
#[derive(Clone, Copy)]
pub(super) enum Question {
    /// It shows those of these that it has.
    Which(Cards),
    /// It shows these, if it has them all.
    All(Cards),
    /// It says so, if it has none of these.
    Lacks(Cards),
    /// It shows all that it has, if the cards' weights come to the total.
    Reaches(&'static [u8; 64], u32),
}

impl Question {
    /// The cards that are shown, or `None` for silence.
    #[inline]
    pub fn answer(self, held: Cards) -> Option<Cards> {
        match self {
            Self::Which(cards) => held.has_any(cards).then_some(held & cards),
            Self::All(cards) => held.has_all(cards).then_some(cards),
            Self::Lacks(cards) => (!held.has_any(cards)).then_some(Cards::NONE),
            Self::Reaches(weights, total) => {
                let weight: u32 = held.iter().map(|card| u32::from(weights[card.bit()])).sum();
                (weight >= total).then_some(held)
            }
        }
    }
}

/// Which cards go from one place to another.
#[derive(Clone, Copy)]
pub(super) enum Passing {
    /// These, in the open.
    Known(Cards),
    /// Those of the present ply, which only some seats see.
    Secret(Cards),
    /// All that are there.
    Whole,
}

/// Stands between an engine and the piles, to write a seat's log or to follow one.
pub(super) trait Witness {
    fn pass(&mut self, piles: &mut Piles, from: Place, to: Place, passing: Passing);
    fn ask(&mut self, piles: &mut Piles, place: Place, question: Question) -> Option<Cards>;
    /// Turns a hidden place face up.
    fn expose(&mut self, piles: &mut Piles, place: Place);
    fn note(&mut self, piles: &mut Piles, place: Place, card: Cards);
    fn show_noted(&mut self, piles: &mut Piles) -> Cards;
}

/// The piles, in the hands of an engine that is making a move.
pub struct Table<'a> {
    pub(super) piles: &'a mut Piles,
    witness: Option<&'a mut dyn Witness>,
}

impl Deref for Table<'_> {
    type Target = Piles;

    #[inline]
    fn deref(&self) -> &Piles {
        self.piles
    }
}

impl<'a> Table<'a> {
    #[inline]
    pub(super) fn new(piles: &'a mut Piles, witness: Option<&'a mut dyn Witness>) -> Self {
        Self { piles, witness }
    }

    /// Moves cards in the open.
    #[inline]
    pub fn pass(&mut self, from: Place, to: Place, cards: impl Into<Cards>) {
        self.carry(from, to, Passing::Known(cards.into()));
    }

    /// Moves the cards of a [secret](super::Spelling::secret) move.
    #[inline]
    pub fn pass_secretly(&mut self, from: Place, to: Place, cards: Cards) {
        self.carry(from, to, Passing::Secret(cards));
    }

    /// Moves all the cards of a place but the stock. Those who see where they go learn them. An
    /// open pile that goes to the empty stock is shuffled into a new one.
    #[inline]
    pub fn pass_all(&mut self, from: Place, to: Place) {
        self.carry(from, to, Passing::Whole);
    }

    #[inline]
    fn carry(&mut self, from: Place, to: Place, passing: Passing) {
        match &mut self.witness {
            Some(witness) => witness.pass(self.piles, from, to, passing),
            None => passing.carry_out(self.piles, from, to),
        }
    }

    #[inline]
    fn ask(&mut self, place: Place, question: Question) -> Option<Cards> {
        match &mut self.witness {
            Some(witness) if !self.piles.is_open(place) => witness.ask(self.piles, place, question),
            _ => question.answer(self.piles.cards(place)),
        }
    }

    /// A place shows all seats which of `cards` it has.
    #[inline]
    pub fn show(&mut self, place: Place, cards: Cards) -> Cards {
        self.ask(place, Question::Which(cards)).unwrap_or_default()
    }

    /// Whether a place has every one of `cards`, which it then shows: a marriage, a book.
    #[inline]
    pub fn shows_all(&mut self, place: Place, cards: Cards) -> bool {
        self.ask(place, Question::All(cards)).is_some()
    }

    /// Whether a place has none of `cards`, which all seats learn.
    #[inline]
    pub fn lacks(&mut self, place: Place, cards: Cards) -> bool {
        self.ask(place, Question::Lacks(cards)).is_some()
    }

    /// Exposes a place if the weights of its cards, by [bit](Card::bit), come to `total` or more.
    pub fn exposes_at(&mut self, place: Place, weights: &'static [u8; 64], total: u32) -> bool {
        let has_reached = self.ask(place, Question::Reaches(weights, total)).is_some();
        if has_reached {
            self.expose(place);
        }
        has_reached
    }

    /// Turns a place face up, with all that comes to it later, and returns its cards.
    #[inline]
    pub fn expose(&mut self, place: Place) -> Cards {
        if let Some(witness) = &mut self.witness
            && !self.piles.is_open(place)
        {
            witness.expose(self.piles, place);
        }
        self.piles.set_open(place, true);
        self.piles.cards(place)
    }

    /// Makes an exposed place hidden again, once it is empty.
    #[inline]
    pub fn cover(&mut self, place: Place) {
        debug_assert_eq!(self.count(place), 0);
        self.piles.set_open(place, false);
    }

    /// Seat 0 chooses a card of `place` by a secret move, and leaves it there.
    #[inline]
    pub fn note(&mut self, place: Place, card: Cards) {
        match &mut self.witness {
            Some(witness) => witness.note(self.piles, place, card),
            None => self.piles.noted = card,
        }
    }

    /// Tells all seats the noted card, which is then forgotten.
    pub fn show_noted(&mut self) -> Option<Card> {
        let noted = match &mut self.witness {
            Some(witness) => witness.show_noted(self.piles),
            None => self.piles.noted,
        };
        self.forget_noted();
        noted.first()
    }

    /// Forgets the noted card.
    #[inline]
    pub fn forget_noted(&mut self) {
        self.piles.noted = Cards::NONE;
    }

    /// Adds to a seat's score.
    #[inline]
    pub fn score(&mut self, seat: Seat, points: i32) {
        let score = &mut self.piles.scores[seat % MAX_SEATS];
        *score = score.saturating_add(points).clamp(-MOST_POINTS, MOST_POINTS);
    }
}

impl Passing {
    #[inline]
    pub fn carry_out(self, piles: &mut Piles, from: Place, to: Place) {
        let (cards, count) = match self {
            // Most are single cards, and a portable count of bits is slow.
            Self::Known(cards) | Self::Secret(cards) if cards.bits().is_power_of_two() => {
                (cards, 1)
            }
            Self::Known(cards) | Self::Secret(cards) => (cards, cards.len()),
            Self::Whole => (piles.cards(from), piles.count(from)),
        };
        debug_assert!(piles.cards(from).has_all(cards), "{cards} is not in {from:?}");
        piles.shift(from, to, cards, count);
    }
}
