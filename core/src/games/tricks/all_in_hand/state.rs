//! What every seat knows of a deal.

use super::auction::AnyAuction;
use super::order::Order;
use super::rules::{MAX_PLAYERS, PassTo, TrickRules, Trumps};
use crate::Seat;
use crate::kit::cards::{Cards, Piles, Place, Suit};

/// The cards that are dealt after the hands: one that is turned up, or the skat.
pub const SPARE: Place = Place::middle(0);
/// The tricks that have left the table.
pub const PLAYED: Place = Place::middle(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Deal,
    Choose,
    Give,
    Bid,
    Take,
    Discard,
    Declare,
    Announce,
    Double,
    Play,
    Over,
}

impl Phase {
    pub const NAMED: [(&str, Self); 11] = [
        ("deal", Self::Deal),
        ("choose", Self::Choose),
        ("give", Self::Give),
        ("bid", Self::Bid),
        ("take", Self::Take),
        ("discard", Self::Discard),
        ("declare", Self::Declare),
        ("announce", Self::Announce),
        ("double", Self::Double),
        ("play", Self::Play),
        ("end", Self::Over),
    ];
}

/// How far a deal has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    pub phase: Phase,
    /// The seat that gets a card, calls or plays. While it is the leader, the last trick is on show.
    pub turn: u8,
    pub leader: u8,
    /// How many tricks the deal has.
    pub size: u8,
    /// The sum of the tricks.
    pub done: u8,
    pub pass_to: PassTo,
    /// The suit of the card that was shown for trumps.
    pub shown: Option<Suit>,
    pub tricks: [u8; MAX_PLAYERS],
    /// What the cards of those tricks count.
    pub points: [u16; MAX_PLAYERS],
}

impl Play {
    #[inline]
    pub fn seat(&self) -> Seat {
        self.turn.into()
    }

    #[inline]
    pub fn hand(&self) -> Place {
        Place::hand(self.seat())
    }

    #[inline]
    pub fn go(&mut self, phase: Phase, turn: u8) {
        (self.phase, self.turn) = (phase, turn);
    }

    pub fn tricks_of(&self, seat: Seat) -> i32 {
        self.tricks[seat].into()
    }
}

/// What a declarer has vowed, whose failure ends the deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Vow {
    NoTrick,
    EveryTrick,
}

/// What an auction has decided about the play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Terms {
    pub declarer: Option<u8>,
    pub trumps: Option<Suit>,
    pub first_leader: u8,
    /// The declarer plays this hand, which is shown after the first lead.
    pub dummy: Option<u8>,
    /// This seat does not play.
    pub idle: Option<u8>,
    /// Whether the declarer's hand is shown.
    pub is_open: bool,
    /// With a vow the ranks are in their plain order.
    pub vow: Option<Vow>,
    /// The card that is played only when no other is legal.
    pub kept: Cards,
}

/// A deal of [`TrickRules`], as far as every seat knows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TrickDeal {
    pub(super) play: Play,
    pub(super) auction: AnyAuction,
    // These two follow from the others, and are kept because every card needs them.
    pub(super) terms: Terms,
    pub(super) order: Order,
}

impl TrickDeal {
    /// Works out what follows from the auction so far.
    pub(super) fn refresh(&mut self, rules: &TrickRules) {
        self.terms = self.auction.get().terms();
        let fixed = if let Trumps::Always(suit) = rules.trumps { suit } else { None };
        self.terms.trumps = self.terms.trumps.or(self.play.shown).or(fixed);
        self.order = match self.terms.vow {
            Some(_) => Order::PLAIN,
            None => Order::new(rules, self.terms.trumps),
        };
    }

    /// The next seat that plays.
    #[inline]
    pub(super) fn after(&self, rules: &TrickRules, seat: u8) -> u8 {
        let next = rules.after(seat);
        if Some(next) == self.terms.idle { rules.after(next) } else { next }
    }

    /// Whether a trick taken by `winner` breaks the declarer's vow.
    #[inline]
    pub(super) fn is_vow_broken_by(&self, winner: u8) -> bool {
        let is_declarer = Some(winner) == self.terms.declarer;
        self.terms.vow.is_some_and(|vow| is_declarer == (vow == Vow::NoTrick))
    }
}

/// A position, for those who only read it.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub rules: &'a TrickRules,
    pub play: &'a Play,
    pub piles: &'a Piles,
}

impl Moment<'_> {
    /// The cards of the seat whose turn it is.
    #[inline]
    pub fn hand(&self) -> Cards {
        self.piles.cards(self.play.hand())
    }

    /// The card that a seat has on the table.
    #[inline]
    pub fn front(&self, seat: u8) -> Cards {
        self.piles.cards(Place::front(seat.into()))
    }

    /// The trick on the table, finished or not.
    #[inline]
    pub fn trick(&self) -> Cards {
        (0..self.rules.players).map(|seat| self.front(seat)).collect()
    }

    /// Every card that has been played.
    #[inline]
    pub fn gone(&self) -> Cards {
        self.piles.cards(PLAYED) | self.trick()
    }
}
