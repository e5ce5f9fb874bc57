//! The positions of a game of asking: their fields, and which make sense.

use super::super::checks::{check_dealing, check_hidden};
use super::asks::Ask;
use super::rules::BOOK;
use super::state::books;
use super::{Asking, AskingDeal};
use crate::kit::cards::{CardRules, Cards, DealFields, Piles, Place, Rank, Step};
use crate::kit::fields::{ensure, refuse};
use crate::{BadPosition, quote};
use alloc::format;

impl Asking {
    pub(super) fn name_fields(&self, deal: &mut AskingDeal, fields: &mut DealFields<'_>) {
        fields.number("seat", &mut deal.seat, 0..=i32::from(self.players) - 1);
        let mut asks = deal.asks as i32;
        fields.number("turns", &mut asks, 0..=self.max_turns as i32);
        deal.asks = asks as u32;
        let text = deal.last_ask.map_or("-".into(), |ask| self.write_ask(ask));
        fields.field("asked", text, &mut |text| {
            deal.last_ask = if text == "-" { None } else { Some(self.read_ask(text)?) };
            Ok(())
        });
        if self.dealt_at_first() < self.pack_size() {
            fields.flag("fishing", &mut deal.is_fishing);
        }
    }

    fn read_ask(&self, text: &str) -> Result<Ask, BadPosition> {
        let of_seat =
            |seat| (0..self.argument_count() as u8).map(move |argument| Ask { seat, argument });
        let mut asks = (0..self.players).flat_map(of_seat);
        let example = self.write_ask(Ask { seat: 1, argument: 0 });
        match asks.find(|&ask| self.write_ask(ask).eq_ignore_ascii_case(text)) {
            Some(ask) => Ok(ask),
            None => refuse(format!("asked must be - or such as {example}, not {}", quote(text))),
        }
    }

    pub(super) fn check_position(
        &self,
        deal: &AskingDeal,
        piles: &Piles,
    ) -> Result<(), BadPosition> {
        if self.step(deal, piles) != Step::Over {
            check_hidden(piles, (0..self.seats()).map(Place::hand))?;
        }
        for seat in 0..self.seats() {
            let laid = piles.cards(books(seat));
            ensure(Cards::of_ranks(laid.ranks()) == laid, "a book has all four cards of a rank")?;
            let is_scored = piles.score_of(seat) == (laid.len() / BOOK) as i32;
            ensure(is_scored, "a seat's score is the number of its books")?;
        }
        if self.is_dealing(piles) {
            let is_fresh = *deal == AskingDeal::default() && self.in_play(piles) == self.pack();
            ensure(is_fresh, "nothing is asked or laid down until all hands are dealt")?;
            return check_dealing(piles, self.seats(), &|seat| self.share(seat));
        }
        for hand in (0..self.seats()).map(|seat| piles.cards(Place::hand(seat))) {
            let has_book = Rank::all().any(|rank| hand.has_all(rank.cards()));
            ensure(!has_book, "four cards of a rank are laid down at once")?;
        }
        let is_over = self.in_play(piles).is_empty();
        ensure(is_over || self.can_act(piles, deal.seat()), "this seat can neither ask nor draw")?;
        if deal.is_fishing { self.check_failed_ask(deal, piles) } else { Ok(()) }
    }

    fn check_failed_ask(&self, deal: &AskingDeal, piles: &Piles) -> Result<(), BadPosition> {
        let has_failed = deal.last_ask.is_some_and(|ask| {
            self.refusal(piles, deal.seat(), ask).is_none()
                && !piles.cards(Place::hand(ask.asked())).has_any(self.wanted(ask))
        });
        ensure(has_failed, "a seat fishes only after a legal ask that has failed")?;
        ensure(piles.count(Place::STOCK) > 0, "there is no stock to fish in")
    }
}
