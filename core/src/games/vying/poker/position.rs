//! The betting in a position, and the positions that make sense.

use super::{BOARD, Poker, PokerDeal};
use crate::kit::cards::{CardRules, DealFields, Piles, Place, Step};
use crate::kit::fields::{ensure, read_list, read_number, write_list};
use crate::{BadPosition, Seat};

impl Poker {
    pub(super) fn name_fields(&self, deal: &mut PokerDeal, fields: &mut DealFields<'_>) {
        let (chips, last_seat) = (0..=i32::from(self.most()), self.seats - 1);
        let mut round = deal.round + 1;
        fields.number("round", &mut round, 1..=i32::from(self.last_round()) + 1);
        deal.round = round - 1;
        fields.numbers("staked", &mut deal.staked[..self.seats], chips.clone());
        deal.highest = deal.staked.into_iter().fold(0, u16::max);
        fields.number("called", &mut deal.called, chips.clone());
        let folded = write_list((0..self.seats).filter(|&seat| !deal.is_in(seat)));
        fields.field("folded", folded, &mut |list| {
            read_list(list).try_for_each(|seat| {
                deal.still_in &= !(1 << read_number("folded", seat, &(0..=last_seat))?);
                Ok(())
            })
        });
        fields.number("raises", &mut deal.raises, chips);
        if self.has_no_limit {
            fields.number("least", &mut deal.least, 1..=u16::MAX.into());
        } else {
            deal.least = self.bet_in(deal.round);
        }
        fields.number("seat", &mut deal.seat, 0..=last_seat as i32);
        fields.number("waiting", &mut deal.waiting, 0..=self.seats as i32);
    }

    /// The highest stake that this round began with.
    fn unraised(&self, deal: &PokerDeal) -> u32 {
        u32::from(deal.called) + u32::from(self.blind_in(deal.round))
    }

    pub(super) fn check_stakes(&self, deal: &PokerDeal) -> Result<(), BadPosition> {
        let all = |is_sound: &dyn Fn(Seat) -> bool| (0..self.seats).all(is_sound);
        ensure(
            all(&|seat| deal.staked[seat] >= self.forced(seat)),
            "a seat has staked less than its ante and blind",
        )?;
        ensure(
            all(&|seat| deal.is_in(seat) || deal.staked[seat] < deal.highest),
            "a seat that has folded has staked less than another",
        )?;
        let earlier = self.ante..=self.most_after(deal.round);
        ensure(earlier.contains(&deal.called), "the earlier rounds cannot have cost `called`")?;
        ensure(
            deal.seats_in().all(|seat| deal.staked[seat] >= deal.called),
            "a seat that is still in has staked less than `called`",
        )?;

        let (unraised, highest) = (self.unraised(deal), u32::from(deal.highest));
        let (bet, least) = (u32::from(self.bet_in(deal.round)), u32::from(deal.least));
        let after = |raises: u32| (unraised + raises * bet).min(self.ceiling().into());
        let raises = deal.raises.checked_sub((self.blind_in(deal.round) > 0).into());
        let fits = raises.map(u32::from).is_some_and(|raises| match raises {
            0 => highest == unraised && least == bet,
            _ if after(raises - 1) >= highest => false,
            _ if !self.has_no_limit => highest == after(raises),
            _ => highest >= after(raises) && (bet..=bet.max(highest - unraised)).contains(&least),
        });
        ensure(fits, "the highest stake does not fit the raises of this round")?;
        ensure(self.cap == 0 || deal.raises <= self.cap, "the round has too many raises")
    }

    pub(super) fn check_turn(&self, deal: &PokerDeal) -> Result<(), BadPosition> {
        let (seat, waiting) = (deal.seat.into(), usize::from(deal.waiting));
        ensure(deal.is_in(seat), "the seat to move has folded")?;
        ensure(waiting <= deal.seats_in().len(), "more seats are waiting than are still in")?;
        let owes = |seat: Seat| deal.staked[seat] < deal.highest;
        ensure(
            !deal.seats_from(seat).skip(waiting).any(owes),
            "a seat that owes chips is not waiting to move",
        )?;
        let is_raised = u32::from(deal.highest) > self.unraised(deal);
        let must_owe = is_raised || deal.highest == self.ceiling();
        ensure(
            !must_owe || deal.seats_from(seat).take(waiting).all(owes),
            "a seat that has called the last raise is waiting to move",
        )?;
        match deal.is_uncontested() {
            true => ensure(waiting == 0, "the last seat that is left does not move"),
            false => ensure(
                waiting > 0 || deal.round == self.last_round(),
                "when no seat is waiting, the next round has begun",
            ),
        }
    }

    pub(super) fn check_cards(&self, deal: &PokerDeal, piles: &Piles) -> Result<(), BadPosition> {
        let (board, due) = (piles.count(BOARD), self.board_in(deal.round));
        let is_all_in = deal.called == self.ceiling();
        let earlier = if is_all_in { 0 } else { self.board_in(deal.round.saturating_sub(1)) };
        ensure((earlier..=due).contains(&board), "the board does not fit the round")?;
        if board < due {
            let mut opened = deal.clone();
            self.open_round(&mut opened, deal.round);
            let is_unplayed = opened == *deal && !deal.is_uncontested();
            ensure(is_unplayed, "a round is played after its cards are turned up")?;
        }

        let is_over = self.step(deal, piles) == Step::Over;
        let next = self.short_of_cards(piles).filter(|_| !is_over);
        ensure(next.is_none() || *deal == self.opening(), "the hands are dealt before any move")?;
        (0..self.seats).try_for_each(|seat| {
            let hand = Place::hand(seat);
            let is_shown = is_over && deal.is_in(seat) && !deal.is_uncontested();
            ensure(piles.is_open(hand) == is_shown, "just the hands of a showdown are exposed")?;
            let fits = match piles.count(hand) {
                0 if is_over => !is_shown,
                count if next.is_some_and(|next| next < seat) => count == 0,
                count => count == usize::from(self.hand) || next == Some(seat),
            };
            ensure(fits, format_args!("each seat in turn is dealt a hand of {}", self.hand))
        })
    }
}
