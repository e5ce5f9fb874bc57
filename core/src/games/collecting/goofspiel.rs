//! Goofspiel: each seat bids the cards of its own suit, in secret, for the diamonds.

use super::ace_low::up_to;
use super::checks::check_hidden;
use super::entries::{BIDDERS, CARDS};
use crate::kit::cards::{
    Card, CardMove, CardRules, Cards, DealFields, Longest, Look, Offers, Piles, Place, Setup,
    Sorting, Spelling, Spot, Step, Suit, Table, Word,
};
use crate::kit::fields::ensure;
use crate::{BadPosition, Error, Outcome, Seat};
use core::ops::Range;

const BID: Word = Word(1);
const PRIZE: Place = Place::middle(0);
/// The diamonds of earlier rounds.
const PAST: Place = Place::middle(1);
const SUITS: [Suit; 3] = [Suit::Clubs, Suit::Hearts, Suit::Spades];

/// The game of pure strategy. All that its seats know lies on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goofspiel {
    pub(super) players: u8,
    /// How many cards each suit has, from the ace up.
    pub(super) cards: u8,
    /// Whether a prize that is tied for joins the next one.
    pub(super) carries_ties: bool,
}

#[inline]
fn worth(cards: Cards) -> i32 {
    cards.iter().map(|card| i32::from(card.rank().number())).sum()
}

/// Whether the bids of a round lie face up, as they do until the next prize.
#[inline]
fn are_bids_shown(piles: &Piles) -> bool {
    piles.is_open(Place::front(0))
}

impl Goofspiel {
    /// For two, with thirteen cards each.
    pub const STANDARD: Self = Self { players: 2, cards: 13, carries_ties: false };

    /// The game for 2 or 3 seats.
    pub fn with_players(self, players: i32) -> Result<Self, Error> {
        Ok(Self { players: BIDDERS.check(players)?, ..self })
    }

    /// The game with 2 to 13 cards in each suit.
    pub fn with_cards(self, cards: i32) -> Result<Self, Error> {
        Ok(Self { cards: CARDS.check(cards)?, ..self })
    }

    #[inline]
    fn seats(&self) -> Range<Seat> {
        0..self.players.into()
    }

    fn suit(&self, suit: Suit) -> Cards {
        up_to(self.cards) & suit.cards()
    }

    /// The seat whose bid, which is shown, is higher than all others.
    #[inline]
    fn winner(&self, piles: &Piles) -> Option<Seat> {
        let bid = |seat| worth(piles.cards(Place::front(seat)));
        self.seats().find(|&seat| self.seats().all(|it| it == seat || bid(it) < bid(seat)))
    }
}

impl CardRules for Goofspiel {
    type Deal = ();

    fn setup(&self) -> Setup {
        let (diamonds, suits) = (self.suit(Suit::Diamonds), SUITS.map(|suit| self.suit(suit)));
        let held: Cards = suits[self.seats()].iter().copied().collect();
        let mut setup = Setup::new(self.players.into(), diamonds | held);
        let room = if self.carries_ties { 3 } else { 1 };
        setup.add_place(PRIZE, Spot::open("prize").looking(Look::Fan(room)).only_for(diamonds));
        setup.add_place(PAST, Spot::open("past").looking(Look::Fan(self.cards)).only_for(diamonds));
        for (seat, suit) in self.seats().zip(suits) {
            let spent = Spot::open("spent").looking(Look::Fan(self.cards));
            setup.add_place(Place::hand(seat), Spot::private("hand", self.cards).only_for(suit));
            setup.add_place(Place::front(seat), Spot::private("bid", 1).only_for(suit));
            setup.add_place(Place::aside(seat), spent.only_for(suit));
        }
        setup.add_word(Spelling::card(BID).secret());
        (setup.sorting, setup.dealer) = (Sorting::AceLow, None);
        setup.stakes = Some((0, worth(diamonds)));
        let (dealt, moves) = (diamonds.len(), held.len());
        setup.longest = Some(Longest { dealt, moves, card_moves: moves, answers: moves });
        setup
    }

