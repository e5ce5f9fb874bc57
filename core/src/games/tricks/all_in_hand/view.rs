//! What the table tells beside the cards.

use super::TrickDeal;
use super::rules::{Bidding, PassTo, Trumps};
use super::state::{Moment, Phase};
use crate::Seat;
use crate::kit::cards::{Arguments, Sheet, Suit};

impl TrickDeal {
    pub(super) fn describe(&self, at: Moment<'_>, sheet: &mut Sheet<'_>) {
        let (rules, play) = (at.rules, &self.play);
        sheet.undrawn("phase", Phase::Over as i32, play.phase as i32);
        // These contracts name their trumps themselves.
        let has_contract = matches!(rules.bidding, Bidding::Levels | Bidding::Values);
        if rules.trumps != Trumps::Always(None) && !has_contract {
            let trumps = self.terms.trumps.map(|suit| suit as u16);
            sheet.word("trumps", Arguments::Texts(&Suit::NAMES), trumps);
        }
        if rules.pass_cards > 0 {
            let is_due = matches!(play.phase, Phase::Deal | Phase::Give);
            let pass_to = is_due.then_some(play.pass_to as u16);
            sheet.word("pass_to", Arguments::Texts(&PassTo::NAMES), pass_to);
        }
        if rules.held_back.is_some() {
            let broken = rules.held_back.filter(|_| at.is_broken()).map(|suit| suit as u16);
            sheet.word("broken", Arguments::Texts(&Suit::NAMES), broken);
        }
        if rules.trumps == Trumps::Named {
            sheet.seat("declarer", self.terms.declarer.map(Seat::from));
        }
        self.auction.get().describe(at, sheet);
        sheet.numbers("tricks", rules.tricks.into(), &|seat| play.tricks_of(seat));
        let total = rules.points().of(rules.cards());
        if total > 0 {
            sheet.numbers("points", total.into(), &|seat| play.points[seat].into());
        }
    }
}
