//! The bot at go.

use parlour_tests::{at, move_at_level, played, wins_from_each_seat};

/// Two living groups that share the board, Black's being the larger.
const BLACK: &str = "D1,D2,D3,D4,D5,D6,D7,B2,B4,B6";
const WHITE: &str = "E1,E2,E3,E4,E5,E6,E7,F2,G2,F4,G4,F6,G6";
const SEVEN: &str = "go(size=7,komi=0.5)";

#[test]
fn it_passes_in_a_settled_game_whether_it_has_won_or_lost() {
    for turn in ["seat=0", "seat=1", "seat=1 passes=1"] {
        let game = at(SEVEN, &format!("{turn} pieces={BLACK}/{WHITE}"));
        assert_eq!(move_at_level(&game, 3), "pass", "{turn}");
    }
}

#[test]
fn it_takes_a_dead_stone_off_before_it_passes() {
    let game = at(SEVEN, &format!("seat=0 pieces={BLACK}/A1,{WHITE} passes=1"));
    assert!(["A2", "B1"].contains(&move_at_level(&game, 3).as_str()));
}

#[test]
fn it_plays_on_while_the_board_is_open() {
    for level in 1..=3 {
        assert_ne!(move_at_level(&played("go(size=9)", "E5 C3 G3 C7"), level), "pass");
        assert_ne!(move_at_level(&played("go(size=9,komi=-0.5)", "pass"), level), "pass");
    }
}

#[test]
fn it_beats_the_plain_search_with_more_playouts() {
    assert_eq!(wins_from_each_seat("go(size=7)", 2, 200), ["two_passes"; 2]);
    assert_eq!(wins_from_each_seat("capture_go(size=7)", 2, 200).len(), 2);
}

#[test]
fn it_finishes_on_tiny_boards_under_every_rule() {
    for size in 2..=4 {
        for rules in ["suicide=true", "superko=none,turn_limit=40", "aim=capture,komi=0"] {
            let mut game = played(&format!("go(size={size},{rules})"), "");
            while !game.is_over() {
                game.play(&move_at_level(&game, 2)).unwrap();
            }
            assert!(game.plies() <= 100, "{}", game.spec());
        }
    }
}
