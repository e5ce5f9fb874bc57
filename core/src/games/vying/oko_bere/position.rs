//! The positions that make sense.

use super::{OkoBere, OkoBereDeal};
use crate::kit::cards::{Cards, Piles, Place};
use crate::kit::fields::ensure;
use crate::{BadPosition, Seat};

impl OkoBere {
    pub(super) fn check_deal(&self, deal: &OkoBereDeal, piles: &Piles) -> Result<(), BadPosition> {
        let dealt = Cards::SHORT_PACK.len() - piles.count(Place::STOCK);
        let playing = deal.seat.map_or(self.seats, Seat::from);
        ensure(
            dealt >= self.seats || playing == 0 && !deal.is_drawing,
            "each seat gets a card before any move",
        )?;
        ensure(deal.seat.is_some() || !deal.is_drawing, "no seat draws when the deal has ended")?;
        ensure(
            !self.are_all_bust(piles)
                || deal.seat.is_none() && piles.count(Place::hand(self.banker())) == 1,
            "the banker does not play when all the others are bust",
        )?;
        (0..self.seats).try_for_each(|seat| {
            let hand = Place::hand(seat);
            let (cards, sum) = (piles.cards(hand), self.sum(piles.cards(hand)));
            ensure(cards.is_empty() == (seat >= dealt), "each seat gets one card in turn")?;
            ensure(seat <= playing || cards.len() <= 1, "a seat has drawn before its turn")?;
            ensure(seat != playing || sum < 21, "the hand that is playing has ended")?;
            let could_be_last = |card| self.sum(cards - card) < 21;
            ensure(sum < 21 || cards.iter().any(could_be_last), "a hand has drawn at 21 or more")?;
            let is_shown = sum >= 21 || seat == self.banker() || deal.seat.is_none();
            ensure(
                piles.is_open(hand) == is_shown,
                "a hand is exposed at 21 or more, and otherwise when the deal ends",
            )
        })
    }
}