    fn begin(&self, _number: usize, _last: Option<&()>, table: &mut Table<'_>) {
        for seat in self.seats() {
            table.pass(Place::STOCK, Place::hand(seat), self.suit(SUITS[seat]));
        }
    }

    #[inline]
    fn step(&self, _deal: &(), piles: &Piles) -> Step {
        match self.seats().find(|&seat| piles.count(Place::front(seat)) == 0) {
            Some(seat) if piles.count(PRIZE) > 0 => Step::Seat(seat),
            _ if piles.count(Place::STOCK) > 0 => Step::deal(PRIZE),
            _ => Step::Over,
        }
    }

    #[inline]
    fn offer(&self, _deal: &(), piles: &Piles, seat: Seat, offers: &mut Offers) {
        offers.one_of(BID, piles.cards(Place::hand(seat)));
    }

    #[inline]
    fn play(&self, _deal: &mut (), table: &mut Table<'_>, seat: Seat, mv: CardMove) {
        table.pass_secretly(Place::hand(seat), Place::front(seat), mv.cards);
        if seat + 1 == self.seats().end {
            self.seats().for_each(|seat| _ = table.expose(Place::front(seat)));
            if let Some(winner) = self.winner(table) {
                table.score(winner, worth(table.cards(PRIZE)));
            }
        }
    }

    #[inline]
    fn dealt(&self, _deal: &mut (), table: &mut Table<'_>, _place: Place, card: Option<Card>) {
        if !are_bids_shown(table) {
            return;
        }
        if !self.carries_ties || self.winner(table).is_some() {
            table.pass(PRIZE, PAST, table.cards(PRIZE) - card);
        }
        for seat in self.seats() {
            table.pass(Place::front(seat), Place::aside(seat), table.cards(Place::front(seat)));
            table.cover(Place::front(seat));
        }
    }

    fn settle(&self, _deal: &mut (), _table: &mut Table<'_>) {}

    fn outcome(&self, _deal: &(), _piles: &Piles, by_scores: Outcome) -> Outcome {
        by_scores.with_reason("rounds_played")
    }

    fn fields(&self, _deal: &mut (), _fields: &mut DealFields<'_>) {}

    fn check(&self, deal: &(), piles: &Piles) -> Result<(), BadPosition> {
        let (prizes, past) = (piles.cards(PRIZE), piles.cards(PAST));
        let rounds = (prizes | past).len();
        let is_whole = Suit::Diamonds.cards().has_all(piles.cards(Place::STOCK));
        ensure(is_whole, "each card of a seat's suit is in its hand, its bid or spent")?;
        let has_prize = prizes.len() == rounds.min(1) || self.carries_ties && prizes.len() > 1;
        ensure(has_prize, "one prize is on the table from the first round on")?;
        let bids = |seat| piles.count(Place::front(seat));
        let has_all_bids = self.seats().all(|seat| bids(seat) == 1);
        for seat in self.seats() {
            let is_spent = piles.count(Place::aside(seat)) == rounds.saturating_sub(1);
            ensure(is_spent, "each seat has spent one card in each earlier round")?;
            let most = if seat == 0 { rounds.min(1) } else { bids(seat - 1) };
            ensure(bids(seat) <= most, "the seats bid one card each, in turn, for a prize")?;
            let is_shown = piles.is_open(Place::front(seat));
            ensure(is_shown == has_all_bids, "the bids are exposed when all are made")?;
            ensure(piles.score_of(seat) >= 0, "no score is below 0")?;
        }
        if self.step(deal, piles) != Step::Over {
            check_hidden(piles, self.seats().map(Place::hand))?;
        }
        let scored: i64 = self.seats().map(|seat| i64::from(piles.score_of(seat))).sum();
        let decided = if has_all_bids { past | prizes } else { past };
        ensure(scored <= worth(decided).into(), "the scores are more than the prizes so far")
    }
}
