//! Blackjack: one seat against the house, from a shoe.

mod advice;
mod card;
mod position;
mod state;

pub use state::BlackjackDeal;

use super::entries::DECKS;
use crate::kit::cards::{
    Arguments, Card, CardMove, CardRules, Cards, Choice, DealFields, Length, Longest, Look, Offers,
    Piles, Place, Rank, Setup, Sheet, Spelling, Spot, Step, Table, Word,
};
use crate::{BadPosition, Error, Message, Refusal, Seat};
use core::cmp::Ordering;
use state::{LONGEST_HAND, Playing, Total, points};

const HIT: Word = Word(1);
const STAND: Word = Word(2);
const DOUBLE: Word = Word(3);
const SPLIT: Word = Word(4);

/// The seat's hand, and the second one after a split.
const HANDS: [Place; 2] = [Place::hand(0), Place::front(0)];
const HOUSE: Place = Place::middle(0);
const HOLE: Place = Place::middle(1);

const STAKE: i32 = 2;
const TENS: Cards = Rank::TEN.and_above().without(Rank::ACE.cards());

/// The rules of a deal of blackjack, for a [`CardGame`](crate::kit::cards::CardGame).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blackjack {
    decks: u8,
    house_stands: u8,
    hits_soft: bool,
    blackjack_pays: u8,
    doubling: bool,
    splitting: bool,
    pub(super) length: Length,
}

impl Blackjack {
    /// One pack. The house stands on every 17, and a blackjack pays 3 to 2.
    pub const STANDARD: Self = Self {
        decks: 1,
        house_stands: 17,
        hits_soft: false,
        blackjack_pays: 3,
        doubling: true,
        splitting: true,
        length: Length::ONE_DEAL,
    };

    /// The game with 1 to 8 packs in the shoe.
    pub fn with_decks(self, decks: i32) -> Result<Self, Error> {
        Ok(Self { decks: DECKS.check(decks)?, ..self })
    }

    fn house_draws(&self, deal: &BlackjackDeal, house: Total) -> bool {
        let least = self.house_stands + u8::from(self.hits_soft && house.is_soft());
        house.best() < least && !deal.has_blackjack() && !deal.is_all_bust()
    }

    /// The house looks at its hidden card where that could make 21, and then ends the deal or
    /// lets the seat play.
    fn peek(deal: &mut BlackjackDeal, table: &mut Table<'_>) {
        let wanted = match deal.house.first().map(|&card| points(card)) {
            Some(1) => TENS,
            Some(10) => Rank::ACE.cards(),
            _ => Cards::NONE,
        };
        if deal.has_blackjack() || !wanted.is_empty() && !table.lacks(HOLE, wanted) {
            deal.playing = Playing::House;
        }
    }

    fn turn_up_when_due(deal: &BlackjackDeal, table: &mut Table<'_>) {
        if deal.playing == Playing::House {
            table.expose(HOLE);
        }
    }

    fn winnings(&self, deal: &BlackjackDeal, piles: &Piles) -> i32 {
        let house = deal.house_total(piles).best();
        let house_has_blackjack = house == 21 && deal.house.len() == 1;
        if deal.has_blackjack() {
            return if house_has_blackjack { 0 } else { self.blackjack_pays.into() };
        }
        let won = |hand| match deal.total(hand).best() {
            22.. => Ordering::Less,
            _ if house > 21 => Ordering::Greater,
            total => total.cmp(&house),
        };
        deal.hands().map(|hand| deal.stake(hand) * won(hand) as i32).sum()
    }
}

impl CardRules for Blackjack {
    type Deal = BlackjackDeal;

    const HAS_HABITS: bool = true;

    fn setup(&self) -> Setup {
        let mut setup = Setup::new(1, Cards::FULL_PACK);
        let most = STAKE << u8::from(self.doubling) << u8::from(self.splitting);
        (setup.shoe, setup.length) = (Some(self.decks), self.length);
        setup.stakes = Some((-most, most.max(self.blackjack_pays.into())));
        let (dealt, moves) = (3 * LONGEST_HAND, 2 * LONGEST_HAND);
        setup.longest = Some(Longest { dealt, moves, card_moves: 0, answers: 2 });
        setup.aliases = &[("double down", "double")];
        let row = |name, room| Spot::open(name).looking(Look::Fan(room));
        setup.add_place(HANDS[0], row("hand", 6));
        setup.add_place(HOUSE, row("house", 3));
        setup.add_place(HOLE, Spot::hidden("hole").looking(Look::Fan(1)));
        setup.add_word(Spelling::plain(HIT, "hit"));
        setup.add_word(Spelling::plain(STAND, "stand"));
        if self.doubling {
            setup.add_word(Spelling::plain(DOUBLE, "double"));
        }
        if self.splitting {
            setup.add_place(HANDS[1], row("second_hand", 6));
            setup.add_word(Spelling::plain(SPLIT, "split"));
        }
        setup
    }

