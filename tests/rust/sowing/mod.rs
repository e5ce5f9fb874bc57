//! Kalah and oware.

mod bot;
mod cards;

use parlour::{Match, Turn};
use parlour_tests::{at, ending, last_effects, played, played_from, position_fault, refusal};

fn after(spec: &str, position: &str, moves: &str) -> Match {
    played_from(spec, Some(position), moves.split(' '))
}

#[track_caller]
fn assert_ends(game: &Match, ranks: [u8; 2], scores: [i32; 2], reason: &str) {
    assert_eq!(ending(game), (&ranks[..], reason));
    assert_eq!(game.outcome().unwrap().scores(), scores);
}

#[test]
fn a_last_seed_in_the_store_gives_another_move() {
    assert_eq!(played("kalah", "C").turn(), Turn::Seat(0));
    assert_eq!(played("kalah", "C F").position(), "seat=1 pits=4,4,0,5,5,0/5,5,5,5,4,4 stores=2,0");
}

#[test]
fn a_pit_is_named_in_either_case_or_by_its_number() {
    assert_eq!(played("oware", "c 2 6 F").history(), ["C", "b", "F", "f"]);
}

#[test]
fn the_options_set_the_board() {
    assert_eq!(played("oware(pits=2,seeds=8)", "").position(), "seat=0 pits=8,8/8,8 stores=0,0");
    assert_eq!(played("kalah(pits=8,seeds=8)", "").move_count(), 8);
    assert_eq!(Match::new("kalah(pits=9)", 0).unwrap_err().code(), "bad_option");
}

#[test]
fn kalah_captures_the_opposite_pit_unless_it_is_empty() {
    for (before, pit, reached) in [
        ("1,0,0,0,0,1/1,0,0,0,7,0", "A", "0,0,0,0,0,1/1,0,0,0,0,0 stores=8,0"),
        ("1,0,0,0,0,1/1,0,0,0,0,7", "A", "0,1,0,0,0,1/1,0,0,0,0,7 stores=0,0"),
        ("1,1,0,0,0,1/1,0,0,0,7,0", "A", "0,2,0,0,0,1/1,0,0,0,7,0 stores=0,0"),
        // A whole lap leaves out the enemy's store, and ends in the pit that it emptied.
        ("13,0,0,0,0,0/1,0,0,0,0,0", "A", "0,1,1,1,1,1/2,1,1,1,1,0 stores=3,0"),
    ] {
        let game = after("kalah", &format!("pits={before}"), pit);
        assert_eq!(game.position(), format!("seat=1 pits={reached}"));
    }
}

#[test]
fn kalah_ends_when_either_side_is_empty() {
    let own = after("kalah", "pits=0,0,0,0,0,1/3,0,0,0,0,2 stores=20,17", "F");
    assert_ends(&own, [2, 1], [21, 22], "side_empty");
    let enemys = after("kalah", "pits=1,0,0,0,0,2/0,0,0,0,3,0 stores=18,24", "A");
    assert_ends(&enemys, [1, 1], [24, 24], "side_empty");
    assert!(!at("kalah", "pits=1,0,0,0,0,2/0,0,0,0,3,0 stores=40,2").is_over());
}

#[test]
fn oware_captures_twos_and_threes_backward() {
    for (before, pit, reached) in [
        ("1,0,0,0,0,4/1,3,2,1,1,0", "F", "1,0,0,0,0,0/2,4,0,0,1,0 stores=5,0"),
        // The chain stops at the mover's own side.
        ("0,0,0,0,3,1/1,2,0,0,0,9", "E", "0,0,0,0,0,2/0,0,0,0,0,9 stores=5,0"),
        ("1,1,0,0,0,0/1,2,0,0,0,9", "A", "0,2,0,0,0,0/1,2,0,0,0,9 stores=0,0"),
        // The second lap leaves out the pit that it came from.
        ("0,0,0,0,0,12/0,5,0,0,0,0", "F", "1,1,1,1,1,0/0,6,1,1,1,1 stores=2,0"),
        // A grand slam.
        ("1,0,0,0,0,2/1,2,0,0,0,0", "F", "1,0,0,0,0,0/2,3,0,0,0,0 stores=0,0"),
    ] {
        let game = after("oware", &format!("pits={before}"), pit);
        assert_eq!(game.position(), format!("seat=1 pits={reached}"));
    }
}

#[test]
fn an_empty_side_must_be_fed() {
    let game = at("oware", "pits=5,5,0,0,1,1/0,0,0,0,0,0 stores=18,18");
    assert_eq!(game.legal_moves(), ["B", "F"]);
    assert_eq!(refusal(&game, "A"), "must_feed");
    let starved = after("oware", "seat=1 pits=3,1,0,0,0,0/0,0,0,0,0,1 stores=20,23", "f");
    assert_ends(&starved, [1, 2], [25, 23], "no_moves");
}

#[test]
fn oware_ends_at_a_majority_but_not_at_one_half() {
    let position = |stores| format!("pits=1,0,0,0,0,1/1,0,0,0,0,3 stores={stores}");
    assert_ends(&after("oware", &position("23,19"), "F"), [1, 2], [26, 22], "majority");
    assert!(!after("oware", &position("22,20"), "F").is_over());
    let halves = at("oware", "pits=0,0,0,0,0,0/0,0,0,0,0,0 stores=24,24");
    assert_ends(&halves, [1, 1], [24, 24], "majority");
}

#[test]
fn oware_ends_when_a_position_comes_again() {
    let (position, lap) = ("pits=0,0,0,0,0,1/0,0,0,0,0,1 stores=24,22", "F f A a B b C c D d E e");
    assert_ends(&after("oware", position, lap), [1, 2], [25, 23], "repetition");
    let unrefereed = after("oware(federation_draws=false)", position, &format!("{lap} {lap}"));
    assert!(!unrefereed.is_over());
}

#[test]
fn effects_sow_seed_by_seed_and_then_capture() {
    let game = after("oware", "pits=1,0,0,0,0,2/0,1,0,0,0,9", "F");
    let stored = "moved seed b store0";
    assert_eq!(last_effects(&game), ["moved seed F a", "moved seed F b", stored, stored]);
}

#[test]
fn mistakes_are_explained() {
    for (text, code) in
        [("C", "pit_empty"), ("G", "no_such_pit"), ("0", "no_such_pit"), ("AB", "unreadable")]
    {
        assert_eq!(refusal(&played("kalah", "C"), text), code, "{text}");
    }
}

#[test]
fn positions_are_checked() {
    for (position, cause) in [
        ("pits=4,4,4/4,4,4", "a side has 6 pits"),
        ("pits=4,4,4,4,4,4/4,4,4,4,4,4 stores=1,0", "48 seeds, not 49"),
        ("pits=4,4,4,4,4,300/4,4,4,4,4,4", "a pit"),
    ] {
        let fault = position_fault("oware", position);
        assert!(fault.contains(cause), "{fault}");
    }
}
