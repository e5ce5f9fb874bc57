//! The bot at the games of connection.

use parlour_tests::{at, move_at_level, played, wins_from_each_seat};

#[test]
fn it_saves_a_bridge() {
    assert_eq!(move_at_level(&at("hex(size=5)", "seat=0 pieces=c2,b4/b3,e1"), 3), "c3");
}

#[test]
fn it_takes_over_a_strong_first_stone_and_offers_none() {
    const SPEC: &str = "hex(size=7,swap=true)";
    assert_eq!(move_at_level(&played(SPEC, "d4"), 3), "swap");
    assert_ne!(move_at_level(&played(SPEC, "a1"), 4), "swap");
    let first = move_at_level(&played(SPEC, ""), 3);
    assert!(first.contains(['a', 'b', 'f', 'g', '1', '2', '6', '7']), "{first}");
}

#[test]
fn it_beats_the_plain_search() {
    for (spec, iterations) in [
        ("hex(size=9)", 800),
        ("y(size=9)", 400),
        ("havannah(size=5)", 400),
        ("lines_of_action", 10),
    ] {
        assert_eq!(wins_from_each_seat(spec, 3, iterations).len(), 2, "{spec}");
    }
}
