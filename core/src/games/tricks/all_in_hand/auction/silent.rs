//! No auction: the play follows the deal, as in whist and hearts.

use super::super::TrickRules;
use super::super::rules::Scoring;
use super::super::score::{Scores, tricks};
use super::super::state::{Moment, Phase, Play};
use super::{Auction, Reason};
use crate::BadPosition;
use crate::kit::cards::{CardMove, DealFields, Longest, Offers, Setup, Sheet, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Silent;

impl Auction for Silent {
    fn setup(&self, rules: &TrickRules, setup: &mut Setup) {
        setup.is_low = rules.scoring == Scoring::Penalties;
        setup.stakes = Some(match setup.is_low {
            true => (0, rules.penalties.of(rules.cards()).into()),
            false => (0, tricks::beyond_share(rules, rules.tricks, rules.tricks.into())),
        });
    }

    fn longest(&self, _rules: &TrickRules) -> Longest {
        Longest { dealt: 0, moves: 0, card_moves: 0, answers: 0 }
    }

    fn phases(&self) -> &'static [Phase] {
        &[]
    }

    fn open(&self, play: &mut Play) {
        play.phase = Phase::Play;
    }

    fn offer(&self, _at: Moment<'_>, _offers: &mut Offers) {}

    fn call(&mut self, _: &TrickRules, _: &mut Play, _: &mut Table<'_>, _: CardMove) {}

    fn refuse(&self, _at: Moment<'_>, _mv: CardMove) -> Option<Reason> {
        None
    }

    fn settle(&mut self, at: Moment<'_>) -> Scores {
        match at.rules.scoring {
            Scoring::Penalties => tricks::penalties(at),
            _ => tricks::odd_tricks(at),
        }
    }

    fn fields(&mut self, _rules: &TrickRules, _fields: &mut DealFields<'_>) {}

    fn check(&self, _at: Moment<'_>) -> Result<(), BadPosition> {
        Ok(())
    }

    fn describe(&self, _at: Moment<'_>, _sheet: &mut Sheet<'_>) {}
}
