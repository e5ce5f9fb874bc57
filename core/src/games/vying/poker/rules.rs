//! The rules of a game of poker, and what follows from them.

use crate::Seat;
use crate::kit::cards::{Cards, Length, Longest, Rank, Suit};

/// The rules of a deal of poker, for a [`CardGame`](crate::kit::cards::CardGame).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Poker {
    pub(in super::super) seats: usize,
    /// The suits from spades down.
    pub(super) suits: u8,
    /// The ranks from the highest down; 0 is one more than there are seats.
    pub(super) ranks: u8,
    pub(super) has_aces: bool,
    pub(super) hand: u8,
    /// The cards that are turned up before the later rounds; 0 where there is no such round.
    pub(super) flop: u8,
    pub(super) turn: u8,
    pub(super) river: u8,
    pub(super) ante: u16,
    pub(in super::super) small_blind: u16,
    /// The size of a raise, or without a limit its least, in big blinds or else antes.
    pub(super) small_bet: u16,
    pub(super) big_bet: u16,
    pub(super) small_bet_rounds: u8,
    /// The most raises in a round; 0 is any number.
    pub(super) cap: u16,
    pub(super) has_no_limit: bool,
    /// What a seat can stake in a deal; 0 is any amount.
    pub(in super::super) stack: u16,
    pub(in super::super) length: Length,
}

impl Poker {
    pub(super) fn rank_count(&self) -> usize {
        if self.ranks == 0 { self.seats + 1 } else { self.ranks.into() }
    }

    pub(super) fn pack(&self) -> Cards {
        let highest = if self.has_aces { Rank::ACE } else { Rank::KING };
        let ranks = Rank::all().rev().filter(|&rank| rank <= highest).take(self.rank_count());
        let suits = Suit::ALL.into_iter().rev().take(self.suits.into());
        ranks.map(Rank::cards).collect::<Cards>() & suits.map(Suit::cards).collect::<Cards>()
    }

    /// Rounds are numbered from 0.
    #[inline]
    pub(super) fn last_round(&self) -> u8 {
        u8::from(self.flop > 0) + u8::from(self.turn > 0) + u8::from(self.river > 0)
    }

    /// How many common cards there are in a round.
    #[inline]
    pub(super) fn board_in(&self, round: u8) -> usize {
        let turned = |from: u8, cards: u8| usize::from(round >= from) * usize::from(cards);
        turned(1, self.flop) + turned(2, self.turn) + turned(3, self.river)
    }

    #[inline]
    pub(super) fn has_blinds(&self) -> bool {
        self.small_blind > 0
    }

    /// The bet that stands when a round begins.
    #[inline]
    pub(super) fn blind_in(&self, round: u8) -> u16 {
        if round == 0 { 2 * self.small_blind } else { 0 }
    }

    /// What a seat puts in before the cards are dealt.
    #[inline]
    pub(super) fn forced(&self, seat: Seat) -> u16 {
        self.ante + if seat < 2 { self.small_blind << seat } else { 0 }
    }

    #[inline]
    pub(super) fn bet_in(&self, round: u8) -> u16 {
        let unit = if self.has_blinds() { 2 * self.small_blind } else { self.ante };
        unit * if round < self.small_bet_rounds { self.small_bet } else { self.big_bet }
    }

    /// The seat that begins a round, if it is still in.
    #[inline]
    pub(super) fn opener(&self, round: u8) -> Seat {
        match (self.has_blinds(), round, self.seats) {
            (true, 0, 3..) => 2,
            (true, 1.., 2) => 1,
            _ => 0,
        }
    }

    /// No seat ever stakes more.
    #[inline]
    pub(super) fn ceiling(&self) -> u16 {
        if self.stack == 0 { u16::MAX } else { self.stack }
    }

    /// The most that a seat can have staked after so many rounds.
    pub(super) fn most_after(&self, rounds: u8) -> u16 {
        let in_round = |round| match (self.cap, self.blind_in(round)) {
            (0, _) => self.stack,
            (1, blind @ 1..) => blind,
            _ if self.has_no_limit => self.stack,
            (cap, blind) => blind + (cap - u16::from(blind > 0)) * self.bet_in(round),
        };
        (0..rounds).map(in_round).fold(self.ante, u16::saturating_add).min(self.ceiling())
    }

    /// The most that a seat can lose in a deal.
    pub(super) fn most(&self) -> u16 {
        self.most_after(self.last_round() + 1)
    }

    /// Every seat moves in a round, and every raise makes the others move again.
    pub(super) fn longest(&self) -> Longest {
        let rounds = usize::from(self.last_round()) + 1;
        let least = self.bet_in(0).min(self.bet_in(self.last_round()));
        let affordable = usize::from((self.ceiling() - self.forced(1)).div_ceil(least));
        let raises = match usize::from(self.cap) {
            0 => affordable,
            cap => affordable.min(rounds * cap - usize::from(self.has_blinds())),
        };
        Longest {
            dealt: self.seats * usize::from(self.hand) + self.board_in(self.last_round()),
            moves: rounds * self.seats + raises * (self.seats - 1),
            card_moves: 0,
            answers: self.seats,
        }
    }
}
