//! The fields of a position, and what makes sense.

use super::{Phase, Sedma, SedmaDeal};
use crate::BadPosition;
use crate::kit::cards::{DealFields, Piles, Place};
use crate::kit::fields::ensure;
use alloc::vec::Vec;

const PHASES: [(&str, Phase); 5] = [
    ("deal", Phase::Deal),
    ("lead", Phase::Lead),
    ("play", Phase::Play),
    ("draw", Phase::Draw),
    ("end", Phase::Ended),
];

impl Sedma {
    pub(super) fn name_fields(&self, deal: &mut SedmaDeal, fields: &mut DealFields<'_>) {
        fields.choice("next", &mut deal.phase, &PHASES);
        fields.number("leader", &mut deal.leader, 0..=self.seats as i32 - 1);
        deal.holder = if deal.phase == Phase::Play { deal.holder } else { deal.leader };
        fields.number("holder", &mut deal.holder, 0..=self.seats as i32 - 1);
        fields.card("led", &mut deal.led);
    }

    pub(super) fn check_position(
        &self,
        deal: &SedmaDeal,
        piles: &Piles,
    ) -> Result<(), BadPosition> {
        let [hands, played, won] = [Place::hand, Place::front, Place::aside].map(|place| {
            self.round_from(deal.leader).map(|seat| piles.count(place(seat))).collect::<Vec<_>>()
        });
        let (full, stock, last) = (self.hand.into(), piles.count(Place::STOCK), self.seats - 1);
        let goes_round =
            |counts: &[usize]| counts.is_sorted_by(|a, b| a >= b) && counts[0] <= counts[last] + 1;
        let are_equal = |counts: &[usize]| counts.iter().all(|&count| count == counts[0]);
        let has_led =
            deal.led.is_some_and(|led| piles.cards(Place::front(deal.leader.into())).contains(led));
        let is_taken = deal.led.is_none() && deal.holder == deal.leader;
        ensure(
            if deal.phase == Phase::Play { has_led } else { is_taken },
            "a trick in play has a lead",
        )?;
        ensure(
            won.iter().all(|cards| cards % self.seats == 0),
            "a trick has as many cards of each seat",
        )?;
        let is_enough = |held: usize| held == full || stock == 0 && (1..full).contains(&held);
        let is_sound = match deal.phase {
            Phase::Deal => {
                let is_bare =
                    deal.leader == 0 && played.iter().chain(&won).all(|&count| count == 0);
                piles.is_dealt_in_turn(self.seats, &|_| full) && is_bare && hands[last] < full
            }
            Phase::Lead => are_equal(&hands) && is_enough(hands[0]) && are_equal(&played),
            Phase::Play => {
                let had: Vec<_> =
                    hands.iter().zip(&played).map(|(held, played)| held + played).collect();
                goes_round(&played) && are_equal(&had) && is_enough(had[0]) && hands[last] > 0
            }
            Phase::Draw => goes_round(&hands) && hands[last] < full && are_equal(&played),
            Phase::Ended => stock == 0 && hands.iter().all(|&held| held == 0),
        };
        ensure(is_sound, "the numbers of cards in hand and played do not suit the next step")
    }
}
