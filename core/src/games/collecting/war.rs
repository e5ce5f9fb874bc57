//! War: two piles are turned up card by card, and the higher rank takes.
//!
//! The cards that have not been seen lie in the stock, and belong to the seats by turns. A seat's
//! hand is the rest of its pile, which lies under those and whose order all know.

use super::checks::check_order;
use crate::kit::cards::{
    Card, CardMove, CardRules, DealFields, Dealing, Look, Offers, Piles, Place, Rank, Setup, Sheet,
    Spot, Step, Table,
};
use crate::kit::fields::ensure;
use crate::{BadPosition, Message, Outcome, Seat};
use arrayvec::ArrayVec;
use core::cmp::Ordering;

/// The fields of a position for the order of each seat's cards.
const ORDERS: [&str; 2] = ["order_0", "order_1"];
const TURNED: [&str; 2] = ["turned_0", "turned_1"];

/// The game of war, which has no decisions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct War {
    /// How many ranks the pack has, from the ace down.
    pub(super) ranks: u8,
    /// The pairs that are turned after a tie, of which the last decides.
    pub(super) war_cards: u8,
    pub(super) max_turns: i32,
}

type Row = ArrayVec<Card, 52>;

/// The order of the cards that have been seen in a game of [`War`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct WarDeal {
    piles: [Row; 2],
    /// The cards of the present battle. A decided one stays until the next card is turned.
    turned: [Row; 2],
    battles: i32,
}

/// How many cards at the top of a seat's pile have never been turned.
#[inline]
fn unseen(piles: &Piles, seat: Seat) -> usize {
    (piles.count(Place::STOCK) + seat) / 2
}

impl War {
    /// With the short pack.
    pub const STANDARD: Self = Self { ranks: 8, war_cards: 3, max_turns: 2000 };

    /// Who wins by the pair with this index, if that is one that decides.
    #[inline]
    fn winner_by(&self, deal: &WarDeal, pair: usize) -> Option<Seat> {
        let (first, second) = (deal.turned[0].get(pair)?, deal.turned[1].get(pair)?);
        match first.rank().cmp(&second.rank()) {
            _ if pair > 0 && !pair.is_multiple_of(self.war_cards.into()) => None,
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }

    #[inline]
    fn winner(&self, deal: &WarDeal) -> Option<Seat> {
        self.winner_by(deal, deal.turned[0].len().checked_sub(1)?)
    }

    fn is_out_of_cards(piles: &Piles) -> bool {
        piles.score_of(0) == 0 || piles.score_of(1) == 0
    }

    /// Puts a decided battle under its winner's pile. The card that has just been turned is on the
    /// table already, and may be one of these.
    #[inline]
    fn gather(deal: &mut WarDeal, table: &mut Table<'_>, winner: Seat, turned: Card) {
        for seat in [winner, 1 - winner] {
            table.pass(
                Place::front(seat),
                Place::hand(winner),
                table.cards(Place::front(seat)) - turned,
            );
            deal.piles[winner].extend(deal.turned[seat].drain(..));
        }
    }
}

impl CardRules for War {
    type Deal = WarDeal;

    fn setup(&self) -> Setup {
        let mut setup = Setup::new(2, Rank::at(13 - usize::from(self.ranks)).and_above());
        (setup.has_secrets, setup.dealer) = (false, None);
        setup.add_hands(Spot::open("pile").looking(Look::Closed));
        setup.add_fronts(Spot::open("battle").looking(Look::Fan(self.war_cards + 1)));
        setup
    }

    fn begin(&self, _number: usize, _last: Option<&WarDeal>, table: &mut Table<'_>) -> WarDeal {
        (0..2).for_each(|seat| table.score(seat, 2 * i32::from(self.ranks)));
        WarDeal::default()
    }

