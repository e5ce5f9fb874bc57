//! A deal from its first card to its score.

use super::auction::AnyAuction;
use super::order::Order;
use super::rules::{MAX_PLAYERS, PassTo, TrickRules, Trumps};
use super::state::{Moment, PLAYED, Phase, Play, SPARE, Terms, TrickDeal};
use super::words::GIVE;
use crate::kit::cards::{
    Card, CardMove, CardRules, Cards, Choice, DealFields, Longest, Look, Offers, Piles, Place,
    Proofs, Setup, Sheet, Sorting, Spelling, Spot, Step, Table, Word,
};
use crate::{BadPosition, Message, Refusal, Seat};

impl CardRules for TrickRules {
    type Deal = TrickDeal;

    const HAS_HABITS: bool = true;

    fn setup(&self) -> Setup {
        let (auction, mut setup) = (AnyAuction::new(self), Setup::new(self.seats(), self.cards()));
        (setup.has_partners, setup.length) = (self.partners, self.length);
        setup.sorting = if self.tens_high { Sorting::TenHigh } else { Sorting::BySuit };
        setup.add_hands(Spot::private("hand", self.tricks));
        setup.add_fronts(Spot::open("trick"));
        setup.add_place(PLAYED, Spot::open("played").looking(Look::Closed));
        setup.add_word(Spelling::card(Word::CARD));
        if self.trumps == Trumps::Turned {
            setup.add_place(SPARE, Spot::open("turned"));
        }
        if self.pass_cards > 0 {
            setup.add_asides(Spot::private("given", self.pass_cards));
            setup.add_word(Spelling::cards(GIVE, "give", self.pass_cards).secret());
        }
        auction.get().setup(self, &mut setup);
        let (own, cards) = (auction.get().longest(self), self.seats() * usize::from(self.tricks));
        let gifts = if self.pass_cards > 0 { self.seats() } else { 0 };
        setup.longest = Some(Longest {
            dealt: cards + self.spare() + own.dealt,
            moves: cards + gifts + own.moves,
            card_moves: cards + gifts + own.card_moves,
            answers: gifts.min(1) + usize::from(self.lowest_leads) + own.answers,
        });
        setup
    }

    fn begin(&self, number: usize, last: Option<&TrickDeal>, _table: &mut Table<'_>) -> TrickDeal {
        let shrunk = if self.shrinks { number % usize::from(self.tricks) } else { 0 };
        let pass_to = PassTo::CYCLE[(self.pass_to as usize + number) % PassTo::CYCLE.len()];
        let play = Play {
            phase: Phase::Deal,
            turn: 0,
            leader: 0,
            size: self.tricks - shrunk as u8,
            done: 0,
            pass_to: if self.pass_cards > 0 { pass_to } else { PassTo::Nobody },
            shown: None,
            tricks: [0; MAX_PLAYERS],
            points: [0; MAX_PLAYERS],
        };
        let auction = last.map_or_else(|| AnyAuction::new(self), |last| last.auction.next(self));
        let mut deal = TrickDeal { play, auction, terms: Terms::default(), order: Order::PLAIN };
        deal.refresh(self);
        deal
    }

    #[inline]
    fn step(&self, deal: &TrickDeal, piles: &Piles) -> Step {
        let (play, terms) = (&deal.play, &deal.terms);
        match play.phase {
            Phase::Deal => Step::Deal(self.dealing(play, piles)),
            Phase::Over => Step::Over,
            Phase::Play if Some(play.turn) == terms.dummy => Step::Seat(play.seat() ^ 2),
            _ => Step::Seat(play.seat()),
        }
    }

    #[inline]
    fn offer(&self, deal: &TrickDeal, piles: &Piles, _seat: Seat, offers: &mut Offers) {
        let at = self.moment(deal, piles);
        match deal.play.phase {
            Phase::Play => offers.one_of(Word::CARD, deal.legal_cards(at)),
            Phase::Give => offers.some_of(GIVE, at.hand(), self.pass_cards),
            _ => deal.auction.get().offer(at, offers),
        }
    }

    #[inline]
    fn play(&self, deal: &mut TrickDeal, table: &mut Table<'_>, _seat: Seat, mv: CardMove) {
        match deal.play.phase {
            Phase::Play => self.play_card(deal, table, mv.cards),
            _ => self.call(deal, table, mv),
        }
    }

    #[inline]
    fn dealt(&self, deal: &mut TrickDeal, table: &mut Table<'_>, _: Place, card: Option<Card>) {
        self.go_on_dealing(deal, table, card);
    }

    fn settle(&self, deal: &mut TrickDeal, table: &mut Table<'_>) {
        let scores =
            deal.auction.get_mut().settle(Moment { rules: self, play: &deal.play, piles: table });
        (0..self.seats()).for_each(|seat| table.score(seat, scores[seat]));
    }

