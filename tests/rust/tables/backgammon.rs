//! The standard game, its cube and its matches.

use super::{after, assert_moves, opened, result, to_play, xgid};
use parlour::Turn;
use parlour::games::tables::{Backgammon, TablesMove};
use parlour::{Game, Notation};
use parlour_tests::{assert_perft, at, ending, played, refusal};

const OPENING: (&str, &str) = ("24:2,13:5,8:3,6:5", "24:2,13:5,8:3,6:5");
const CUBE: &str = "backgammon(cube=true)";

#[test]
fn perft() {
    assert_perft(&played("backgammon", ""), &[30, 380, 7980, 178_306]);
}

#[test]
fn the_start_has_the_published_numbers_of_plays() {
    let rolls = "21 31 41 51 61 32 42 52 62 43 53 63 54 64 65 11 22 33 44 55 66".split(' ');
    let counts: Vec<_> =
        rolls.map(|dice| to_play(OPENING.0, OPENING.1, dice).move_count()).collect();
    assert_eq!(
        counts,
        [15, 16, 14, 8, 10, 17, 18, 8, 14, 17, 9, 14, 9, 14, 7, 42, 75, 73, 52, 4, 11]
    );
    assert_eq!(counts.iter().sum::<usize>(), 447);
    assert_moves(
        &played("backgammon", "6-5"),
        &["24/18 18/13", "24/18 13/8", "24/18 8/3", "13/7 13/8", "13/7 8/3", "13/7 7/2", "8/2 8/3"],
    );
}

#[test]
fn positions_from_real_matches_have_the_plays_that_gnubg_counts() {
    for (id, dice, plays) in [
        ("xNfEABZj5gcBUA", "31", 8),
        ("2u4GQAgbmwcAaA", "11", 17),
        ("u7jNAAD9+gAABg", "65", 1),
        ("HQAAIE0AAAAAAA", "21", 10),
        ("trsHAgA/BwAAAA", "11", 8),
        ("+N4AAKC9ewIAAA", "64", 4),
        ("3wwA4BawbWMFCA", "43", 46),
        ("4HM2BwDg8+ABBg", "33", 59),
        ("37EbAABt2wgIDA", "11", 285),
    ] {
        let moves = after(&at("backgammon", id), dice).legal_moves();
        assert!(moves.len() == plays && moves[0] != "pass", "{id}: {moves:?}");
    }
    assert_moves(&after(&at("backgammon", "bNsWBAKDtwcDQA"), "65"), &["pass"]);
}

#[test]
fn a_lone_blot_is_hit_as_often_as_the_table_of_shots_says() {
    let shots = (1..=12).map(|distance| {
        let position = xgid("24:1,1:14", &format!("{}:1", 1 + distance), "0:0:1:00:0:0:0:0:10");
        let game = at("backgammon", &position);
        let hits = |dice: &str| after(&game, dice).legal_moves().iter().any(|mv| mv.contains('*'));
        game.chances().iter().filter(|(dice, _)| hits(dice)).map(|(_, weight)| weight).sum::<u32>()
    });
    assert_eq!(shots.collect::<Vec<_>>(), [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3]);
}

#[test]
fn the_higher_opening_die_starts() {
    let game = played("backgammon", "");
    assert_eq!(game.acting_seat(), None);
    assert_eq!(after(&game, "6-3").turn(), Turn::Seat(0));
    assert_eq!(after(&game, "3-6").turn(), Turn::Seat(1));
    assert_eq!(refusal(&game, "3-3"), "equal_opening_dice");
}

#[test]
fn the_higher_die_is_played_when_only_one_can_be() {
    assert_moves(&to_play("24:1", "12:2,6:13", "65"), &["24/18"]);
    assert_moves(&to_play("24:1", "12:2,7:2,5:11", "65"), &["24/19"]);
}

#[test]
fn a_last_checker_uses_both_dice_if_it_can() {
    assert_moves(&to_play("6:1", "6:1", "61"), &["6/5 5/off"]);
}

#[test]
fn a_game_is_worth_one_two_or_three() {
    for (enemy, points, reason) in [
        ("19:1,6:13", 1, "borne_off"),
        ("18:1,6:14", 2, "gammon"),
        ("19:1,6:14", 3, "backgammon"),
        ("25:1,6:14", 3, "backgammon"),
    ] {
        let game = after(&to_play("1:1", enemy, "21"), "1/off");
        assert_eq!((result(&game), ending(&game).0), (([points, 0], reason), &[1, 2][..]));
    }
    let at_four = at(CUBE, &xgid("18:1,6:14", "1:1", "2:1:-1:21:0:0:0:0:10"));
    assert_eq!(result(&after(&at_four, "1/off")), ([0, 8], "gammon"));
}

