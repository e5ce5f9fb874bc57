//! All that is the same in every deal of a game: seats, pack, places and words.

use super::piles::PLACES;
use super::words::{Spelling, Words};
use super::{Cards, Longest, MAX_SEATS, Piles, Place};
use crate::Seat;
use alloc::vec::Vec;

/// Who sees the cards of a place, until it is [exposed](super::Table::expose).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// Every seat.
    All,
    /// The seat that it belongs to.
    Owner,
    /// No seat.
    Nobody,
}

/// How the cards of a place lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Side by side, with room for about so many.
    Fan(u8),
    /// On top of each other.
    Pile,
    /// In a pile that is face down even if every seat knows its cards, as tricks are.
    Closed,
    /// On the pile of the middle place before it, whose cell it shares.
    OnTop,
}

/// What kind of place a [`Place`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spot {
    /// In snake case: the name of its field in a position, and of its cell.
    pub name: &'static str,
    /// Who sees its cards.
    pub sight: Sight,
    /// How they lie.
    pub look: Look,
    /// The cards that may ever lie there.
    pub allowed: Cards,
}

impl Spot {
    /// A place for one card, which every seat sees.
    pub const fn open(name: &'static str) -> Self {
        Self { name, sight: Sight::All, look: Look::Fan(1), allowed: Cards::FULL_PACK }
    }

    /// A pile that no seat sees.
    pub const fn hidden(name: &'static str) -> Self {
        Self { sight: Sight::Nobody, look: Look::Pile, ..Self::open(name) }
    }

    /// A fan that only its own seat sees.
    pub const fn private(name: &'static str, room: u8) -> Self {
        Self { sight: Sight::Owner, look: Look::Fan(room), ..Self::open(name) }
    }

    /// Sets the look.
    pub const fn looking(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Sets the cards that may lie there.
    pub const fn only_for(self, allowed: Cards) -> Self {
        Self { allowed, ..self }
    }
}

/// The order in which a view shows the cards of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sorting {
    /// By suit, and then from 2 up to ace.
    BySuit,
    /// The same, with the ten between the king and the ace.
    TenHigh,
    /// The same, with the ace first.
    AceLow,
    /// By rank, where suits matter little.
    ByRank,
}

/// When a match ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    /// After this many deals.
    pub deals: u16,
    /// Or after a deal that leaves a score at or above this; 0 is none.
    pub target: u16,
}

impl Length {
    /// The default of every game.
    pub const ONE_DEAL: Self = Self { deals: 1, target: 0 };
    /// The sentence of the option `deals`.
    pub const DEALS_HELP: &str = "The most deals that are played.";
    /// The sentence of the option `target`.
    pub const TARGET_HELP: &str = "The score that ends the match after a deal; 0 is none.";
}

/// A game's table. Start from [`Setup::new`], and change what differs.
#[derive(Clone, Debug)]
pub struct Setup {
    /// 1 to [`MAX_SEATS`].
    pub seats: usize,
    /// The cards in play.
    pub pack: Cards,
    /// How many such packs are shuffled together, in a game that is dealt from a shoe. Cards then
    /// go only from the whole stock to a place, and all are [shown](Setup::shows_all) at the end. The
    /// engine keeps those of an open place as a [row](super::CardRules::row) and names them in a
    /// position, and any other place holds one card at most.
    pub shoe: Option<u8>,
    /// Whether they are drawn as the German pack.
    pub is_german: bool,
    /// How hands are sorted.
    pub sorting: Sorting,
    /// The seat that pictures mark as the dealer.
    pub dealer: Option<Seat>,
    /// Whether the even seats play against the odd ones.
    pub has_partners: bool,
    /// Whether the lowest score wins.
    pub is_low: bool,
    /// Whether the game keeps scores at all.
    pub has_scores: bool,
    /// Whether a seat is ever kept from knowing something, beside the order of the stock.
    pub has_secrets: bool,
    /// Whether seat 0 ever [notes](super::Table::note) a card.
    pub has_noted_card: bool,
    /// Whether every place but the stock is exposed when a deal ends.
    pub shows_all: bool,
    /// When the match ends.
    pub length: Length,
    /// The least and the most that a seat scores in one deal, in a game that is played for its
    /// points or chips. They are then its utility, unless the match has a target.
    pub stakes: Option<(i32, i32)>,
    /// Whether the scores of every deal add up to 0.
    pub is_zero_sum: bool,
    /// The limits of a deal, without which the game has no information state.
    pub longest: Option<Longest>,
    /// Pairs of what people also type in a move, in lower case, and what it stands for.
    pub aliases: &'static [(&'static str, &'static str)],
    spots: [Option<Spot>; PLACES],
    /// The places that have a spot, in order, without the stock.
    places: Vec<Place>,
    /// Those that every seat sees, as bits.
    open: u32,
    pub(super) words: Words,
}

