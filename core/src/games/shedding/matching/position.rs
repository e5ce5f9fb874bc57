//! The fields of a position in a game of matching, and which positions make sense.

use super::rules::AfterDraw;
use super::state::{PILE, Stage, TOP};
use super::{Matching, MatchingDeal};
use crate::BadPosition;
use crate::games::shedding::pack::check_dealing;
use crate::kit::cards::{DealFields, Piles, Place};
use crate::kit::fields::ensure;

const STAGES: &[(&str, Stage)] =
    &[("play", Stage::Play), ("wait", Stage::Wait), ("draw", Stage::Draw), ("drawn", Stage::Drawn)];

impl Matching {
    pub(super) fn most_owed(&self) -> u8 {
        self.penalty * if self.penalty_passes_on { 4 } else { 1 }
    }

    pub(super) fn name_fields(&self, deal: &mut MatchingDeal, fields: &mut DealFields<'_>) {
        fields.number("seat", &mut deal.mover, 0..=i32::from(self.players) - 1);
        fields.choice("stage", &mut deal.stage, STAGES);
        fields.suit("named", &mut deal.named);
        if !self.penalty_rank.0.is_empty() {
            fields.number("owed", &mut deal.owed, 0..=self.most_owed().into());
        }
        if self.max_turns > 0 {
            let mut turns = deal.turns as i32;
            fields.number("turns", &mut turns, 0..=self.max_turns as i32);
            deal.turns = turns as u32;
        }
    }

    pub(super) fn check_position(
        &self,
        deal: &MatchingDeal,
        piles: &Piles,
    ) -> Result<(), BadPosition> {
        let top = piles.cards(TOP);
        if top.is_empty() {
            ensure(*deal == MatchingDeal::default(), "play begins only once there is a top card")?;
            return check_dealing(piles, self.pack(), self.seats(), &|_| self.share());
        }
        ensure(top.len() == 1, "there is only one top card")?;
        let is_wild = self.wild_rank.0.has_any(top);
        ensure(deal.named.is_none() || is_wild, "only a wild top card names a suit")?;
        let is_out = |seat: u8| piles.count(Place::hand(seat.into())) == 0;
        let last = self.before(deal.mover);
        ensure(
            (0..self.players).all(|seat| !is_out(seat) || seat == last),
            "only the seat that has just played can be out of cards",
        )?;
        match deal.stage {
            Stage::Play => {}
            Stage::Wait => {
                ensure(self.wait_rank.0.has_any(top), "the top card makes nobody wait")?;
            }
            Stage::Draw => {
                ensure(piles.count(Place::STOCK) > 0, "there is no stock to draw from")?;
                ensure(!is_out(last), "nobody draws once a seat is out of cards")?;
            }
            Stage::Drawn => ensure(
                self.after_draw == AfterDraw::PlayOrPass && deal.owed == 0,
                "no seat is left to play or pass after such a draw",
            )?,
        }
        if deal.owed > 0 {
            ensure(self.penalty_rank.0.has_any(top), "the top card makes nobody draw")?;
            self.check_penalty(deal, piles)?;
        }
        Ok(())
    }

    /// Until it is being drawn, each card that makes up a penalty lies on the pile.
    fn check_penalty(&self, deal: &MatchingDeal, piles: &Piles) -> Result<(), BadPosition> {
        let played = (piles.cards(PILE) | piles.cards(TOP)) & self.penalty_rank.0;
        let is_whole = deal.owed.is_multiple_of(self.penalty)
            && usize::from(deal.owed / self.penalty) <= played.len();
        ensure(
            deal.stage == Stage::Draw || is_whole,
            "the cards played do not come to that penalty",
        )
    }
}
