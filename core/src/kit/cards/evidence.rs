//! The two witnesses: one writes down what a ply shows a viewer, and one reads that back.
//!
//! A [`Shown`] names the question that it answers, by its number within the ply, and the place.

use super::piles::PLACES;
use super::proofs::Use;
use super::table::{Passing, Question, Witness};
use super::{Card, CardMove, Cards, Piles, Place, Proofs, Setup, Step};
use crate::{Seat, Seen, Shown};
use alloc::vec::Vec;

/// The item of an answer without cards.
const NOTHING: usize = 64;

/// Each place that has answered, with its cards. An answer that repeats the last is left out.
pub(super) fn answers(shown: &[Shown]) -> impl Iterator<Item = (Place, Cards)> {
    let answers = shown.chunk_by(|a, b| a.place == b.place).map(|answer| {
        (Place::at(answer[0].place), answer.iter().map(|shown| Card::at(shown.item)).collect())
    });
    let mut last = None;
    answers.filter(move |&answer| last.replace(answer) != Some(answer))
}

/// Notes what one ply shows a viewer.
pub(super) struct Watching<'a> {
    setup: &'a Setup,
    viewer: Option<Seat>,
    questions: usize,
    pub shown: Vec<Shown>,
}

impl<'a> Watching<'a> {
    pub fn new(setup: &'a Setup, viewer: Option<Seat>) -> Self {
        Self { setup, viewer, questions: 0, shown: Vec::new() }
    }

    fn hear(&mut self, place: Place, answer: Option<Cards>) {
        let place = self.questions * PLACES + place.index();
        self.questions += 1;
        let items = answer.into_iter().flatten().map(Card::bit);
        let items = items.chain((answer == Some(Cards::NONE)).then_some(NOTHING));
        self.shown.extend(items.map(|item| Shown { place, item }));
    }
}

impl Witness for Watching<'_> {
    fn pass(&mut self, piles: &mut Piles, from: Place, to: Place, passing: Passing) {
        let sees = |place| self.setup.sees(piles, place, self.viewer);
        if matches!(passing, Passing::Whole) && sees(to) && !sees(from) {
            self.hear(from, Question::Which(Cards::FULL_PACK).answer(piles.cards(from)));
        }
        passing.carry_out(piles, from, to);
    }

    fn ask(&mut self, piles: &mut Piles, place: Place, question: Question) -> Option<Cards> {
        let answer = question.answer(piles.cards(place));
        self.hear(place, answer);
        answer
    }

    fn expose(&mut self, piles: &mut Piles, place: Place) {
        self.ask(piles, place, Question::Which(Cards::FULL_PACK));
    }

    fn note(&mut self, piles: &mut Piles, _place: Place, card: Cards) {
        piles.noted = card;
    }

    fn show_noted(&mut self, piles: &mut Piles) -> Cards {
        self.hear(Place::hand(0), Question::Which(Cards::FULL_PACK).answer(piles.noted));
        piles.noted
    }
}

/// Follows a log through one deal, with only the counts of the places that the viewer does not see.
pub(super) struct Following<'a> {
    setup: &'a Setup,
    viewer: Option<Seat>,
    pub proofs: Proofs,
    /// Whether the log has been possible so far.
    pub is_sound: bool,
    /// The present ply: its number, its step and what was seen of it.
    ply: (u32, Step, Option<&'a Seen<CardMove>>),
    questions: usize,
    /// How the proofs know the noted card, if it was not seen.
    noted: Option<usize>,
}

impl<'a> Following<'a> {
    /// Starts from `piles`, and takes the cards out of their hidden places.
    pub fn new(setup: &'a Setup, piles: &mut Piles, viewer: Seat, plies: usize) -> Self {
        let (viewer, mut proofs) = (Some(viewer), Proofs::new(setup.pack, plies));
        for place in setup.places() {
            if setup.sees(piles, place, viewer) {
                proofs.moves(Place::STOCK, place, piles.cards(place));
                continue;
            }
            proofs.hide(place);
            for _ in 0..piles.count(place) {
                proofs.moves_unseen(Place::STOCK, place, Use::Start(place));
            }
            proofs.lacks(place, setup.pack - setup.spot(place).allowed);
            piles.forget(place);
        }
        piles.forget(Place::STOCK);
        let chooser = Place::hand(0);
        let is_secret = !piles.noted.is_empty() && proofs.is_hidden(chooser);
        let noted = (is_secret && piles.count(chooser) > 0)
            .then(|| proofs.lifts(chooser, chooser, Cards::NONE, Use::Noted));
        let ply = (0, Step::Over, None);
        Self { setup, viewer, proofs, is_sound: true, ply, questions: 0, noted }
    }

    pub fn turn_to(&mut self, number: usize, step: Step, seen: &'a Seen<CardMove>) {
        (self.ply, self.questions) = ((number as u32, step, Some(seen)), 0);
    }

