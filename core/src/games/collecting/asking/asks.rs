//! Asks as moves. Each seat that may be asked has a word, whose argument is what is wanted: the
//! ranks from the ace down, or their cards with the four suits of each together.

use super::{Asking, Request};
use crate::Seat;
use crate::kit::cards::{Arguments, Card, CardMove, Cards, Rank, Spelling, Suit, Word};
use alloc::string::String;

const NAMES: [&str; 6] = ["ask:0", "ask:1", "ask:2", "ask:3", "ask:4", "ask:5"];

pub(super) const ALIASES: &[(&str, &str)] = &[
    ("ask ", "ask:"),
    (":10", ":t"),
    (" 10", " t"),
    ("♣", "c"),
    ("♦", "d"),
    ("♥", "h"),
    ("♠", "s"),
];

/// A seat that is asked, and for what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Ask {
    pub seat: u8,
    pub argument: u8,
}

impl Ask {
    #[inline]
    pub fn of(mv: CardMove) -> Self {
        Self { seat: mv.word.0 - 1, argument: mv.argument as u8 }
    }

    #[inline]
    pub fn word(seat: Seat) -> Word {
        Word(seat as u8 + 1)
    }

    #[inline]
    pub fn asked(self) -> Seat {
        self.seat.into()
    }
}

#[inline]
fn rank_of(argument: u16) -> Rank {
    Rank::at(Rank::ACE.index() - usize::from(argument % 13))
}

#[inline]
fn card_of(argument: u16) -> Card {
    Card::new(rank_of(argument / 4), Suit::ALL[usize::from(argument % 4)])
}

fn write_rank(argument: u16, out: &mut String) {
    out.push_str(Rank::NAMES[rank_of(argument).index()]);
}

fn write_card(argument: u16, out: &mut String) {
    write_rank(argument / 4, out);
    out.push_str(Suit::NAMES[usize::from(argument % 4)]);
}

/// A set of ranks, with the ace as bit 0.
#[inline]
fn from_the_ace(ranks: u16) -> u64 {
    (ranks.reverse_bits() >> 3).into()
}

/// Moves each of 16 bits to four times its place.
#[inline]
fn spread(mut bits: u64) -> u64 {
    bits = (bits | bits << 24) & 0x0000_00ff_0000_00ff;
    bits = (bits | bits << 12) & 0x000f_000f_000f_000f;
    bits = (bits | bits << 6) & 0x0303_0303_0303_0303;
    (bits | bits << 3) & 0x1111_1111_1111_1111
}

impl Asking {
    pub(super) fn argument_count(&self) -> u16 {
        u16::from(self.ranks) * if self.request == Request::Card { 4 } else { 1 }
    }

    pub(super) fn arguments(&self) -> Arguments {
        let write = if self.request == Request::Card { write_card } else { write_rank };
        Arguments::Written(self.argument_count(), write)
    }

    pub(super) fn spelling(&self, asked: Seat) -> Spelling {
        Spelling::with(Ask::word(asked), NAMES[asked], self.arguments()).to_a_seat()
    }

    /// The arguments that a hand may ask with, as bits.
    #[inline]
    pub(super) fn open_to(&self, hand: Cards) -> u64 {
        if self.request == Request::Rank {
            return from_the_ace(hand.ranks());
        }
        let lacking = Cards::of_ranks(hand.ranks()) - hand;
        let of_suit = |suit: Suit| spread(from_the_ace(lacking.ranks_in(suit))) << suit.index();
        Suit::ALL.into_iter().map(of_suit).sum()
    }

    #[inline]
    pub(super) fn rank(&self, ask: Ask) -> Rank {
        match self.request {
            Request::Rank => rank_of(ask.argument.into()),
            Request::Card => card_of(ask.argument.into()).rank(),
        }
    }

    #[inline]
    pub(super) fn wanted(&self, ask: Ask) -> Cards {
        match self.request {
            Request::Rank => self.rank(ask).cards(),
            Request::Card => card_of(ask.argument.into()).alone(),
        }
    }

    /// The move that `ask` is, without its word: `1:Q`.
    pub(super) fn write_ask(&self, ask: Ask) -> String {
        let mut text = alloc::format!("{}:", ask.seat);
        match self.request {
            Request::Rank => write_rank(ask.argument.into(), &mut text),
            Request::Card => write_card(ask.argument.into(), &mut text),
        }
        text
    }
}
