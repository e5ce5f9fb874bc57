use super::*;
use parlour::Turn;
use parlour_tests::{ending, refusal, sorted_moves};

const UNPASSED: &str = "hearts(pass_to=none)";
const GIFTS: &str = "give:2C,3C,4C give:2D,3D,4D give:2H,3H,4H give:2S,3S,4S";

#[test]
fn three_cards_are_given_in_286_ways() {
    let game = dealt("hearts", ONE_SUIT_EACH, "");
    assert_eq!(game.move_count(), 286);
    assert_eq!(refusal(&game, "give:2C,3C"), "wrong_number_of_cards");
    assert_eq!(refusal(&game, "2C"), "play_not_begun");
    assert_eq!(last_seen(&after(&game, "give:4C,2C,3C"), 1), "give:?");
    assert_eq!(refusal(&after(&game, GIFTS), "give:2C,3C,4C"), "must_play");
}

#[test]
fn the_cards_go_where_the_option_says_and_the_two_of_clubs_leads() {
    for (pass_to, receiver) in [("left", 1), ("right", 3), ("across", 2)] {
        let game = dealt(&format!("hearts(pass_to={pass_to})"), ONE_SUIT_EACH, GIFTS);
        assert!(held(&game, "hand", receiver).starts_with("2C,3C,4C,"));
        assert_eq!((game.turn(), sorted_moves(&game)), (Turn::Seat(receiver), vec!["2C".into()]));
        assert_eq!(refusal(&game, "3C"), "must_lead_lowest");
        assert!(last_seen(&game, receiver).contains("0=2C,3C,4C"));
        assert!(!last_seen(&game, receiver % 3 + 1).contains("3C"));
    }
}

#[test]
fn the_direction_goes_round_from_deal_to_deal() {
    let mut game = played("hearts(deals=5,pass_to=right)", "");
    for distance in [3, 2, 0, 1, 3] {
        game = after(&game, &cards_of(ONE_SUIT_EACH).join(" "));
        game = after(&game, if distance > 0 { GIFTS } else { "" });
        assert_eq!(field(&game, "leader"), distance.to_string());
        game = played_out(&game);
    }
}

#[test]
fn no_penalty_goes_on_the_first_trick_unless_there_is_nothing_else() {
    let game = dealt(UNPASSED, ONE_SUIT_EACH, "2C 2D");
    assert_eq!(game.move_count(), 13);
    assert_eq!(refusal(&after(&game, "AH"), "QS"), "penalty_on_first_trick");
}

#[test]
fn hearts_are_led_once_they_are_broken_or_nothing_else_is_left() {
    let hands = "23456789TJQK..2. A.23456789TJQK.. .A.3456789TJQKA. ...23456789TJQKA";
    let game = dealt(UNPASSED, hands, "2C AC AD 2S 2D");
    assert_eq!(sorted_moves(&game).len(), 12);

    let hands = "3456789TJQKA..2. 2.23456789TJQK.. .A.3456789TJQK.A ..A.23456789TJQK";
    for (spec, is_broken) in [(UNPASSED, true), ("hearts(pass_to=none,queen_breaks=false)", false)]
    {
        let game = dealt(spec, hands, "2C AD 2S AC");
        assert_eq!(refusal(&game, "2H"), "suit_not_broken");
        assert_eq!(after(&game, "KC 2D AS QS").legal_moves().contains(&"2H".into()), is_broken);
        assert!(after(&game, "KC 2D 3H 3S").legal_moves().contains(&"2H".into()));
    }

    let hands = "A..3456789TJQKA. 23456789TJQK..2. .23456789TJQKA.. ...23456789TJQKA";
    assert_eq!(dealt(UNPASSED, hands, "2C 2D 2S AC").move_count(), 12);
}

#[test]
fn the_lowest_score_wins_and_the_moon_gives_the_others_26() {
    let end = played_out(&late(UNPASSED, "hand=AH/2H/QS/3C tricks=4,4,4,0 points=1,0,10,0"));
    assert_eq!((scores(&end), ending(&end).0), (vec![16, 0, 10, 0], &[3, 1, 2, 1][..]));
    assert_eq!(scores(&played_out(&dealt(UNPASSED, ONE_SUIT_EACH, ""))), [0, 26, 26, 26]);
    let plain = dealt("hearts(pass_to=none,moon=false)", ONE_SUIT_EACH, "");
    assert_eq!(scores(&played_out(&plain)), [26, 0, 0, 0]);
}

#[test]
fn scores_add_up_to_26_or_78() {
    let start = played("hearts", "");
    for seed in 0..500 {
        let sum: i32 = start.playout(seed).unwrap().scores().iter().sum();
        assert!([26, 78].contains(&sum), "{sum}");
    }
}