    fn is_veiled(&self) -> bool {
        self.ply.2.is_some_and(|seen| seen.is_veiled)
    }

    /// The answer to the next question.
    fn answer(&mut self, place: Place) -> Option<Cards> {
        let place = self.questions * PLACES + place.index();
        self.questions += 1;
        let mut answers = self.ply.2?.shown.iter().filter(|shown| shown.place == place).peekable();
        answers.peek()?;
        Some(answers.map(|shown| Card::at(shown.item)).collect())
    }

    fn sees(&self, piles: &Piles, place: Place) -> bool {
        self.setup.sees(piles, place, self.viewer)
    }

    /// Keeps the proofs in step with a place that the engine has covered again.
    fn mind(&mut self, piles: &Piles, place: Place) {
        if place != Place::STOCK && !self.proofs.is_hidden(place) && !self.sees(piles, place) {
            self.proofs.hide(place);
        }
    }

    fn pass_unseen(&mut self, from: Place, to: Place, count: usize) {
        let purpose = Use::Ply(self.ply.0);
        match self.ply.1 {
            Step::Deal(dealing) if dealing.is_noted || !dealing.shown_if.is_empty() => {
                let handle = self.proofs.lifts(from, to, dealing.shown_if, purpose);
                self.noted = if dealing.is_noted { Some(handle) } else { self.noted };
            }
            _ => (0..count).for_each(|_| self.proofs.moves_unseen(from, to, purpose)),
        }
    }
}

impl Witness for Following<'_> {
    fn pass(&mut self, piles: &mut Piles, from: Place, to: Place, passing: Passing) {
        self.mind(piles, to);
        let (sees_from, sees_to) = (self.sees(piles, from), self.sees(piles, to));
        let (cards, count) = match passing {
            Passing::Secret(cards) if self.is_veiled() => (None, cards.len()),
            Passing::Known(cards) | Passing::Secret(cards) => (Some(cards), cards.len()),
            Passing::Whole if sees_from => (Some(piles.cards(from)), piles.count(from)),
            Passing::Whole if sees_to => {
                (Some(self.answer(from).unwrap_or_default()), piles.count(from))
            }
            Passing::Whole => (None, piles.count(from)),
        };
        self.is_sound &= count <= piles.count(from)
            && match cards {
                Some(cards) => {
                    cards.len() == count && (!sees_from || piles.cards(from).has_all(cards))
                }
                None => !sees_from && !sees_to,
            };
        if !self.is_sound {
            return;
        }
        match (cards, passing) {
            (Some(cards), _) => self.proofs.moves(from, to, cards),
            (None, Passing::Whole) => {
                (0..count).for_each(|_| self.proofs.moves_unseen(from, to, Use::Nothing));
            }
            (None, _) => self.pass_unseen(from, to, count),
        }
        piles.shift(from, to, cards.unwrap_or_default(), count);
        if !sees_to {
            piles.forget(to);
        }
    }

    fn ask(&mut self, _piles: &mut Piles, place: Place, question: Question) -> Option<Cards> {
        let (answer, proofs) = (self.answer(place), &mut self.proofs);
        proofs.holds(place, answer.unwrap_or_default());
        match (question, answer) {
            (Question::Which(cards), _) => proofs.lacks(place, cards - answer.unwrap_or_default()),
            (Question::All(cards), None) => {
                proofs.holds_at_most(place, cards, cards.len().saturating_sub(1));
            }
            (Question::Lacks(cards), Some(_)) => proofs.lacks(place, cards),
            (Question::Lacks(cards), None) => proofs.holds_at_least(place, cards, 1),
            (Question::Reaches(weights, total), None) => {
                proofs.weighs_at_most(place, weights, total.saturating_sub(1));
            }
            (Question::All(_) | Question::Reaches(..), Some(_)) => {}
        }
        answer
    }

    fn expose(&mut self, piles: &mut Piles, place: Place) {
        let cards = self.answer(place).unwrap_or_default();
        self.is_sound &= cards.len() == piles.count(place);
        if self.is_sound {
            self.proofs.reveal(place, cards);
            piles.fill(place, cards);
        }
    }

    fn note(&mut self, piles: &mut Piles, place: Place, card: Cards) {
        if self.is_veiled() && matches!(self.ply.1, Step::Seat(_)) {
            self.noted = Some(self.proofs.lifts(place, place, Cards::NONE, Use::Ply(self.ply.0)));
        }
        piles.noted = card;
    }

    fn show_noted(&mut self, _piles: &mut Piles) -> Cards {
        let shown = self.answer(Place::hand(0)).unwrap_or_default();
        if let (Some(handle), Some(card)) = (self.noted.take(), shown.first()) {
            self.proofs.identify(handle, card);
        }
        shown
    }
}
