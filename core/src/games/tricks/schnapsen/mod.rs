//! Schnapsen: two seats race to 66, with marriages and a stock that can be closed.

mod advice;
mod card;
mod position;
mod state;

pub use state::SchnapsenDeal;

use crate::kit::cards::{
    Arguments, Card, CardMove, CardRules, Cards, Choice, DealFields, Length, Longest, Look, Offers,
    Piles, Place, Proofs, Rank, Setup, Sheet, Spelling, Spot, Step, Suit, Table, Word,
};
use crate::{BadPosition, Message, Refusal, Seat};
use state::{Phase, TURNED, beating};

const MARRY: Word = Word(1);
const EXCHANGE: Word = Word(2);
const CLOSE: Word = Word(3);

/// The rules of a deal of schnapsen, for a [`CardGame`](crate::kit::cards::CardGame).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schnapsen {
    has_nines: bool,
    hand: u8,
    goal: u8,
    marriage: u8,
    can_exchange: bool,
    can_close: bool,
    length: Length,
}

impl Schnapsen {
    /// The Austrian rules.
    pub const AUSTRIAN: Self = Self {
        has_nines: false,
        hand: 5,
        goal: 66,
        marriage: 20,
        can_exchange: true,
        can_close: true,
        length: Length::ONE_DEAL,
    };

    pub(super) fn lasting(self, length: Length) -> Self {
        Self { length, ..self }
    }

    fn lowest_trump(&self, deal: &SchnapsenDeal) -> Card {
        Card::new(if self.has_nines { Rank::NINE } else { Rank::JACK }, deal.trumps())
    }

    /// What an answer should be, the strongest duty first. The first that a seat can meet binds it.
    fn duties(&self, deal: &SchnapsenDeal, piles: &Piles) -> [Cards; 3] {
        let led = piles.cards(Place::front(deal.leader())).first();
        match led.filter(|_| deal.phase == Phase::Answer && !deal.is_open(piles)) {
            Some(led) => [beating(led), led.suit().cards(), deal.trumps().cards()],
            None => [Cards::NONE; 3],
        }
    }

    fn lead(&self, deal: &mut SchnapsenDeal, table: &mut Table<'_>, seat: Seat, card: Cards) {
        (0..2).for_each(|side| table.pass_all(Place::front(side), Place::aside(seat)));
        table.pass(Place::hand(seat), Place::front(seat), card);
        deal.phase = Phase::Answer;
    }

    fn answer(&self, deal: &mut SchnapsenDeal, table: &mut Table<'_>, seat: Seat, card: Card) {
        table.pass(Place::hand(seat), Place::front(seat), card);
        let led = table.cards(Place::front(deal.leader())).nth(0);
        let trumps = deal.trumps();
        if beating(led).contains(card) || card.suit() == trumps && led.suit() != trumps {
            deal.leader = seat as u8;
        }
        deal.phase = match deal.is_open(table) {
            true => Phase::Draw,
            false if table.count(Place::hand(seat)) == 0 => Phase::Ended,
            false => Phase::Lead,
        };
    }

    fn has_won(&self, deal: &SchnapsenDeal, piles: &Piles, seat: Seat) -> bool {
        self.points(deal, piles, seat) >= Some(self.goal.into())
    }

    /// What a win is worth, by the loser's points, if it has a trick.
    fn worth(&self, points: Option<u16>) -> i32 {
        points.map_or(3, |points| if 2 * points < self.goal.into() { 2 } else { 1 })
    }
}

fn couple(suit: Suit) -> Cards {
    Card::new(Rank::KING, suit).alone() | Card::new(Rank::QUEEN, suit)
}

impl CardRules for Schnapsen {
    type Deal = SchnapsenDeal;

    const HAS_HABITS: bool = true;

