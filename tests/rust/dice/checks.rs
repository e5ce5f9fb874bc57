//! Worked examples of every game, and of each way in which it can end.

use super::{counters, ends, scripted};
use parlour_tests::{assert_perft, at, ending, played_from, position_fault, sorted_moves};

#[test]
fn series_are_scored_by_their_formula() {
    let script = "5*(6 6 1 6 1 6 1 | 1 1 6 1 6 1 6)";
    ends("seven_throws", script, &[105, -70], &[1, 2], "highest_score");
    ends("up_and_down", "1 1 3 | 7*(3)", &[-1, 3], &[2, 1], "highest_score");
    ends("up_and_down", "1 1 3 | 1 2 6", &[-1, -3], &[1, 1], "tie");
    let script = "1 1 3 | 7*(3) | 7*(2) | 7*(3) | 7*(2)";
    ends("up_and_down(players=3,rounds=2)", script, &[-1, 6, 4], &[2, 1, 2], "highest_score");
    ends("plus_minus", "3*(6 6 1) | 3*(1 1 6)", &[33, -12], &[1, 2], "highest_score");
    ends("arithmetic", "3 4 2 3 5 | 2 1 2 4 4", &[3, 1], &[2, 1], "lowest_score");
    ends("arithmetic", "1 2 3 | 3 4 2 3 5", &[0, 3], &[2, 1], "lowest_score");
    ends("arithmetic", "1 2 3 | 3 4 2 3 4", &[0, 0], &[1, 1], "tie");
    ends("twos", "2 2 5 | 2 6 6", &[8, 2], &[1, 2], "highest_score");
    ends("twos", "1 3 4 | 2 2 2", &[0, 16], &[2, 1], "highest_score");
    ends("bad_one", "6 5 1 | 5*(2)", &[11, 10], &[1, 2], "highest_score");
    let script = "3 4 5 1 2 6 | 6 5 4 3 2 1 | 3*(5 6)";
    ends("number_run(players=3)", script, &[15, 0, 33], &[2, 2, 1], "highest_score");
    ends("number_run", "1 2 3 6 6 6 | 1 2 1 2 6 6", &[6, 6], &[1, 2], "highest_score");
    ends("number_run", "1 2 3 4 1 1 | 3 4 1 2 1 1", &[10, 10], &[1, 2], "highest_score");
    ends("number_run", "4 5 1 1 1 1 | 1 2 1 2 1 2", &[9, 9], &[1, 1], "tie");
    ends("number_run", "1 2 3 4 5 1 | 1 2 3 3 4 5", &[15, 18], &[2, 1], "highest_score");
    ends("heaven_and_hell(rounds=1)", "5-3 | 6-6", &[86, 122], &[2, 1], "highest_score");
    ends("ember", "5*(6 | 1)", &[-5, 30], &[2, 1], "highest_score");
    ends("bare_sparrow", "5*(6 | 1)", &[0, 25], &[2, 1], "highest_score");
    let script = "even 6 even 3 odd 5 odd 2 odd 1 | 95*(odd 2)";
    ends("magician", script, &[12, 0], &[1, 2], "highest_score");
}

#[test]
fn waiting_for_a_number_is_judged_by_the_whole_series() {
    ends("fleas", "5 5 1 | 10*(2)", &[3, 11], &[1, 2], "lowest_score");
    ends("trump", "4 | 1 1 1 4 | 6 4", &[7, 10], &[1, 2], "lowest_score");
    ends("trump", "6 | 10*(1) | 5 5 6", &[10, 16], &[2, 1], "lowest_score");
    ends("trump", "6 | 10*(1) | 10*(2)", &[10, 20], &[1, 1], "tie");
    let script = "3 | 1 3 | 1 1 3 | 10*(1)";
    ends("quick_loss(players=3)", script, &[1, 2, 10], &[3, 2, 1], "safe_throws");
    ends("quick_loss", "3 | 1 3 | 1 1 3", &[1, 2], &[2, 1], "safe_throws");
    ends("quick_loss", "3 | 20*(1)", &[10, 10], &[1, 1], "tie");
    let script = "name:2 2 | name:5 1 1 5 | name:6 1 6";
    ends("slow_peter(players=3)", script, &[1, 3, 2], &[1, 2, 1], "most_throws");
}

