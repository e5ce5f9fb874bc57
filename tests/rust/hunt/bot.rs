//! The bot at tafl and the hunts.

use parlour::analysis::Search;
use parlour_tests::{at, wins_from_each_seat};

#[test]
fn it_sees_the_kings_way_to_two_corners() {
    let game = at("brandubh", "7/4t2/7/t5t/2K4/7/2t1t2 d");
    let best = &game.analyse(&Search::new(1).level(3)).unwrap()[0];
    assert_eq!((best.value, best.ends_in), (1.0, Some(3)));
}

#[test]
fn it_beats_the_plain_search_from_both_sides() {
    for spec in ["brandubh", "tablut", "bagh_chal", "fox_and_sheep"] {
        assert_eq!(wins_from_each_seat(spec, 3, 20).len(), 2, "{spec}");
    }
}
