//! Sedma: tricks without suits, which are taken by matching the rank that was led.

mod advice;
mod card;
mod position;

use crate::kit::cards::{
    Arguments, Card, CardMove, CardRules, Cards, Choice, DealFields, Length, Longest, Look, Offers,
    Piles, Place, Rank, Setup, Sheet, Spelling, Spot, Step, Suit, Table, Word,
};
use crate::{BadPosition, Message, Param, Refusal, Seat};

const STOP: Word = Word(1);
/// Each counts 10.
const COUNTING: Cards = Rank::ACE.cards().with(Rank::TEN.cards());

/// The rules of a deal of sedma, for a [`CardGame`](crate::kit::cards::CardGame).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sedma {
    seats: usize,
    four_are_partners: bool,
    hand: u8,
    sevens_take: bool,
    last_trick: u8,
    length: Length,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Phase {
    #[default]
    Deal,
    Lead,
    /// A trick has been led, and has not ended.
    Play,
    Draw,
    Ended,
}

/// What every seat knows of a deal of [`Sedma`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SedmaDeal {
    phase: Phase,
    /// The seat that has led, or has taken the trick on the table.
    leader: u8,
    /// The seat that holds the trick, and the card that began it.
    holder: u8,
    led: Option<Card>,
}

impl Sedma {
    /// The Czech and Slovak rules, for two.
    pub const STANDARD: Self = Self {
        seats: 2,
        four_are_partners: true,
        hand: 4,
        sevens_take: true,
        last_trick: 10,
        length: Length::ONE_DEAL,
    };

    pub(super) fn seating(self, seats: usize, length: Length) -> Self {
        Self { seats, length, ..self }
    }

    fn has_partners(&self) -> bool {
        self.seats == 4 && self.four_are_partners
    }

    fn are_allies(&self, seat: Seat, other: Seat) -> bool {
        seat == other || self.has_partners() && seat % 2 == other % 2
    }

    fn taking(&self, deal: &SedmaDeal) -> Cards {
        let sevens = if self.sevens_take { Rank::SEVEN.cards() } else { Cards::NONE };
        deal.led.map_or(Cards::FULL_PACK, |led| led.rank().cards() | sevens)
    }

    fn round_from(&self, first: u8) -> impl Iterator<Item = Seat> {
        (first.into()..self.seats).chain(0..first.into())
    }

    /// Cards are played and drawn round the table, so the next seat is the first that is behind.
    fn first_with_fewest(&self, deal: &SedmaDeal, piles: &Piles, place: fn(Seat) -> Place) -> Seat {
        self.round_from(deal.leader).min_by_key(|&seat| piles.count(place(seat))).unwrap_or(0)
    }

    fn end_trick(&self, deal: &mut SedmaDeal, piles: &Piles) {
        (deal.leader, deal.led) = (deal.holder, None);
        deal.phase = match (piles.count(Place::STOCK), piles.count(Place::hand(0))) {
            (0, 0) => Phase::Ended,
            (0, _) => Phase::Lead,
            _ => Phase::Draw,
        };
    }

    /// The points of a seat's side, with a finished trick that is still on the table.
    fn points(&self, deal: &SedmaDeal, piles: &Piles, seat: Seat) -> i32 {
        let has_last = deal.phase != Phase::Play && self.are_allies(seat, deal.leader.into());
        let allies = (0..self.seats).filter(|&other| self.are_allies(seat, other));
        let last = (0..self.seats).filter(|_| has_last).map(Place::front);
        let won: Cards = allies.map(Place::aside).chain(last).map(|it| piles.cards(it)).collect();
        let bonus = if has_last && deal.phase == Phase::Ended { self.last_trick } else { 0 };
        10 * (won & COUNTING).len() as i32 + i32::from(bonus)
    }
}

impl CardRules for Sedma {
    type Deal = SedmaDeal;

    const HAS_HABITS: bool = true;

    fn setup(&self) -> Setup {
        let spare = Rank::EIGHT.cards() & (Suit::Clubs.cards() | Suit::Diamonds.cards());
        let pack = if self.seats == 3 { Cards::SHORT_PACK - spare } else { Cards::SHORT_PACK };
        let mut setup = Setup::new(self.seats, pack);
        (setup.has_partners, setup.length) = (self.has_partners(), self.length);
        setup.stakes = Some((0, 80 + i32::from(self.last_trick)));
        let (cards, stops) = (pack.len(), pack.len() / self.seats);
        setup.longest =
            Some(Longest { dealt: cards, moves: cards + stops, card_moves: cards, answers: 0 });
        setup.add_hands(Spot::private("hand", self.hand));
        setup.add_fronts(Spot::open("played").looking(Look::Fan(self.hand)));
        setup.add_asides(Spot::open("won").looking(Look::Closed));
        setup.add_word(Spelling::card(Word::CARD));
        setup.add_word(Spelling::plain(STOP, "stop"));
        setup
    }