#[test]
fn luck_can_be_pushed_too_far() {
    ends("all_or_nothing", "6*(5 roll) 2", &[302, 0], &[1, 2], "target_reached");
    ends("cursed_three", "6 roll 6 roll 3 | 1 stop", &[0, 1], &[2, 1], "highest_score");
    ends("cursed_three", "3 | 3", &[0, 0], &[1, 1], "tie");
    ends("dice_twenty_one", "3*(6 roll) 3 | 3*(6 roll) 4", &[21, 0], &[1, 2], "highest_score");
    ends("dice_twenty_one", "4*(1 roll) 1 | 4 stop", &[5, 4], &[1, 2], "highest_score");
    ends("macao(rounds=1)", "6 6 1 | 3 3 3 roll 2", &[0, 1], &[2, 1], "highest_score");
    ends("macao(rounds=1)", "4 4 4 | 1 5 6", &[1, 1], &[1, 1], "tie");
    ends("macao(rounds=1)", "6*(6)", &[0, 0], &[1, 1], "tie");
    ends("sixteen", "5*(6 6 roll 4)", &[5, 0], &[2, 1], "all_matches");
    ends("sixteen", "5*(3 3 stop | 2 4 stop)", &[5, 0], &[2, 1], "all_matches");
    let script = "4*(6 6 roll 4) 6 6 stop | 6 6 roll 4 | 6 6 stop | 6 6 roll 4";
    ends("sixteen", script, &[5, 0], &[2, 1], "all_matches");
}

#[test]
fn digits_score_by_their_places() {
    let script = "2 place:1 6 place:100 4 place:10 | 5 place:10 5 place:1 5 place:100";
    ends("high_house_number", script, &[642, 555], &[1, 2], "highest_score");
    let script = "2 place:1 6 place:100 4 place:10 | 5 place:10 5 place:1 5 place:100";
    ends("low_house_number", script, &[642, 555], &[2, 1], "lowest_score");
    ends("general", "6 place:1 6 place:10 6 place:100", &[666, 0], &[1, 2], "general");
    let script = "5*(1 place:1 2 place:10 3 place:100 | 1 place:1 1 place:10 1 place:100)";
    ends("general", script, &[1605, 555], &[1, 2], "highest_score");
}

#[test]
fn the_first_complete_set_wins() {
    ends("cows_tail", "1 1 2 1 3 1 4 1 5 1 6", &[6, 1], &[1, 2], "set_complete");
    ends("double_love", "1 2 3 4 5 6", &[6, 0], &[1, 2], "set_complete");
    ends("double_love", "1 2 2 | 1 2 3 4 5 6", &[2, 6], &[2, 1], "set_complete");
    ends("big_heart", "1 2 3 4 5 6 1 2 3 4 5", &[5, 6], &[2, 1], "set_complete");
    ends("oxtail", "1 2 3 4 5 6 1 2 3 4 5", &[5, 6], &[2, 1], "set_complete");
    ends("back_and_forth", "1 1 2 1 3 1 4 1 5 1 1 1 6 1 1", &[6, 1], &[1, 2], "set_complete");
    let script = "1 1 2 2 3 3 4 4 5 5 4*(6) 5 5 4 4 3 3 2 2 1";
    ends("julie", script, &[12, 11], &[1, 2], "set_complete");
    let script = "1 1 2 2 3 3 4 4 5 5 4*(6) 5 5 4 4 3 3 2 2 1 1";
    ends("silent_julie", script, &[12, 12], &[1, 1], "tie");
    let script = "1 1 2 2 3 3 4 4 5 5 4*(6) 5 5 4 4 3 3 2 2 1 2";
    ends("silent_julie", script, &[12, 11], &[1, 2], "set_complete");
    ends("silent_julie(rounds=2)", "1 1 3 2", &[1, 2], &[2, 1], "round_limit");
    ends("louse", "27*(4)", &[13, 12], &[1, 2], "set_complete");
    ends("hangman_or_mouse", "27*(4)", &[13, 12], &[1, 2], "set_complete");
    ends("ladybird", "31*(4)", &[15, 14], &[1, 2], "set_complete");
    ends("draw_the_house", "name:4 name:4 25*(4)", &[13, 12], &[1, 2], "set_complete");
    ends("beetle", "3 3 1 3 2*(4 3) 6*(3 3) 2*(5 3) 6 3 2", &[13, 0], &[1, 2], "set_complete");
    ends("xanthippe", "3-3 | 5-2", &[0, 1], &[2, 1], "set_complete");
    ends("fool_and_xanthippe", "3-3 | 4-3 | 5-5 | 2-1 | 6-1", &[2, 1], &[1, 2], "set_complete");
}