impl Setup {
    /// One deal for each seat on its own, with a stock and hands. The short pack is German.
    pub fn new(seats: usize, pack: Cards) -> Self {
        let mut setup = Self {
            seats: seats.clamp(1, MAX_SEATS),
            pack,
            shoe: None,
            is_german: Cards::SHORT_PACK.has_all(pack) && pack.len() >= 30,
            sorting: Sorting::BySuit,
            dealer: (seats > 1).then(|| seats.min(MAX_SEATS) - 1),
            has_partners: false,
            is_low: false,
            has_scores: true,
            has_secrets: true,
            has_noted_card: false,
            shows_all: true,
            length: Length::ONE_DEAL,
            stakes: None,
            is_zero_sum: false,
            longest: None,
            aliases: &[],
            spots: [None; PLACES],
            places: Vec::new(),
            open: 0,
            words: Words::default(),
        };
        setup.spots[Place::STOCK.index()] = Some(Spot::hidden("stock"));
        setup.add_hands(Spot::private("hand", 13));
        setup
    }

    /// Adds a place, or changes it. The places of one kind have one name.
    pub fn add_place(&mut self, place: Place, spot: Spot) {
        self.spots[place.index()] = Some(spot);
        self.places = (1..PLACES).filter(|&at| self.spots[at].is_some()).map(Place::at).collect();
        self.open &= !(1 << place.index());
        self.open |= u32::from(spot.sight == Sight::All) << place.index();
    }

    /// Changes every seat's [hand](Place::hand).
    pub fn add_hands(&mut self, spot: Spot) {
        (0..self.seats).for_each(|seat| self.add_place(Place::hand(seat), spot));
    }

    /// Gives every seat a [front](Place::front).
    pub fn add_fronts(&mut self, spot: Spot) {
        (0..self.seats).for_each(|seat| self.add_place(Place::front(seat), spot));
    }

    /// Gives every seat a place [aside](Place::aside).
    pub fn add_asides(&mut self, spot: Spot) {
        (0..self.seats).for_each(|seat| self.add_place(Place::aside(seat), spot));
    }

    /// Adds a kind of move. Their order is that of the action ids.
    pub fn add_word(&mut self, spelling: Spelling) {
        self.words.add(spelling);
    }

    pub(super) fn spot(&self, place: Place) -> Spot {
        self.spots[place.index()].unwrap_or(Spot::hidden(""))
    }

    #[inline]
    pub(super) fn places(&self) -> impl Iterator<Item = Place> + Clone {
        self.places.iter().copied()
    }

    #[inline]
    pub(super) fn gathered(&self, scores: [i32; MAX_SEATS]) -> Piles {
        Piles::new(self.pack, self.open, scores)
    }

    /// Whether `viewer`, as this deal numbers the seats, sees the cards of `place`.
    pub(super) fn sees(&self, piles: &Piles, place: Place, viewer: Option<Seat>) -> bool {
        let is_own = || viewer.is_some() && place.seat() == viewer;
        piles.is_open(place) || is_own() && self.spot(place).sight == Sight::Owner
    }
}
