//! The course of a deal of cribbage.

use super::points::{count_of, pegging};
use super::rules::{DEALT, DISCARDED, KEPT, LIMIT};
use super::state::{DEALER, PLAY, STARTER, crib, is_played_out};
use super::{Cribbage, CribbageDeal};
use crate::kit::cards::{
    Arguments, Card, CardMove, CardRules, Cards, Choice, DealFields, Length, Longest, Look, Offers,
    Piles, Place, Proofs, Rank, Setup, Sheet, Sorting, Spelling, Spot, Step, Table, Word,
};
use crate::{BadPosition, Message, Param, Refusal, Seat};

const DISCARD: Word = Word(1);

impl Cribbage {
    #[inline]
    pub(super) fn is_won(&self, piles: &Piles) -> bool {
        piles.score_of(0).max(piles.score_of(1)) >= self.target.into()
    }

    /// A score stops at the target, and nothing counts after that.
    #[inline]
    fn peg(&self, table: &mut Table<'_>, seat: Seat, points: i32) {
        if !self.is_won(table) {
            table.score(seat, points.min(i32::from(self.target) - table.score_of(seat)));
        }
    }

    #[inline]
    fn play_card(&self, deal: &mut CribbageDeal, table: &mut Table<'_>, seat: Seat, card: Card) {
        if deal.is_closed {
            take_back(deal, table);
        }
        table.pass(Place::hand(seat), PLAY, card);
        deal.play.push(card);
        if seat == DEALER {
            deal.dealers |= card;
        }
        self.peg(table, seat, pegging(&deal.play));
        if self.is_won(table) {
            return;
        }
        let (fitting, other) = (deal.fitting(), 1 - seat);
        if let Some(next) = [other, seat].into_iter().find(|&it| can_play(table, it, fitting)) {
            deal.seat = next as u8;
            return;
        }
        self.peg(table, seat, if count_of(&deal.play) == LIMIT { 2 } else { 1 });
        deal.is_closed = true;
        deal.seat = if table.count(Place::hand(other)) > 0 { other } else { seat } as u8;
    }

    /// What seat 0's hand, the dealer's and the crib count, once they are shown.
    fn show(&self, deal: &CribbageDeal, piles: &Piles) -> Option<[u32; 3]> {
        let starter = piles.cards(STARTER).first().filter(|_| is_played_out(piles))?;
        let hand = |seat| piles.cards(Place::front(seat)) | deal.in_play(piles, seat);
        Some([
            self.count(hand(0), starter, false)?,
            self.count(hand(DEALER), starter, false)?,
            self.count(piles.cards(crib(0)) | piles.cards(crib(DEALER)), starter, true)?,
        ])
    }
}

/// A seat says "go" only where the others cannot tell.
#[inline]
fn can_play(table: &mut Table<'_>, seat: Seat, fitting: Cards) -> bool {
    let hand = Place::hand(seat);
    table.count(hand) > 0
        && !fitting.is_empty()
        && (fitting == Cards::FULL_PACK || !table.lacks(hand, fitting))
}

/// Puts the cards of a count before the seats that played them.
fn take_back(deal: &mut CribbageDeal, table: &mut Table<'_>) {
    (0..2).for_each(|seat| table.pass(PLAY, Place::front(seat), deal.in_play(table, seat)));
    deal.play.clear();
    (deal.dealers, deal.is_closed) = (Cards::NONE, false);
}

impl CardRules for Cribbage {
    type Deal = CribbageDeal;

    const HAS_HABITS: bool = true;

    fn setup(&self) -> Setup {
        let mut setup = Setup::new(2, Cards::FULL_PACK);
        // Every deal scores, so the target comes first.
        setup.length = Length { deals: 2 * self.target, target: self.target };
        setup.add_hands(Spot::private("hand", DEALT as u8));
        setup.add_fronts(Spot::open("played").looking(Look::Fan(KEPT as u8)));
        setup.add_asides(Spot::private("crib", DISCARDED as u8));
        setup.add_place(STARTER, Spot::open("starter"));
        setup.add_place(PLAY, Spot::open("play").looking(Look::Fan(2 * KEPT as u8)));
        setup.add_word(Spelling::card(Word::CARD));
        setup.add_word(Spelling::cards(DISCARD, "discard", DISCARDED as u8).secret());
        setup.sorting = Sorting::ByRank;
        // Both seats may say "go" after any card from the third on, and four places are exposed.
        let (moves, answers) = (2 + 2 * KEPT, 2 * (2 * KEPT - 2) + 4);
        setup.longest = Some(Longest { dealt: 2 * DEALT + 1, moves, card_moves: moves, answers });
        setup
    }

    fn begin(&self, number: usize, _: Option<&CribbageDeal>, _: &mut Table<'_>) -> CribbageDeal {
        CribbageDeal { earlier: number as u16, ..CribbageDeal::default() }
    }