#[test]
fn the_common_count_decides_at_its_mark() {
    ends("matchsticks", "7*(6)", &[22, 18], &[1, 2], "last_match");
    ends("fifty_wins", "8*(6) 2", &[0, 0], &[1, 2], "fifty");
    ends("fifty_wins", "9*(6) | 1 3", &[0, 0], &[2, 1], "fifty");
    ends("fifty_wins", "9*(6) | 6 2", &[0, 0], &[2, 1], "fifty");
    ends("fifty_wins", "8*(6) 1 | 3 | 2", &[0, 0], &[1, 2], "fifty");
    ends("twenty_one_aces", "20*(1 | 2) 2 | 1", &[20, 1], &[2, 1], "last_ace");
    ends("twenty_one_aces(count=own)", "41*(1)", &[21, 20], &[1, 2], "last_ace");
    ends("marathon", "42*(1)", &[32, 10], &[1, 2], "last_ace");
    ends("marathon", "21*(1) 40*(2) 21*(1)", &[21, 21], &[2, 1], "last_ace");
    ends("marathon(count=own)", "41*(1) 40*(2) | 1 | 21*(2 | 1)", &[21, 42], &[2, 1], "last_ace");
    let script = "name:30 | roll:2 6-6 | roll:2 6-6 | roll:1 6";
    ends("death_roll", script, &[0, 0], &[1, 2], "fatal_number");
    ends("sailors_die", "name:6 6 tip:5 tip:4 tip:2 tip:3", &[0, 0], &[1, 2], "over_the_limit");
}

#[test]
fn tokens_go_where_the_throws_send_them() {
    ends("airship", "11*(1)", &[0, 11], &[2, 1], "last_seat_in");
    ends("airship", "1 6 2 6 3 6 4 6 5 6 6", &[0, 7], &[2, 1], "last_seat_in");
    ends("zeppelin", "11*(1)", &[0, 12], &[2, 1], "last_seat_in");
    ends("border", "12*(3)", &[0, 0], &[2, 1], "last_token_in");
    ends("border", "1 12*(3)", &[0, 0], &[2, 1], "last_token_in");
    ends("one_to_the_right", "9*(6)", &[0, 1], &[1, 2], "last_token_held");
    ends("pay_by_numbers", "3*(6 2 | 1 3) 6 2", &[40, 0], &[1, 2], "most_tokens");
    ends("sultan", "6 name:3 | 3 1 3", &[16, 0], &[1, 2], "most_tokens");
    ends("sultan", "6 name:3 | 1 6 name:2 | 1 2 2", &[0, 16], &[2, 1], "most_tokens");
    ends("chocolate", "6 | 24*(1)", &[24, 0], &[1, 2], "most_pieces");
    ends("chocolate", "6 | 1 1 1 1 6 | 20*(1)", &[4, 20], &[2, 1], "most_pieces");
    ends("kitty", "5*(6 6 6 | 1 1 1)", &[5, 5], &[1, 2], "last_token_paid");
    ends("kitty", "30*(3)", &[5, 5], &[1, 1], "tie");
    ends("erase_the_dot", "9*(6 1) 1 6 6 1", &[9, 0], &[2, 1], "dots_erased");
    ends("erase_the_dot", "4 4 10*(6 1)", &[0, 0], &[1, 2], "dots_erased");
}

#[test]
fn bluffs_guesses_and_bets_are_settled() {
    ends("oklahoma(tokens=1)", "1 claim:4 accept 4", &[2, 0], &[1, 2], "most_tokens");
    ends("oklahoma(tokens=1)", "6 claim:2 doubt", &[0, 2], &[2, 1], "most_tokens");
    ends("oklahoma(tokens=1)", "6 claim:2 accept 3", &[0, 2], &[2, 1], "most_tokens");
    ends("oklahoma(max_turns=10)", "10*(2 claim:2 doubt)", &[5, 5], &[1, 1], "turn_limit");
    ends("blind_cow", "14*(6-2 over | 6-2 under) 2-1 under", &[0, 15], &[2, 1], "target_reached");
    ends("lucky_seven", "left:0 seven:10 right:0 4-3", &[0, 20], &[2, 1], "last_seat_in");
    ends("lucky_seven(max_turns=1)", "left:1 seven:2 right:4 3-3", &[9, 11], &[2, 1], "turn_limit");
    ends("lucky_seven(max_turns=1)", "left:1 seven:2 right:4 4-4", &[15, 5], &[1, 2], "turn_limit");
    ends("lucky_seven(max_turns=1)", "left:1 seven:2 right:4 4-3", &[11, 9], &[1, 2], "turn_limit");
}

