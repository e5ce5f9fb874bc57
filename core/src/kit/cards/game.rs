//! A match of deals.

use super::advice::CardAdvice;
use super::table::Witness;
use super::{
    CardMove, CardRules, Cards, Dealing, MAX_SEATS, Offers, Piles, Place, Setup, Step, Table, Word,
};
use crate::game::cpu::Cpu;
use crate::{Advice, Game, MoveSink, Outcome, ScoreRule, Scores, Seat, Turn};
use alloc::borrow::Cow;
use alloc::boxed::Box;

/// A card game with all five traits, from the [rules of one deal](CardRules).
#[derive(Clone, Debug)]
pub struct CardGame<R> {
    pub(super) rules: R,
    pub(super) setup: Setup,
}

/// A position of a [`CardGame`]. A deal that has ended stays on the table until the next card.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CardState<D> {
    pub(super) deal: D,
    pub(super) piles: Piles,
    /// What the rules say of the two above.
    pub(super) step: Step,
    /// The deal's number, from 0.
    pub(super) number: u16,
    /// The seat of the match that is seat 0 in this deal.
    pub(super) first: u8,
}

impl<D> CardState<D> {
    /// What every seat knows of the present deal.
    pub fn deal(&self) -> &D {
        &self.deal
    }

    /// The cards, with the seats numbered as in the first deal.
    pub fn piles(&self) -> &Piles {
        &self.piles
    }
}

/// Which seat of the match each seat of a deal is.
#[derive(Clone, Copy)]
pub(super) struct Seating {
    first: usize,
    seats: usize,
}

impl Seating {
    #[inline]
    pub fn in_match(self, seat: Seat) -> Seat {
        let seat = seat + self.first;
        if seat < self.seats { seat } else { seat - self.seats }
    }

    #[inline]
    pub fn in_deal(self, seat: Seat) -> Seat {
        if seat < self.first { seat + self.seats - self.first } else { seat - self.first }
    }

    /// A place of the deal, as that of a seat of the match.
    pub fn place_in_match(self, place: Place) -> Place {
        place.seat().map_or(place, |seat| place.of(self.in_match(seat)))
    }
}

impl<R: CardRules> CardGame<R> {
    /// The game of these rules.
    pub fn new(rules: R) -> Self {
        Self { setup: rules.setup(), rules }
    }

    /// The rules of a deal.
    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// The hand of a seat of the match.
    pub fn hand(&self, state: &CardState<R::Deal>, seat: Seat) -> Cards {
        state.piles.cards(Place::hand(self.seating(state).in_deal(seat)))
    }

    #[inline]
    pub(super) fn seating(&self, state: &CardState<R::Deal>) -> Seating {
        Seating { first: state.first.into(), seats: self.setup.seats }
    }

    #[inline(never)]
    pub(super) fn begin(
        &self,
        number: u16,
        last: Option<&R::Deal>,
        scores: [i32; MAX_SEATS],
    ) -> CardState<R::Deal> {
        let mut piles = self.setup.gathered(scores);
        let deal = self.rules.begin(number.into(), last, &mut Table::new(&mut piles, None));
        let (step, first) = (self.rules.step(&deal, &piles), number % self.setup.seats as u16);
        CardState { deal, piles, step, number, first: first as u8 }
    }

    #[inline]
    pub(super) fn is_between_deals(&self, state: &CardState<R::Deal>) -> bool {
        matches!(state.step, Step::Over) && self.setup.goes_on(state.number, &state.piles)
    }

    #[cold]
    #[inline(never)]
    fn next_deal(&self, state: &CardState<R::Deal>) -> CardState<R::Deal> {
        let mut scores = state.piles.scores;
        scores[..self.setup.seats].rotate_left(1);
        self.begin(state.number + 1, Some(&state.deal), scores)
    }

