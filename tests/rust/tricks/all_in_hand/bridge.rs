use super::*;
use parlour::Turn;
use parlour_tests::{ending, refusal};

fn auction(calls: &str) -> Match {
    dealt("bridge", ONE_SUIT_EACH, calls)
}

/// What seat 0 scores for a contract in which it takes so many tricks.
fn score(vulnerable: &str, contract: &str, doubles: u8, tricks: u8) -> i32 {
    let last = match tricks {
        0 => "hand=2C/AC/3C/4C tricks=0,12,0,0 leader=1 seat=1".into(),
        1 => "hand=AC/2C/3C/4C tricks=0,12,0,0 leader=1 seat=1".into(),
        _ => format!("hand=AC/2C/3C/4C tricks={},{},0,0", tricks - 1, 13 - tricks),
    };
    let fields = format!("{last} contract={contract} doubles={doubles} declarer=0 exposed=hand_2");
    let all = scores(&played_out(&late(&format!("bridge(vulnerable={vulnerable})"), &fields)));
    assert_eq!(all, [all[0], -all[0], all[0], -all[0]]);
    all[0]
}

#[test]
fn there_are_36_first_calls_and_the_longest_auction_has_319() {
    let mut game = auction("");
    assert_eq!((game.turn(), game.move_count()), (Turn::Seat(0), 36));
    game = after(&game, "pass pass pass");
    for (level, strain) in (1..=7).flat_map(|level| "CDHSN".chars().map(move |it| (level, it))) {
        let calls = format!("bid:{level}{strain} pass pass double pass pass redouble pass pass");
        game = after(&game, &calls);
    }
    assert_eq!(game.legal_moves(), ["pass"]);
    game = after(&game, "pass");
    assert_eq!((game.plies() - 52, field(&game, "next")), (319, "play".into()));
    assert!(played_out(&game).information_state(0).is_ok());
}

#[test]
fn four_passes_end_the_deal() {
    let end = auction("pass pass pass pass");
    assert_eq!((scores(&end), ending(&end)), (vec![0; 4], (&[1; 4][..], "deals_played")));
}

#[test]
fn calls_out_of_place_are_refused() {
    for (calls, text, code) in [
        ("bid:1N", "bid:1S", "bid_too_low"),
        ("bid:1N", "bid:1NT", "bid_too_low"),
        ("", "double", "cannot_double"),
        ("bid:1N pass", "X", "cannot_double"),
        ("bid:1N X pass", "double", "cannot_double"),
        ("bid:1N", "redouble", "cannot_redouble"),
        ("bid:1N X pass", "XX", "cannot_redouble"),
        ("bid:1N X XX pass", "XX", "cannot_redouble"),
    ] {
        assert_eq!(refusal(&auction(calls), text), code, "{calls} {text}");
    }
    assert_eq!(field(&auction("bid:1N X XX bid:2C"), "doubles"), "0");
}

#[test]
fn the_first_to_bid_the_strain_declares_and_plays_the_dummy() {
    let game = auction("bid:1C bid:1H bid:2H pass bid:4H pass pass pass");
    assert_eq!((field(&game, "declarer"), game.turn()), ("2".into(), Turn::Seat(3)));
    assert_eq!(field(&game, "exposed"), "-");
    let game = after(&game, "AS");
    assert!(last_seen(&game, 1).starts_with("AS shows 0=2C,3C"));
    assert_eq!((game.turn(), &game.legal_moves()[0][..]), (Turn::Seat(2), "2C"));
    assert_eq!(refusal(&game, "2H"), "card_not_in_hand");
    assert_eq!(scores(&played_out(&game)), [510, -510, 510, -510]);
}

#[test]
fn contracts_score_as_in_duplicate() {
    for (contract, doubles, tricks, expected) in [
        ("3N", 0, 9, [400, 600]),
        ("7N", 2, 13, [2280, 2980]),
        ("7N", 2, 0, [-7000, -7600]),
        ("2C", 0, 10, [130, 130]),
        ("2S", 1, 9, [570, 870]),
        ("1N", 1, 7, [180, 180]),
        ("1C", 2, 8, [430, 630]),
        ("6H", 0, 13, [1010, 1460]),
        ("4S", 0, 7, [-150, -300]),
        ("4S", 1, 6, [-800, -1100]),
    ] {
        let found = ["none", "both"].map(|it| score(it, contract, doubles, tricks));
        assert_eq!(found, expected, "{contract}, {doubles} doubles, {tricks} tricks");
    }
    assert_eq!(["dealer", "other"].map(|it| score(it, "3N", 0, 9)), [600, 400]);
}