    fn proves(&self, deal: &TrickDeal, piles: &Piles, _: Seat, mv: CardMove, proofs: &mut Proofs) {
        match deal.play.phase {
            Phase::Play => deal.prove_card(self.moment(deal, piles), mv.cards, proofs),
            _ => deal.auction.get().proves(&deal.play, mv, proofs),
        }
    }

    fn refuse(&self, deal: &TrickDeal, piles: &Piles, _: Seat, mv: CardMove) -> Option<Refusal> {
        let at = self.moment(deal, piles);
        let (code, message) = match (deal.play.phase, mv.word) {
            (Phase::Play, Word::CARD) => return deal.refuse_card(at, mv.cards),
            (Phase::Play, _) => (
                "must_play",
                Message::new("tricks-must-play", "The play has begun, so a card is due."),
            ),
            (_, Word::CARD) => (
                "play_not_begun",
                Message::new("tricks-not-begun", "No card is played yet: the play has not begun."),
            ),
            (Phase::Give, _) => return None,
            _ => deal.auction.get().refuse(at, mv)?,
        };
        Some(Refusal::new(code, message))
    }

    fn playing_hand(&self, deal: &TrickDeal, _seat: Seat) -> Place {
        deal.play.hand()
    }

    fn weigh(&self, deal: &TrickDeal, piles: &Piles, _seat: Seat, choice: &mut Choice<'_>) {
        deal.weigh(self.moment(deal, piles), choice);
    }

    fn fields(&self, deal: &mut TrickDeal, fields: &mut DealFields<'_>) {
        deal.fields(self, fields);
    }

    fn check(&self, deal: &TrickDeal, piles: &Piles) -> Result<(), BadPosition> {
        deal.check(self.moment(deal, piles))
    }

    fn implies(&self, deal: &TrickDeal, piles: &Piles, proofs: &mut Proofs) {
        deal.implies(self.moment(deal, piles), proofs);
    }

    fn describe(&self, deal: &TrickDeal, piles: &Piles, sheet: &mut Sheet<'_>) {
        deal.describe(self.moment(deal, piles), sheet);
    }
}

impl TrickRules {
    #[inline]
    fn moment<'a>(&'a self, deal: &'a TrickDeal, piles: &'a Piles) -> Moment<'a> {
        Moment { rules: self, play: &deal.play, piles }
    }

    #[inline(never)]
    fn call(&self, deal: &mut TrickDeal, table: &mut Table<'_>, mv: CardMove) {
        match deal.play.phase {
            Phase::Give => self.give(deal, table, mv.cards),
            _ => deal.auction.get_mut().call(self, &mut deal.play, table, mv),
        }
        self.follow_auction(deal, table);
    }

    /// Takes up the auction's terms, and begins the play if it has ended.
    pub(super) fn follow_auction(&self, deal: &mut TrickDeal, table: &mut Table<'_>) {
        deal.refresh(self);
        if deal.play.phase != Phase::Play {
            return;
        }
        if let Some(declarer) = deal.terms.declarer.filter(|_| deal.terms.is_open) {
            table.expose(Place::hand(declarer.into()));
        }
        let lowest = self.lowest_club();
        let mut seats = (0..self.players).filter(|_| self.lowest_leads);
        let holder = seats.find(|&seat| table.shows_all(Place::hand(seat.into()), lowest));
        deal.play.leader = holder.unwrap_or(deal.terms.first_leader);
        deal.play.turn = deal.play.leader;
    }

    #[inline]
    fn play_card(&self, deal: &mut TrickDeal, table: &mut Table<'_>, card: Cards) {
        let play = &deal.play;
        if play.turn == play.leader {
            (0..self.seats()).for_each(|seat| table.pass_all(Place::front(seat), PLAYED));
        }
        table.pass(play.hand(), Place::front(play.seat()), card);
        deal.auction.see_card(table, play.turn, card);
        if let Some(dummy) = deal.terms.dummy.filter(|_| play.done == 0) {
            table.expose(Place::hand(dummy.into()));
        }
        deal.play.turn = deal.after(self, play.turn);
        if deal.play.turn == deal.play.leader {
            self.end_trick(deal, table);
        }
    }

    #[inline]
    fn end_trick(&self, deal: &mut TrickDeal, piles: &Piles) {
        let (at, values) = (self.moment(deal, piles), self.points());
        let best = deal.order.winner(at.trick(), at.front(deal.play.leader));
        let (mut winner, mut points) = (0, 0);
        for seat in 0..self.players {
            winner = if at.front(seat) == best { seat } else { winner };
            points += values.of_one(at.front(seat));
        }
        let is_vow_broken = deal.is_vow_broken_by(winner);
        let play = &mut deal.play;
        play.tricks[usize::from(winner)] += 1;
        play.points[usize::from(winner)] += points;
        (play.leader, play.turn, play.done) = (winner, winner, play.done + 1);
        if play.done == play.size || is_vow_broken {
            play.phase = Phase::Over;
        }
    }
}
