//! The fields of a position, and what makes sense.

use super::state::{Phase, TURNED};
use super::{Schnapsen, SchnapsenDeal};
use crate::BadPosition;
use crate::kit::cards::{DealFields, Piles, Place};
use crate::kit::fields::ensure;

const PHASES: [(&str, Phase); 5] = [
    ("deal", Phase::Deal),
    ("lead", Phase::Lead),
    ("answer", Phase::Answer),
    ("draw", Phase::Draw),
    ("end", Phase::Ended),
];

impl SchnapsenDeal {
    pub(super) fn fields(&mut self, fields: &mut DealFields<'_>) {
        fields.choice("next", &mut self.phase, &PHASES);
        fields.number("leader", &mut self.leader, 0..=1);
        fields.suit("trumps", &mut self.trumps);
        fields.optional_numbers("marriages", &mut self.marriages, 0..=1);
        fields.optional("closer", &mut self.closer, 0..=1);
        fields.optional("points_at_closing", &mut self.points_at_closing, 0..=120);
    }
}

impl Schnapsen {
    pub(super) fn check_position(
        &self,
        deal: &SchnapsenDeal,
        piles: &Piles,
    ) -> Result<(), BadPosition> {
        let seats = [deal.leader(), 1 - deal.leader()];
        let [hands, played, won] = [Place::hand, Place::front, Place::aside]
            .map(|place| seats.map(|seat| piles.count(place(seat))));
        let (full, stock, turned) =
            (self.hand.into(), piles.count(Place::STOCK), piles.cards(TURNED));
        if deal.phase == Phase::Deal {
            ensure(piles.is_dealt_in_turn(2, &|_| full), "the hands are dealt in turn")?;
            let is_bare = played == [0; 2] && won == [0; 2] && turned.is_empty();
            return ensure(
                is_bare && *deal == SchnapsenDeal::default(),
                "nothing happens before the deal",
            );
        }
        ensure(deal.trumps.is_some(), "a deal has trumps")?;
        ensure(
            turned.len() <= 1 && deal.trumps().cards().has_all(turned),
            "one trump is turned up",
        )?;
        ensure(stock == 0 || !turned.is_empty(), "the turned card is drawn last")?;
        ensure(won[0] % 2 == 0 && won[1] % 2 == 0, "a trick has two cards")?;
        ensure(deal.closer.is_some() || deal.points_at_closing.is_none(), "nobody has closed")?;
        let is_open = deal.is_open(piles);
        let fits = |held: usize| if is_open { held == full } else { (1..=full).contains(&held) };
        let is_sound = match deal.phase {
            Phase::Lead => {
                hands[0] == hands[1] && fits(hands[0]) && [[0; 2], [1; 2]].contains(&played)
            }
            Phase::Answer => hands[0] + 1 == hands[1] && fits(hands[1]) && played == [1, 0],
            Phase::Draw => {
                let has_drawn = hands[0] == full || hands[0] + 1 == full;
                is_open && has_drawn && hands[1] + 1 == full && played == [1; 2]
            }
            Phase::Deal | Phase::Ended => return Ok(()),
        };
        ensure(is_sound, "the numbers of cards in hand and played do not suit the next step")?;
        ensure(
            !seats.iter().any(|&seat| self.has_won(deal, piles, seat)),
            "a seat has reached the goal",
        )
    }
}
