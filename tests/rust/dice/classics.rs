//! Worked examples of Yacht, Yatzy, Farkle, Liar's Dice, Mia, Shut the Box and Craps.

use super::{counters, ends, scripted};
use parlour::games::dice::Handful;
use parlour::{Game, Match};
use parlour_tests::{assert_perft, at, ending, played_from, sorted_moves};
use std::collections::BTreeMap;

fn scores(game: &Match) -> Vec<i32> {
    game.game().scores(game.state()).to_vec()
}

/// Farkle when a throw of so many dice is due.
fn farkle_with(dice: usize) -> Match {
    let kept = if dice == 6 { "-".into() } else { vec!["5"; 6 - dice].join(",") };
    at("farkle", &format!("kept={kept} sum=500 banks=0,0"))
}

#[test]
fn a_throw_is_as_likely_as_the_orders_in_which_it_can_fall() {
    for (dice, results) in (1..).zip([6, 21, 56, 126, 252, 462]) {
        let mut orders = BTreeMap::new();
        for order in 0..6_u32.pow(dice) {
            let faces = (0..dice).map(|die| (order / 6_u32.pow(die) % 6) as u8 + 1);
            *orders.entry(Handful::new(faces).unwrap().to_string()).or_insert(0) += 1;
        }
        assert_eq!(orders.len(), results);
        assert_eq!(farkle_with(dice as usize).chances(), Vec::from_iter(orders));
    }
    assert_eq!([Handful::new([1; 7]), Handful::new([0]), Handful::new([7])], [None; 3]);
}

#[test]
fn a_seat_keeps_any_dice_but_all_or_fills_any_open_box() {
    for (script, moves) in [
        ("6-5-4-3-2", 43),
        ("6-6-6-6-6", 17),
        ("6-6-6-6-6 keep:6 5-4-3-2 keep:5-4 1-1-1", 12),
        ("2*(6-6-6-6-6 score:yacht) 6-6-6-6-6", 16),
    ] {
        assert_eq!(scripted("yacht", script).move_count(), moves, "{script}");
    }
}

#[test]
fn each_box_scores_what_fits_it() {
    for (category, dice, yacht, yatzy) in [
        ("threes", "6-3-3-3-1", Some(9), Some(9)),
        ("sixes", "5-3-3-3-1", Some(0), Some(0)),
        ("one_pair", "5-5-2-2-2", None, Some(10)),
        ("one_pair", "6-5-4-2-1", None, Some(0)),
        ("two_pairs", "5-5-2-2-2", None, Some(14)),
        ("two_pairs", "5-5-5-5-2", None, Some(0)),
        ("three_of_a_kind", "6-4-4-4-4", None, Some(12)),
        ("four_of_a_kind", "6-4-4-4-4", Some(16), Some(16)),
        ("four_of_a_kind", "4-4-4-4-4", Some(16), Some(16)),
        ("four_of_a_kind", "6-6-4-4-4", Some(0), Some(0)),
        ("full_house", "6-6-4-4-4", Some(24), Some(24)),
        ("full_house", "4-4-4-4-4", Some(0), Some(0)),
        ("full_house", "6-6-4-4-1", Some(0), Some(0)),
        ("small_straight", "5-4-3-2-1", Some(30), Some(15)),
        ("small_straight", "6-5-4-3-2", Some(0), Some(0)),
        ("large_straight", "6-5-4-3-2", Some(30), Some(20)),
        ("choice", "6-6-4-2-1", Some(19), None),
        ("chance", "6-6-4-2-1", None, Some(19)),
        ("yacht", "1-1-1-1-1", Some(50), None),
        ("yatzy", "1-1-1-1-1", None, Some(50)),
        ("yatzy", "2-1-1-1-1", None, Some(0)),
    ] {
        let points = ["yacht", "yatzy"].map(|id| {
            let mut game = scripted(id, dice);
            game.play(&format!("score:{category}")).ok().map(|()| scores(&game)[0])
        });
        assert_eq!(points, [yacht, yatzy], "{dice} in {category}");
    }
}

/// The best turns of the boxes that both sheets have.
const BEST_TURNS: [&str; 10] = [
    "11111 score:ones",
    "22222 score:twos",
    "33333 score:threes",
    "44444 score:fours",
    "55555 score:fives",
    "66666 score:sixes",
    "66655 score:full_house",
    "66666 score:four_of_a_kind",
    "12345 score:small_straight",
    "23456 score:large_straight",
];

