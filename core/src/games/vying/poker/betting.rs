//! The rounds of betting. Stacks are equal, so a seat that is all in never has to move again.

use super::{FOLD, Poker, RAISE};
use crate::Seat;
use crate::game::bits::{Ones, ones};
use crate::kit::cards::{CardMove, MAX_SEATS};
use core::ops::RangeInclusive;

/// What every seat knows of a deal of [`Poker`]. Seats are numbered as in the first deal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct PokerDeal {
    /// Each seat's chips in the pot, of all rounds.
    pub(super) staked: [u16; MAX_SEATS],
    /// The most of those.
    pub(super) highest: u16,
    /// What each seat that is still in had staked before this round.
    pub(super) called: u16,
    /// The raises of this round, with the big blind.
    pub(super) raises: u16,
    /// The least that a raise adds.
    pub(super) least: u16,
    /// The seats that have not folded, as bits.
    pub(super) still_in: u8,
    pub(super) round: u8,
    pub(super) seat: u8,
    /// How many seats are yet to move unless one raises; 0 when the betting has ended.
    pub(super) waiting: u8,
}

impl PokerDeal {
    /// All the chips that have been staked.
    #[inline]
    pub fn pot(&self) -> i32 {
        self.staked.iter().map(|&chips| i32::from(chips)).sum()
    }

    /// Whether a seat has not folded.
    #[inline]
    pub fn is_in(&self, seat: Seat) -> bool {
        seat < MAX_SEATS && self.still_in >> seat & 1 == 1
    }

    /// What it costs the seat to move to call.
    #[inline]
    pub fn to_call(&self) -> u16 {
        let staked = self.staked[usize::from(self.seat) % MAX_SEATS];
        if self.waiting == 0 { 0 } else { self.highest - staked }
    }

    #[inline]
    pub(super) fn seats_in(&self) -> Ones {
        ones(self.still_in)
    }

    /// The seats that are still in, going round from `first`.
    #[inline]
    pub(super) fn seats_from(&self, first: Seat) -> impl Iterator<Item = Seat> {
        ones(self.still_in.rotate_right(first as u32)).map(move |step| (first + step) % MAX_SEATS)
    }

    /// Whether all but one have folded.
    #[inline]
    pub(super) fn is_uncontested(&self) -> bool {
        self.still_in & self.still_in.wrapping_sub(1) == 0
    }

    #[inline]
    fn turn_to(&mut self, first: Seat) {
        let seat = self.seats_from(first).next();
        self.seat = seat.unwrap_or(0) as u8;
    }
}

impl Poker {
    /// The deal after the antes and the blinds.
    pub(super) fn opening(&self) -> PokerDeal {
        let mut deal = PokerDeal { highest: self.ante, ..PokerDeal::default() };
        deal.still_in = u8::MAX >> (MAX_SEATS - self.seats);
        (0..self.seats).for_each(|seat| deal.staked[seat] = self.forced(seat));
        self.open_round(&mut deal, 0);
        PokerDeal { highest: self.forced(1), raises: self.has_blinds().into(), ..deal }
    }

    /// Once all is staked, no round is played any more.
    #[inline]
    pub(super) fn open_round(&self, deal: &mut PokerDeal, round: u8) {
        let is_all_in = deal.highest == self.ceiling();
        deal.round = if is_all_in { self.last_round() } else { round };
        deal.waiting = if is_all_in { 0 } else { deal.seats_in().len() as u8 };
        (deal.called, deal.raises, deal.least) = (deal.highest, 0, self.bet_in(deal.round));
        deal.turn_to(self.opener(deal.round));
    }

    #[inline]
    pub(super) fn is_capped(&self, deal: &PokerDeal) -> bool {
        self.cap > 0 && deal.raises >= self.cap
    }

    #[inline]
    pub(super) fn may_raise(&self, deal: &PokerDeal) -> bool {
        !self.is_capped(deal) && deal.highest < self.ceiling()
    }

    /// The least that a seat has staked after a raise.
    #[inline]
    fn least_raised(&self, deal: &PokerDeal) -> u16 {
        deal.highest.saturating_add(deal.least).min(self.ceiling())
    }

    /// What a raise without a limit may bring a seat's chips in this round to.
    #[inline]
    pub(super) fn amounts(&self, deal: &PokerDeal) -> RangeInclusive<u16> {
        self.least_raised(deal) - deal.called..=self.ceiling() - deal.called
    }

    #[inline]
    pub(super) fn bet(&self, deal: &mut PokerDeal, seat: Seat, mv: CardMove) {
        deal.waiting -= 1;
        if mv.word == RAISE {
            let raised =
                if self.has_no_limit { deal.called + mv.argument } else { self.least_raised(deal) };
            deal.least = deal.least.max(raised - deal.highest);
            (deal.highest, deal.raises) = (raised, deal.raises + 1);
            deal.waiting = deal.seats_in().len() as u8 - 1;
        }
        if mv.word == FOLD {
            deal.still_in &= !(1 << seat);
        } else {
            deal.staked[seat % MAX_SEATS] = deal.highest;
        }
        deal.turn_to(seat + 1);
        if deal.is_uncontested() {
            deal.waiting = 0;
        } else if deal.waiting == 0 && deal.round < self.last_round() {
            self.open_round(deal, deal.round + 1);
        }
    }
}
