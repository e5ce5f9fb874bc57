//! What a seat sees, and the deals that it cannot tell apart.

use super::{SPECS, play_on};
use parlour::Match;
use parlour_tests::{assert_even, at, played, rounds};
use std::collections::BTreeMap;

#[test]
fn every_seat_can_resample_at_every_ply() {
    for spec in SPECS {
        for seed in 0..10 * rounds() as u64 {
            let mut game = Match::new(spec, seed).unwrap();
            // The same deals from a position in their midst.
            let mut late: Option<Match> = None;
            while !game.is_over() {
                let text = play_on(&mut game);
                if let Some(late) = &mut late {
                    late.play(&text).unwrap();
                } else if game.plies() > seed as usize % 10 * game.seats() {
                    late = Some(at(spec, &game.position()));
                }
                for game in late.iter().chain([&game]) {
                    for seat in 0..game.seats() {
                        let twin = game.resample(seat, seed).unwrap();
                        let seen = |it: &Match| (it.log(Some(seat)), it.view(Some(seat)));
                        assert!(seen(&twin) == seen(game), "{spec}: {:?}", game.history());
                        at(spec, &twin.position());
                    }
                }
            }
        }
    }
}

/// How often a field of the position has each value in the resamples of a seat.
fn tally(game: &Match, seat: usize, field: &str, samples: u64) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for seed in 0..samples {
        let position = game.resample(seat, seed).unwrap().position();
        let value = position.split(' ').find_map(|it| it.strip_prefix(field)?.strip_prefix('='));
        *counts.entry(value.unwrap().into()).or_default() += 1;
    }
    counts
}

#[test]
fn only_the_hands_of_a_showdown_are_seen() {
    let game = played("kuhn_poker(players=3)", "KS QS JS raise fold call");
    assert_eq!(game.log(None).unwrap(), ["?", "?", "?", "raise", "fold", "call shows 0=KS;2=JS"]);
    let hands = tally(&game, 0, "hand", 400);
    assert_eq!(Vec::from_iter(hands.keys()), ["KS/QS/JS", "KS/TS/JS"]);
    assert_even(hands.into_values(), "the folded hand");

    let game = played("leduc_poker", "KS QS check check JH raise fold");
    assert_eq!(game.log(Some(1)).unwrap(), ["?", "QS", "check", "check", "JH", "raise", "fold"]);
    let hands = tally(&game, 1, "hand", 800);
    assert_eq!(Vec::from_iter(hands.keys()), ["JS/QS", "KH/QS", "KS/QS", "QH/QS"]);
    assert_even(hands.into_values(), "the hand that won unseen");
}

#[test]
fn the_house_that_plays_on_has_no_21() {
    let game = played("blackjack", "5S 6S AD 7D");
    assert_eq!(game.log(Some(0)).unwrap(), ["5S", "6S", "AD", "? shows -"]);
    for game in [at("blackjack", &game.position()), game] {
        let holes = tally(&game, 0, "hole", 3000);
        assert!(holes.len() == 33 && !holes.keys().any(|it| it.starts_with(['T', 'J', 'Q', 'K'])));
        assert_even(holes.into_values(), "the hole beside an ace");
    }
    let holes = tally(&played("blackjack", "5S 6S KD 7D"), 0, "hole", 3000);
    assert!(holes.len() == 45 && !holes.keys().any(|card| card.starts_with('A')));
}

#[test]
fn the_hole_is_any_copy_that_has_not_been_seen_before_or_since() {
    let (spec, draws) = ("blackjack(decks=2)", ["hit", "2C", "hit", "2C", "hit", "3C"]);
    let begun = played(spec, "2D 2H 3D 7D");
    for mut game in [at(spec, &begun.position()), begun] {
        draws.iter().for_each(|text| game.play(text).unwrap());
        let holes = tally(&game, 0, "hole", 10_000);
        assert!(holes.len() == 51 && !holes.contains_key("2C"));
        let is_half_gone = |card: &str| ["2D", "2H", "3C", "3D"].contains(&card);
        let (single, double): (Vec<_>, Vec<_>) = holes.iter().partition(|it| is_half_gone(it.0));
        let two_singles = single.chunks(2).map(|pair| pair[0].1 + pair[1].1);
        assert_even(double.iter().map(|it| *it.1).chain(two_singles), "the hole by its copies");
    }
}

#[test]
fn a_hidden_hand_of_oko_bere_is_below_21() {
    let points = |card: &str| match &card[..1] {
        "J" | "Q" => 1,
        "K" => 2,
        "T" => 10,
        "A" => 11,
        digit => digit.parse().unwrap(),
    };
    let game = played("oko_bere", "7C 8C hit 9C stand");
    for game in [at("oko_bere", &game.position()), game] {
        let hands = tally(&game, 1, "hand", 8000);
        // Of the 465 pairs, 6 are two aces and 16 an ace and a ten.
        assert_eq!(hands.len(), 465 - 22);
        let total = |hand: &String| hand.split([',', '/']).take(2).map(points).sum::<u8>();
        assert_eq!(hands.keys().map(total).max(), Some(20));
        assert_even(hands.into_values(), "two hidden cards");
    }
}

#[test]
fn long_hidden_hands_of_oko_bere_are_resampled() {
    let hand = |a, b, c| format!("hit {a} hit {b} hit {c} stand ");
    let hands = [hand("JC", "JD", "JH"), hand("JS", "QC", "QD"), hand("QH", "QS", "KC")].concat();
    let moves = format!("7C 7D 7H 7S 8C AS {hands} hit KD hit KH stand hit KS hit 8D stand");
    let game = played("oko_bere(players=6)", &moves);
    for seed in 0..20 {
        let twin = game.resample(5, seed).unwrap();
        assert_eq!(twin.log(Some(5)), game.log(Some(5)));
        assert_ne!(twin.position(), game.position());
    }
}
