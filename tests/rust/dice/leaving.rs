//! Seats that withdraw.

use super::scripted;
use parlour::{Game, Match, Notation};
use parlour_tests::{at, ending, position_fault};

/// The match that goes on after `seat` has left `game`.
#[track_caller]
fn without(game: &Match, seat: usize) -> Match {
    let state = game.game().withdraw(game.state(), seat).expect("the seat can leave");
    at(&game.spec().to_string(), &game.game().write_position(&state))
}

#[test]
fn what_a_leaver_holds_is_settled_as_the_rules_say() {
    for (id, before, seat, after) in [
        ("pig", "next=choose sum=9 banks=5,6,7", 0, "seat=1 banks=5,6,7"),
        ("pig", "next=choose sum=9 banks=5,6,7", 1, "next=choose sum=9 banks=5,6,7"),
        ("airship", "tokens=4,5,6", 1, "tokens=4,0,6"),
        ("airship", "tokens=4,0,6", 0, "next=over tokens=0,0,18"),
        ("border", "tokens=0,3,0 seat=1", 1, "seat=2 tokens=1,0,2"),
        ("sultan", "sultan=2 lucky=3 tokens=6,6,12", 2, "tokens=6,6,12"),
        ("chocolate", "eater=2 thrown=1 tokens=0,0,4", 2, "thrown=1 tokens=0,0,4"),
        ("farkle", "kept=1 sum=100 banks=0,500,0", 0, "seat=1 turns=1 banks=0,500,0"),
        ("shut_the_box", "open=1,9 scores=10,45,45", 0, "seat=1 scores=10,45,45"),
        ("cursed_three", "seat=2 sums=9,4,0", 0, "seat=2 sums=0,4,0"),
        ("sixteen", "seat=1 sums=12,0,0 matches=0,0,2", 2, "sums=0,0,0 matches=0,0,0"),
        ("sixteen", "seat=1 sums=12,0,0 matches=1,0,0", 2, "seat=1 sums=12,0,0 matches=1,0,0"),
        (
            "erase_the_dot",
            "contenders=0,1 sums=0,0,0 dots=1,2,3",
            1,
            "sums=0,0,0 dots=2,0,3 contenders=0,2",
        ),
        (
            "lucky_seven",
            "seat=2 stakes=0,0,0/1,2,3/0,0,0 tokens=10,4,10",
            0,
            "seat=2 banker=1 stakes=0,0,0/0,0,0/0,0,0 tokens=10,10,10",
        ),
    ] {
        let spec = format!("{id}(players=3)");
        let expected = at(&spec, &format!("{after} withdrawn={seat}"));
        assert_eq!(without(&at(&spec, before), seat).position(), expected.position(), "{id}");
    }
}

#[test]
fn the_best_of_those_who_stay_wins() {
    let mut game = without(&scripted("twos(players=3)", "2 2 2 | 2 1 1"), 0);
    ["1", "1", "1"].iter().for_each(|face| game.play(face).unwrap());
    assert_eq!(ending(&game), (&[3, 1, 2][..], "highest_score"));

    let game = without(&scripted("twos(players=3)", "2 1 1 | 1 2 1 | 2 2"), 2);
    assert_eq!(ending(&game), (&[1, 1, 2][..], "tie"));
}

#[test]
fn two_seats_stay_and_a_leaver_takes_no_part() {
    let pig = at("pig(players=3)", "banks=0,0,0 withdrawn=1");
    assert!((0..4).all(|seat| pig.game().withdraw(pig.state(), seat).is_none()));
    for (spec, position, cause) in [
        ("pig(players=3)", "banks=0,0,0 withdrawn=1,2", "two seats must stay"),
        ("pig(players=3)", "banks=0,0,0 withdrawn=0", "on turn has withdrawn"),
        ("pig(players=3)", "banks=0,0,0 withdrawn=3", "from 0 to 2"),
        ("border(players=3)", "tokens=1,1,1 withdrawn=1", "still has a part"),
        ("oklahoma(players=3)", "tokens=5,5,5 withdrawn=1", "is not name=value"),
    ] {
        let fault = position_fault(spec, position);
        assert!(fault.contains(cause), "{spec}: {fault}");
    }
}
