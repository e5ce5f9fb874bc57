//! Variants, and what holds for every card.

use super::*;
use parlour::Game;
use parlour_tests::{assert_conflicts, refusal, sorted_moves, variant_of};

#[test]
fn whist_can_have_the_duties_to_trump_and_beat() {
    let fields = "hand=5C,2D/4C,KC/AD,2S/3C,3S trumps=S tricks=6,5,0,0";
    assert_eq!(after(&late("whist", fields), "5C").move_count(), 2);
    assert_eq!(refusal(&after(&late("whist(must_beat=true)", fields), "5C"), "4C"), "must_beat");
    assert_eq!(sorted_moves(&after(&late("whist(must_trump=true)", fields), "5C 4C")), ["2S"]);
}

#[test]
fn the_duty_to_beat_knows_the_jacks() {
    let spec = "whist(must_beat=true,jacks=all)";
    let game = late(spec, "hand=AS,JH/KS,JD/JS,JC/2S,3S trumps=S tricks=6,5,0,0");
    assert_eq!(sorted_moves(&after(&game, "AS")), ["JD"]);
    assert_eq!(sorted_moves(&after(&game, "JH")), ["JD", "KS"]);
    assert_eq!(sorted_moves(&after(&game, "JH KS")), ["JC", "JS"]);
}

#[test]
fn hearts_can_have_other_penalties() {
    let rules = "moon = false\npass_to = 'none'\npenalties = { S = 1, K = 5, KS = 10, 2S = 0 }";
    let variant = variant_of("hearts", rules).unwrap();
    assert_eq!(variant.to_toml().parse().as_ref(), Ok(&variant));
    let start = Match::open(variant.spec(), None, 0).unwrap();
    let end = played_out(&after(&start, &cards_of(ONE_SUIT_EACH).join(" ")));
    assert_eq!(scores(&end), [11 + 15 + 10, 0, 0, 0]);
    let error = variant_of("hearts", "penalties = { X = 1 }").unwrap_err();
    assert!(error.to_string().contains("is no suit, rank or card"), "{error}");
}

#[test]
fn rules_that_contradict_each_other_are_named() {
    assert_conflicts(&[
        ("whist(bidding=tricks)", &["bidding", "scoring"]),
        ("whist(trumps=named)", &["bidding", "trumps"]),
        ("whist(vulnerable=both)", &["bidding", "vulnerable"]),
        ("whist(players=3)", &["players", "partners"]),
        ("whist(tricks=14)", &["players", "tricks", "pack"]),
        ("whist(pass_to=right)", &["pass_cards", "pass_to"]),
        ("whist(moon=true)", &["scoring", "moon"]),
        ("whist(scoring=penalties)", &["scoring", "penalties"]),
        ("hearts(tricks=12)", &["lowest_leads", "tricks"]),
        ("hearts(jacks=bowers)", &["jacks", "trumps"]),
        ("hearts(held_back=none)", &["queen_breaks", "held_back"]),
        ("spades(uneven_bids=true)", &["uneven_bids", "partners"]),
        ("oh_hell(pass_cards=2)", &["pass_cards", "shrinks"]),
        ("bridge(tricks=12)", &["bidding", "tricks"]),
        ("skat(jacks=plain)", &["bidding", "jacks"]),
    ]);
}

#[test]
fn a_seats_utility_is_its_score_however_large() {
    for spec in SPECS {
        let (start, sign) = (played(spec, ""), if spec.starts_with("hearts") { -1 } else { 1 });
        for outcome in (0..2000).map(|seed| start.playout(seed).unwrap()) {
            for (seat, score) in outcome.scores().iter().enumerate() {
                assert_eq!(start.game().utility(&outcome, seat), f64::from(sign * score), "{spec}");
            }
        }
    }
}
