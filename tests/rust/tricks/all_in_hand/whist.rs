use super::*;
use parlour::Turn;
use parlour_tests::{ending, refusal, sorted_moves};

#[test]
fn the_dealers_last_card_is_shown_and_is_trumps() {
    let game = dealt("whist", ONE_SUIT_EACH, "");
    assert_eq!(game.log(Some(0)).unwrap()[50..], ["?", "AS"]);
    assert_eq!(field(&game, "trumps"), "S");
    let end = played_out(&game);
    assert_eq!(scores(&end), [0, 7, 0, 7]);
    assert_eq!(ending(&end), (&[2, 1, 2, 1][..], "deals_played"));
}

#[test]
fn a_seat_follows_suit_and_the_highest_trump_or_card_led_wins() {
    let game = late("whist", "hand=5C,2D/KC,AH/AD,2S/3C,3S trumps=S tricks=6,5,0,0");
    assert_eq!(sorted_moves(&after(&game, "5C")), ["KC"]);
    assert_eq!(refusal(&after(&game, "5C"), "AH"), "must_follow_suit");
    assert_eq!(refusal(&game, "AH"), "card_not_in_hand");
    for (trick, winner) in [("5C KC AD 3C", 1), ("5C KC 2S 3C", 2), ("2D AH AD 3S", 3)] {
        assert_eq!(after(&game, trick).turn(), Turn::Seat(winner), "{trick}");
    }
}

#[test]
fn a_finished_trick_stays_until_the_next_lead() {
    let game = dealt("whist", ONE_SUIT_EACH, "2C 2D 2H 2S");
    assert_eq!([field(&game, "trick"), field(&game, "played")], ["2C/2D/2H/2S", "-"]);
    let game = after(&game, "3S");
    assert_eq!([field(&game, "trick"), field(&game, "played")], ["-/-/-/3S", "2C,2D,2H,2S"]);
}

#[test]
fn the_seats_move_up_in_each_deal_until_the_target() {
    let first = played_out(&dealt("whist(deals=9,target=8)", ONE_SUIT_EACH, ""));
    let second = after(&first, &cards_of(ONE_SUIT_EACH).join(" "));
    assert_eq!(second.turn(), Turn::Seat(1));
    let end = played_out(&after(&played_out(&second), &cards_of(ONE_SUIT_EACH).join(" ")));
    assert_eq!((scores(&end), ending(&end).1), (vec![7, 14, 7, 14], "target_reached"));
}
