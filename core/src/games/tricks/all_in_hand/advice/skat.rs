//! Skat: a seat bids up to the value of the best game that its trumps and aces can carry.

use super::super::auction::skat::Skat;
use super::super::order::Order;
use super::super::score::skat::{Game, Played};
use super::super::state::{Moment, Phase};
use super::super::words::{GAME, PASS};
use super::hands::{count, exposed_cards, side_tricks, voids};
use crate::kit::cards::{Cards, Choice, Rank};

/// The four suits, grand, null and open null.
const PLAIN_GAMES: [Game; 7] = [Game(0), Game(4), Game(8), Game(12), Game(16), Game(20), Game(21)];
/// The strength of five trumps with two jacks, and an ace beside them.
const PLAYABLE: f32 = 7.0;
/// What the skat is likely to add.
const SKAT: f32 = 1.5;
const OVERBID: f32 = 5.0;

pub fn weigh(auction: &Skat, at: Moment<'_>, choice: &mut Choice<'_>) {
    let hand = at.hand();
    let bid =
        if at.play.phase == Phase::Bid { auction.bid_due(at.play.turn) } else { auction.bid() };
    let merit = |game: Game, kept: Cards, is_hand: bool| {
        let order = Order::new(at.rules, game.trumps());
        let tricks = if game.is_null() { 0 } else { 5 };
        let won = Played { is_hand, bid: 0, cards: hand, points: 61, tricks };
        let is_overbid = game.score(&order, &won) < bid.into();
        strength(game, &order, kept) - if is_overbid { OVERBID } else { 0.0 }
    };
    let best = |kept| {
        let merits = PLAIN_GAMES.into_iter().map(|game| (game, merit(game, kept, false)));
        merits.fold((Game(0), f32::MIN), |best, it| if it.1 > best.1 { it } else { best })
    };
    match at.play.phase {
        Phase::Bid => {
            let spare = best(hand).1 - PLAYABLE;
            choice.by(&|mv| if mv.word == PASS { 0.0 } else { 0.8 * spare + 0.1 });
        }
        Phase::Discard => {
            let (likely, is_real) = (best(hand).0, choice.is_real());
            let order = Order::new(at.rules, likely.trumps());
            choice.by(&|mv| {
                let kept = hand - mv.cards;
                let merit = if is_real { best(kept).1 } else { strength(likely, &order, kept) };
                0.5 * merit + 0.015 * f32::from(at.rules.points().of(mv.cards))
            });
        }
        _ => choice.by(&|mv| {
            let (game, is_hand) = (Game(mv.argument as u8), !auction.has_taken);
            let announced = if game.is_null() { 0.0 } else { f32::from(game.announcements()) };
            match (mv.word, is_hand) {
                (GAME, false) => 0.6 * merit(game, hand, false),
                (GAME, true) => 0.6 * (merit(game, hand, true) - 1.5 * announced),
                // A hand that is strong enough without the skat may leave it.
                _ => 0.6 * (best(hand).1 + 2.0 * SKAT).min(PLAYABLE + 2.0 * SKAT),
            }
        }),
    }
}

/// About the tricks that a hand is good for, with something for jacks and voids.
fn strength(game: Game, order: &Order, hand: Cards) -> f32 {
    if game.is_null() {
        let (safe, each) = if game.is_open() { (9.6, 6.0) } else { (9.0, 1.6) };
        return safe - each * exposed_cards(hand);
    }
    let (jacks, plain) = (count(hand & Rank::JACK.cards()), hand - order.trumps);
    let has_best = count(hand & order.highest(order.trumps));
    match game.trumps() {
        Some(_) => {
            let trumps = count(hand & order.trumps) + 0.35 * jacks + 0.2 * has_best;
            trumps + side_tricks(plain) + 0.4 * (voids(plain) - 1.0)
        }
        None => 1.2 * jacks + 0.4 * has_best + 1.1 * side_tricks(plain),
    }
}
