//! The course of a game of asking.

use super::asks::{ALIASES, Ask};
use super::rules::BOOK;
use super::state::{books, has_cards};
use super::{Asking, AskingDeal, Request, Successor};
use crate::kit::cards::{
    Card, CardMove, CardRules, Cards, DealFields, Dealing, Longest, Look, Offers, Piles, Place,
    Proofs, Rank, Setup, Sheet, Sorting, Spot, Step, Suit, Table,
};
use crate::{BadPosition, Outcome, Refusal, Seat};

impl Asking {
    #[inline]
    fn lay_book(table: &mut Table<'_>, seat: Seat, rank: Rank) {
        let hand = Place::hand(seat);
        if table.count(hand) >= BOOK && table.shows_all(hand, rank.cards()) {
            table.pass(hand, books(seat), rank.cards());
            table.score(seat, 1);
        }
    }

    /// After unseen cards, any rank may be complete.
    #[inline]
    fn lay_books(&self, table: &mut Table<'_>, seat: Seat) {
        for card in self.in_play(table) & Suit::Clubs.cards() {
            Self::lay_book(table, seat, card.rank());
        }
    }

    /// Gives the turn to `seat`, or to the first after it that can do anything.
    #[inline]
    fn give_turn(&self, deal: &mut AskingDeal, piles: &Piles, seat: Seat) {
        let mut round = (seat..self.seats()).chain(0..seat);
        deal.seat = round.find(|&seat| self.can_act(piles, seat)).map_or(deal.seat, |it| it as u8);
    }

    #[inline]
    fn successor_of(&self, asker: Seat, ask: Ask) -> Seat {
        match self.successor {
            Successor::Next if asker + 1 == self.seats() => 0,
            Successor::Next => asker + 1,
            Successor::Asked => ask.asked(),
        }
    }

    #[inline]
    fn lucky_cards(&self, ask: Ask) -> Cards {
        if self.lucky_draw { self.wanted(ask) } else { Cards::NONE }
    }

    /// What a seat has shown of its own hand by an ask.
    fn prove_ask(&self, asker: Seat, ask: Ask, proofs: &mut Proofs) {
        proofs.holds_at_least(Place::hand(asker), self.rank(ask).cards(), 1);
        if self.request == Request::Card {
            proofs.lacks(Place::hand(asker), self.wanted(ask));
        }
    }
}

impl CardRules for Asking {
    type Deal = AskingDeal;

    fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.seats(), self.pack());
        setup.add_asides(Spot::open("books").looking(Look::Pile));
        (0..self.seats()).for_each(|asked| setup.add_word(self.spelling(asked)));
        (setup.aliases, setup.sorting) = (ALIASES, Sorting::ByRank);
        let (dealt, moves) = (self.pack_size(), self.max_turns as usize);
        let answers = moves + usize::from(self.ranks) + self.seats();
        setup.longest = Some(Longest { dealt, moves, card_moves: 0, answers });
        setup
    }

    fn begin(&self, _number: usize, _last: Option<&AskingDeal>, _: &mut Table<'_>) -> AskingDeal {
        AskingDeal::default()
    }

    #[inline]
    fn step(&self, deal: &AskingDeal, piles: &Piles) -> Step {
        let (seat, hand) = (deal.seat(), Place::hand(deal.seat()));
        if self.is_dealing(piles) {
            let next = piles.next_dealt(self.seats(), |seat| self.share(seat));
            Step::deal(Place::hand(next.unwrap_or(0)))
        } else if let Some(ask) = deal.failed_ask() {
            Step::Deal(Dealing { shown_if: self.lucky_cards(ask), ..Dealing::to(hand) })
        } else if has_cards(piles, seat) {
            if deal.asks < self.max_turns { Step::Seat(seat) } else { Step::Over }
        } else if piles.count(Place::STOCK) > 0 {
            Step::deal(hand)
        } else {
            Step::Over
        }
    }

    #[inline]
    fn offer(&self, _deal: &AskingDeal, piles: &Piles, seat: Seat, offers: &mut Offers) {
        let arguments = self.open_to(piles.cards(Place::hand(seat)));
        self.holders(piles, seat).for_each(|asked| offers.masked(Ask::word(asked), 0, arguments));
    }

    #[inline]
    fn play(&self, deal: &mut AskingDeal, table: &mut Table<'_>, seat: Seat, mv: CardMove) {
        let ask = Ask::of(mv);
        let handed = table.show(Place::hand(ask.asked()), self.wanted(ask));
        (deal.asks, deal.last_ask) = (deal.asks + 1, Some(ask));
        if !handed.is_empty() {
            table.pass(Place::hand(ask.asked()), Place::hand(seat), handed);
            Self::lay_book(table, seat, self.rank(ask));
            self.give_turn(deal, table, seat);
        } else if table.count(Place::STOCK) > 0 {
            deal.is_fishing = true;
        } else {
            self.give_turn(deal, table, self.successor_of(seat, ask));
        }
    }

    #[inline]
    fn dealt(&self, deal: &mut AskingDeal, table: &mut Table<'_>, _: Place, card: Option<Card>) {
        let mut next = deal.seat();
        if let Some(ask) = deal.failed_ask() {
            deal.is_fishing = false;
            self.lay_books(table, next);
            if !self.lucky_cards(ask).has_any(card.into()) {
                next = self.successor_of(next, ask);
            }
        } else if self.is_dealing(table) {
            return;
        } else if self.pack_size() - table.count(Place::STOCK) == self.dealt_at_first() {
            (0..self.seats()).for_each(|seat| self.lay_books(table, seat));
        }
        self.give_turn(deal, table, next);
    }

    fn settle(&self, _deal: &mut AskingDeal, _table: &mut Table<'_>) {}

    fn outcome(&self, _deal: &AskingDeal, piles: &Piles, by_scores: Outcome) -> Outcome {
        match self.in_play(piles).is_empty() {
            true => by_scores.with_reason("all_books"),
            false => by_scores.with_reason("turn_limit").at_added_limit(),
        }
    }

    fn proves(&self, _: &AskingDeal, _: &Piles, seat: Seat, mv: CardMove, proofs: &mut Proofs) {
        self.prove_ask(seat, Ask::of(mv), proofs);
    }

    fn refuse(&self, _: &AskingDeal, piles: &Piles, seat: Seat, mv: CardMove) -> Option<Refusal> {
        self.refusal(piles, seat, Ask::of(mv))
    }

    /// An ask for a rank proves only "at least one", and the dealer has to search for what fits.
    fn resampling_effort(&self) -> u32 {
        let others = self.seats() as u32 - 1;
        if self.request == Request::Rank { 10 * others } else { others }
    }

    fn fields(&self, deal: &mut AskingDeal, fields: &mut DealFields<'_>) {
        self.name_fields(deal, fields);
    }

    fn check(&self, deal: &AskingDeal, piles: &Piles) -> Result<(), BadPosition> {
        self.check_position(deal, piles)
    }

    fn implies(&self, deal: &AskingDeal, piles: &Piles, proofs: &mut Proofs) {
        if self.is_dealing(piles) {
            return;
        }
        for hand in (0..self.seats()).map(Place::hand).filter(|&hand| piles.count(hand) >= BOOK) {
            Rank::all().for_each(|rank| proofs.holds_at_most(hand, rank.cards(), BOOK - 1));
        }
        if let Some(ask) = deal.failed_ask() {
            self.prove_ask(deal.seat(), ask, proofs);
            proofs.lacks(Place::hand(ask.asked()), self.wanted(ask));
        }
    }

    fn describe(&self, deal: &AskingDeal, _piles: &Piles, sheet: &mut Sheet<'_>) {
        let ask_of = |seat| deal.last_ask.filter(|ask| ask.asked() == seat);
        sheet.words("asked", self.arguments(), &|seat| Some(ask_of(seat)?.argument.into()));
        sheet.undrawn("turns", self.max_turns as i32, deal.asks as i32);
    }
}
