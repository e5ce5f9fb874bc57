//! The bot's draws and discards.

use parlour::analysis::Search;
use parlour_tests::{assert_bot_reads_only_its_seat, lead_over_the_plain_search, played};

#[test]
fn it_takes_the_card_that_makes_gin() {
    let hands = "2C 3C 4C 7D 7H 7S 9S TS JS KD  AC 5C 8C QC 2D 9D 3H JH 4S KS";
    let mut game = played("gin_rummy", &format!("{hands} QS"));
    for best in ["take", "knock:KD"] {
        assert_eq!(game.best_move(&Search::new(1).level(2)).unwrap(), best);
        game.play(best).unwrap();
    }
}

#[test]
fn it_beats_the_plain_search() {
    for (spec, least) in [("gin_rummy", 20.0), ("cribbage", 0.0)] {
        let lead = lead_over_the_plain_search(spec, 4);
        assert!(lead > least, "{spec}: {lead}");
    }
}

#[test]
fn it_reads_only_its_seat() {
    ["gin_rummy", "cribbage", "quartets"].into_iter().for_each(assert_bot_reads_only_its_seat);
}
