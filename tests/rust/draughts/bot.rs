//! The bot's evaluations.

use parlour::analysis::Search;
use parlour_tests::{assert_bot_wins, at, bots_move};

#[test]
fn it_gives_one_man_for_two() {
    let game = at("international_draughts", "W:W28,33,39,50:B4,5,17,19");
    assert_eq!(bots_move(&game), "28-23");
}

#[test]
fn a_flying_king_is_worth_more_than_two_men_and_a_short_one_less() {
    let value = |spec| {
        let game = at(spec, "W:Wa1,c1,e1,Kg1:Bb8,d8,f8,h8,a7");
        game.analyse(&Search::new(1).level(1)).unwrap()[0].value
    };
    assert!(value("czech_draughts") > 0.6 && value("short_king_draughts") < 0.45);
}

#[test]
fn it_beats_the_plain_search() {
    for spec in ["checkers", "losing_draughts", "fanorona"] {
        assert_bot_wins(spec, 4, 3, 4);
    }
}
