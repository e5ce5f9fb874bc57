//! The rules of a game of asking, and the games.

use super::super::entries::FISHERS;
use crate::kit::cards::{Cards, Rank};
use crate::{Error, Seat};

pub(super) const BOOK: usize = 4;

/// What a seat asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    /// All of a rank that it holds.
    Rank,
    /// One card that it lacks, of a rank that it holds.
    Card,
}

/// Who has the turn after an ask that fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Successor {
    Next,
    Asked,
}

/// A game in which seats ask each other for cards, and lay down *books* of the four of a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asking {
    pub(crate) players: u8,
    /// How many ranks the pack has, from the ace down.
    pub(crate) ranks: u8,
    /// The cards that each seat is dealt; 0 deals them all.
    pub(crate) hand: u8,
    pub(crate) hand_for_two: u8,
    pub(crate) request: Request,
    pub(crate) successor: Successor,
    pub(crate) lucky_draw: bool,
    pub(crate) max_turns: u32,
}

impl Asking {
    /// Go fish for two.
    pub const GO_FISH: Self = Self {
        players: 2,
        ranks: 13,
        hand: 5,
        hand_for_two: 7,
        request: Request::Rank,
        successor: Successor::Next,
        lucky_draw: true,
        max_turns: 1000,
    };

    /// Quartets for three.
    pub const QUARTETS: Self = Self {
        players: 3,
        ranks: 8,
        hand: 0,
        hand_for_two: 0,
        request: Request::Card,
        successor: Successor::Asked,
        lucky_draw: false,
        max_turns: 2000,
    };

    /// The game for 2 to 6 seats.
    pub fn with_players(self, players: i32) -> Result<Self, Error> {
        Ok(Self { players: FISHERS.check(players)?, ..self })
    }

    #[inline]
    pub(super) fn seats(&self) -> usize {
        self.players.into()
    }

    #[inline]
    pub(super) fn pack(&self) -> Cards {
        Rank::at(13 - usize::from(self.ranks)).and_above()
    }

    #[inline]
    pub(crate) fn pack_size(&self) -> usize {
        BOOK * usize::from(self.ranks)
    }

    /// How many cards are dealt before the first ask.
    #[inline]
    pub(crate) fn dealt_at_first(&self) -> usize {
        match if self.players == 2 { self.hand_for_two } else { self.hand } {
            0 => self.pack_size(),
            hand => self.seats() * usize::from(hand),
        }
    }

    /// A seat's part of them. The lower seats get the odd cards.
    #[inline]
    pub(super) fn share(&self, seat: Seat) -> usize {
        (self.dealt_at_first() - seat).div_ceil(self.seats())
    }
}
