//! A casual player marries when it can, leads cheap cards, takes rich tricks, and closes to win.

use super::state::{Phase, beating, card_points};
use super::{CLOSE, EXCHANGE, MARRY, Schnapsen, SchnapsenDeal, couple};
use crate::Seat;
use crate::kit::cards::{Card, Cards, Choice, Piles, Place};

impl Schnapsen {
    pub(super) fn weigh_moves(
        &self,
        deal: &SchnapsenDeal,
        piles: &Piles,
        seat: Seat,
        choice: &mut Choice<'_>,
    ) {
        let (hand, trumps) = (piles.cards(Place::hand(seat)), deal.trumps().cards());
        let played = (0..2).flat_map(|it| [Place::front(it), Place::aside(it)]);
        let known = hand | played.map(|place| piles.cards(place)).collect::<Cards>();
        let needed = f32::from(self.goal) - f32::from(self.points(deal, piles, seat).unwrap_or(0));
        let points = |card: Card| f32::from(card_points(card.alone()));
        let is_master = |card: Card| known.has_all(beating(card));
        let worth = |card: Card| {
            let is_married =
                hand.has_all(couple(card.suit())) && couple(card.suit()).contains(card);
            points(card) + 9.0 * f32::from(u8::from(trumps.contains(card)) + u8::from(is_married))
        };
        let led = piles.cards(Place::front(deal.leader())).first();
        if let Some(led) = led.filter(|_| deal.phase == Phase::Answer) {
            let taking = beating(led) | if trumps.contains(led) { Cards::NONE } else { trumps };
            return choice.by(&|mv| {
                let (card, trick) = (mv.card(), points(mv.card()) + points(led));
                0.005
                    * match taking.contains(card) {
                        true if trick >= needed => 100.0,
                        true => trick - worth(card),
                        false => -trick / 2.0 - worth(card),
                    }
            });
        }
        let sure = hand.iter().filter(|&card| is_master(card));
        let sure: f32 = sure.map(|card| points(card) + 3.0).sum();
        let has_control = (hand & trumps).iter().any(is_master) && (hand & trumps).len() > 1;
        choice.by(&|mv| match mv.word {
            EXCHANGE => 0.9,
            MARRY => 0.4 - 0.001 * points(mv.card()) + 0.005 * worth(mv.card()),
            CLOSE => (0.02 * (sure - needed) + if has_control { 0.0 } else { -0.4 }).min(0.3),
            _ if is_master(mv.card()) && !deal.is_open(piles) => 0.005 * worth(mv.card()),
            _ => -0.005 * worth(mv.card()),
        });
    }
}