#[test]
fn a_full_sheet_ends_the_game_and_a_single_seat_plays_for_its_total() {
    let yacht = BEST_TURNS.join(" ") + " 66666 score:choice 66666 score:yacht";
    let yatzy = BEST_TURNS.join(" ")
        + " 66666 score:one_pair 66655 score:two_pairs 66666 score:three_of_a_kind"
        + " 66666 score:chance 66666 score:yatzy";
    for (id, script, total) in [("yacht", yacht, 297), ("yatzy", yatzy, 374)] {
        let spec = format!("{id}(players=1)");
        ends(&spec, &script, &[total], &[1], "rounds_played");
        let game = scripted(&spec, &script);
        assert_eq!(game.game().utility_range(), Some((0.0, total.into())));
        assert_eq!(game.game().utility(game.outcome().unwrap(), 0), f64::from(total));
        assert_eq!(scripted(id, "").game().utility_range(), None);
    }
    let both = BEST_TURNS.map(|turn| format!("2*({turn})")).join(" ") + " 2*(66666 score:yacht)";
    let last = |dice| format!("{both} 66665 score:choice {dice} score:choice");
    ends("yacht", &last("66666"), &[296, 297], &[2, 1], "rounds_played");
    ends("yacht", &last("66665"), &[296, 296], &[1, 1], "tie");
}

#[test]
fn the_bonus_comes_as_soon_as_the_faces_total_63() {
    let sixty = "66666 score:sixes 55555 score:fives 11111 score:ones";
    for (spec, twos, total) in
        [("yatzy", "21111", 62), ("yatzy", "22111", 114), ("yacht", "22111", 64)]
    {
        let game = scripted(&format!("{spec}(players=1)"), &format!("{sixty} {twos} score:twos"));
        assert_eq!(scores(&game), [total]);
    }
    assert_eq!(
        scores(&scripted("yatzy(players=1)", &format!("{sixty} 31111 score:threes"))),
        [113]
    );
}

#[test]
fn so_many_throws_of_farkle_are_worth_nothing() {
    for (dice, worthless) in (1..).zip([4, 16, 60, 204, 600, 1080]) {
        let game = farkle_with(dice);
        let is_lost = |throw: &str| {
            let mut next = game.clone();
            next.play(throw).is_ok() && next.acting_seat() == Some(1) && scores(&next) == [0, 0]
        };
        let lost = game.chances().into_iter().filter(|(throw, _)| is_lost(throw));
        assert_eq!(lost.map(|(_, weight)| weight).sum::<u32>(), worthless);
    }
}

#[test]
fn only_dice_that_score_are_kept_and_a_bank_takes_them_all() {
    let keeps = ["1", "4-4-4", "4-4-4-1", "5", "5-1", "5-4-4-4", "5-4-4-4-1"];
    let moves: Vec<_> =
        ["bank".into()].into_iter().chain(keeps.map(|it| format!("keep:{it}"))).collect();
    assert_eq!(sorted_moves(&scripted("farkle", "5-4-4-4-2-1")), moves);
    assert_eq!(sorted_moves(&scripted("farkle", "6-6-4-4-2-2")), ["bank", "keep:6-6-4-4-2-2"]);
    assert_eq!(sorted_moves(&scripted("farkle", "6-6-4-4-2-1")), ["keep:1"]);
    for (script, bank) in [
        ("5-4-4-4-2-1", 550),
        ("3-2-2-2-2-2", 800),
        ("1-1-1-1-1-1", 8000),
        ("6-5-4-3-2-1", 1500),
        ("5-5-3-3-1-1", 750),
        ("3-3-2-2-2-2", 400),
        ("3-3-3-2-2-2", 500),
        ("6-4-3-2-1-1 keep:1-1 5-3-2-1", 350),
        ("6-5-4-3-2-1 keep:6-5-4-3-2-1 6-6-4-3-2-1", 1600),
    ] {
        assert_eq!(scores(&scripted("farkle", &format!("{script} bank"))), [bank, 0], "{script}");
    }
    assert_eq!(scores(&scripted("farkle(min_bank=0)", "6-6-5-4-4-2 bank")), [50, 0]);
}

