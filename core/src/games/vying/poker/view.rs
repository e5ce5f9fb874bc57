//! What a view says of the betting.

use super::super::{HandClass, rank_hand};
use super::{BOARD, Poker, PokerDeal};
use crate::Seat;
use crate::kit::cards::{Arguments, Piles, Place, Sheet};

impl Poker {
    pub(super) fn write_sheet(&self, deal: &PokerDeal, piles: &Piles, sheet: &mut Sheet<'_>) {
        let most = i32::from(self.most());
        let is_betting = deal.waiting > 0;
        let bet = |seat: Seat| deal.staked[seat].saturating_sub(deal.called).into();
        sheet.number("pot", most * self.seats as i32, deal.pot());
        sheet.number("to_call", most, deal.to_call().into());
        sheet.numbers("bet", most, &bet);
        if self.stack > 0 {
            let left = |seat: Seat| (self.stack - deal.staked[seat]).into();
            sheet.numbers("stack", self.stack.into(), &left);
        }
        sheet.seats("folded", &|seat| !deal.is_in(seat));
        if self.hand + self.flop > 1 {
            let class = |hand| rank_hand(piles.cards(hand) | piles.cards(BOARD)).class() as u16;
            let shown = |seat| Some(Place::hand(seat)).filter(|&it| piles.is_open(it)).map(class);
            sheet.words("holds", Arguments::Texts(&HandClass::NAMES), &shown);
        }
        if self.has_no_limit {
            let least = *self.amounts(deal).start();
            let least = if is_betting && self.may_raise(deal) { least } else { 0 };
            sheet.number("least_raise", most, least.into());
        }
        if self.cap > 0 {
            sheet.undrawn("raises", self.cap.into(), deal.raises.into());
        }
        sheet.undrawn("waiting", self.seats as i32, deal.waiting.into());
    }
}
