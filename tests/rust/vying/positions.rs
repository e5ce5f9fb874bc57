//! The positions that are refused, and that all which play reaches are not.

use parlour::Match;
use parlour_tests::{position_fault, rounds};

#[track_caller]
fn assert_faults(spec: &str, base: &str, cases: &[(&str, &str)]) {
    Match::from_position(spec, base, 0).unwrap();
    for (change, cause) in cases {
        let name = |field: &str| field.split('=').next().map(String::from);
        let is_kept = |field: &&str| change.split(' ').all(|changed| name(changed) != name(field));
        let position = Vec::from_iter(base.split(' ').filter(is_kept).chain([*change])).join(" ");
        let fault = position_fault(spec, &position);
        assert!(fault.contains(cause), "{position}: {fault}");
    }
}

#[test]
fn betting_that_makes_no_sense_is_refused() {
    let base = "hand=AS,AH/KS,KH/QS,QH board=2C,7D,9C round=2 staked=4,2,2 called=2 raises=1 \
                seat=1 waiting=2";
    assert_faults(
        "limit_holdem(players=3)",
        base,
        &[
            ("staked=4,1,2", "ante and blind"),
            ("staked=4,2,1", "less than `called`"),
            ("folded=0", "has folded has staked less"),
            ("called=9", "cannot have cost"),
            ("staked=5,2,2", "does not fit the raises"),
            ("raises=5 staked=12,2,2", "too many raises"),
            ("folded=1", "the seat to move has folded"),
            ("folded=2 waiting=3", "more seats are waiting"),
            ("waiting=1", "is not waiting"),
            ("waiting=3", "has called the last raise"),
            ("staked=4,4,4 waiting=0", "the next round has begun"),
            ("board=2C,7D,9C,3D", "does not fit the round"),
            ("board=2C,7D", "after its cards"),
            ("hand=AS,AH/KS,KH/QS", "before any move"),
            ("hand=AS,AH,AD/KS,KH/QS,QH", "a hand of 2"),
            ("exposed=hand_0", "showdown"),
        ],
    );
}

#[test]
fn blackjack_that_makes_no_sense_is_refused() {
    assert_faults(
        "blackjack(decks=2)",
        "hand=8S,8H house=AD hole=7D",
        &[
            ("hand=7D,7D", "more often than in the shoe"),
            ("hole=7D,8D", "one card in the hole"),
            ("hole=KD", "the house has 21"),
            ("hole=- drawing=yes", "before any move"),
            ("exposed=hole", "just when"),
            ("house=AD,2C", "drawn too much"),
            ("hand=8S,8H,5C", "has ended"),
            ("hand=8S,8H,5C,2C playing=house exposed=hole", "drawn at 21"),
            ("doubled=yes", "is drawing its card"),
            ("doubled=yes playing=house exposed=hole", "with three"),
            ("second_hand=9C", "count the same"),
            ("second_hand=8C,2C", "after the first"),
            ("hand=AS,2C,3C second_hand=AH playing=second_hand", "a split ace"),
            ("playing=second_hand", "without a split"),
        ],
    );
}

#[test]
fn oko_bere_that_makes_no_sense_is_refused() {
    assert_faults(
        "oko_bere(players=3)",
        "hand=TC,7C/8C/9C seat=1",
        &[
            ("hand=TC/8C/-", "before any move"),
            ("hand=TC,7C/-/9C", "one card in turn"),
            ("hand=TC,7C/8C/9C,JC", "before its turn"),
            ("hand=TC,AC/8C/9C", "exposed at 21"),
            ("exposed=hand_0", "exposed at 21"),
            ("hand=TC/AC,AD/9C exposed=hand_1", "has ended"),
            ("hand=AC,AD,AH/8C/9C exposed=hand_0", "drawn at 21"),
            ("hand=TC,TD,TH/8C,8D,8H/9C exposed=hand_0,hand_1 seat=2", "all the others are bust"),
        ],
    );
}

#[test]
fn every_position_of_play_opens_and_goes_on_alike() {
    for spec in super::SPECS {
        for seed in 0..40 * rounds() as u64 {
            let mut game = Match::new(spec, seed).unwrap();
            while !game.is_over() {
                let position = game.position();
                let mut twin = Match::from_position(spec, &position, 0)
                    .unwrap_or_else(|error| panic!("{spec} at {position}: {error}"));
                twin.play(&super::play_on(&mut game)).unwrap();
                assert_eq!(twin.position(), game.position(), "{spec}");
            }
            let reopened = Match::from_position(spec, &game.position(), 0).unwrap();
            assert_eq!(reopened.outcome(), game.outcome(), "{spec}");
        }
    }
}
