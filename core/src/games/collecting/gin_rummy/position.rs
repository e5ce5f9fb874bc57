//! The positions of gin rummy: their fields, and which make sense.

use super::super::checks::{check_dealing, check_hidden, check_order};
use super::rules::DEAD_STOCK;
use super::state::{PILE, Phase};
use super::{GinRummy, GinRummyDeal};
use crate::BadPosition;
use crate::kit::cards::{DealFields, Piles, Place};
use crate::kit::fields::ensure;

const PHASES: [(&str, Phase); 8] = [
    ("deal", Phase::Deal),
    ("offer", Phase::Offer),
    ("refused", Phase::Refused),
    ("turn", Phase::Turn),
    ("stock", Phase::Stock),
    ("discard", Phase::Discard),
    ("knocked", Phase::Knocked),
    ("void", Phase::Void),
];

impl GinRummy {
    pub(super) fn name_fields(&self, deal: &mut GinRummyDeal, fields: &mut DealFields<'_>) {
        fields.row("order", &mut deal.pile);
        fields.choice("phase", &mut deal.phase, &PHASES);
        fields.number("seat", &mut deal.seat, 0..=1);
        fields.card("taken", &mut deal.taken);
        fields.number("turns", &mut deal.turns, 0..=self.max_turns.into());
    }

    pub(super) fn check_position(
        &self,
        deal: &GinRummyDeal,
        piles: &Piles,
    ) -> Result<(), BadPosition> {
        check_order("order", &deal.pile, piles.cards(PILE))?;
        ensure((0..2).all(|seat| piles.score_of(seat) >= 0), "no score is below 0")?;
        if !matches!(deal.phase, Phase::Knocked | Phase::Void) {
            check_hidden(piles, (0..2).map(Place::hand))?;
            ensure(deal.turns < self.max_turns, "the deal is void after its last turn")?;
        }
        if deal.phase == Phase::Deal {
            ensure(*deal == GinRummyDeal::default(), "nothing is played during the deal")?;
            return check_dealing(piles, 2, &|_| self.hand.into());
        }
        let (hand, is_discarding) = (piles.cards(deal.hand()), deal.phase == Phase::Discard);
        for seat in 0..2 {
            let size = usize::from(self.hand) + usize::from(is_discarding && seat == deal.seat());
            let is_full = piles.count(Place::hand(seat)) == size;
            ensure(is_full, format_args!("seat {seat} must hold {size} cards"))?;
        }
        let is_held = deal.taken.is_none_or(|card| is_discarding && hand.contains(card));
        ensure(is_held, "the card taken is in the hand that is about to discard")?;
        ensure(deal.taken.is_some() || !deal.pile.is_empty(), "the pile has no card")?;
        let (stock, has_drawn) = (piles.count(Place::STOCK), is_discarding && deal.taken.is_none());
        let is_first_turn = deal.turns == 0 && deal.pile.len() == 1;
        ensure(stock >= DEAD_STOCK, "the last two cards of the stock are never drawn")?;
        match deal.phase {
            Phase::Offer => ensure(is_first_turn, "only the first card of the pile is offered"),
            Phase::Refused => {
                ensure(is_first_turn && deal.seat == 0, "seat 0 draws after two passes")
            }
            Phase::Knocked => {
                let may_knock = Self::deadwood(hand) <= self.knock_limit.into();
                ensure(may_knock, "the knocker has too much deadwood")
            }
            Phase::Void => {
                let has_run_out = stock == DEAD_STOCK || deal.turns == self.max_turns;
                ensure(has_run_out, "a deal is void only when the stock or the turns run out")
            }
            _ => ensure(stock > DEAD_STOCK || has_drawn, "the deal is void at two cards"),
        }
    }
}
