//! The bot in the games of rows.

use parlour::Match;
use parlour::analysis::Search;
use parlour_tests::{assert_bot_wins, at, bots_move};

/// The plies to the end that the bot foresees after `text`.
fn ends_in(game: &Match, text: &str) -> Option<u32> {
    let values = game.analyse(&Search::new(1).level(4)).unwrap();
    values.iter().find(|value| value.mv == text).expect(text).ends_in
}

#[test]
fn it_stops_an_open_three_on_the_bottom_rank() {
    assert!(["3", "6"].contains(&&*bots_move(&at("four_in_a_row", "445"))));
}

#[test]
fn it_wins_by_a_four_and_a_three() {
    let game = at("gomoku", "pieces=h8,i8,j8,k9,k10/g8,a1,c1,o1,o15");
    assert_eq!((&*bots_move(&game), ends_in(&game, "k8")), ("k8", Some(5)));
}

#[test]
fn it_knows_that_a_banned_point_cannot_block() {
    // Black's only block of the four would be j8, a double three.
    let position = "pieces=h8,i8,j9,j10,o3,a1/k7,l6,m5,a15,o15";
    assert_eq!(ends_in(&at("renju", position), "n4"), Some(3));
    assert_ne!(ends_in(&at("gomoku", position), "n4"), Some(3));
}

#[test]
fn it_does_not_count_on_an_overline_that_does_not_win() {
    let position = "pieces=c8,d8,e8,g8,h8,k2,l2,m2/b8,i8,a1,c1,o1,o15,a15,h15";
    assert_eq!(bots_move(&at("gomoku", position)), "f8");
    assert!(["j2", "n2"].contains(&&*bots_move(&at("gomoku(exact_five=true)", position))));
}

#[test]
fn it_beats_the_plain_search() {
    assert_bot_wins("four_in_a_row", 4, 5, 6);
    for spec in ["gomoku(size=9)", "six_in_a_row(size=11)", "chess_mill", "triples"] {
        assert_bot_wins(spec, 3, 2, 2);
    }
}