    fn begin(&self, _: usize, _: Option<&BlackjackDeal>, _: &mut Table<'_>) -> BlackjackDeal {
        BlackjackDeal::default()
    }

    fn step(&self, deal: &BlackjackDeal, piles: &Piles) -> Step {
        match deal.playing.hand() {
            Some(hand) if deal.is_drawing || deal.hands[hand].len() < 2 => Step::deal(HANDS[hand]),
            _ if deal.house.is_empty() => Step::deal(HOUSE),
            _ if piles.count(HOLE) == 0 => Step::deal(HOLE),
            Some(_) => Step::Seat(0),
            None if self.house_draws(deal, deal.house_total(piles)) => Step::deal(HOUSE),
            None => Step::Over,
        }
    }

    fn offer(&self, deal: &BlackjackDeal, _piles: &Piles, _seat: Seat, offers: &mut Offers) {
        offers.word(HIT);
        offers.word(STAND);
        if self.doubling && deal.in_play().len() == 2 {
            offers.word(DOUBLE);
        }
        if self.splitting && deal.is_pair() && !deal.is_split() {
            offers.word(SPLIT);
        }
    }

    fn play(&self, deal: &mut BlackjackDeal, table: &mut Table<'_>, _seat: Seat, mv: CardMove) {
        let Some(hand) = deal.playing.hand() else { return };
        match mv.word {
            STAND => deal.end_hand(),
            SPLIT => deal.split(),
            word => (deal.is_drawing, deal.doubled[hand]) = (true, word == DOUBLE),
        }
        Self::turn_up_when_due(deal, table);
    }

    fn dealt(
        &self,
        deal: &mut BlackjackDeal,
        table: &mut Table<'_>,
        to: Place,
        card: Option<Card>,
    ) {
        match (to, deal.playing.hand()) {
            (HOLE, _) => Self::peek(deal, table),
            (HOUSE, _) | (_, None) => deal.house.extend(card),
            (_, Some(hand)) => {
                deal.hands[hand].extend(card);
                deal.is_drawing = false;
                if !deal.house.is_empty() && deal.is_complete(hand) {
                    deal.end_hand();
                }
            }
        }
        Self::turn_up_when_due(deal, table);
    }

    fn settle(&self, deal: &mut BlackjackDeal, table: &mut Table<'_>) {
        table.score(0, self.winnings(deal, table));
    }

    fn refuse(&self, deal: &BlackjackDeal, _: &Piles, _: Seat, mv: CardMove) -> Option<Refusal> {
        let (code, message) = match mv.word {
            DOUBLE => (
                "cannot_double",
                Message::new("vying-double-two-cards", "Only a hand of two cards may double."),
            ),
            _ if deal.is_split() => {
                ("already_split", Message::new("vying-split-once", "You may split only once."))
            }
            _ => (
                "cannot_split",
                Message::new(
                    "vying-split-pair",
                    "Only two cards that count the same may be split.",
                ),
            ),
        };
        Some(Refusal::new(code, message))
    }

    fn weigh(&self, deal: &BlackjackDeal, _piles: &Piles, _seat: Seat, choice: &mut Choice<'_>) {
        deal.weigh(choice);
    }

    fn fields(&self, deal: &mut BlackjackDeal, fields: &mut DealFields<'_>) {
        self.name_fields(deal, fields);
    }

    fn check(&self, deal: &BlackjackDeal, piles: &Piles) -> Result<(), BadPosition> {
        self.check_deal(deal, piles)
    }

    fn describe(&self, deal: &BlackjackDeal, piles: &Piles, sheet: &mut Sheet<'_>) {
        sheet.number("house", 21, deal.house_total(piles).best().into());
        sheet.numbers("total", 21, &|_| deal.total(0).best().into());
        if self.splitting {
            let playing = deal.playing.hand().filter(|_| deal.is_split()).map(|hand| hand as u16);
            sheet.numbers("second_total", 21, &|_| deal.total(1).best().into());
            sheet.word("playing", Arguments::Texts(&["first_hand", "second_hand"]), playing);
        }
        sheet.numbers("bet", 4 * STAKE, &|_| deal.hands().map(|hand| deal.stake(hand)).sum());
    }

    fn row<'a>(&self, deal: &'a BlackjackDeal, place: Place) -> Option<&'a [Card]> {
        let hand = HANDS.iter().position(|&hand| hand == place).map(|hand| &deal.hands[hand][..]);
        hand.or((place == HOUSE).then_some(&deal.house))
    }
}