    #[inline]
    fn step(&self, deal: &CribbageDeal, piles: &Piles) -> Step {
        if piles.count(STARTER) > 0 {
            let is_over = self.is_won(piles) || is_played_out(piles);
            return if is_over { Step::Over } else { Step::Seat(deal.seat()) };
        }
        match (0..2).find(|&seat| piles.count(crib(seat)) == 0) {
            Some(0) => {
                piles.next_dealt(2, |_| DEALT).map(Place::hand).map_or(Step::Seat(0), Step::deal)
            }
            Some(seat) => Step::Seat(seat),
            None => Step::deal(STARTER),
        }
    }

    #[inline]
    fn offer(&self, deal: &CribbageDeal, piles: &Piles, seat: Seat, offers: &mut Offers) {
        let hand = piles.cards(Place::hand(seat));
        match piles.count(STARTER) {
            0 => offers.some_of(DISCARD, hand, DISCARDED as u8),
            _ => offers.one_of(Word::CARD, hand & deal.playable()),
        }
    }

    #[inline]
    fn play(&self, deal: &mut CribbageDeal, table: &mut Table<'_>, seat: Seat, mv: CardMove) {
        match mv.word {
            DISCARD => table.pass_secretly(Place::hand(seat), crib(seat), mv.cards),
            _ => self.play_card(deal, table, seat, mv.card()),
        }
    }

    #[inline]
    fn dealt(&self, _: &mut CribbageDeal, table: &mut Table<'_>, to: Place, card: Option<Card>) {
        if to == STARTER && card.map(Card::rank) == Some(Rank::JACK) {
            self.peg(table, DEALER, self.heels.into());
        }
    }

    fn settle(&self, deal: &mut CribbageDeal, table: &mut Table<'_>) {
        if let Some(counts) = self.show(deal, table).filter(|_| !self.is_won(table)) {
            take_back(deal, table);
            for (seat, points) in [0, DEALER, DEALER].into_iter().zip(counts) {
                self.peg(table, seat, points as i32);
            }
        }
    }

    fn refuse(&self, deal: &CribbageDeal, piles: &Piles, _: Seat, mv: CardMove) -> Option<Refusal> {
        let (code, message) = if piles.count(STARTER) == 0 {
            let message =
                Message::new("collecting-crib-first", "First discard two cards to the crib.");
            ("must_discard", message)
        } else if mv.word == DISCARD {
            let message = Message::new("collecting-crib-full", "The crib is full: play one card.");
            ("crib_is_full", message)
        } else {
            let message = Message::new(
                "collecting-past-31",
                "The count is {$count}, and {$card} would take it past 31.",
            );
            let message = message.with("count", usize::from(count_of(&deal.play)));
            ("count_too_high", message.with("card", Param::text(mv.cards)))
        };
        Some(Refusal::new(code, message))
    }

    fn weigh(&self, deal: &CribbageDeal, piles: &Piles, seat: Seat, choice: &mut Choice<'_>) {
        deal.weigh(piles.cards(Place::hand(seat)), seat, choice);
    }

    fn fields(&self, deal: &mut CribbageDeal, fields: &mut DealFields<'_>) {
        fields.row("order", &mut deal.play);
        fields.cards("dealers", &mut deal.dealers);
        fields.flag("closed", &mut deal.is_closed);
        fields.number("seat", &mut deal.seat, 0..=1);
    }

    fn check(&self, deal: &CribbageDeal, piles: &Piles) -> Result<(), BadPosition> {
        self.check_position(deal, piles)
    }

    fn implies(&self, deal: &CribbageDeal, piles: &Piles, proofs: &mut Proofs) {
        if piles.count(STARTER) > 0 && self.step(deal, piles) != Step::Over {
            proofs.holds_at_least(Place::hand(deal.seat()), deal.playable(), 1);
            deal.stuck_seats().for_each(|seat| proofs.lacks(Place::hand(seat), deal.fitting()));
        }
    }

    fn describe(&self, deal: &CribbageDeal, piles: &Piles, sheet: &mut Sheet<'_>) {
        let show = self.show(deal, piles).filter(|_| deal.play.is_empty());
        let (points, count) = (Arguments::Numbers(0, 29), |at: usize| Some(show?[at] as u16));
        sheet.number("count", LIMIT.into(), count_of(&deal.play).into());
        sheet.undrawn("count_ended", 1, deal.is_closed.into());
        sheet.words("hand", points, &count);
        sheet.word("crib", points, count(2));
    }

    fn row<'a>(&self, deal: &'a CribbageDeal, place: Place) -> Option<&'a [Card]> {
        (place == PLAY).then_some(&deal.play)
    }
}