    /// The deal to which the next ply belongs.
    #[inline(never)]
    pub(super) fn current<'a>(&self, state: &'a CardState<R::Deal>) -> Cow<'a, CardState<R::Deal>> {
        match self.is_between_deals(state) {
            true => Cow::Owned(self.next_deal(state)),
            false => Cow::Borrowed(state),
        }
    }

    #[inline(never)]
    pub(super) fn offers(&self, state: &CardState<R::Deal>) -> Offers {
        let (state, mut offers) = (self.current(state), Offers::default());
        match state.step {
            Step::Seat(seat) => self.rules.offer(&state.deal, &state.piles, seat, &mut offers),
            Step::Deal(dealing) => {
                let left = self.shoe(&state).map(|shoe| shoe.cards());
                offers.one_of(Word::CARD, left.unwrap_or(dealing.results(&state.piles)));
            }
            Step::Over => {}
        }
        offers
    }

    #[inline(never)]
    fn pick_from_shoe(&self, state: &CardState<R::Deal>, draw: u64) -> Option<CardMove> {
        self.shoe(&self.current(state))?.pick(draw).map(CardMove::of)
    }

    /// Makes a ply within the present deal.
    #[inline(always)]
    pub(super) fn advance(
        &self,
        state: &mut CardState<R::Deal>,
        mv: CardMove,
        mut witness: Option<&mut dyn Witness>,
    ) {
        let CardState { deal, piles, step, number, .. } = state;
        let table = &mut Table::new(piles, witness.as_mut().map(|witness| &mut **witness as _));
        match *step {
            Step::Seat(seat) => self.rules.play(deal, table, seat, mv),
            Step::Deal(dealing) => {
                let is_public = dealing.is_public(table, mv.cards);
                table.pass_secretly(dealing.from, dealing.to, mv.cards);
                if self.setup.shoe.is_some() {
                    self.setup.refill(table.piles, dealing.to);
                }
                if dealing.is_noted {
                    table.note(dealing.to, mv.cards);
                }
                self.rules.dealt(deal, table, dealing.to, mv.cards.first().filter(|_| is_public));
            }
            Step::Over => return,
        }
        *step = self.rules.step(deal, table);
        if matches!(step, Step::Over) {
            self.settle(deal, *number, piles, witness.map(|witness| witness as _));
        }
    }

    #[inline(never)]
    fn settle(
        &self,
        deal: &mut R::Deal,
        number: u16,
        piles: &mut Piles,
        witness: Option<&mut dyn Witness>,
    ) {
        let table = &mut Table::new(piles, witness.map(|witness| witness as _));
        self.setup.show_all(table);
        self.rules.settle(deal, table);
        if !self.setup.shows_all && self.setup.goes_on(number, piles) {
            self.setup.muck(piles);
        }
    }

    /// The one copy of [`CardGame::advance`] outside random play.
    #[inline(never)]
    pub(super) fn advance_before(
        &self,
        state: &mut CardState<R::Deal>,
        mv: CardMove,
        witness: Option<&mut dyn Witness>,
    ) {
        self.advance(state, mv, witness);
    }
}

impl Dealing {
    #[inline]
    pub(super) fn results(self, piles: &Piles) -> Cards {
        piles.cards(self.from) & self.among
    }

    #[inline]
    pub(super) fn is_public(self, piles: &Piles, card: Cards) -> bool {
        piles.is_open(self.to) || piles.is_open(self.from) || self.shown_if.has_any(card)
    }
}

impl Setup {
    fn is_at_target(&self, piles: &Piles) -> bool {
        let target = i32::from(self.length.target);
        target > 0 && piles.scores[..self.seats].iter().any(|&score| score >= target)
    }

    /// Whether another deal follows the finished one with this number.
    #[inline]
    fn goes_on(&self, number: u16, piles: &Piles) -> bool {
        number + 1 < self.length.deals && !self.is_at_target(piles)
    }

    #[inline(never)]
    fn show_all(&self, table: &mut Table<'_>) {
        table.forget_noted();
        for place in self.places().filter(|_| self.shows_all) {
            table.expose(place);
        }
    }

    /// Puts back what was never shown, so that every seat knows the position between two deals.
    #[inline(never)]
    fn muck(&self, piles: &mut Piles) {
        for place in self.places() {
            if !piles.is_open(place) {
                piles.shift(place, Place::STOCK, piles.cards(place), piles.count(place));
            }
        }
    }

    fn scores(&self, piles: &Piles, seating: Seating) -> Scores {
        (0..self.seats).map(|seat| piles.score_of(seating.in_deal(seat))).collect()
    }

    #[inline(never)]
    fn outcome(&self, piles: &Piles, seating: Seating) -> Outcome {
        let scores = self.scores(piles, seating);
        let beats = |a: i32, b: i32| if self.is_low { a < b } else { a > b };
        let is_first_of_its_score = |&seat: &Seat| !scores[..seat].contains(&scores[seat]);
        let rank = |&score: &i32| match self.seats {
            1 => 2 - u8::from(score > 0),
            seats => {
                let better = (0..seats).filter(|&seat| beats(scores[seat], score));
                1 + better.filter(is_first_of_its_score).count() as u8
            }
        };
        let reason = if self.is_at_target(piles) { "target_reached" } else { "deals_played" };
        Outcome::ranked(scores.iter().map(rank), reason).with_scores(scores.iter().copied())
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        let (rule, deals) = (ScoreRule::lowest_wins_if(self.is_low), i32::from(self.length.deals));
        let within = |(least, most): (i32, i32)| {
            rule.within(least.saturating_mul(deals), most.saturating_mul(deals))
        };
        self.has_scores
            .then(|| self.stakes.filter(|_| self.length.target == 0).map_or(rule, within))
    }