    fn setup(&self) -> Setup {
        let mut setup =
            Setup::new(2, if self.has_nines { Rank::NINE } else { Rank::TEN }.and_above());
        (setup.is_german, setup.length, setup.stakes) = (true, self.length, Some((0, 3)));
        // Beside the cards there are an exchange and a closing, four marriages and two last hands.
        let cards = setup.pack.len();
        setup.longest =
            Some(Longest { dealt: cards, moves: cards + 2, card_moves: cards, answers: 6 });
        setup.add_hands(Spot::private("hand", self.hand));
        setup.add_place(TURNED, Spot::open("turned"));
        setup.add_fronts(Spot::open("played"));
        setup.add_asides(Spot::open("won").looking(Look::Closed));
        setup.add_word(Spelling::card(Word::CARD));
        setup.add_word(Spelling::before_card(MARRY, "marry"));
        setup.add_word(Spelling::plain(EXCHANGE, "exchange"));
        setup.add_word(Spelling::plain(CLOSE, "close"));
        setup
    }

    fn begin(&self, _: usize, _: Option<&SchnapsenDeal>, _: &mut Table<'_>) -> SchnapsenDeal {
        SchnapsenDeal::default()
    }

    fn step(&self, deal: &SchnapsenDeal, piles: &Piles) -> Step {
        match deal.phase {
            Phase::Deal | Phase::Draw => {
                let hands = [deal.leader(), 1 - deal.leader()].map(Place::hand);
                let short = hands.into_iter().find(|&hand| piles.count(hand) < self.hand.into());
                Step::deal(short.unwrap_or(TURNED))
            }
            Phase::Lead => Step::Seat(deal.leader()),
            Phase::Answer => Step::Seat(1 - deal.leader()),
            Phase::Ended => Step::Over,
        }
    }

    fn offer(&self, deal: &SchnapsenDeal, piles: &Piles, seat: Seat, offers: &mut Offers) {
        let hand = piles.cards(Place::hand(seat));
        let duty = self.duties(deal, piles).into_iter().find(|&duty| hand.has_any(duty));
        offers.one_of(Word::CARD, hand & duty.unwrap_or(hand));
        if deal.phase == Phase::Answer {
            return;
        }
        if self.marriage > 0 {
            let couples = Suit::ALL.map(couple).into_iter().filter(|&it| hand.has_all(it));
            offers.one_of(MARRY, couples.collect());
        }
        if self.can_exchange && deal.is_open(piles) && hand.contains(self.lowest_trump(deal)) {
            offers.word(EXCHANGE);
        }
        if self.can_close && deal.is_open(piles) {
            offers.word(CLOSE);
        }
    }

    fn play(&self, deal: &mut SchnapsenDeal, table: &mut Table<'_>, seat: Seat, mv: CardMove) {
        let hand = Place::hand(seat);
        match mv.word {
            EXCHANGE => {
                table.pass_all(TURNED, hand);
                table.pass(hand, TURNED, self.lowest_trump(deal));
            }
            CLOSE => {
                deal.closer = Some(seat as u8);
                deal.points_at_closing = self.points(deal, table, 1 - seat).map(|it| it as u8);
            }
            MARRY => {
                table.shows_all(hand, couple(mv.card().suit()));
                deal.marriages[mv.card().suit().index()] = Some(seat as u8);
                self.lead(deal, table, seat, mv.cards);
            }
            _ if deal.phase == Phase::Lead => self.lead(deal, table, seat, mv.cards),
            _ => self.answer(deal, table, seat, mv.card()),
        }
        if self.has_won(deal, table, deal.leader()) {
            deal.phase = Phase::Ended;
        }
    }

    fn dealt(
        &self,
        deal: &mut SchnapsenDeal,
        table: &mut Table<'_>,
        to: Place,
        card: Option<Card>,
    ) {
        let loser = Place::hand(1 - deal.leader());
        if to == TURNED {
            (deal.trumps, deal.phase) = (card.map(Card::suit), Phase::Lead);
        } else if deal.phase == Phase::Draw && to == loser {
            deal.phase = Phase::Lead;
        } else if table.count(Place::STOCK) == 0 {
            table.pass_all(TURNED, loser);
            deal.phase = Phase::Lead;
        }
    }

