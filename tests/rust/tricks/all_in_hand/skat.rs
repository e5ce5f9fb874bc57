use super::*;
use parlour::Turn;
use parlour_tests::{ending, refusal, sorted_moves};

const HANDS: &str = "JATK9.A.7.JAT Q8.JTK.AT.KQ9 7.Q98.JKQ9.87 .7.8.";
const FOREHAND: &str = "pass pass bid:18";
const TWO_MATADORS: &str = "JC,JS,7C,8C,9C,QC,7S,8S,9S";

/// What seat 0 scores after it has played `cards`, and in the end has these points and tricks.
fn score(fields: &str, cards: &str, skat: &str, points: u8, tricks: u8) -> i32 {
    let in_play = if skat.contains('J') { 118 } else { 120 };
    let last = match tricks {
        9.. => format!("hand=9D/8D/7D tricks={},{},0", tricks - 1, 10 - tricks),
        _ => format!("hand=7D/8D/9D tricks={tricks},{},0 leader=1 seat=1", 9 - tricks),
    };
    let points = format!("points={points},{},0", in_play - points);
    let fields = format!("{last} {points} skat={skat} declarer=0 declarer_played={cards} {fields}");
    let all = scores(&played_out(&late("skat", &fields)));
    assert_eq!(all[1..], [0, 0]);
    all[0]
}

#[test]
fn there_are_63_values_up_to_264() {
    let (mut game, mut values) = (dealt("skat", HANDS, ""), Vec::new());
    while let [bid, _] = &sorted_moves(&game)[..] {
        values.push(bid["bid:".len()..].parse::<u16>().unwrap());
        game = after(&game, &format!("{bid} hold"));
    }
    assert_eq!(values[..12], [18, 20, 22, 23, 24, 27, 30, 33, 35, 36, 40, 44]);
    assert_eq!((values.len(), values[62], game.legal_moves()), (63, 264, vec!["pass".into()]));
    let end = played_out(&after(&game, "pass pass take discard:7D,8H game:D"));
    assert_eq!(scores(&end), [-540, 0, 0]);
    assert!(end.information_state(1).is_ok());
}

#[test]
fn the_seat_that_is_left_declares() {
    for (calls, declarer) in [
        (FOREHAND, 0),
        ("bid:18 hold pass pass", 0),
        ("bid:18 pass pass", 1),
        ("bid:18 pass bid:20 hold pass", 1),
        ("bid:18 pass bid:20 pass", 2),
        ("pass bid:18 pass", 2),
    ] {
        let game = dealt("skat", HANDS, calls);
        assert_eq!((game.turn(), field(&game, "next")), (Turn::Seat(declarer), "take".into()));
    }
    let end = dealt("skat", HANDS, "pass pass pass");
    assert_eq!((scores(&end), ending(&end).0), (vec![0; 3], &[1; 3][..]));
}

#[test]
fn calls_out_of_place_are_refused() {
    let to_24 = "pass bid:18 hold bid:20 hold bid:22 hold bid:23 hold bid:24 hold pass";
    let taken = after(&dealt("skat", HANDS, to_24), "take discard:7H,8H");
    assert_eq!(refusal(&dealt("skat", HANDS, ""), "bid:20"), "must_bid_next");
    assert_eq!(refusal(&dealt("skat", HANDS, "bid:18"), "bid:20"), "must_answer");
    assert_eq!(refusal(&taken, "game:null"), "null_below_bid");
    assert_eq!(refusal(&taken, "game:C,schneider"), "only_from_hand");
    assert_eq!((dealt("skat", HANDS, to_24).move_count(), taken.move_count()), (23, 6));
}

#[test]
fn only_the_declarer_sees_the_skat_and_all_see_an_open_hand() {
    let taken = after(&dealt("skat", HANDS, FOREHAND), "take");
    assert_eq!([0, 1].map(|seat| last_seen(&taken, seat)), ["take shows 7D,8H", "take"]);
    assert_eq!(taken.move_count(), 66);
    for game in ["game:grand,open", "game:null,open"] {
        assert_eq!(field(&after(&dealt("skat", HANDS, FOREHAND), game), "exposed"), "hand_0");
    }
}

#[test]
fn jacks_are_trumps_and_tens_are_high_except_in_null() {
    let start = dealt("skat", HANDS, FOREHAND);
    let grand = after(&start, "game:grand");
    assert_eq!(sorted_moves(&after(&grand, "JS")), ["JD"]);
    assert_eq!(sorted_moves(&after(&grand, "AD")), ["KD", "TD"]);
    assert_eq!(after(&grand, "TS KS 8S").turn(), Turn::Seat(0));
    assert_eq!(after(&start, "game:C 9C JD JH").turn(), Turn::Seat(2));
    assert_eq!(after(&start, "game:C JS JD JH").turn(), Turn::Seat(0));
    assert_eq!(after(&start, "game:null JS QS 8S").turn(), Turn::Seat(1));
}

#[test]
fn null_is_lost_with_the_first_trick_and_has_fixed_values() {
    let start = dealt("skat", HANDS, FOREHAND);
    for (calls, value) in [
        ("take discard:7D,8H game:null", 23),
        ("game:null", 35),
        ("take discard:7D,8H game:null,open", 46),
        ("game:null,open", 59),
    ] {
        assert_eq!(scores(&after(&after(&start, calls), "AC 8C 7C")), [-2 * value, 0, 0]);
    }
    assert_eq!(score("game=null bid=18 taken=yes", TWO_MATADORS, "7H,8H", 0, 0), 23);
}

#[test]
fn a_game_is_worth_its_base_times_its_levels() {
    for (fields, points, tricks, expected) in [
        ("game=C bid=18 taken=yes", 61, 5, 36),
        ("game=C bid=40 taken=yes", 61, 5, -96),
        ("game=C bid=18 taken=yes", 60, 5, -72),
        ("game=C bid=18 taken=yes", 31, 5, -72),
        ("game=C bid=18 taken=yes", 30, 5, -96),
        ("game=C bid=18 taken=yes", 0, 0, -120),
        ("game=C bid=40 taken=yes", 90, 5, 48),
        ("game=grand bid=18", 89, 5, 96),
        ("game=H,schneider bid=18", 90, 9, 60),
        ("game=H,schneider bid=18", 89, 9, -120),
        ("game=S,schwarz bid=18", 120, 9, -176),
        ("game=grand,open bid=18 exposed=hand_0", 120, 10, 216),
    ] {
        assert_eq!(score(fields, TWO_MATADORS, "7H,8H", points, tricks), expected, "{fields}");
    }
}

#[test]
fn matadors_are_held_or_lacked_and_the_skat_counts() {
    let clubs = |cards, skat, points| score("game=C bid=18 taken=yes", cards, skat, points, 5);
    assert_eq!(clubs(TWO_MATADORS, "7H,JH", 59), 48);
    assert_eq!(clubs("JC,JS,JH,JD,AC,TC,QC,7S,8S", "7H,8H", 61), 84);
    assert_eq!(clubs("TC,7C,8C,9C,QC,KC,7S,8S,9S", "7H,8H", 61), 72);
    assert_eq!(clubs("AH,TH,AS,TS,KS,QS,7S,8S,9S", "7H,8H", 61), 144);
}
