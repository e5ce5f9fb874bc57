//! What people type, and what they are told when it is wrong.

use super::scripted;
use parlour::games::dice::{Collecting, Craps, DiceGame, LuckySeven, Series};
use parlour_tests::refusal;

#[test]
fn mistakes_are_explained() {
    for (spec, script, text, code) in [
        ("macao", "6 6", "stop", "must_throw"),
        ("sixteen", "6 6 roll 3", "stop", "must_throw"),
        ("death_roll", "name:30 roll:2", "roll:1", "must_throw"),
        ("death_roll", "name:30 roll:2", "6", "not_legal"),
        ("death_roll", "name:30", "6-3", "must_choose"),
        ("death_roll", "name:30", "name:31", "not_legal"),
        ("death_roll", "", "name:29", "not_legal"),
        ("magician", "", "4", "must_choose"),
        ("sultan", "6", "name:6", "not_legal"),
        ("general", "6 place:10 2", "place:10", "place_taken"),
        ("general", "6", "place:5", "not_legal"),
        ("sailors_die", "name:1 2", "tip:2", "not_a_side_face"),
        ("sailors_die", "name:1 2", "tip:5", "not_a_side_face"),
        ("lucky_seven", "", "seven:1", "stake_out_of_order"),
        ("lucky_seven", "left:8", "seven:3", "not_enough_tokens"),
        ("lucky_seven", "", "left:500", "not_enough_tokens"),
        ("oklahoma", "3", "doubt", "not_legal"),
        ("beetle", "", "roll", "unreadable"),
        ("blind_cow", "6-2", "higher", "unreadable"),
        ("yacht", "", "keep:6", "must_throw"),
        ("yacht", "", "score:ones", "must_throw"),
        ("yacht", "", "6-5-4", "not_legal"),
        ("yacht", "", "five", "unreadable"),
        ("yacht", "66421", "6-5-4", "must_choose"),
        ("yacht", "66421", "keep:6-6-6", "dice_not_there"),
        ("yacht", "66421", "keep:66421", "nothing_to_throw"),
        ("yacht", "66421", "keep:7", "not_legal"),
        ("yacht", "66421", "keep:6666666", "not_legal"),
        ("yacht", "66421", "keep", "unreadable"),
        ("yacht", "66421", "score:one_pair", "unreadable"),
        ("yatzy", "66421 2*(keep:66 421)", "keep:6-6", "no_throws_left"),
        ("yatzy", "2*(66421 score:ones) 66421", "score:ones", "box_filled"),
        ("farkle", "544421", "keep:1-1", "dice_not_there"),
        ("farkle", "544421", "keep:4-4-1", "die_does_not_score"),
        ("farkle", "123456", "keep:5-4-3-2-1", "die_does_not_score"),
        ("farkle", "544421", "keep:none", "nothing_kept"),
        ("farkle", "644421 keep:1 44321", "bank", "bank_too_small"),
        ("liars_dice", "2*(66421)", "doubt", "nothing_to_doubt"),
        ("liars_dice", "2*(66421) bid:3x4", "bid:3x4", "bid_too_low"),
        ("liars_dice", "2*(66421) bid:3x4", "bid:2x6", "bid_too_low"),
        ("liars_dice", "2*(66421)", "bid:11x1", "too_many_dice"),
        ("liars_dice", "2*(66421)", "bid:255x6", "too_many_dice"),
        ("liars_dice", "2*(66421)", "bid:3x7", "not_legal"),
        ("mia", "4-2 claim:11 accept 6-6", "claim:65", "claim_too_low"),
        ("mia", "4-2 claim:11 accept 6-6", "claim:77", "not_legal"),
        ("mia", "4-2 claim:11", "claim:22", "not_legal"),
        ("mia", "4-2", "doubt", "not_legal"),
        ("shut_the_box", "6-3 shut:9 5-4", "shut:9", "tile_shut"),
        ("shut_the_box", "6-3", "shut:5-3", "wrong_sum"),
        ("shut_the_box", "6-4", "shut:10", "not_legal"),
        ("shut_the_box", "6-4", "shut:5-5", "not_legal"),
        ("shut_the_box", "", "throw:1", "must_throw"),
        ("craps", "bet:pass 2-2", "odds:3", "odds_too_high"),
        ("craps", "", "odds:1", "not_legal"),
    ] {
        let game = scripted(spec, script);
        assert_eq!(refusal(&game, text), code, "{spec}: {text}");
        assert!(game.spec().game().rules().contains(&format!("`{code}`")), "{spec}: {code}");
    }
}

#[test]
fn other_spellings_are_understood() {
    for (spec, text, canonical) in [
        ("death_roll", "name 30", "name:30"),
        ("death_roll", "NAME: 30", "name:30"),
        ("slow_peter", "name4", "name:4"),
        ("magician", "Even", "even"),
        ("xanthippe", "3 5", "5-3"),
    ] {
        let mut game = scripted(spec, "");
        game.play(text).unwrap();
        assert_eq!(game.history(), [canonical]);
    }
}

#[test]
fn dice_and_tiles_are_read_in_any_order() {
    for (spec, script, text, canonical) in [
        ("yacht", "", "1 6 4 6 2", "6-6-4-2-1"),
        ("yacht", "66421", "KEEP 166", "keep:6-6-1"),
        ("yacht", "66421", "keep:6 keep:1 roll", "keep:6-1"),
        ("yacht", "66421", "roll", "keep:none"),
        ("yacht", "66421", "Score full house", "score:full_house"),
        ("liars_dice", "2*(66421)", "bid 10 5", "bid:10x5"),
        ("liars_dice", "2*(66421)", "bid:3X5", "bid:3x5"),
        ("mia", "4-2", "claim 4-5", "claim:54"),
        ("shut_the_box(tiles=12)", "6-6", "shut 1,11", "shut:11-1"),
        ("craps", "", "bet dont pass", "bet:dont_pass"),
    ] {
        let mut game = scripted(spec, script);
        game.play(text).unwrap();
        assert_eq!(game.history().last().unwrap(), canonical);
    }
}

#[test]
fn constructors_check_their_numbers() {
    assert_eq!(DiceGame::with_rules(Collecting::BEETLE, 9).unwrap_err().code(), "bad_option");
    assert_eq!(DiceGame::with_rules(Collecting::BEETLE, 1).unwrap_err().code(), "bad_option");
    assert_eq!(DiceGame::with_rules(Craps::new(1).unwrap(), 2).unwrap_err().code(), "bad_option");
    assert_eq!(Series::up_and_down(0).unwrap_err().code(), "bad_option");
    assert_eq!(LuckySeven::new(51, 1).unwrap_err().code(), "bad_option");
}