    fn begin(&self, _: usize, _: Option<&SedmaDeal>, _: &mut Table<'_>) -> SedmaDeal {
        SedmaDeal::default()
    }

    fn step(&self, deal: &SedmaDeal, piles: &Piles) -> Step {
        match deal.phase {
            Phase::Deal => {
                let next = piles.next_dealt(self.seats, |_| self.hand.into());
                next.map(Place::hand).map_or(Step::Over, Step::deal)
            }
            Phase::Lead => Step::Seat(deal.leader.into()),
            Phase::Play => Step::Seat(self.first_with_fewest(deal, piles, Place::front)),
            Phase::Draw => {
                Step::deal(Place::hand(self.first_with_fewest(deal, piles, Place::hand)))
            }
            Phase::Ended => Step::Over,
        }
    }

    fn offer(&self, deal: &SedmaDeal, piles: &Piles, seat: Seat, offers: &mut Offers) {
        let hand = piles.cards(Place::hand(seat));
        if deal.phase == Phase::Play && seat == usize::from(deal.leader) {
            offers.one_of(Word::CARD, hand & self.taking(deal));
            offers.word(STOP);
        } else {
            offers.one_of(Word::CARD, hand);
        }
    }

    fn play(&self, deal: &mut SedmaDeal, table: &mut Table<'_>, seat: Seat, mv: CardMove) {
        if mv.word == STOP {
            return self.end_trick(deal, table);
        }
        if self.taking(deal).has_any(mv.cards) {
            deal.holder = seat as u8;
        }
        if deal.phase == Phase::Lead {
            (0..self.seats).for_each(|it| table.pass_all(Place::front(it), Place::aside(seat)));
            (deal.phase, deal.led) = (Phase::Play, Some(mv.card()));
        }
        table.pass(Place::hand(seat), Place::front(seat), mv.cards);
        let leader = deal.leader.into();
        let is_settled =
            self.are_allies(leader, deal.holder.into()) || table.count(Place::hand(leader)) == 0;
        if (seat + 1) % self.seats == leader && is_settled {
            self.end_trick(deal, table);
        }
    }

    fn dealt(&self, deal: &mut SedmaDeal, table: &mut Table<'_>, _: Place, _: Option<Card>) {
        let are_full =
            (0..self.seats).all(|seat| table.count(Place::hand(seat)) == usize::from(self.hand));
        if are_full || table.count(Place::STOCK) == 0 {
            deal.phase = Phase::Lead;
        }
    }

    fn settle(&self, deal: &mut SedmaDeal, table: &mut Table<'_>) {
        (0..self.seats).for_each(|seat| table.score(seat, self.points(deal, table, seat)));
    }

    fn refuse(&self, deal: &SedmaDeal, _: &Piles, _: Seat, mv: CardMove) -> Option<Refusal> {
        Some(if mv.word == STOP {
            let message =
                Message::new("sedma-no-stop", "Only a leader that has been beaten may stop.");
            Refusal::new("must_play", message)
        } else {
            let ranks = Rank::all().filter(|rank| self.taking(deal).has_any(rank.cards()));
            let message = Message::new("sedma-must-take", "Go on with a {$ranks}, or stop.");
            Refusal::new(
                "must_match_rank",
                message.with("ranks", Param::any_of(ranks.map(Param::text))),
            )
        })
    }

    fn weigh(&self, deal: &SedmaDeal, piles: &Piles, seat: Seat, choice: &mut Choice<'_>) {
        self.weigh_moves(deal, piles, seat, choice);
    }

    fn fields(&self, deal: &mut SedmaDeal, fields: &mut DealFields<'_>) {
        self.name_fields(deal, fields);
    }

    fn check(&self, deal: &SedmaDeal, piles: &Piles) -> Result<(), BadPosition> {
        self.check_position(deal, piles)
    }

    fn describe(&self, deal: &SedmaDeal, piles: &Piles, sheet: &mut Sheet<'_>) {
        sheet.word(
            "led",
            Arguments::Texts(&Rank::NAMES),
            deal.led.map(|led| led.rank().index() as u16),
        );
        sheet.seat("holds", deal.led.map(|_| deal.holder.into()));
        sheet.numbers("points", 90, &|seat| self.points(deal, piles, seat));
    }
}