    #[inline]
    fn step(&self, deal: &WarDeal, piles: &Piles) -> Step {
        let seat = deal.turned[0].len() - deal.turned[1].len();
        if seat == 0 && (Self::is_out_of_cards(piles) || deal.battles == self.max_turns) {
            return Step::Over;
        }
        let dealing = Dealing::to(Place::front(seat));
        let (from, next) = match deal.piles[seat].first() {
            _ if unseen(piles, seat) > 0 => return Step::Deal(dealing),
            Some(card) => (Place::hand(seat), Some(card)),
            // All that the seat has is the battle that it has just won.
            None => (Place::front(seat), deal.turned[seat].first()),
        };
        Step::Deal(Dealing { from, among: next.copied().into(), ..dealing })
    }

    fn offer(&self, _deal: &WarDeal, _piles: &Piles, _seat: Seat, _offers: &mut Offers) {}

    fn play(&self, _deal: &mut WarDeal, _table: &mut Table<'_>, _seat: Seat, _mv: CardMove) {}

    #[inline]
    fn dealt(&self, deal: &mut WarDeal, table: &mut Table<'_>, place: Place, card: Option<Card>) {
        let (Some(seat), Some(card)) = (place.seat(), card) else { return };
        if let Some(winner) = self.winner(deal) {
            Self::gather(deal, table, winner, card);
        }
        if deal.piles[seat].first() == Some(&card) {
            deal.piles[seat].remove(0);
        }
        deal.turned[seat].push(card);
        table.score(seat, -1);
        if let Some(winner) = self.winner(deal) {
            table.score(winner, 2 * deal.turned[0].len() as i32);
            deal.battles += 1;
        }
    }

    fn settle(&self, _deal: &mut WarDeal, _table: &mut Table<'_>) {}

    fn outcome(&self, _deal: &WarDeal, piles: &Piles, by_scores: Outcome) -> Outcome {
        match Self::is_out_of_cards(piles) {
            true => by_scores.with_reason("out_of_cards"),
            false => by_scores.with_reason("turn_limit").at_added_limit(),
        }
    }

    fn fields(&self, deal: &mut WarDeal, fields: &mut DealFields<'_>) {
        fields.number("battles", &mut deal.battles, 0..=self.max_turns);
        for seat in 0..2 {
            fields.row(ORDERS[seat], &mut deal.piles[seat]);
            fields.row(TURNED[seat], &mut deal.turned[seat]);
        }
    }

    fn check(&self, deal: &WarDeal, piles: &Piles) -> Result<(), BadPosition> {
        let ([first, second], winner) = (deal.turned.each_ref().map(Row::len), self.winner(deal));
        ensure(
            first == second || first == second + 1,
            "cards are turned in pairs, seat 0's first",
        )?;
        let went_on = (1..first).any(|pairs| self.winner_by(deal, pairs - 1).is_some());
        ensure(!went_on, "a battle goes on only after a tie")?;
        let stock = piles.count(Place::STOCK);
        ensure(stock == 0 || stock % 2 == first - second, "the unseen cards do not come out even")?;
        let has_ended = deal.battles < self.max_turns || winner.is_some();
        ensure(has_ended, "the last battle stays on the table, and no other begins")?;
        for seat in 0..2 {
            check_order(ORDERS[seat], &deal.piles[seat], piles.cards(Place::hand(seat)))?;
            check_order(TURNED[seat], &deal.turned[seat], piles.cards(Place::front(seat)))?;
            let won = if winner == Some(seat) { first + second } else { 0 };
            let size = unseen(piles, seat) + deal.piles[seat].len() + won;
            let is_scored = piles.score_of(seat) == size as i32;
            ensure(is_scored, format_args!("the score of seat {seat} must be its {size} cards"))?;
        }
        Ok(())
    }

    fn describe(&self, deal: &WarDeal, _piles: &Piles, sheet: &mut Sheet<'_>) {
        sheet.number("battles", self.max_turns, deal.battles);
    }

    fn row<'a>(&self, deal: &'a WarDeal, place: Place) -> Option<&'a [Card]> {
        let seat = place.seat()?;
        (place == Place::front(seat)).then(|| &deal.turned[seat][..])
    }

    fn explain_ending(&self, outcome: &Outcome) -> Option<Message> {
        (outcome.reason() == "out_of_cards")
            .then(|| Message::new("collecting-loser-out-of-cards", "{$loser} ran out of cards"))
    }
}
