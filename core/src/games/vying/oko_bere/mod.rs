//! Oko bere: twenty-one with the short pack, against a seat that holds the bank.

mod advice;
mod card;
mod position;

use super::entries::UP_TO_SIX;
use crate::kit::cards::{
    Arguments, Card, CardMove, CardRules, Cards, Choice, DealFields, Length, Longest, Look, Offers,
    Piles, Place, Proofs, Rank, Setup, Sheet, Spelling, Spot, Step, Table, Word,
};
use crate::{BadPosition, Error, Seat};

/// No hand counts more: 20, and one more card.
const MOST: u16 = 31;
const HIT: Word = Word(1);
const STAND: Word = Word(2);

/// What the jack, the queen and the king count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Courts {
    Low,
    Rising,
}

/// What each card counts, by its bit.
const fn points([jack, queen, king]: [u8; 3]) -> [u8; 64] {
    let by_rank = [0, 0, 0, 0, 0, 7, 8, 9, 10, jack, queen, king, 11, 0, 0, 0];
    let (mut points, mut bit) = ([0; 64], 0);
    while bit < 64 {
        points[bit] = by_rank[bit % 16];
        bit += 1;
    }
    points
}

/// The rules of a deal of oko bere, for a [`CardGame`](crate::kit::cards::CardGame).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OkoBere {
    seats: usize,
    courts: Courts,
    two_aces: bool,
    banker_wins_ties: bool,
    pub(super) length: Length,
}

/// What every seat knows of a deal of [`OkoBere`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct OkoBereDeal {
    /// The seat that is playing out its hand, until all have.
    seat: Option<u8>,
    /// Whether it has asked for a card.
    is_drawing: bool,
}

impl OkoBere {
    /// The Czech and Slovak rules, for one seat and the banker.
    pub const STANDARD: Self = Self {
        seats: 2,
        courts: Courts::Low,
        two_aces: true,
        banker_wins_ties: true,
        length: Length::ONE_DEAL,
    };

    /// The game for 2 to 6 players, with the banker.
    pub fn with_players(self, players: i32) -> Result<Self, Error> {
        Ok(Self { seats: UP_TO_SIX.check(players)?, ..self })
    }

    fn banker(&self) -> Seat {
        self.seats - 1
    }

    fn points(&self) -> &'static [u8; 64] {
        match self.courts {
            Courts::Low => &const { points([1, 1, 2]) },
            Courts::Rising => &const { points([2, 3, 4]) },
        }
    }

    fn sum(&self, cards: Cards) -> i32 {
        cards.iter().map(|card| i32::from(self.points()[card.bit()])).sum()
    }

    /// What a hand counts if every seat sees it, and otherwise 0.
    fn total(&self, piles: &Piles, seat: Seat) -> i32 {
        let hand = Place::hand(seat);
        let cards = if piles.is_open(hand) { piles.cards(hand) } else { Cards::NONE };
        match self.sum(cards) {
            22 if self.two_aces && Rank::ACE.cards().has_all(cards) => 21,
            sum => sum,
        }
    }

    fn are_all_bust(&self, piles: &Piles) -> bool {
        (0..self.banker()).all(|seat| self.total(piles, seat) > 21)
    }

    fn end_hand(&self, deal: &mut OkoBereDeal, piles: &Piles, seat: Seat) {
        let is_last = seat == self.banker() || self.are_all_bust(piles);
        deal.seat = (!is_last).then_some(seat as u8 + 1);
    }
}

impl CardRules for OkoBere {
    type Deal = OkoBereDeal;

    const HAS_HABITS: bool = true;

    fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.seats, Cards::SHORT_PACK);
        let (most, dealt) = (self.banker() as i32, setup.pack.len());
        (setup.length, setup.stakes, setup.is_zero_sum) = (self.length, Some((-most, most)), true);
        setup.longest = Some(Longest { dealt, moves: dealt, card_moves: 0, answers: self.seats });
        setup.dealer = None;
        setup.add_hands(Spot::private("hand", 6));
        setup.add_place(Place::hand(self.banker()), Spot::open("hand").looking(Look::Fan(6)));
        setup.add_word(Spelling::plain(HIT, "hit"));
        setup.add_word(Spelling::plain(STAND, "stand"));
        setup
    }

    fn begin(&self, _number: usize, _: Option<&OkoBereDeal>, _: &mut Table<'_>) -> OkoBereDeal {
        OkoBereDeal { seat: Some(0), is_drawing: false }
    }

    fn step(&self, deal: &OkoBereDeal, piles: &Piles) -> Step {
        let dealt = Cards::SHORT_PACK.len() - piles.count(Place::STOCK);
        match deal.seat.map(Seat::from) {
            _ if dealt < self.seats => Step::deal(Place::hand(dealt)),
            Some(seat) if deal.is_drawing => Step::deal(Place::hand(seat)),
            Some(seat) => Step::Seat(seat),
            None => Step::Over,
        }
    }

    fn offer(&self, _deal: &OkoBereDeal, _piles: &Piles, _seat: Seat, offers: &mut Offers) {
        offers.word(HIT);
        offers.word(STAND);
    }

    fn play(&self, deal: &mut OkoBereDeal, table: &mut Table<'_>, seat: Seat, mv: CardMove) {
        match mv.word {
            HIT => deal.is_drawing = true,
            _ => self.end_hand(deal, table, seat),
        }
    }

    /// A hand that stays hidden is proved to be below 21, so its moves prove nothing more. Two aces
    /// add up to 22, and are exposed whatever they count.
    fn dealt(&self, deal: &mut OkoBereDeal, table: &mut Table<'_>, hand: Place, _: Option<Card>) {
        if core::mem::take(&mut deal.is_drawing)
            && let Some(seat) = hand.seat()
            && table.exposes_at(hand, self.points(), 21)
        {
            self.end_hand(deal, table, seat);
        }
    }

    fn settle(&self, _deal: &mut OkoBereDeal, table: &mut Table<'_>) {
        let bank = self.total(table, self.banker());
        for seat in 0..self.banker() {
            let won = match self.total(table, seat) {
                22.. => -1,
                _ if bank > 21 => 1,
                total if total == bank => -i32::from(self.banker_wins_ties),
                total => (total - bank).signum(),
            };
            table.score(seat, won);
            table.score(self.banker(), -won);
        }
    }

    fn weigh(&self, _deal: &OkoBereDeal, piles: &Piles, seat: Seat, choice: &mut Choice<'_>) {
        self.weigh_moves(piles, seat, choice);
    }

    fn fields(&self, deal: &mut OkoBereDeal, fields: &mut DealFields<'_>) {
        fields.optional("seat", &mut deal.seat, 0..=self.banker() as i32);
        fields.flag("drawing", &mut deal.is_drawing);
    }

    fn check(&self, deal: &OkoBereDeal, piles: &Piles) -> Result<(), BadPosition> {
        self.check_deal(deal, piles)
    }

    fn implies(&self, _deal: &OkoBereDeal, _piles: &Piles, proofs: &mut Proofs) {
        for seat in 0..self.banker() {
            proofs.weighs_at_most(Place::hand(seat), self.points(), 20);
        }
    }

    fn describe(&self, _deal: &OkoBereDeal, piles: &Piles, sheet: &mut Sheet<'_>) {
        sheet.seat("banker", Some(self.banker()));
        // As words, so that a hidden hand has none and not 0.
        let total =
            |seat| Some(self.total(piles, seat).min(MOST.into()) as u16).filter(|&it| it > 0);
        sheet.words("total", Arguments::Numbers(1, MOST), &total);
    }
}
