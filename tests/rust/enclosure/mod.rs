//! The games of capture by enclosing.

mod amazons;
mod bot;
mod boxes;
mod infection;
mod reversi;

use parlour::Match;
use parlour_tests::{
    assert_perft, at, ending, last_effects, played, played_from, position_fault, refusal,
};

fn after(spec: &str, position: &str, text: &str) -> Match {
    played_from(spec, Some(position), [text])
}

fn piece_counts(game: &Match) -> [usize; 2] {
    let pieces = game.view(None).unwrap().scene.pieces;
    [0, 1].map(|seat| pieces.iter().filter(|placed| placed.piece == seat).count())
}

#[test]
fn perft() {
    assert_perft(&played("walling_in", ""), &[7, 49, 392, 3136, 27_132]);
    assert_perft(&played("ming_mang", ""), &[72, 4686]);
    assert_perft(&played("blockade", ""), &[7, 49, 417, 3405]);
    assert_perft(&played("hasami", ""), &[48, 2144]);
    assert_perft(&played("tipsy", ""), &[289, 83_232]);
}

#[test]
fn a_surrounded_piece_is_removed_even_on_the_edge() {
    let inside = after("walling_in", "pieces=c3,e3,c5,f4,h2/d4,h8", "f4-e5");
    assert_eq!(last_effects(&inside), ["moved white_stone f4 e5", "removed black_stone d4"]);
    let won = (&[1, 2][..], "too_few_pieces");
    assert_eq!(ending(&after("walling_in", "pieces=b4,c5/a5", "c5-b6")), won);
    assert_eq!(ending(&after("blockade", "pieces=b4,c7/a5", "c7-b6")), won);
}

#[test]
fn a_blocked_side_loses_in_walling_in_and_passes_in_blockade() {
    let position = "seat=1 pieces=f6,f8,h6/g7,h8";
    assert_eq!(ending(&at("walling_in", position)), (&[1, 2][..], "blocked"));
    assert_eq!(at("blockade", position).legal_moves(), ["pass"]);
    assert_eq!(refusal(&at("blockade", position), "g7-f8"), "must_pass");
}

#[test]
fn sandwiched_runs_change_sides_in_ming_mang() {
    let one = played("ming_mang", "g1-g2 b8-b4 c1-c4");
    assert_eq!(piece_counts(&one), [15, 13]);
    assert_eq!(last_effects(&one), ["moved white_stone c1 c4", "changed white_stone b4"]);
    assert_eq!(piece_counts(&played("ming_mang", "g1-g2 b8-b4 g2-g3 c8-c4 d1-d4")), [16, 12]);
    let along_the_edge = after("ming_mang", "pieces=a1,d5/b1,c1", "d5-d1");
    assert_eq!(ending(&along_the_edge), (&[1, 2][..], "too_few_pieces"));
    assert_eq!(piece_counts(&after("ming_mang", "pieces=a2,b5/a1", "b5-b1")), [2, 1]);
}

#[test]
fn hasami_jumps_and_takes_single_inner_pieces() {
    let facing = played("hasami", "d1-d4 d8-d5");
    assert_eq!((facing.move_count(), facing.is_legal("d4-d6")), (55, true));
    assert_eq!(piece_counts(&played("hasami", "c1-c4 d8-d4 e1-e4")), [8, 7]);
    assert_eq!(piece_counts(&played("hasami", "c1-c4 a8-a7 e1-e4 d8-d4")), [8, 8]);
    for (position, text) in
        [("pieces=a3,b5,g1,h1/a4,f8,g8,h8", "b5-a5"), ("pieces=b4,e1,g1,h1/c4,d4,g8,h8", "e1-e4")]
    {
        assert_eq!(piece_counts(&after("hasami", position, text)), [4, 4]);
    }
    let fifth = after("hasami", "pieces=c4,e1,g1,h1/d4,f8,g8,h8", "e1-e4");
    assert_eq!(ending(&fifth), (&[1, 2][..], "too_few_pieces"));
}

#[test]
fn four_in_a_row_off_the_starting_rank_win_hasami() {
    let row = played("hasami", "a1-a2 a8-a7 b1-b2 b8-b7 c1-c2 c8-c7 d1-d2");
    assert_eq!(ending(&row), (&[1, 2][..], "row"));
    assert!(!after("hasami", "pieces=a1,a2,a3,b4/e8,f8,g8,h8", "b4-a4").is_over());
    let far_rank = after("hasami", "pieces=a8,b8,c8,d1/e8,f8,g8,h8 quiet=199", "d1-d8");
    assert_eq!(ending(&far_rank), (&[1, 2][..], "row"));
}