#[test]
fn a_double_is_dropped_or_taken() {
    let offered = opened(CUBE, "3-1, 8/5 6/5, double");
    assert_eq!(offered.turn(), Turn::Seat(0));
    for word in ["drop", "Pass"] {
        let dropped = after(&offered, word);
        assert_eq!(
            (result(&dropped), ending(&dropped).0),
            (([0, 1], "double_dropped"), &[2, 1][..])
        );
    }
    let taken = after(&offered, "take");
    assert_eq!((taken.turn(), taken.acting_seat()), (Turn::Chance, Some(1)));
    let owner = after(&taken, "3-1, 8/5 6/5");
    assert_moves(&owner, &["roll", "double"]);
    assert_eq!(result(&after(&owner, "double, drop")).0, [2, 0]);
    assert_eq!(after(&owner, "roll, 6-1, 13/7 8/7").turn(), Turn::Chance);
}

#[test]
fn the_cube_stops_at_64_or_where_it_wins_the_match() {
    let turn = |spec, fields| at(spec, &xgid("6:5", "6:5", fields)).turn();
    assert_eq!(turn(CUBE, "5:1:1:00:0:0:0:0:10"), Turn::Seat(0));
    assert_eq!(turn(CUBE, "6:1:1:00:0:0:0:0:10"), Turn::Chance);
    assert_eq!(turn(CUBE, "1:1:1:00:2:0:0:5:10"), Turn::Seat(0));
    assert_eq!(turn(CUBE, "1:1:1:00:3:0:0:5:10"), Turn::Chance);
    let longest = at(CUBE, &xgid("1:1", "25:1,6:14", "6:1:1:00:34:98:0:99:10"));
    assert_eq!(result(&after(&longest, "double, take, 2-1, 1/off")), ([418, 98], "match_won"));
}

#[test]
fn a_match_has_one_crawford_game() {
    const TO_MATCH_POINT: &str = "3-1, 8/5 6/5, double, drop, 1-3, 8/5 6/5";
    assert_eq!(opened("backgammon(cube=true,match_length=2)", TO_MATCH_POINT).turn(), Turn::Chance);
    let without = opened("backgammon(cube=true,match_length=2,crawford=false)", TO_MATCH_POINT);
    assert_moves(&without, &["roll", "double"]);

    // The trailer wins the Crawford game, and may double in the next, even at match point both.
    for (score, flags) in [(1, "2:4:0"), (3, "4:4:0")] {
        let crawford = at(CUBE, &xgid("1:1", "6:1", &format!("0:0:1:21:{score}:4:1:5:10")));
        let next = after(&crawford, "1/off");
        assert_eq!(next.position(), xgid(OPENING.0, OPENING.1, &format!("0:0:1:00:{flags}:5:10")));
        assert_eq!(after(&next, "1-3, 8/5 6/5").turn() == Turn::Seat(0), score == 1);
    }
}

#[test]
fn mistakes_with_the_cube_are_explained() {
    let (plain, cube) = (opened("backgammon", "3-1, 8/5 6/5"), opened(CUBE, "3-1, 8/5 6/5"));
    assert!(plain.clone().play("double").unwrap_err().to_string().contains("without the cube"));
    for (game, text, code) in [
        (&plain, "double", "cannot_double"),
        (&plain, "roll", "must_throw"),
        (&cube, "take", "no_double_offered"),
        (&cube, "6-5", "must_choose"),
        (&cube, "24/13", "must_choose"),
        (&after(&cube, "double"), "roll", "must_choose"),
        (&after(&cube, "roll, 6-5"), "double", "cannot_double"),
        (&after(&cube, "roll, 6-5"), "roll", "already_thrown"),
    ] {
        assert_eq!(refusal(game, text), code, "{text}");
    }
}

#[test]
fn the_typed_interface_shows_the_position() {
    assert_eq!(Backgammon::new(true, 100, true).unwrap_err().code(), "bad_option");
    let rules = Backgammon::new(true, 7, true).unwrap();
    assert_eq!([0, 1, 2].map(|seat| rules.start().pips(seat)), [167, 167, 0]);
    let state = rules.read_position(&xgid("25:1,6:2", "5:3", "1:-1:1:43:1:2:0:7:10")).unwrap();
    assert_eq!([25, 6, 0, 200].map(|point| state.checkers(0, point)), [1, 2, 12, 0]);
    assert_eq!((state.cube(), state.cube_owner(), state.match_length()), (2, Some(1), 7));
    assert!(!state.is_crawford_game() && state.dice().unwrap().high == 4);
    let Ok(TablesMove::Play(play)) = rules.read_move(&state, "6/3 bar/21") else { panic!() };
    assert!(play.steps().map(|step| (step.from, step.to)).eq([(25, 21), (6, 3)]));
}
