//! Durak for two: one seat attacks, and the other covers each card or takes them all.

mod advice;
mod card;
mod position;
mod refusals;
mod state;

pub use state::Bout;

use crate::kit::cards::{
    Arguments, Card, CardMove, CardRules, Cards, Choice, DealFields, Longest, Look, Offers, Piles,
    Place, Rank, Setup, Sheet, Spelling, Spot, Step, Suit, Table, Word,
};
use crate::{BadPosition, Outcome, Refusal, Seat};
use state::{DISCARDS, LONGEST_BOUT, STOP, TAKE, TURNED, of_ranks_played};

/// The rules of durak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Durak {
    short_pack: bool,
    hand: u8,
    max_attacks: u8,
}

impl Durak {
    /// The usual game, with 36 cards, in which the attacker throws cards in.
    pub const PODKIDNOY: Self = Self { short_pack: false, hand: 6, max_attacks: 6 };

    /// The same game with 32 cards, or with 36.
    pub const fn with_short_pack(self, short_pack: bool) -> Self {
        Self { short_pack, ..self }
    }

    fn pack(&self) -> Cards {
        if self.short_pack { Cards::SHORT_PACK } else { Rank::SIX.and_above() }
    }

    /// Until a bout is beaten off the attacker uses no card twice, and then two are put away. Each
    /// attack is followed by at most an answer and a `stop`.
    fn longest(&self) -> Longest {
        let dealt = self.pack().len();
        let attacks: usize = (0..=dealt).step_by(2).sum();
        Longest { dealt, moves: 3 * attacks, card_moves: 2 * attacks, answers: 2 }
    }

    /// The most attacking cards of this bout.
    #[inline]
    fn limit(&self, bout: &Bout, piles: &Piles) -> usize {
        bout.defences(piles).min(self.max_attacks.into())
    }

    /// The seat that lacks cards between two bouts. The next defender comes first: it was the last
    /// attacker, or else it has just taken and lacks none.
    #[inline]
    fn next_to_draw(&self, bout: &Bout, piles: &Piles) -> Option<Seat> {
        let lacks = |&seat: &Seat| piles.count(Place::hand(seat)) < self.hand.into();
        [bout.defender(), bout.attacker()].into_iter().find(lacks)
    }

    /// The turned card is the last to be drawn, and needs no chance turn.
    #[inline]
    fn draw_turned_card(&self, bout: &Bout, table: &mut Table<'_>) {
        if table.count(Place::STOCK) == 0
            && table.count(TURNED) > 0
            && let Some(seat) = self.next_to_draw(bout, table)
        {
            table.pass_all(TURNED, Place::hand(seat));
        }
    }

    fn end_bout(&self, bout: &mut Bout, table: &mut Table<'_>) {
        let (to, attacker) = match bout.is_taken {
            true => (Place::hand(bout.defender()), bout.attacker),
            false => (DISCARDS, 1 - bout.attacker),
        };
        (0..2).for_each(|seat| table.pass_all(Place::front(seat), to));
        *bout = Bout { trumps: bout.trumps, attacker, ..Bout::default() };
        self.draw_turned_card(bout, table);
    }
}

impl CardRules for Durak {
    type Deal = Bout;

    const HAS_HABITS: bool = true;

    fn setup(&self) -> Setup {
        let mut setup = Setup::new(2, self.pack());
        (setup.has_scores, setup.longest) = (false, Some(self.longest()));
        setup.add_place(TURNED, Spot::open("turned"));
        setup.add_place(DISCARDS, Spot::open("discards").looking(Look::Closed));
        setup.add_fronts(Spot::open("played").looking(Look::Fan(LONGEST_BOUT as u8)));
        setup.add_word(Spelling::card(Word::CARD));
        setup.add_word(Spelling::plain(TAKE, "take"));
        setup.add_word(Spelling::plain(STOP, "stop"));
        setup
    }

    fn begin(&self, _number: usize, _last: Option<&Bout>, _table: &mut Table<'_>) -> Bout {
        Bout::default()
    }

