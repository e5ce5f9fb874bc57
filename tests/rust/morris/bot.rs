//! The bot in the games of mills.

use parlour_tests::{assert_bot_wins, at, bots_move};

#[test]
fn its_mill_removes_a_stone_that_was_about_to_make_one() {
    let game = at("nine_mens_morris", "pieces=a1,d1,c5/b2,d2,g7 hand=6,6");
    assert!(["g1xb2", "g1xd2"].contains(&&*bots_move(&game)));
}

#[test]
fn it_beats_the_plain_search() {
    assert_bot_wins("nine_mens_morris", 4, 3, 4);
    assert_bot_wins("cross_morris", 4, 2, 2);
}
