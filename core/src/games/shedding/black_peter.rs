//! Black Peter: the seats draw from each other and lay down pairs, until one card is left.

use super::entries::{PLAYERS_HELP, TWO_TO_SIX};
use super::pack::check_dealing;
use crate::card::{self, Conflict, Field, Form};
use crate::kit::cards::{
    Card, CardGame, CardMove, CardRules, Cards, DealFields, Dealing, Look, Offers, Piles, Place,
    Proofs, Rank, Setup, Sheet, Sorting, Spot, Step, Suit, Table,
};
use crate::kit::fields::ensure;
use crate::{AnyGame, BadPosition, Error, Message, Outcome, Seat, field};

const PAIRS: Place = Place::middle(0);

/// The card that pairs only with the one that is left out of the pack.
const PETER: Card = Card::new(Rank::JACK, Suit::Spades);

/// The rules of Black Peter. Its deal is the seat that draws next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlackPeter {
    players: u8,
    ranks: u8,
}

/// A card and the other one of its rank and colour.
#[inline]
fn pair_of(card: Card) -> Cards {
    card.alone() | Card::new(card.rank(), card.suit().twin())
}

/// The pairs that have a club or a diamond among `cards`.
#[inline]
fn pairs(cards: Cards) -> impl Iterator<Item = Cards> {
    (cards & (Suit::Clubs.cards() | Suit::Diamonds.cards())).iter().map(pair_of)
}

impl BlackPeter {
    /// The game for two, with the short pack.
    pub const STANDARD: Self = Self { players: 2, ranks: 8 };

    /// The same game for two to six.
    pub fn with_players(self, players: i32) -> Result<Self, Error> {
        Ok(Self { players: TWO_TO_SIX.check(players)?, ..self })
    }

    #[inline]
    fn seats(&self) -> usize {
        self.players.into()
    }

    #[inline]
    fn pack(&self) -> Cards {
        Rank::at(13 - usize::from(self.ranks)).and_above() - (pair_of(PETER) - PETER)
    }

    /// How many cards a seat is dealt.
    #[inline]
    fn share(&self, seat: Seat) -> usize {
        (4 * usize::from(self.ranks) - 1 - seat).div_ceil(self.seats())
    }

    /// The first seat after `seat` that has cards, which may be itself again.
    #[inline]
    fn next_holder(&self, piles: &Piles, seat: Seat) -> Seat {
        let has_cards = |&seat: &Seat| piles.count(Place::hand(seat)) > 0;
        (seat + 1..self.seats()).chain(0..seat).find(has_cards).unwrap_or(seat)
    }

    #[inline]
    fn lay_down_pairs(&self, table: &mut Table<'_>, hand: Place) {
        for pair in pairs(self.pack() - table.cards(PAIRS)) {
            if table.shows_all(hand, pair) {
                table.pass(hand, PAIRS, pair);
            }
        }
    }
}

impl CardRules for BlackPeter {
    type Deal = u8;

    fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.seats(), self.pack());
        (setup.has_scores, setup.is_german) = (false, Cards::SHORT_PACK.has_all(self.pack()));
        setup.sorting = Sorting::ByRank;
        setup.add_place(PAIRS, Spot::open("pairs").looking(Look::Pile));
        setup
    }

    fn begin(&self, _number: usize, _last: Option<&u8>, _table: &mut Table<'_>) -> u8 {
        0
    }

    #[inline]
    fn step(&self, &drawer: &u8, piles: &Piles) -> Step {
        if piles.count(Place::STOCK) > 0 {
            let seat = piles.next_dealt(self.seats(), |seat| self.share(seat));
            return Step::deal(Place::hand(seat.unwrap_or(0)));
        }
        let [to, from] = [drawer.into(), self.next_holder(piles, drawer.into())].map(Place::hand);
        if from == to { Step::Over } else { Step::Deal(Dealing { from, ..Dealing::to(to) }) }
    }

    fn offer(&self, _drawer: &u8, _piles: &Piles, _seat: Seat, _offers: &mut Offers) {}

    fn play(&self, _drawer: &mut u8, _table: &mut Table<'_>, _seat: Seat, _mv: CardMove) {}

    #[inline]
    fn dealt(&self, drawer: &mut u8, table: &mut Table<'_>, to: Place, _card: Option<Card>) {
        let (Some(seat), 0) = (to.seat(), table.count(Place::STOCK)) else { return };
        // The deal ends with the last seat, while seat 0 is still waiting to draw.
        if seat == usize::from(*drawer) {
            self.lay_down_pairs(table, to);
        } else {
            (0..self.seats()).for_each(|seat| self.lay_down_pairs(table, Place::hand(seat)));
        }
        *drawer = self.next_holder(table, seat) as u8;
    }

    fn settle(&self, _drawer: &mut u8, _table: &mut Table<'_>) {}

    fn outcome(&self, &loser: &u8, _piles: &Piles, _by_scores: Outcome) -> Outcome {
        Outcome::won_by(self.seats(), |seat| seat != usize::from(loser), "last_card")
    }

    fn fields(&self, drawer: &mut u8, fields: &mut DealFields<'_>) {
        fields.number("seat", drawer, 0..=i32::from(self.players) - 1);
    }

    fn check(&self, &drawer: &u8, piles: &Piles) -> Result<(), BadPosition> {
        if piles.count(Place::STOCK) > 0 {
            ensure(drawer == 0, "seat 0 is the first to draw")?;
            return check_dealing(piles, self.pack(), self.seats(), &|seat| self.share(seat));
        }
        let laid = piles.cards(PAIRS);
        ensure(laid == pairs(laid).collect(), "cards are laid down only in pairs")?;
        for hand in (0..self.seats()).map(|seat| piles.cards(Place::hand(seat))) {
            let pair = pairs(hand).find(|&pair| hand.has_all(pair)).unwrap_or_default();
            ensure(pair.is_empty(), format_args!("the pair {pair} would have been laid down"))?;
        }
        ensure(piles.count(Place::hand(drawer.into())) > 0, "a seat without cards does not draw")
    }

    fn implies(&self, _drawer: &u8, piles: &Piles, proofs: &mut Proofs) {
        for seat in (0..self.seats()).filter(|_| piles.count(Place::STOCK) == 0) {
            for pair in pairs(self.pack() - piles.cards(PAIRS)) {
                proofs.holds_at_most(Place::hand(seat), pair, 1);
            }
        }
    }

    fn describe(&self, &drawer: &u8, piles: &Piles, sheet: &mut Sheet<'_>) {
        let is_drawing = piles.count(Place::STOCK) == 0 && self.step(&drawer, piles) != Step::Over;
        sheet.seat("draws", is_drawing.then_some(drawer.into()));
    }

    fn explain_ending(&self, outcome: &Outcome) -> Option<Message> {
        (outcome.reason() == "last_card")
            .then(|| Message::new("shedding-loser-peter", "{$loser} was left with the Peter"))
    }
}

impl card::Card for BlackPeter {
    const NAME: &str = "black_peter";

    const FIELDS: &[Field<Self>] = &[
        field!(players, Form::number(2..=6), PLAYERS_HELP),
        field!(
            ranks,
            Form::number(4..=13).usually(4..=9),
            "How many ranks the pack has, from the ace down."
        ),
    ];

    fn has_chance(&self) -> bool {
        true
    }

    fn open(&self) -> Result<AnyGame, Conflict> {
        Ok(AnyGame::new(CardGame::new(*self)))
    }
}