#[test]
fn farkle_ends_with_the_round_of_the_target_or_at_its_limit() {
    let (spec, nothing) = ("farkle(target=1000)", "6-6-4-4-3-2");
    assert!(!scripted(spec, "111234 bank").is_over());
    ends(spec, &format!("111234 bank | {nothing}"), &[1000, 0], &[1, 2], "target_reached");
    ends(spec, "111234 bank | 123456 bank", &[1000, 1500], &[2, 1], "target_reached");
    ends(spec, "2*(111234 bank)", &[1000, 1000], &[1, 1], "tie");
    let spec = "farkle(target=1000,max_turns=3)";
    ends(spec, &format!("3*({nothing})"), &[0, 0], &[1, 1], "turn_limit");
    ends(spec, &format!("2*({nothing}) 111234 bank"), &[1000, 0], &[1, 2], "turn_limit");
    ends(
        "farkle(target=1000,max_turns=2)",
        &format!("{nothing} 111234 bank"),
        &[0, 1000],
        &[2, 1],
        "target_reached",
    );
}

#[test]
fn a_bid_rises_and_a_doubt_counts_the_face_and_the_wild_one() {
    let thrown = "6-5-5-2-1 | 6-4-3-3-1";
    for (bids, moves) in [("", 60), ("bid:3x5", 44), ("bid:10x6", 1)] {
        assert_eq!(scripted("liars_dice", &format!("{thrown} {bids}")).move_count(), moves);
    }
    for (spec, bid, holds) in [
        ("liars_dice", "4x5", true),
        ("liars_dice", "5x5", false),
        ("liars_dice", "2x6", true),
        ("liars_dice", "3x6", false),
        ("liars_dice(wild=0)", "3x5", false),
        ("liars_dice(wild=1)", "4x6", true),
    ] {
        let (scores, ranks) = if holds { ([1, -1], [1, 2]) } else { ([-1, 1], [2, 1]) };
        ends(spec, &format!("{thrown} bid:{bid} doubt"), &scores, &ranks, "doubted");
    }
    let script = "1 2 3 bid:1x1 bid:2x2 doubt";
    ends("liars_dice(players=3,dice=1)", script, &[0, -1, 1], &[1, 2, 1], "doubted");
}

#[test]
fn one_round_of_liars_dice_is_played_for_its_point_even_by_a_seat_that_gives_up() {
    let utilities = |game: &Match| -> Vec<f64> {
        (0..game.seats()).map(|seat| game.game().utility(game.outcome().unwrap(), seat)).collect()
    };
    let mut game = scripted("liars_dice(players=3,dice=1)", "1 2 3 bid:1x1 bid:2x2");
    let (mut resigned, mut agreed) = (game.clone(), game.clone());
    game.play("doubt").unwrap();
    resigned.resign(0).unwrap();
    agreed.agree_draw().unwrap();
    assert_eq!(
        [&game, &resigned, &agreed].map(utilities),
        [[0.0, -1.0, 1.0], [-1.0, 0.5, 0.5], [0.0; 3]]
    );
    assert_eq!(game.game().utility_range(), Some((-1.0, 1.0)));
    assert!(game.game().is_zero_sum() && !scripted("craps", "").game().is_zero_sum());
    assert_eq!(scripted("liars_dice(knockout=true)", "").game().utility_range(), None);
}

#[test]
fn in_a_knockout_the_loser_gives_up_a_die_and_bids_first() {
    let spec = "liars_dice(players=3,dice=2,knockout=true)";
    let first = "2-1 2-1 2-1 bid:1x1 bid:4x5 doubt | 2-1 3 2-1";
    let game = scripted(spec, first);
    assert_eq!(
        (game.acting_seat(), game.move_count(), scores(&game)),
        (Some(1), 30, vec![2, 1, 2])
    );
    let second = format!("{first} bid:5x5 doubt | 2-1 2-1");
    assert_eq!(scripted(spec, &second).acting_seat(), Some(2));
    let rest = "bid:2x2 doubt | 4 2-1 bid:1x5 doubt";
    ends(spec, &format!("{second} {rest}"), &[0, 0, 2], &[2, 2, 1], "last_left");
}

#[test]
fn a_claim_of_mia_must_beat_the_last_and_a_loss_ends_the_round() {
    assert_perft(&scripted("mia", ""), &[21, 441, 882]);
    let above = sorted_moves(&scripted("mia", "4-2 claim:44 accept 3-1"));
    assert_eq!(above, ["claim:21", "claim:55", "claim:66"]);
    for (script, lives, beginner) in [
        ("4-2 claim:21 doubt", [1, 3], 0),
        ("2-1 claim:21 doubt", [3, 1], 1),
        ("4-2 claim:21 accept", [3, 2], 1),
        ("4-2 claim:42 doubt", [3, 2], 1),
        ("1-1 claim:65 doubt", [3, 2], 1),
        ("6-5 claim:11 doubt", [2, 3], 0),
        ("4-2 claim:42 accept 4-1 claim:43 doubt", [3, 2], 1),
    ] {
        let game = scripted("mia", script);
        assert_eq!((scores(&game), game.acting_seat()), (lives.into(), Some(beginner)), "{script}");
        assert_eq!(counters(&game, "claim"), [0]);
    }
    ends("mia", "2*(4-2 claim:21 doubt)", &[0, 3], &[2, 1], "last_left");
    let script = "3-1 claim:31 doubt | 3-1 claim:21 accept";
    ends("mia(players=3,lives=1)", script, &[0, 0, 1], &[2, 2, 1], "last_left");
}