    fn settle(&self, deal: &mut SchnapsenDeal, table: &mut Table<'_>) {
        let (leader, has_won) = (deal.leader(), self.has_won(deal, table, deal.leader()));
        let (winner, worth) = match deal.closer.map(Seat::from) {
            None if has_won => (leader, self.worth(self.points(deal, table, 1 - leader))),
            None => (leader, 1),
            Some(closer) if has_won && closer == leader => {
                (closer, self.worth(deal.points_at_closing.map(u16::from)))
            }
            Some(closer) => (1 - closer, if deal.points_at_closing.is_some() { 2 } else { 3 }),
        };
        table.score(winner, worth);
    }

    fn proves(
        &self,
        deal: &SchnapsenDeal,
        piles: &Piles,
        seat: Seat,
        mv: CardMove,
        proofs: &mut Proofs,
    ) {
        for unmet in self.duties(deal, piles).into_iter().take_while(|it| !it.has_any(mv.cards)) {
            proofs.lacks(Place::hand(seat), unmet);
        }
    }

    fn refuse(
        &self,
        deal: &SchnapsenDeal,
        piles: &Piles,
        seat: Seat,
        mv: CardMove,
    ) -> Option<Refusal> {
        let hand = piles.cards(Place::hand(seat));
        let [_, suit, _] = self.duties(deal, piles);
        let (code, message) = match mv.word {
            Word::CARD if suit.has_any(mv.cards) => (
                "must_beat",
                Message::new("schnapsen-must-beat", "You must beat the lead if you can."),
            ),
            Word::CARD if suit.has_any(hand) => (
                "must_follow_suit",
                Message::new(
                    "schnapsen-must-follow",
                    "The stock is not open, so you must follow suit.",
                ),
            ),
            Word::CARD => (
                "must_trump",
                Message::new("schnapsen-must-trump", "You cannot follow suit, so you must trump."),
            ),
            _ if deal.phase == Phase::Answer => (
                "not_on_lead",
                Message::new("schnapsen-not-on-lead", "Only the leader may do that."),
            ),
            MARRY if self.marriage > 0 => (
                "no_marriage",
                Message::new(
                    "schnapsen-no-marriage",
                    "A marriage is the king and queen of one suit.",
                ),
            ),
            EXCHANGE | CLOSE if !deal.is_open(piles) => (
                "stock_not_open",
                Message::new("schnapsen-not-open", "The stock is empty or closed."),
            ),
            EXCHANGE if self.can_exchange => (
                "card_not_in_hand",
                Message::new(
                    "schnapsen-no-exchange",
                    "Only {$card} is exchanged for the turned card.",
                )
                .with("card", crate::Param::text(self.lowest_trump(deal))),
            ),
            _ => return None,
        };
        Some(Refusal::new(code, message))
    }

    fn weigh(&self, deal: &SchnapsenDeal, piles: &Piles, seat: Seat, choice: &mut Choice<'_>) {
        self.weigh_moves(deal, piles, seat, choice);
    }

    fn fields(&self, deal: &mut SchnapsenDeal, fields: &mut DealFields<'_>) {
        deal.fields(fields);
    }

    fn check(&self, deal: &SchnapsenDeal, piles: &Piles) -> Result<(), BadPosition> {
        self.check_position(deal, piles)
    }

    fn describe(&self, deal: &SchnapsenDeal, piles: &Piles, sheet: &mut Sheet<'_>) {
        sheet.word("trumps", Arguments::Texts(&Suit::NAMES), deal.trumps.map(|suit| suit as u16));
        let points = |seat| self.points(deal, piles, seat).unwrap_or(0).into();
        sheet.numbers("points", self.goal.into(), &points);
        sheet.seat("closed", deal.closer.map(Seat::from));
        sheet.numbers("marriages", 40, &|seat| self.marriage_points(deal, seat).into());
    }
}