    pub(super) fn utility_range(&self) -> Option<(f64, f64)> {
        let (least, most) = self.stakes.filter(|_| self.length.target == 0)?;
        let [least, most] = [least, most].map(|it| f64::from(it) * f64::from(self.length.deals));
        Some(if self.is_low { (0.0 - most, 0.0 - least) } else { (least, most) })
    }

    fn utility(&self, outcome: &Outcome, seat: Seat) -> f64 {
        let Some((least, most)) = self.utility_range() else { return outcome.share_of(seat) };
        let score = f64::from(outcome.scores().get(seat).copied().unwrap_or(0));
        // A position may start with any scores.
        (if self.is_low { 0.0 - score } else { score }).clamp(least, most)
    }
}

impl<R: CardRules> Game for CardGame<R> {
    type State = CardState<R::Deal>;
    type Move = CardMove;

    fn seats(&self) -> usize {
        self.setup.seats
    }

    fn start(&self) -> Self::State {
        self.begin(0, None, [0; MAX_SEATS])
    }

    #[inline]
    fn turn(&self, state: &Self::State) -> Turn {
        match state.step {
            Step::Seat(seat) => Turn::Seat(self.seating(state).in_match(seat)),
            Step::Over if !self.is_between_deals(state) => Turn::Over,
            _ => Turn::Chance,
        }
    }

    fn moves(&self, state: &Self::State, out: &mut impl MoveSink<CardMove>) {
        self.offers(state).visit(&mut |mv| out.push(mv));
    }

    #[inline(never)]
    fn apply(&self, state: &mut Self::State, mv: CardMove) {
        if self.is_between_deals(state) {
            *state = self.next_deal(state);
        }
        self.advance_before(state, mv, None);
    }

    fn outcome(&self, state: &Self::State) -> Option<Outcome> {
        (self.turn(state) == Turn::Over).then(|| {
            let by_scores = self.setup.outcome(&state.piles, self.seating(state));
            self.rules.outcome(&state.deal, &state.piles, by_scores)
        })
    }

    fn weight(&self, state: &Self::State, result: CardMove) -> u32 {
        let shoe = self.setup.shoe.and_then(|_| self.shoe(&self.current(state)));
        shoe.zip(result.cards.first()).map_or(1, |(shoe, card)| shoe.copies_of(card).max(1) as u32)
    }

    fn chance_seat(&self, state: &Self::State) -> Option<Seat> {
        let state = self.current(state);
        let Step::Deal(dealing) = state.step else { return None };
        Some(self.seating(&state).in_match(dealing.to.seat()?))
    }

    fn team(&self, seat: Seat) -> usize {
        if self.setup.has_partners { seat % 2 } else { seat }
    }

    fn scores(&self, state: &Self::State) -> Scores {
        self.setup.scores(&state.piles, self.seating(state))
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        self.setup.score_rule()
    }

    fn utility(&self, outcome: &Outcome, seat: Seat) -> f64 {
        self.setup.utility(outcome, seat)
    }

    fn utility_range(&self) -> Option<(f64, f64)> {
        self.setup.utility_range()
    }

    fn is_zero_sum(&self) -> bool {
        self.setup.is_zero_sum
    }

    fn count_moves(&self, state: &Self::State) -> usize {
        self.offers(state).count()
    }

    fn nth_move(&self, state: &Self::State, index: usize) -> Option<CardMove> {
        self.offers(state).nth(index)
    }

    #[inline(never)]
    fn is_legal(&self, state: &Self::State, mv: CardMove) -> bool {
        self.offers(state).contains(mv)
    }

    #[inline]
    fn pick_move(&self, state: &Self::State, draw: u64) -> Option<CardMove> {
        if self.setup.shoe.is_some() && self.turn(state) == Turn::Chance {
            return self.pick_from_shoe(state, draw);
        }
        self.offers(state).pick_portably(draw)
    }

    fn advice(&self, _: &Self::State) -> Option<Box<dyn Advice<Self::State, CardMove> + '_>> {
        Some(Box::new(CardAdvice(self)))
    }

    #[inline(always)]
    fn play_plies<C: Cpu>(
        &self,
        state: &mut Self::State,
        most: u64,
        draw: impl FnMut() -> u64,
        _cpu: C,
    ) -> u64 {
        if self.setup.shoe.is_some() { 0 } else { self.play_fastest(state, most, draw) }
    }
}
