//! Where the cards lie.

use super::{Cards, MAX_SEATS};
use crate::Seat;
use core::hash::{Hash, Hasher};

/// Scores stop here, where no match from the start gets.
pub(super) const MOST_POINTS: i32 = 1_000_000_000;
pub(super) const PLACES: usize = 4 * MAX_SEATS;

/// A place for cards: the stock, one of seven in the middle, or one of a seat's three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place(u8);

impl Place {
    /// Every card that has not been dealt.
    pub const STOCK: Self = Self(0);

    /// Place 0 to 6 in the middle of the table, such as a talon or a discard pile.
    #[inline]
    pub const fn middle(number: usize) -> Self {
        Self::at(1 + number)
    }

    /// A seat's hand.
    #[inline]
    pub const fn hand(seat: Seat) -> Self {
        Self::at(MAX_SEATS + seat)
    }

    /// The place before a seat, such as for its card of a trick.
    #[inline]
    pub const fn front(seat: Seat) -> Self {
        Self::at(2 * MAX_SEATS + seat)
    }

    /// The place beside a seat's hand, such as for the cards that it gives away or has won.
    #[inline]
    pub const fn aside(seat: Seat) -> Self {
        Self::at(3 * MAX_SEATS + seat)
    }

    /// The seat that it belongs to.
    #[inline]
    pub const fn seat(self) -> Option<Seat> {
        if self.index() < MAX_SEATS { None } else { Some(self.index() % MAX_SEATS) }
    }

    /// The place of its kind that belongs to `seat`.
    pub(super) const fn of(self, seat: Seat) -> Self {
        Self::at(self.index() / MAX_SEATS * MAX_SEATS + seat)
    }

    #[inline]
    pub(super) const fn at(index: usize) -> Self {
        Self((index % PLACES) as u8)
    }

    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize % PLACES
    }
}

/// The cards in each place, and the seats' scores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piles {
    cards: [Cards; PLACES],
    /// Kept apart from the cards, since a log that is being followed tells only these.
    counts: [u8; PLACES],
    /// The places that every seat sees, as bits.
    open: u32,
    pub(super) noted: Cards,
    pub(super) scores: [i32; MAX_SEATS],
}

impl Hash for Piles {
    /// The counts follow from the cards.
    #[inline(never)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.cards, self.open, self.noted, self.scores).hash(hasher);
    }
}

impl Piles {
    #[inline]
    pub(super) fn new(pack: Cards, open: u32, scores: [i32; MAX_SEATS]) -> Self {
        let (cards, counts) = ([Cards::NONE; PLACES], [0; PLACES]);
        let mut piles = Self { cards, counts, open, noted: Cards::NONE, scores };
        piles.fill(Place::STOCK, pack);
        piles
    }

    /// How many cards a place holds, which every seat knows.
    #[inline]
    pub fn count(&self, place: Place) -> usize {
        self.counts[place.index()].into()
    }

    /// In the deal, the first seat that has less than its `share`.
    #[inline]
    pub fn next_dealt(&self, seats: usize, share: impl Fn(Seat) -> usize) -> Option<Seat> {
        (0..seats).find(|&seat| self.count(Place::hand(seat)) < share(seat))
    }

    /// Whether no hand has cards before the one below it has its `share`, and none has more.
    pub fn is_dealt_in_turn(&self, seats: usize, share: &dyn Fn(Seat) -> usize) -> bool {
        let held = |seat| self.count(Place::hand(seat));
        let mut waiting = (0..seats).skip_while(|&seat| held(seat) == share(seat));
        waiting.next().is_none_or(|seat| held(seat) < share(seat))
            && waiting.all(|seat| held(seat) == 0)
    }

    /// The cards of a place. An engine may read those of a hidden one only to list, weigh or refuse
    /// the moves of a seat that knows them, and to check a position.
    #[inline]
    pub fn cards(&self, place: Place) -> Cards {
        self.cards[place.index()]
    }

    /// Whether every seat sees a place.
    #[inline]
    pub fn is_open(&self, place: Place) -> bool {
        self.open >> place.index() & 1 == 1
    }

    /// The card that seat 0 has [noted](super::Table::note), if any. It is as secret as a hand.
    #[inline]
    pub fn noted(&self) -> Cards {
        self.noted
    }

    /// A seat's score in the match so far.
    #[inline]
    pub fn score_of(&self, seat: Seat) -> i32 {
        self.scores[seat % MAX_SEATS]
    }

    #[inline]
    pub(super) fn shift(&mut self, from: Place, to: Place, cards: Cards, count: usize) {
        self.cards[from.index()] -= cards;
        self.counts[from.index()] -= count as u8;
        self.cards[to.index()] |= cards;
        self.counts[to.index()] += count as u8;
    }

    #[inline]
    pub(super) fn fill(&mut self, place: Place, cards: Cards) {
        self.cards[place.index()] = cards;
        self.counts[place.index()] = cards.len() as u8;
    }

    /// Keeps only the number of a place's cards.
    pub(super) fn forget(&mut self, place: Place) {
        self.cards[place.index()] = Cards::NONE;
    }

    #[inline]
    pub(super) fn set_open(&mut self, place: Place, is_open: bool) {
        self.open = self.open & !(1 << place.index()) | u32::from(is_open) << place.index();
    }
}
