//! The rules that tell one game of matching from another, and the games.

use crate::Error;
use crate::games::shedding::entries::{HAND, MAX_TURNS, TWO_TO_SIX};
use crate::games::shedding::pack::{Special, short_or_full};
use crate::kit::cards::{Card, Cards, Rank, Suit};

/// What follows a card that is drawn as a seat's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AfterDraw {
    NextSeat,
    PlayOrPass,
    MoveAgain,
}

/// What a hand costs at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scoring {
    Cards,
    Points,
}

/// The rules of a game in which each card must match the last in suit or rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matching {
    pub(super) players: u8,
    pub(super) short_pack: bool,
    pub(super) hand: u8,
    pub(super) extra_for_two: u8,
    pub(super) wild_rank: Special,
    pub(super) wild_may_start: bool,
    pub(super) penalty_rank: Special,
    pub(super) penalty: u8,
    pub(super) penalty_passes_on: bool,
    pub(super) wait_rank: Special,
    pub(super) wait_passes_on: bool,
    pub(super) pharaoh: bool,
    pub(super) must_play: bool,
    pub(super) after_draw: AfterDraw,
    pub(super) reshuffle: bool,
    pub(super) scoring: Scoring,
    pub(super) max_turns: u32,
}

const WILD_POINTS: usize = 50;

impl Matching {
    /// Prší for two: queens are wild, sevens cost two cards and aces a turn.
    pub const PRSI: Self = Self {
        players: 2,
        short_pack: true,
        hand: 4,
        extra_for_two: 0,
        wild_rank: Special::of(Rank::QUEEN),
        wild_may_start: true,
        penalty_rank: Special::of(Rank::SEVEN),
        penalty: 2,
        penalty_passes_on: true,
        wait_rank: Special::of(Rank::ACE),
        wait_passes_on: true,
        pharaoh: false,
        must_play: false,
        after_draw: AfterDraw::NextSeat,
        reshuffle: true,
        scoring: Scoring::Cards,
        max_turns: 5000,
    };

    /// Crazy eights for two: eights are wild, and the stock is gone through once.
    pub const CRAZY_EIGHTS: Self = Self {
        short_pack: false,
        hand: 5,
        extra_for_two: 2,
        wild_rank: Special::of(Rank::EIGHT),
        wild_may_start: false,
        penalty_rank: Special::NONE,
        wait_rank: Special::NONE,
        after_draw: AfterDraw::MoveAgain,
        reshuffle: false,
        scoring: Scoring::Points,
        max_turns: 0,
        ..Self::PRSI
    };

    /// The same game for two to six.
    pub fn with_players(self, players: i32) -> Result<Self, Error> {
        Ok(Self { players: TWO_TO_SIX.check(players)?, ..self })
    }

    /// The same game with hands of four or five.
    pub fn with_hand(self, cards: i32) -> Result<Self, Error> {
        Ok(Self { hand: HAND.check(cards)?, ..self })
    }

    /// The same game, ended by 10 to 100,000 moves.
    pub fn with_max_turns(self, moves: i32) -> Result<Self, Error> {
        Ok(Self { max_turns: MAX_TURNS.check(moves)?, ..self })
    }

    #[inline]
    pub(super) fn seats(&self) -> usize {
        self.players.into()
    }

    #[inline]
    pub(super) fn pack(&self) -> Cards {
        short_or_full(self.short_pack)
    }

    /// How many cards each seat is dealt.
    #[inline]
    pub(super) fn share(&self) -> usize {
        usize::from(self.hand + if self.players == 2 { self.extra_for_two } else { 0 })
    }

    /// The cards that may be turned up to start the pile.
    #[inline]
    pub(super) fn starters(&self) -> Cards {
        if self.wild_may_start { self.pack() } else { self.pack() - self.wild_rank.0 }
    }

    /// The pharaoh, if the game has one.
    #[inline]
    pub(super) fn pharaoh_card(&self) -> Cards {
        if self.pharaoh { Card::new(Rank::JACK, Suit::Spades).alone() } else { Cards::NONE }
    }

    /// What `cards` cost the seat that is left with them.
    pub(super) fn cost(&self, cards: Cards) -> i32 {
        let points = |card: Card| match self.wild_rank.0.contains(card) {
            true => WILD_POINTS,
            false => card.rank().number().min(10).into(),
        };
        match self.scoring {
            Scoring::Cards => cards.len() as i32,
            Scoring::Points => cards.iter().map(points).sum::<usize>() as i32,
        }
    }
}