#[test]
fn limits_count_the_pieces_except_in_hasami() {
    for (spec, position, text, ranks, reason) in [
        ("ming_mang", "pieces=a1/h7,h8 turns=599", "a1-a2", [2, 1], "turn_limit"),
        ("ming_mang", "pieces=a1,c5/b1,g8,h7,h8 turns=599", "c5-c1", [1, 1], "turn_limit"),
        ("blockade", "pieces=a1,c1/h8 quiet=199", "a1-b2", [1, 2], "quiet_limit"),
        ("hasami", "pieces=a1,b1,c1,d1,e1/e8,f8,g8,h8 quiet=199", "a1-a2", [1, 1], "quiet_limit"),
    ] {
        let game = after(spec, position, text);
        assert_eq!(ending(&game), (&ranks[..], reason));
        assert!(game.outcome().unwrap().by_added_limit());
    }
    assert!(!after("blockade", "pieces=b4,c7/a5,h8 quiet=199", "c7-b6").is_over());
}

const TIPSY_CAPTURE: &str = "@b1 @b2 @a2 @q17 @c2 @q16 @b3";

#[test]
fn four_of_one_seat_capture_on_an_inner_point() {
    let mut game = played("tipsy", TIPSY_CAPTURE);
    assert_eq!(game.position(), "seat=1 pieces=b1,a2,c2,b3/q16,q17 scores=1,0");
    assert_eq!(last_effects(&game), ["added red_stone b3", "removed blue_stone b2"]);
    assert_eq!(game.move_count(), 283);
    game.play("@b2").unwrap();
    assert_eq!(piece_counts(&game), [4, 3]);
    assert_eq!(piece_counts(&played("tipsy", "@a2 @a1 @b1")), [2, 1]);
    assert_eq!(piece_counts(&played("tipsy(players=3)", "@b1 @b2 @a2 @c2 @q1 @q2 @b3")), [3, 2]);
}

#[test]
fn tipsy_ends_when_no_capture_is_possible() {
    let mut game = played("tipsy(players=3)", "@b1 @b2 @q1 @a2 @q2 @q3 @c2 @q4 @q5 @b3");
    while !game.is_over() {
        game.play_index(game.move_count() - 1).unwrap();
    }
    assert_eq!(ending(&game), (&[1, 2, 2][..], "no_capture_possible"));
    assert_eq!(game.outcome().unwrap().scores(), [1, 0, 0]);
    assert!(game.plies() < 45);
}

#[test]
fn mistakes_are_explained() {
    for (spec, moves, text, code) in [
        ("walling_in", "b2-c3 a7-b6", "c3-b2", "out_of_reach"),
        ("walling_in", "", "pass", "cannot_pass"),
        ("blockade", "", "a1-b2", "cell_occupied"),
        ("blockade", "", "b6-a5", "not_your_piece"),
        ("ming_mang", "", "d4", "must_move"),
        ("ming_mang", "", "b1-c2", "out_of_reach"),
        ("hasami", "d1-d3 d8-d5", "d3-d6", "out_of_reach"),
        ("hasami", "c1-c4 d8-d4", "e1-e4xd4", "no_removal"),
        ("tipsy", "@d4", "d4", "cell_occupied"),
        ("tipsy(size=5)", "", "@f1", "no_such_cell"),
    ] {
        assert_eq!(refusal(&played(spec, moves), text), code, "{spec}: {text}");
    }
}

#[test]
fn positions_are_checked() {
    for (spec, position, cause) in [
        ("walling_in", "pieces=a2/h8", "a2 is a light square"),
        ("blockade", "pieces=a1/-", "seat 1 must have 1 to 12"),
        ("ming_mang", "pieces=a1/h8 turns=601", "turns must be"),
        ("hasami", "pieces=a2,b2,c2,d2/e8,f8,g8,h8", "already won"),
        ("tipsy", "pieces=a1,a2/-", "seat 0 must have 1"),
        ("tipsy", "seat=0 pieces=a1/-", "seat 1's turn"),
        ("tipsy", "pieces=a1/a2 scores=15,15", "32 pieces"),
    ] {
        let fault = position_fault(spec, position);
        assert!(fault.contains(cause), "{fault}");
    }
}

/// A move as the player across the chessboard sees it.
fn turned(text: &str) -> String {
    let turn = |byte| match byte {
        b'a'..=b'h' => char::from(b'a' + b'h' - byte),
        b'1'..=b'8' => char::from(b'1' + b'8' - byte),
        _ => char::from(byte),
    };
    if text == "pass" { text.into() } else { text.bytes().map(turn).collect() }
}

#[test]
fn black_moving_first_plays_the_same_game_turned_round() {
    for spec in ["walling_in", "ming_mang", "blockade", "hasami"] {
        let mut game = Match::new(spec, 1).unwrap();
        let mut twin = at(spec, &game.position().replace("seat=0", "seat=1"));
        while let Ok(text) = game.play_random() {
            twin.play(&turned(&text)).unwrap();
            assert_eq!(twin.move_count(), game.move_count());
        }
        assert!(ending(&twin).0.iter().eq(ending(&game).0.iter().rev()));
    }
}

#[test]
fn tipsy_is_the_same_upside_down() {
    let (mut game, mut twin) = (played("tipsy(size=5)", ""), played("tipsy(size=5)", ""));
    while let Ok(text) = game.play_random() {
        twin.play(&format!("{}{}", &text[..2], b'6' - text.as_bytes()[2])).unwrap();
        assert_eq!((twin.move_count(), twin.outcome()), (game.move_count(), game.outcome()));
    }
}
