//! The covered dice of Oklahoma, Blind Cow, Liar's Dice and Mia.

use super::scripted;
use parlour::Match;
use parlour_tests::{assert_resamples_from_public_states, at};
use std::collections::BTreeMap;

#[test]
fn only_the_thrower_sees_under_the_cup() {
    for (spec, one, other) in [
        ("oklahoma", "1 claim:4", "4 claim:4"),
        ("oklahoma", "1", "4"),
        ("blind_cow", "6-2", "2-1"),
        ("liars_dice", "66421", "33333"),
        ("liars_dice", "66421 55421 bid:2x4", "33333 55421 bid:2x4"),
        ("mia", "4-2 claim:21", "2-1 claim:21"),
    ] {
        let views =
            |viewer| [one, other].map(|script| scripted(spec, script).view(viewer).unwrap());
        let look_alike = |viewer| views(viewer)[0] == views(viewer)[1];
        assert_eq!([Some(0), Some(1), None].map(look_alike), [false, true, true], "{spec}");
    }
}

#[test]
fn the_log_holds_what_the_rules_uncover() {
    let log = |spec, script| scripted(spec, script).log(None).unwrap().join(", ");
    assert_eq!(log("oklahoma", "3 claim:4 doubt"), "?, claim:4, doubt shows 3");
    assert_eq!(log("oklahoma", "3 claim:4 accept 5"), "?, claim:4, accept, 5");
    assert_eq!(log("blind_cow", "4-3 6-2 under"), "4-3, ?, under shows 6-2");
    assert_eq!(
        log("liars_dice(dice=2)", "6-2 3-3 bid:2x3 doubt"),
        "?, ?, bid:2x3, doubt shows 6-2 3-3"
    );
    let script = "4-2 claim:43 accept 6-1 claim:51 doubt";
    assert_eq!(log("mia", script), "?, claim:43, accept, ?, claim:51, doubt shows 6-1");
    assert_eq!(scripted("oklahoma", "3 claim:4 doubt").view(None).unwrap().scene.dice[0].face, 3);
}

/// How often each first ply turns up in seat 1's resamples.
fn first_plies(game: &Match, samples: u64) -> BTreeMap<String, u32> {
    let mut counts = BTreeMap::new();
    for seed in 0..samples {
        *counts.entry(game.resample(1, seed).unwrap().history().remove(0)).or_insert(0) += 1;
    }
    counts
}

#[test]
fn resamples_have_the_odds_of_the_dice() {
    let faces = first_plies(&scripted("oklahoma", "3 claim:4 accept 5 2 claim:2 doubt"), 1200);
    assert!(faces.len() == 6 && faces.values().all(|count| count.abs_diff(200) < 50), "{faces:?}");

    let throws = first_plies(&scripted("blind_cow", "6-2"), 6000);
    let mut chances = scripted("blind_cow", "").chances();
    chances.retain(|(throw, _)| !["6-1", "5-2", "4-3"].contains(&throw.as_str()));
    assert_eq!(throws.len(), chances.len());
    for (throw, weight) in chances {
        assert!(throws[&throw].abs_diff(200 * weight) < 70, "{throws:?}");
    }
}

#[test]
fn a_die_that_is_covered_at_the_start_stays_secret_until_it_is_shown() {
    let start = |face| format!("seat=1 next=choose covered={face} claim=4 duels=0 tokens=5,5");
    let resampled = |game: &Match, seat, seed| game.resample(seat, seed).unwrap().start_position();
    let (mut game, other) = (at("oklahoma", &start(2)), at("oklahoma", &start(5)));
    assert!((0..20).all(|seed| resampled(&game, 1, seed) == resampled(&other, 1, seed)));
    assert!((0..20).any(|seed| resampled(&game, 1, seed) != resampled(&game, 1, 0)));
    assert!((0..20).all(|seed| resampled(&game, 0, seed) == Some(start(2))));
    game.play("doubt").unwrap();
    assert!((0..20).all(|seed| resampled(&game, 1, seed) == Some(start(2))));
}

#[test]
fn nothing_is_hidden_once_the_cup_is_lifted_or_cleared() {
    for spec in [
        "oklahoma",
        "oklahoma(players=4)",
        "blind_cow",
        "blind_cow(players=3)",
        "liars_dice(players=3,knockout=true)",
        "mia(players=4)",
    ] {
        let start = scripted(spec, "");
        assert!(assert_resamples_from_public_states(&start) >= 5, "{spec}");
    }
}

#[test]
fn a_cup_that_was_never_lifted_is_resampled_at_the_odds_of_its_dice() {
    for (spec, script, orders) in [
        ("liars_dice(dice=3)", "6-6-6 4-2-1 bid:3x6 bid:4x6", 216),
        ("mia", "2-1 claim:66 accept 4-2 claim:21 doubt", 36),
    ] {
        let throws = first_plies(&scripted(spec, script), 40 * orders);
        let chances = scripted(spec, "").chances();
        assert_eq!(throws.len(), chances.len(), "{spec}");
        let misfit = |(throw, weight): &(String, u32)| {
            f64::from(throws[throw].abs_diff(40 * weight).pow(2)) / f64::from(40 * weight)
        };
        // Chi-squared is about as large as the number of results.
        let chi_squared: f64 = chances.iter().map(misfit).sum();
        assert!(chi_squared < 2.0 * chances.len() as f64, "{spec}: {chi_squared}");
    }
}

#[test]
fn a_resample_keeps_the_dice_that_a_doubt_has_shown() {
    let spec = "liars_dice(players=3,dice=2,knockout=true)";
    let game = scripted(spec, "6-1 4-2 5-5 bid:6x3 doubt | 3 2-2 6-4 bid:1x2");
    let twins: Vec<_> = (0..20).map(|seed| game.resample(1, seed).unwrap().history()).collect();
    for (ply, text) in game.history().iter().enumerate() {
        assert_eq!(twins.iter().all(|twin| twin[ply] == *text), ![5, 7].contains(&ply), "{text}");
    }

    let start = "seat=1 next=choose bid=2x5 lifted=no cups=6,2/4,1";
    let mut game = at("liars_dice(dice=2)", start);
    let resampled = |game: &Match, seed| game.resample(1, seed).unwrap().start_position().unwrap();
    assert!((0..20).all(|seed| resampled(&game, seed).ends_with("/4,1")));
    assert!((0..20).any(|seed| resampled(&game, seed) != start));
    game.play("doubt").unwrap();
    assert!((0..20).all(|seed| resampled(&game, seed) == start));
}

#[test]
fn the_longest_game_fits_its_information_state() {
    for spec in ["liars_dice", "liars_dice(players=3,dice=2,knockout=true)", "mia(lives=2)"] {
        let mut game = scripted(spec, "");
        // The lowest bid is always listed first, and an acceptance last.
        while !game.is_over() {
            let index = game.legal_moves().iter().position(|text| text == "accept");
            game.play_index(index.unwrap_or(0)).unwrap();
        }
        let marks = game.information_state(0).unwrap().iter().sum::<f32>();
        assert!(marks > game.plies() as f32 && game.plies() > 60, "{spec}");
    }
}
