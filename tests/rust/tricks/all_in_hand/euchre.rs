use super::*;
use parlour::Turn;
use parlour_tests::{ending, refusal, sorted_moves};

/// The nine of hearts is turned up.
const HANDS: &str = ".J.JAKQ. 9T.9T.T. JQ.AK..9 AK.Q..TJ ..9.";
const ROUND: &str = "pass pass pass pass";

#[test]
fn the_first_round_is_for_the_turned_suit_and_the_second_for_the_others() {
    let game = dealt("euchre", HANDS, "");
    assert_eq!(sorted_moves(&game), ["pass", "trump:H"]);
    assert_eq!(refusal(&game, "trump:S"), "must_name_turned_suit");
    let game = after(&game, ROUND);
    assert_eq!(sorted_moves(&game), ["pass", "trump:C", "trump:D", "trump:S"]);
    assert_eq!(refusal(&game, "trump:H"), "suit_turned_down");
    assert_eq!(sorted_moves(&after(&game, "trump:S")), ["alone", "partner"]);
}

#[test]
fn the_dealer_is_stuck_or_eight_passes_end_the_deal() {
    let stuck = after(&dealt("euchre", HANDS, ROUND), "pass pass pass");
    assert_eq!(refusal(&stuck, "pass"), "dealer_must_name");
    let end = after(&dealt("euchre(stick_the_dealer=false)", HANDS, ROUND), ROUND);
    assert_eq!((scores(&end), ending(&end).0), (vec![0; 4], &[1; 4][..]));
}

#[test]
fn the_dealer_discards_one_of_its_own_five_for_the_turned_card() {
    let game = dealt("euchre", HANDS, "pass trump:H");
    assert_eq!((game.turn(), game.move_count()), (Turn::Seat(3), 5));
    assert_eq!(refusal(&game, "discard:9H"), "card_not_in_hand");
    let game = after(&game, "discard:QD");
    assert_eq!((game.turn(), held(&game, "hand", 3)), (Turn::Seat(1), "KC,AC,9H,TS,JS".into()));
    assert_eq!(last_seen(&game, 0), "discard:?");
}

#[test]
fn the_left_bower_is_a_trump_below_the_right() {
    let game = dealt("euchre", HANDS, "trump:H discard:QD partner");
    assert_eq!(sorted_moves(&after(&game, "JD")), ["TH"]);
    let hands = "9T.A.A.A J.J.9T.9 Q..JK.TJ KA.9T..Q ..Q.";
    let game = dealt("euchre", hands, "trump:H discard:QS partner");
    assert_eq!(after(&game, "AD").move_count(), 5);
    assert_eq!(after(&game, "AH JD KH QH").turn(), Turn::Seat(1));
    assert_eq!(after(&game, "AH JD JH QH").turn(), Turn::Seat(2));
}

#[test]
fn a_lone_players_partner_is_skipped_even_for_the_first_lead() {
    let game = dealt("euchre", HANDS, "pass pass trump:H discard:QD alone");
    assert_eq!(game.turn(), Turn::Seat(1));
    assert_eq!(after(&game, "9C JC AC").turn(), Turn::Seat(3));
    assert_eq!(held(&played_out(&game), "hand", 0), "JD,JH,QH,KH,AH");
}

#[test]
fn the_makers_score_one_two_or_four_and_the_defenders_two() {
    for (calls, expected) in [
        ("trump:H discard:QD partner", [2, 0]),
        ("trump:H discard:QD alone", [4, 0]),
        ("pass trump:H discard:QD alone", [2, 0]),
    ] {
        assert_eq!(scores(&played_out(&dealt("euchre", HANDS, calls))), expected.repeat(2));
    }
    let game = dealt("euchre", "9..JAKQ. AT.9T.T. JQ.AK..9 K.QJ..TJ ..9.", "trump:H discard:QD");
    let end = after(&game, "alone JH TH 9H AH 9D JD TS QH TD KH TC KC 9C AC JS");
    assert_eq!(scores(&end), [1, 0, 1, 0]);
}
