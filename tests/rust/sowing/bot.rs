//! The bot in kalah and oware.

use parlour::games::sowing::{Sowing, SowingRules};
use parlour::{Game, Notation};
use parlour_tests::{assert_bot_wins, at, bots_move};

#[test]
fn it_takes_its_extra_turns_in_the_order_that_keeps_them() {
    assert_eq!(bots_move(&at("kalah", "seat=0 pits=4,4,4,3,2,1/4,4,4,4,4,4 stores=3,3")), "F");
}

#[test]
fn equal_pits_with_other_stores_are_another_position() {
    let oware = Sowing::new(SowingRules::OWARE);
    let [ahead, behind] = ["20,18", "18,20"].map(|stores| {
        let position = format!("seat=0 pits=1,0,0,0,2,1/1,2,0,0,0,3 stores={stores}");
        oware.repetition_key(&oware.read_position(&position).unwrap())
    });
    assert_ne!(ahead, behind);
}

#[test]
fn it_beats_the_plain_search() {
    assert_bot_wins("oware", 4, 5, 6);
    assert_bot_wins("kalah", 4, 5, 6);
}
