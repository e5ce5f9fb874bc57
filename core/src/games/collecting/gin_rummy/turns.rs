//! The course of a deal of gin rummy.

use super::melds::{knocking_discards, showdown};
use super::rules::DEAD_STOCK;
use super::state::{DRAW, KNOCK, PASS, PILE, Phase, TAKE};
use super::{GinRummy, GinRummyDeal};
use crate::kit::cards::{
    Arguments, Card, CardMove, CardRules, Cards, Choice, DealFields, Longest, Look, Offers, Piles,
    Place, Proofs, Setup, Sheet, Sorting, Spelling, Spot, Step, Table, Word,
};
use crate::{BadPosition, Outcome, Refusal, Seat};

impl GinRummy {
    #[inline]
    fn end_turn(&self, deal: &mut GinRummyDeal, table: &mut Table<'_>, mv: CardMove) {
        table.pass(deal.hand(), PILE, mv.cards);
        deal.pile.push(mv.card());
        (deal.turns, deal.taken) = (deal.turns + 1, None);
        if mv.word == KNOCK {
            deal.phase = Phase::Knocked;
        } else if table.count(Place::STOCK) <= DEAD_STOCK || deal.turns == self.max_turns {
            deal.phase = Phase::Void;
        } else {
            (deal.phase, deal.seat) = (Phase::Turn, 1 - deal.seat);
        }
    }
}

/// After a knock, the hands of the knocker and of its opponent.
fn shown_hands(deal: &GinRummyDeal, piles: &Piles) -> Option<[Cards; 2]> {
    let hands = || [deal.seat(), 1 - deal.seat()].map(|seat| piles.cards(Place::hand(seat)));
    (deal.phase == Phase::Knocked).then(hands)
}

impl CardRules for GinRummy {
    type Deal = GinRummyDeal;

    const HAS_HABITS: bool = true;

    fn setup(&self) -> Setup {
        let mut setup = Setup::new(2, Cards::FULL_PACK);
        (setup.length, setup.stakes) = (self.length, Some((0, self.most_points())));
        setup.add_hands(Spot::private("hand", self.hand + 1));
        setup.add_place(PILE, Spot::open("pile").looking(Look::Pile));
        setup.add_word(Spelling::card(Word::CARD));
        setup.add_word(Spelling::plain(TAKE, "take"));
        setup.add_word(Spelling::plain(DRAW, "draw"));
        setup.add_word(Spelling::plain(PASS, "pass"));
        setup.add_word(Spelling::before_card(KNOCK, "knock"));
        setup.sorting = Sorting::AceLow;
        let (dealt, turns) = (setup.pack.len() - DEAD_STOCK, usize::from(self.max_turns));
        setup.longest =
            Some(Longest { dealt, moves: 2 + 2 * turns, card_moves: turns, answers: 2 });
        setup
    }

    fn begin(&self, _: usize, _last: Option<&GinRummyDeal>, _: &mut Table<'_>) -> GinRummyDeal {
        GinRummyDeal::default()
    }

    #[inline]
    fn step(&self, deal: &GinRummyDeal, piles: &Piles) -> Step {
        match deal.phase {
            Phase::Deal => {
                Step::deal(piles.next_dealt(2, |_| self.hand.into()).map_or(PILE, Place::hand))
            }
            Phase::Offer | Phase::Refused | Phase::Turn | Phase::Discard => Step::Seat(deal.seat()),
            Phase::Stock => Step::deal(deal.hand()),
            Phase::Knocked | Phase::Void => Step::Over,
        }
    }

    #[inline]
    fn offer(&self, deal: &GinRummyDeal, piles: &Piles, _seat: Seat, offers: &mut Offers) {
        if deal.phase == Phase::Discard {
            let hand = piles.cards(deal.hand());
            offers.one_of(Word::CARD, hand - deal.taken);
            offers.one_of(KNOCK, knocking_discards(hand, self.knock_limit) - deal.taken);
            return;
        }
        if deal.phase != Phase::Refused {
            offers.word(TAKE);
        }
        offers.word(if deal.phase == Phase::Offer { PASS } else { DRAW });
    }

    #[inline]
    fn play(&self, deal: &mut GinRummyDeal, table: &mut Table<'_>, seat: Seat, mv: CardMove) {
        match mv.word {
            TAKE => {
                (deal.phase, deal.taken) = (Phase::Discard, deal.pile.pop());
                table.pass(PILE, deal.hand(), deal.taken);
            }
            DRAW => deal.phase = Phase::Stock,
            PASS if seat == 0 => deal.seat = 1,
            PASS => (deal.phase, deal.seat) = (Phase::Refused, 0),
            _ => self.end_turn(deal, table, mv),
        }
    }

    #[inline]
    fn dealt(&self, deal: &mut GinRummyDeal, _: &mut Table<'_>, place: Place, card: Option<Card>) {
        if deal.phase == Phase::Stock {
            deal.phase = Phase::Discard;
        } else if place == PILE {
            deal.pile.extend(card);
            deal.phase = Phase::Offer;
        }
    }

    fn settle(&self, deal: &mut GinRummyDeal, table: &mut Table<'_>) {
        if let Some([knocker, opponent]) = shown_hands(deal, table) {
            let [own, other] = self.points(knocker, opponent);
            table.score(deal.seat(), own);
            table.score(1 - deal.seat(), other);
        }
    }

    fn outcome(&self, deal: &GinRummyDeal, piles: &Piles, by_scores: Outcome) -> Outcome {
        match deal.phase == Phase::Void && piles.count(Place::STOCK) > DEAD_STOCK {
            true => by_scores.with_reason("turn_limit").at_added_limit(),
            false => by_scores,
        }
    }

    fn refuse(&self, deal: &GinRummyDeal, piles: &Piles, _: Seat, mv: CardMove) -> Option<Refusal> {
        Some(self.refusal(deal, piles, mv))
    }

    fn weigh(&self, deal: &GinRummyDeal, piles: &Piles, seat: Seat, choice: &mut Choice<'_>) {
        deal.weigh(piles.cards(Place::hand(seat)), choice);
    }

    fn fields(&self, deal: &mut GinRummyDeal, fields: &mut DealFields<'_>) {
        self.name_fields(deal, fields);
    }

    fn check(&self, deal: &GinRummyDeal, piles: &Piles) -> Result<(), BadPosition> {
        self.check_position(deal, piles)
    }

    fn implies(&self, deal: &GinRummyDeal, _piles: &Piles, proofs: &mut Proofs) {
        proofs.holds(deal.hand(), deal.taken.into());
    }

    fn describe(&self, deal: &GinRummyDeal, piles: &Piles, sheet: &mut Sheet<'_>) {
        let counts = shown_hands(deal, piles).map(|[knocker, other]| showdown(knocker, other));
        let deadwood = |seat| Some(counts?[usize::from(seat != deal.seat())] as u16);
        sheet.seat("knocked", counts.map(|_| deal.seat()));
        sheet.words("deadwood", Arguments::Numbers(0, 98), &deadwood);
        sheet.undrawn("taken", 64, deal.taken.map_or(0, |card| card.bit() as i32 + 1));
        sheet.undrawn("turns", self.max_turns.into(), deal.turns.into());
    }

    fn row<'a>(&self, deal: &'a GinRummyDeal, place: Place) -> Option<&'a [Card]> {
        (place == PILE).then_some(&deal.pile)
    }
}