    #[inline]
    fn step(&self, bout: &Bout, piles: &Piles) -> Step {
        if !bout.attacks.is_empty() {
            Step::Seat(if bout.threat().is_some() { bout.defender() } else { bout.attacker() })
        } else if bout.trumps.is_none() {
            Step::deal(piles.next_dealt(2, |_| self.hand.into()).map_or(TURNED, Place::hand))
        } else if piles.count(Place::STOCK) > 0
            && let Some(seat) = self.next_to_draw(bout, piles)
        {
            Step::deal(Place::hand(seat))
        } else if (0..2).any(|seat| is_out(piles, seat)) {
            Step::Over
        } else {
            Step::Seat(bout.attacker())
        }
    }

    #[inline]
    fn offer(&self, bout: &Bout, piles: &Piles, seat: Seat, offers: &mut Offers) {
        let hand = piles.cards(Place::hand(seat));
        if let Some(attack) = bout.threat() {
            offers.one_of(Word::CARD, hand & bout.covering(attack));
            offers.word(TAKE);
        } else if bout.attacks.is_empty() {
            offers.one_of(Word::CARD, hand);
        } else {
            if bout.attacks.len() < self.limit(bout, piles) {
                offers.one_of(Word::CARD, hand & of_ranks_played(piles));
            }
            offers.word(STOP);
        }
    }

    #[inline]
    fn play(&self, bout: &mut Bout, table: &mut Table<'_>, seat: Seat, mv: CardMove) {
        match mv.word {
            TAKE => bout.is_taken = true,
            STOP => self.end_bout(bout, table),
            _ => {
                table.pass(Place::hand(seat), Place::front(seat), mv.cards);
                let row =
                    if seat == bout.attacker() { &mut bout.attacks } else { &mut bout.covers };
                // Only a log that is not of this game can overfill a row, and its replay fails.
                let _ = row.try_push(mv.card());
            }
        }
    }

    #[inline]
    fn dealt(&self, bout: &mut Bout, table: &mut Table<'_>, to: Place, card: Option<Card>) {
        match to {
            TURNED => bout.trumps = card.map(Card::suit),
            _ => self.draw_turned_card(bout, table),
        }
    }

    fn settle(&self, _bout: &mut Bout, _table: &mut Table<'_>) {}

    fn outcome(&self, _bout: &Bout, piles: &Piles, _by_scores: Outcome) -> Outcome {
        Outcome::won_by(2, |seat| is_out(piles, seat), "went_out")
    }

    fn refuse(&self, bout: &Bout, piles: &Piles, _seat: Seat, mv: CardMove) -> Option<Refusal> {
        Some(self.refusal(bout, piles, mv))
    }

    fn weigh(&self, bout: &Bout, piles: &Piles, _seat: Seat, choice: &mut Choice<'_>) {
        bout.weigh(piles, choice);
    }

    fn fields(&self, bout: &mut Bout, fields: &mut DealFields<'_>) {
        bout.name_fields(fields);
    }

    fn check(&self, bout: &Bout, piles: &Piles) -> Result<(), BadPosition> {
        self.check_position(bout, piles)
    }

    fn describe(&self, bout: &Bout, _piles: &Piles, sheet: &mut Sheet<'_>) {
        let trumps = bout.trumps.map(|suit| suit.index() as u16);
        sheet.word("trumps", Arguments::Texts(&Suit::NAMES), trumps);
        sheet.seat("attacks", Some(bout.attacker()));
        sheet.seat("takes", bout.is_taken.then(|| bout.defender()));
    }

    fn row<'a>(&self, bout: &'a Bout, place: Place) -> Option<&'a [Card]> {
        let seat = place.seat().filter(|&seat| place == Place::front(seat))?;
        Some(if seat == bout.attacker() { &bout.attacks } else { &bout.covers })
    }
}

#[inline]
fn is_out(piles: &Piles, seat: Seat) -> bool {
    piles.count(Place::hand(seat)) == 0
}