#[test]
fn perft() {
    for (spec, counts) in [
        ("heaven_and_hell", &[21, 441][..]),
        ("cursed_three", &[6, 16, 70]),
        ("dice_twenty_one", &[6, 12, 72]),
        ("sixteen", &[6, 36, 72]),
        ("high_house_number", &[6, 18, 108]),
        ("multipliers", &[6, 60, 360]),
        ("xanthippe", &[21, 378]),
        ("death_roll", &[21, 42, 567]),
        ("sailors_die", &[6, 36, 144]),
        ("sultan", &[6, 35, 205]),
        ("oklahoma", &[6, 36, 72]),
        ("blind_cow", &[21, 99]),
        ("magician", &[2, 12, 24]),
        ("lucky_seven", &[11, 66, 286]),
    ] {
        assert_perft(&scripted(spec, ""), counts);
    }
}

#[test]
fn ten_sixes_make_330_in_multipliers() {
    let script: String =
        (1..=10).map(|place| format!("6 place:{place} | 1 place:{place} ")).collect();
    ends("multipliers", &script, &[330, 55], &[1, 2], "highest_score");
}

#[test]
fn exactly_300_does_not_win_all_or_nothing() {
    let game = scripted("all_or_nothing", "5*(5 roll) 5");
    assert_eq!(game.position(), "seat=0 next=choose sum=300 banks=0,0");
}

#[test]
fn the_sailors_die_is_tipped_to_a_side_face() {
    let game = scripted("sailors_die", "name:6 6 tip:5 tip:4 tip:2");
    assert_eq!(sorted_moves(&game), ["tip:1", "tip:3", "tip:4", "tip:6"]);
    let survives = |tip: &String| {
        let mut next = game.clone();
        next.play(tip).is_ok() && !next.is_over()
    };
    assert_eq!(game.legal_moves().into_iter().filter(survives).collect::<Vec<_>>(), ["tip:1"]);
}

#[test]
fn the_right_seat_pays_and_is_paid() {
    let tokens = |spec, script| counters(&scripted(spec, script), "tokens");
    assert_eq!(tokens("one_to_the_right(players=3)", "1"), [4, 5, 6]);
    assert_eq!(tokens("border(players=3)", "1"), [5, 7, 6]);
    assert_eq!(tokens("pay_by_numbers(players=7)", "4 1"), [24, 20, 20, 20, 20, 20, 16]);
    assert_eq!(counters(&scripted("blind_cow", "4-3 6-2 over"), "points"), [0, 1]);
}

#[test]
fn a_broken_bank_pays_from_its_left_and_passes_on() {
    let game = scripted("lucky_seven(players=3)", "2*(left:0 seven:4 right:0) 4-3");
    assert_eq!(counters(&game, "tokens"), [0, 18, 12]);
    assert_eq!((counters(&game, "banker"), game.acting_seat()), (vec![0, 1, 0], Some(2)));
}

#[test]
fn a_position_of_number_run_holds_the_lengths_of_the_runs() {
    let midway = scripted("number_run", "1 2 1 2 6 6 | 1 2 3 4").position();
    let lengths = " run=4 longest=4 longest_runs=2,0";
    assert!(midway.contains(lengths), "{midway}");
    let split = scripted("number_run", "1 2 3 6 6 6 | 1 2 3 4").position();
    assert_eq!(at("number_run", &split).position(), split);
    let guessed = at("number_run", &midway.replace(lengths, "")).position();
    assert_eq!(guessed, midway.replace("longest_runs=2", "longest_runs=4"));
    for (wrong, cause) in [
        (" run=4 longest=4 longest_runs=3,0", "this longest run"),
        (" run=3 longest=4 longest_runs=2,0", "no throws lead"),
    ] {
        let fault = position_fault("number_run", &midway.replace(lengths, wrong));
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_bust_before_anyone_has_stood_takes_from_the_next_seat_in_sixteen() {
    let position = scripted("sixteen", "4*(6 6 roll 4)").position().replace("=4,0", "=4,1");
    assert!(position.starts_with("seat=0") && position.contains("=4,1"), "{position}");
    let game = played_from("sixteen", Some(&position), ["6", "6", "roll", "4"]);
    assert_eq!(ending(&game), (&[2, 1][..], "all_matches"));
    assert_eq!(game.outcome().unwrap().scores(), [5, 0]);
}
