//! Games in which each card must match the last in suit or rank: prší and crazy eights.

mod advice;
mod card;
mod position;
mod refusals;
mod rules;
mod state;

pub use rules::Matching;
pub use state::MatchingDeal;

use crate::kit::cards::{
    Arguments, Card, CardMove, CardRules, Cards, Choice, DealFields, Dealing, Longest, Look,
    Offers, Piles, Place, Proofs, Setup, Sheet, Spelling, Spot, Step, Suit, Table, Word,
};
use crate::{BadPosition, Outcome, Refusal, Seat};
use rules::{AfterDraw, Scoring};
use state::{DRAW, Ending, PASS, PILE, Stage, TOP, WILD};

const SUITS: Arguments = Arguments::Texts(&Suit::NAMES);

impl Matching {
    fn longest(&self) -> Longest {
        let (pack, answers, limit) = (self.pack().len(), self.seats(), self.max_turns as usize);
        if self.reshuffle {
            // A card is dealt again only after it has been played.
            return Longest { dealt: pack + limit, moves: limit, card_moves: limit, answers };
        }
        // Each card may be drawn, passed on, played, and then passed on by every seat.
        let moves = pack * (3 + self.seats());
        let moves = if limit > 0 { moves.min(limit) } else { moves };
        Longest { dealt: pack, moves, card_moves: pack.min(moves), answers }
    }

    /// The top card acts on the mover.
    #[inline]
    fn take_effect(&self, deal: &mut MatchingDeal, top: Cards) {
        let is_penalty = self.penalty_rank.0.has_any(top);
        deal.owed = if is_penalty { deal.owed.saturating_add(self.penalty) } else { 0 };
        deal.stage = if self.wait_rank.0.has_any(top) { Stage::Wait } else { Stage::Play };
    }

    /// Has chance give the mover a card. If there is none to be had, its turn ends without.
    #[inline]
    fn draw(&self, deal: &mut MatchingDeal, table: &mut Table<'_>) {
        if self.reshuffle && table.count(Place::STOCK) == 0 {
            table.pass_all(PILE, Place::STOCK);
        }
        deal.stage = Stage::Draw;
        if table.count(Place::STOCK) == 0 {
            deal.owed = 0;
            self.end_turn(deal);
        }
    }
}

impl CardRules for Matching {
    type Deal = MatchingDeal;

    const HAS_HABITS: bool = true;

    fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.seats(), self.pack());
        (setup.is_low, setup.longest) = (true, Some(self.longest()));
        setup.stakes = (self.scoring == Scoring::Points).then(|| (0, self.cost(self.pack())));
        setup.add_place(PILE, Spot::open("pile").looking(Look::Closed));
        setup.add_place(TOP, Spot::open("top").looking(Look::OnTop));
        setup.add_word(Spelling::card(Word::CARD));
        setup.add_word(Spelling::after_card(WILD, SUITS));
        setup.add_word(Spelling::plain(DRAW, "draw"));
        setup.add_word(Spelling::plain(PASS, "pass"));
        setup
    }

    fn begin(&self, _: usize, _: Option<&MatchingDeal>, _: &mut Table<'_>) -> MatchingDeal {
        MatchingDeal::default()
    }

    #[inline]
    fn step(&self, deal: &MatchingDeal, piles: &Piles) -> Step {
        if deal.stage == Stage::Draw {
            Step::deal(deal.hand())
        } else if piles.count(TOP) == 0 {
            match piles.next_dealt(self.seats(), |_| self.share()) {
                Some(seat) => Step::deal(Place::hand(seat)),
                None => Step::Deal(Dealing { among: self.starters(), ..Dealing::to(TOP) }),
            }
        } else if self.ending(deal, piles).is_some() {
            Step::Over
        } else {
            Step::Seat(deal.mover.into())
        }
    }

    #[inline]
    fn offer(&self, deal: &MatchingDeal, piles: &Piles, _seat: Seat, offers: &mut Offers) {
        let cards = piles.cards(deal.hand()) & self.playable(deal, piles);
        let (naming, instead) = (self.naming(deal, piles), self.instead(deal, piles));
        offers.one_of(Word::CARD, cards - naming);
        offers.one_of_with(WILD, cards & naming, Suit::ALL.len() as u16);
        if cards.is_empty() || !instead.is_last_resort {
            offers.word(instead.word);
        }
    }

    #[inline]
    fn play(&self, deal: &mut MatchingDeal, table: &mut Table<'_>, _seat: Seat, mv: CardMove) {
        deal.turns += u32::from(self.max_turns > 0);
        match mv.word {
            DRAW => self.draw(deal, table),
            PASS => self.end_turn(deal),
            _ => {
                table.pass_all(TOP, PILE);
                table.pass(deal.hand(), TOP, mv.cards);
                deal.named = (mv.word == WILD).then(|| Suit::ALL[usize::from(mv.argument) % 4]);
                self.end_turn(deal);
                self.take_effect(deal, mv.cards);
            }
        }
    }

    #[inline]
    fn dealt(&self, deal: &mut MatchingDeal, table: &mut Table<'_>, to: Place, _: Option<Card>) {
        match (deal.stage, deal.owed, self.after_draw) {
            _ if to == TOP => self.take_effect(deal, table.cards(TOP)),
            (Stage::Draw, 2.., _) => {
                deal.owed -= 1;
                self.draw(deal, table);
            }
            (Stage::Draw, 1, _) | (Stage::Draw, 0, AfterDraw::NextSeat) => {
                deal.owed = 0;
                self.end_turn(deal);
            }
            (Stage::Draw, 0, AfterDraw::PlayOrPass) => deal.stage = Stage::Drawn,
            _ => deal.stage = Stage::Play,
        }
    }

    fn settle(&self, _deal: &mut MatchingDeal, table: &mut Table<'_>) {
        for seat in 0..self.seats() {
            table.score(seat, self.cost(table.cards(Place::hand(seat))));
        }
    }

    fn outcome(&self, deal: &MatchingDeal, piles: &Piles, by_scores: Outcome) -> Outcome {
        match self.ending(deal, piles) {
            Some(Ending::TurnLimit) => by_scores.with_reason("turn_limit").at_added_limit(),
            Some(Ending::Blocked) => by_scores.with_reason("blocked"),
            _ => by_scores.with_reason("went_out"),
        }
    }

    fn proves(
        &self,
        deal: &MatchingDeal,
        piles: &Piles,
        _seat: Seat,
        mv: CardMove,
        proofs: &mut Proofs,
    ) {
        if mv.cards.is_empty() && self.instead(deal, piles).is_last_resort {
            proofs.lacks(deal.hand(), self.playable(deal, piles));
        }
    }

    fn refuse(&self, deal: &MatchingDeal, piles: &Piles, _: Seat, mv: CardMove) -> Option<Refusal> {
        self.refusal(deal, piles, mv)
    }

    fn weigh(&self, deal: &MatchingDeal, piles: &Piles, _seat: Seat, choice: &mut Choice<'_>) {
        self.weigh_moves(deal, piles, choice);
    }

    fn fields(&self, deal: &mut MatchingDeal, fields: &mut DealFields<'_>) {
        self.name_fields(deal, fields);
    }

    fn check(&self, deal: &MatchingDeal, piles: &Piles) -> Result<(), BadPosition> {
        self.check_position(deal, piles)
    }

    fn describe(&self, deal: &MatchingDeal, piles: &Piles, sheet: &mut Sheet<'_>) {
        sheet.word("suit", SUITS, deal.suit_in_force(piles).map(|suit| suit.index() as u16));
        if !self.penalty_rank.0.is_empty() {
            sheet.number("to_draw", self.most_owed().into(), deal.owed.into());
        }
        let mover_at = |stage| (deal.stage == stage).then_some(deal.mover.into());
        if !self.wait_rank.0.is_empty() {
            sheet.seat("waits", mover_at(Stage::Wait));
        }
        if self.after_draw == AfterDraw::PlayOrPass {
            sheet.seat("has_drawn", mover_at(Stage::Drawn));
        }
        if self.max_turns > 0 {
            let left = self.max_turns - deal.turns;
            sheet.undrawn("turns_left", self.max_turns as i32, left as i32);
        }
    }
}
