//! Resamples: every true log has one, it keeps to what the log proves, and all come evenly.

use super::{cards, field, from};
use parlour::kit::cards::{Cards, Rank};
use parlour::{Match, Seat};
use parlour_tests::{assert_even, played, rounds};
use std::collections::BTreeMap;

fn hand(game: &Match, seat: Seat) -> Cards {
    cards(field(game, "hand").split('/').nth(seat).unwrap())
}

fn twins(game: &Match, seat: Seat, count: u64) -> impl Iterator<Item = Match> {
    (0..count).map(move |seed| game.resample(seat, seed).unwrap())
}

/// Resamples for every seat after each `stride` plies of random games, and at their ends.
fn resample_throughout(spec: &str, games: usize, stride: usize) {
    for seed in 0..games * rounds() {
        let mut game = Match::new(spec, seed as u64).unwrap();
        while game.play_random().is_ok() {
            let is_due = (game.plies() + seed).is_multiple_of(stride) || game.is_over();
            for seat in (0..game.seats()).filter(|_| is_due) {
                let place = format!("{spec}, seed {seed}, ply {}, seat {seat}", game.plies());
                let twin = game.resample(seat, game.plies() as u64).expect(&place);
                assert_eq!(twin.log(Some(seat)), game.log(Some(seat)), "{place}");
            }
        }
    }
}

#[test]
fn go_fish_always_resamples() {
    resample_throughout("go_fish", 1, 1);
    resample_throughout("go_fish(players=3,ranks=6,hand=3)", 4, 1);
    resample_throughout("go_fish(players=6)", 2, 8);
}

#[test]
fn quartets_always_resamples() {
    resample_throughout("quartets", 1, 1);
    resample_throughout("quartets(players=6)", 2, 12);
}

#[test]
fn the_other_games_always_resample() {
    resample_throughout("goofspiel(players=3)", 4, 1);
    resample_throughout("gin_rummy", 3, 1);
    resample_throughout("gin_rummy(hand=4,deals=3)", 4, 1);
    resample_throughout("cribbage(target=61)", 4, 1);
}

/// How often each of `expected` positions comes up, which must be evenly.
fn assert_evenly(game: &Match, seat: Seat, expected: usize) {
    let mut counts = BTreeMap::new();
    twins(game, seat, 60 * expected as u64)
        .for_each(|it| *counts.entry(it.position()).or_insert(0) += 1);
    assert_eq!(counts.len(), expected, "{:?}", counts.keys());
    assert_even(counts.into_values(), &game.position());
}

#[test]
fn an_ask_proves_a_card_of_the_rank_and_a_failed_one_none() {
    let game = played("go_fish(players=3,ranks=4,hand=2)", "QC AC KC KD JC JD ask:1:Q AD");
    for twin in twins(&game, 2, 100) {
        let queens = |seat| (hand(&twin, seat) & Rank::QUEEN.cards()).len();
        assert!(queens(0) > 0 && queens(1) == 0, "{}", twin.position());
        assert!(!twin.history()[7].starts_with('Q'), "a queen would have been shown");
    }
}

#[test]
fn no_hand_hides_a_book() {
    let game = played("go_fish(ranks=3,hand_for_two=6)", "QC QD QH KC KD KH QS KS AC AD AH AS");
    assert_eq!(hand(&game, 1), cards("QS,KS"));
    let game = played("go_fish(ranks=3,hand_for_two=4)", "QC QD KC KD QH KH AC AD");
    assert_evenly(&game, 0, 70 - 1);
}

#[test]
fn an_ask_in_quartets_proves_that_the_asker_lacks_the_card() {
    // Seat 2 holds AH and AS. The king of spades is then with seat 1, and seat 0 has three of the
    // other five cards, which always include a king.
    assert_evenly(&played("quartets(ranks=2)", "KC KD AC KH KS AD AH AS ask:2:KS"), 2, 10);
}

#[test]
fn a_hidden_bid_is_any_card_not_yet_spent() {
    assert_evenly(&played("goofspiel(cards=5,players=3)", "2D 5C 4H 3S 3D AC AH"), 2, 16);
}

#[test]
fn a_card_that_was_taken_stays_in_the_hand() {
    let deal = "AC 2C 3C 7C 7D 7H 9S TS JS KD 2D 4D 6D 8D TD 2H 4H 6H 8H TH 5S";
    let game = played("gin_rummy", &format!("{deal} take KD draw QS 2D draw 5C JS"));
    let hands = Vec::from_iter(twins(&game, 1, 40).map(|twin| hand(&twin, 0)));
    assert_eq!(hands.into_iter().reduce(|all, it| all & it), Some(cards("5S")));
}

#[test]
fn a_go_proves_that_no_card_fits_and_a_turn_that_one_does() {
    let position = "hand=KC,7C,AC,3C/QD,9D,8D,6D crib=2S,4S/8S,QH starter=KS";
    let (game, low) = (from("cribbage", position, "KC QD 7C"), Cards::of_ranks(0b1_0000_0000_0111));
    assert!(twins(&game, 0, 100).all(|twin| !hand(&twin, 1).has_any(low)));
    assert!(twins(&game, 1, 100).all(|twin| hand(&twin, 0).has_any(low)));
    let resumed = parlour_tests::at("cribbage", &game.position());
    assert!(twins(&resumed, 0, 100).all(|twin| !hand(&twin, 1).has_any(low)));
}
