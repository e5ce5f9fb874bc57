//! Mariáš: trumps from the longest suit, a talon that makes voids, and stakes raised on strength.

use super::super::auction::marias::{COUPLES, SHARP};
use super::super::order::Order;
use super::super::score::marias::{Contract, Game, Stake};
use super::super::state::Moment;
use super::super::words::{BLIND, DISCARD, DOUBLE, GAME, PLAY, TAKE, TRUMP};
use super::hands::{count, exposed_cards, side_tricks, superiors, voids};
use crate::kit::cards::{Card, Cards, Choice, Suit};

/// The strength with which a declarer is as likely to win as to lose.
const EVEN: f32 = 6.0;

pub fn weigh(contract: &Contract, at: Moment<'_>, choice: &mut Choice<'_>) {
    let hand = at.hand();
    // Only seat 0 knows the chosen card, and only it plays a suit game.
    let chosen = if at.play.turn == 0 { at.piles.noted() } else { Cards::NONE };
    let trumps = contract.trumps.or(chosen.first().map(Card::suit));
    let promise = |game: Game, kept: Cards| match game {
        Game::Suit => 0.1 * (strength(kept, trumps) - EVEN),
        Game::Betl => 1.0 - 1.2 * exposed_cards(kept),
        Game::Durch => 2.0 - 2.0 * losers(kept),
    };
    let games = &Game::ALL[contract.game.map_or(0, |game| game as usize + 1)..];
    choice.by(&|mv| match mv.word {
        TRUMP => {
            let suit = mv.card().suit();
            let lower = (hand & suit.cards()).count_before(mv.card());
            0.6 * strength(hand & suit.cards(), Some(suit)) - lower as f32
        }
        BLIND => 0.8,
        DISCARD => {
            let is_open = |&&game: &&Game| game != Game::Suit || !mv.cards.has_any(SHARP | chosen);
            let promises = games.iter().filter(is_open).map(|&it| promise(it, hand - mv.cards));
            3.0 * promises.fold(f32::MIN, f32::max)
        }
        GAME => promise(Game::ALL[usize::from(mv.argument)], hand),
        // The talon lets the two worst cards go, but brings two others.
        TAKE => games.iter().map(|&game| promise(game, hand)).fold(f32::MIN, f32::max) + 0.2,
        PLAY => {
            let announced = Contract { announced: mv.argument as u8, ..*contract };
            let stakes = [Stake::Seven, Stake::Hundred].into_iter();
            stakes.filter(|&it| announced.has(it)).map(|it| edge(contract, it, hand, true)).sum()
        }
        DOUBLE => {
            let stake = Stake::ALL[usize::from(mv.argument)];
            let edge = edge(contract, stake, hand, at.play.turn == contract.declarer);
            edge - 0.7 * f32::from(contract.doubles[stake as usize])
        }
        _ => 0.0,
    });
}

/// About the tricks of a hand in a suit game, where ten points of a marriage count as half of one.
fn strength(hand: Cards, trumps: Option<Suit>) -> f32 {
    let trumps = trumps.map_or(Cards::NONE, Suit::cards);
    let couples = Suit::ALL.into_iter().map(|suit| suit.cards() & COUPLES);
    let married: Cards = couples.filter(|&couple| hand.has_all(couple)).collect();
    let in_trumps = count(hand & trumps) + 0.5 * count(hand & trumps & SHARP);
    let in_marriages = 0.5 * (count(married) + count(married & trumps));
    in_trumps + in_marriages + side_tricks(hand - trumps) + 0.3 * (voids(hand | trumps) - 1.0)
}

/// The cards that are not sure to win, when each suit is led from the top.
fn losers(hand: Cards) -> f32 {
    let is_loser = |card: &Card| {
        let (card, out) = (card.alone(), Cards::SHORT_PACK - hand);
        let drawn = superiors(&Order::PLAIN, card, hand).len();
        !superiors(&Order::PLAIN, card, out).is_empty()
            && drawn < (out & Order::PLAIN.suit_of(card)).len()
    };
    hand.iter().filter(is_loser).count() as f32
}

/// How far a hand is above what it takes to raise a stake.
fn edge(contract: &Contract, stake: Stake, hand: Cards, is_declarer: bool) -> f32 {
    let trumps = contract.trumps.map_or(Cards::NONE, Suit::cards);
    let (length, strength) = (count(hand & trumps), strength(hand, contract.trumps));
    let has_couple = hand.has_all(trumps & COUPLES);
    match (contract.game, stake, is_declarer) {
        (Some(Game::Betl), _, true) => 0.8 - 2.0 * exposed_cards(hand),
        (Some(Game::Durch), _, true) => 2.0 - 3.0 * losers(hand),
        (Some(Game::Betl | Game::Durch), _, false) => -1.0,
        (_, Stake::Game, true) => 0.5 * (strength - EVEN - 1.0),
        (_, Stake::Game, false) => 0.9 * (strength - EVEN + 1.4),
        (_, Stake::Seven, true) => 0.8 * (length - 4.7) + 0.2 * side_tricks(hand - trumps),
        (_, Stake::Seven, false) => 0.8 * (length - 3.3),
        (_, Stake::Hundred, true) => 0.6 * (strength - if has_couple { 9.8 } else { 11.0 }),
        (_, Stake::Hundred, false) => 0.6 * (strength - 4.0),
    }
}
