//! The bot's plays and cube decisions.

use super::{after, opened, xgid};
use parlour::analysis::Search;
use parlour::{Game, Match, Turn};
use parlour_tests::at;

const MONEY: &str = "backgammon(cube=true)";
/// The fields of an XGID for seat 0 before its throw, with the cube in the middle.
const CENTRED: &str = "0:0:1:00:0:0:0:0:10";

/// Sides with 98, 108 and 127 pips to go.
const RUNNER: &str = "10:2,9:1,8:2,7:1,6:3,5:4,4:2";
const BEHIND: &str = "12:2,11:1,10:1,9:1,8:1,6:3,5:4,4:2";
const FAR_BEHIND: &str = "12:4,11:2,10:1,9:1,8:1,6:2,5:2,4:2";
/// Three checkers wait before a closed board, and the others are far from home.
const CLOSED_BOARD: &str = "6:3,5:3,4:3,3:2,2:2,1:2";
const SHUT_OUT: &str = "25:3,13:5,8:3,6:4";

fn best(game: &Match) -> String {
    game.analyse(&Search::new(1).level(3)).unwrap().swap_remove(0).mv
}

/// What the seat on roll does with the cube, and how the other would answer a double.
fn cube_action(spec: &str, own: &str, enemy: &str, fields: &str) -> String {
    let game = at(spec, &xgid(own, enemy, fields));
    format!("{}, {}", best(&game), best(&after(&game, "double")))
}

fn at_score(own: u8, enemy: u8, length: u8) -> String {
    format!("0:0:1:00:{own}:{enemy}:0:{length}:10")
}

#[test]
fn the_bot_makes_the_points_that_every_book_opens_with() {
    for (throw, play) in [("3-1", "8/5 6/5"), ("4-2", "8/4 6/4"), ("6-1", "13/7 8/7")] {
        assert_eq!(best(&opened("backgammon", throw)), play);
    }
}

#[test]
fn a_growing_lead_is_first_a_double_and_then_a_drop() {
    assert_eq!(cube_action(MONEY, RUNNER, RUNNER, CENTRED), "roll, take");
    assert_eq!(cube_action(MONEY, RUNNER, BEHIND, CENTRED), "double, take");
    assert_eq!(cube_action(MONEY, RUNNER, FAR_BEHIND, CENTRED), "double, drop");
}

#[test]
fn on_the_last_throw_any_edge_is_a_double_and_a_quarter_is_a_take() {
    // Of 36 throws 17, 19, 26 and 29 bear both checkers off.
    for (own, action) in [
        ("4:1,3:1", "roll, take"),
        ("5:1,2:1", "double, take"),
        ("2:2", "double, take"),
        ("4:1,1:1", "double, drop"),
    ] {
        assert_eq!(cube_action(MONEY, own, "1:1", CENTRED), action, "{own}");
    }
}

#[test]
fn the_bot_plays_on_for_a_gammon_only_where_it_counts() {
    let action = |spec, fields: &str| cube_action(spec, CLOSED_BOARD, SHUT_OUT, fields);
    assert_eq!(action(MONEY, CENTRED), "roll, drop");
    assert_eq!(action("backgammon(cube=true,jacoby=true)", "0:0:1:00:0:0:1:0:10"), "double, drop");
}

#[test]
fn the_score_changes_the_cube_action() {
    // After the Crawford game the trailer has nothing to lose, even from behind.
    assert_eq!(cube_action(MONEY, BEHIND, RUNNER, &at_score(2, 6, 7)), "double, take");
    // A take would put the match on a race that is nearly lost.
    assert_eq!(cube_action(MONEY, RUNNER, FAR_BEHIND, &at_score(5, 5, 7)), "double, drop");
    // Far ahead, a redouble would win a point too many, and the trailer would send it back at 8.
    assert_eq!(cube_action(MONEY, RUNNER, BEHIND, "1:1:1:00:4:0:0:7:10"), "roll, take");
    assert_eq!(cube_action(MONEY, RUNNER, BEHIND, "1:1:1:00:0:4:0:7:10"), "double, drop");
}

#[test]
fn a_drop_is_worth_its_points_or_the_chance_at_the_new_score() {
    let drop = |spec, fields| {
        let values = at(spec, &xgid(RUNNER, BEHIND, fields)).analyse(&Search::new(1).level(3));
        values.unwrap().into_iter().find(|it| it.mv == "drop").unwrap().value
    };
    assert!((drop(MONEY, "2:1:1:D:0:0:0:0:10") + 4.0).abs() < 0.01);
    let to_seven = "backgammon(cube=true,match_length=7)";
    assert!((drop(to_seven, "0:0:1:D:2:3:0:7:10") - 0.5).abs() < 0.01);
    // In the Crawford game it needs a gammon, or a win and another: 0.135 + 0.365 / 2.
    assert!((drop(to_seven, "0:0:1:D:5:5:0:7:10") - 0.3175).abs() < 0.01);
}

#[test]
fn only_a_single_game_with_the_cube_is_played_for_points() {
    let dropped = opened(MONEY, "3-1, 8/5 6/5, double, take, 2-1, 13/10, double, drop");
    let utilities = [0, 1].map(|seat| dropped.game().utility(dropped.outcome().unwrap(), seat));
    assert_eq!(utilities, [2.0, -2.0]);
    for spec in ["backgammon", "backgammon(cube=true,match_length=3)"] {
        assert_eq!(Match::new(spec, 1).unwrap().game().utility_range(), None);
    }
}

#[test]
fn each_evaluation_beats_the_plain_search() {
    for spec in ["backgammon", "house_jacquet", "house_trictrac"] {
        let wins = (0..3).filter(|&seed| {
            let (mut game, seat) = (Match::new(spec, seed).unwrap(), seed as usize % 2);
            while !game.is_over() {
                let search = Search::new(seed + game.plies() as u64);
                let mv = match game.turn() {
                    Turn::Seat(mover) if mover == seat => game.best_move(&search.level(2)),
                    Turn::Seat(_) => game.best_move(&search.iterations(4)),
                    _ => game.random_move(),
                };
                game.play(&mv.unwrap()).unwrap();
            }
            game.outcome().unwrap().is_won_by(seat)
        });
        assert!(wins.count() >= 2, "{spec}");
    }
}
