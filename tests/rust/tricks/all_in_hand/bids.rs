//! Spades and Oh Hell.

use super::*;
use parlour_tests::{assert_conflicts, refusal, sorted_moves};

/// Seat 1 takes the last trick.
fn last_trick(spec: &str, fields: &str) -> Match {
    played_out(&late(spec, &format!("hand=2C/AC/3C/4C seat=1 leader=1 {fields}")))
}

#[test]
fn spades_scores_bids_bags_and_nils() {
    for (fields, expected) in [
        ("bids=4,4,0,4 tricks=5,3,0,4", [141, 80]),
        ("bids=4,4,0,6 tricks=3,4,1,4", [-60, -100]),
        ("bids=0,1,0,1 tricks=1,5,0,6", [1, -70]),
        ("bids=4,4,0,4 tricks=5,3,0,4 bags=9,9", [41, 80]),
    ] {
        assert_eq!(scores(&last_trick("spades", fields)), expected.repeat(2), "{fields}");
    }
}

#[test]
fn bags_stay_with_their_side_in_the_next_deal() {
    let end = last_trick("spades(deals=2)", "bids=2,4,1,4 tricks=5,3,0,4 bags=9,3");
    assert_eq!(field(&end, "bags"), "1,3");
    // A position numbers the seats as in the first deal.
    assert_eq!(field(&after(&end, "AS"), "bags"), "3,1");
}

#[test]
fn partners_bid_thirteen_at_most() {
    let game = dealt("spades", ONE_SUIT_EACH, "bid:11 bid:13");
    assert_eq!(sorted_moves(&game), ["bid:0", "bid:1", "bid:2"]);
    assert_eq!(refusal(&game, "bid:3"), "bid_too_high");
    assert_eq!(refusal(&game, "bid:65535"), "bid_too_high");
}

#[test]
fn a_spade_is_led_only_after_one_has_been_played() {
    let hands = "3456789TJQKA...2 2.23456789TJQK.. .A.23456789TJQK. ..A.3456789TJQKA";
    let game = dealt("spades", hands, "bid:1 bid:1 bid:1 bid:1");
    assert_eq!(refusal(&game, "2S"), "suit_not_broken");
    assert_eq!(refusal(&after(&game, "AC 2C AD AH"), "2S"), "suit_not_broken");
    assert_eq!(after(&game, "AC 2C AD 3S").move_count(), 12);
}

#[test]
fn the_dealer_of_oh_hell_may_not_make_the_bids_add_up() {
    let game = dealt("oh_hell(tricks=2)", "AK... 2.2.. 3..2. ..A.", "");
    assert_eq!(field(&game, "trumps"), "H");
    assert_eq!(sorted_moves(&after(&game, "bid:1 bid:0")), ["bid:0", "bid:2"]);
    assert_eq!(refusal(&after(&game, "bid:1 bid:0"), "bid:1"), "bids_add_up");
    assert_eq!(after(&game, "bid:2 bid:1").move_count(), 3);
    assert_eq!(scores(&after(&game, "bid:1 bid:0 bid:2 AC 2C 3C KC 2D 2H")), [11, 10, 1]);
}

#[test]
fn oh_hell_has_a_card_fewer_in_each_deal_and_then_starts_again() {
    let (mut game, mut sizes) = (played("oh_hell(tricks=3,deals=5)", ""), Vec::new());
    while !game.is_over() {
        game.play_random().unwrap();
        if field(&game, "next") == "bid" && field(&game, "seat") == "0" {
            sizes.push(held(&game, "hand", 0).split(',').count());
        }
    }
    assert_eq!(sizes, [3, 2, 1, 3, 2]);
}

#[test]
fn oh_hell_needs_a_card_to_turn_up() {
    assert_eq!(played("oh_hell(tricks=17)", "").playout(1).unwrap().scores().len(), 3);
    assert_conflicts(&[("oh_hell(players=4,tricks=13,shrinks=false)", &["players", "tricks"])]);
    let error = Match::new("oh_hell(players=4,tricks=13)", 0).unwrap_err();
    assert!(error.to_string().contains("too few cards"), "{error}");
}