const DOWN_TO_SIX: &str = "6-3 shut:9 6-2 shut:8 6-1 shut:7";

#[test]
fn tiles_add_up_to_the_throw_and_one_die_is_offered_under_seven() {
    let ways = ["4-3-2", "5-3-1", "5-4", "6-2-1", "6-3", "7-2", "8-1", "9"];
    assert_eq!(sorted_moves(&scripted("shut_the_box", "6-3")), ways.map(|it| format!("shut:{it}")));
    assert_eq!(scripted("shut_the_box(tiles=12)", "6-6").move_count(), 15);
    assert_eq!(scripted("shut_the_box", DOWN_TO_SIX).legal_moves(), ["throw:1", "throw:2"]);
    assert_eq!(scripted("shut_the_box", &format!("{DOWN_TO_SIX} throw:1")).move_count(), 6);
    assert_eq!(scripted("shut_the_box(one_die=false)", DOWN_TO_SIX).move_count(), 21);
}

#[test]
fn the_box_is_shut_or_the_lowest_score_wins() {
    let shut =
        format!("{DOWN_TO_SIX} throw:2 6-5 shut:6-5 throw:2 5-4 shut:4-3-2 throw:1 1 shut:1");
    let stuck = "1-1 shut:2 1-1";
    ends("shut_the_box", &shut, &[0], &[1], "box_shut");
    ends("shut_the_box", stuck, &[43], &[2], "rounds_played");
    ends(
        "shut_the_box(players=3)",
        &format!("{stuck} | {shut}"),
        &[43, 0, 45],
        &[2, 1, 2],
        "box_shut",
    );
    let script = format!("{stuck} | 6-3 shut:9 {stuck}");
    ends("shut_the_box(players=2)", &script, &[43, 34], &[2, 1], "rounds_played");
    ends("shut_the_box(players=2)", &format!("2*({stuck})"), &[43, 43], &[1, 1], "tie");
}

#[test]
fn the_line_bets_and_their_odds_are_settled() {
    for (throws, pass, dont_pass) in [
        ("4-3", 30, -30),
        ("6-5", 30, -30),
        ("1-1", -30, 30),
        ("2-1", -30, 30),
        ("6-6", -30, 0),
        ("2-2 odds:0 6-5 6-6 1-1 3-1", 30, -30),
        ("2-2 odds:2 3-1", 150, -90),
        ("6-4 odds:2 6-1", -90, 60),
        ("5-4 odds:1 6-3", 75, -60),
        ("3-2 odds:1 5-2", -60, 50),
        ("3-3 odds:1 4-4 5-1", 66, -60),
        ("4-4 odds:2 4-3", -90, 80),
    ] {
        for (line, gain) in [("pass", pass), ("dont_pass", dont_pass)] {
            let rank = if gain > 0 { 1 } else { 2 };
            ends("craps", &format!("bet:{line} {throws}"), &[gain], &[rank], "rounds_played");
        }
    }
    let script = "bet:pass 2-2 odds:2 3-1 bet:dont_pass 4-3 bet:pass 1-1";
    ends("craps(rounds=3)", script, &[90], &[1], "rounds_played");
    assert_eq!(scripted("craps(rounds=3)", "").game().utility_range(), Some((-270.0, 450.0)));
}

#[test]
fn resigning_at_craps_loses_what_is_staked() {
    let mut game = scripted("craps", "bet:pass 2-2 odds:1");
    game.resign(0).unwrap();
    assert_eq!(game.game().utility(game.outcome().unwrap(), 0), -60.0);
}

#[test]
fn an_endless_turn_of_farkle_does_not_overflow() {
    let position = "seat=1 sum=1000000000 banks=9950,9950";
    let game = played_from("farkle", Some(position), ["111111", "keep:111111", "111111", "bank"]);
    assert_eq!(ending(&game), (&[2, 1][..], "target_reached"));
    assert_eq!(scores(&game), [9950, 1_000_009_950]);
}
