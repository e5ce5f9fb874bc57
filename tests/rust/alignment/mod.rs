//! Gomoku and Triangles, and what holds for the whole family.

mod bot;
mod cards;
mod placing;
mod renju;
mod rows;
mod ultimate;

use parlour::{Game, Match};
use parlour_tests::{assert_perft, at, ending, last_effects, played, position_fault, refusal};

#[test]
fn perft() {
    for (spec, counts) in [
        ("chess_mill", [26, 678]),
        ("triples", [33, 1056]),
        ("gomoku", [225, 50_400]),
        ("glutton", [256, 65_280]),
        ("gobang", [256, 65_280]),
        ("master_gobang", [256, 65_280]),
        ("triangles", [44, 1892]),
    ] {
        assert_perft(&played(spec, ""), &counts);
    }
}

#[test]
fn six_in_a_row_win_unless_five_must_be_exact() {
    let six = "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1";
    assert_eq!(ending(&played("gomoku", six)), (&[1, 2][..], "row"));
    assert!(!played("gomoku(exact_five=true)", six).is_over());
    let six_and_five = "pieces=a1,b1,c1,e1,f1,d2,d3,d4,d5/a9,c9,e9,g9,i9,a11,c11,e11,g11";
    let mut game = at("gomoku(exact_five=true)", six_and_five);
    game.play("d1").unwrap();
    assert_eq!(ending(&game), (&[1, 2][..], "row"));
    assert_eq!(last_effects(&game), ["added black_stone d1"]);
}

#[test]
fn a_full_board_without_a_row_is_drawn() {
    let filling = "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5";
    assert_eq!(ending(&played("gomoku(size=5)", filling)), (&[1, 1][..], "board_full"));
}

#[test]
fn gomoku_ends_exactly_when_a_search_of_the_board_finds_a_row() {
    use parlour::games::alignment::Gomoku;
    let mut draws = parlour::Draws::new(1);
    for (size, exact_five) in (5..=19).flat_map(|size| [(size, false), (size, true)]) {
        let game = Gomoku::new(size, exact_five).unwrap();
        let (board, mut state, mut seat) = (game.board(), game.start(), 0);
        while let Some(mv) = game.pick_move(&state, draws.draw()) {
            game.apply(&mut state, mv);
            let stones = state.stones(seat);
            let starts_row = |cell, (across, up): (i32, i32)| {
                let is_own = |n| {
                    board.offset(cell, n * across, n * up).is_some_and(|at| stones.contains(at))
                };
                (0..5).all(is_own) && !(exact_five && (is_own(-1) || is_own(5)))
            };
            let lines = [(1, 0), (0, 1), (1, 1), (1, -1)];
            let has_row =
                stones.iter().any(|cell| lines.iter().any(|&line| starts_row(cell, line)));
            assert_eq!(game.outcome(&state).is_some_and(|end| end.is_won_by(seat)), has_row);
            seat ^= 1;
        }
    }
}

fn triangles(moves: &str) -> Vec<i32> {
    played("triangles", moves).view(None).unwrap().scene.counters
}

#[test]
fn triangles_have_their_legs_along_the_lines() {
    assert_eq!(triangles("d4 d1 f4 e1 d6 f1"), [1, 0]);
    assert_eq!(triangles("d4 d1 f4 e1 d6 f1 f6"), [4, 0]);
    assert_eq!(triangles("d4 d1 f4 e1 e3"), [0, 0]);
    assert_eq!(triangles("a5 d1 i5 e1 i6"), [1, 0]);
}

#[test]
fn the_most_triangles_win() {
    let filling = parlour_tests::sorted_moves(&played("triangles", "")).join(" ");
    for (spec, scores, ranks) in [
        ("triangles", &[86, 86][..], &[1, 1][..]),
        ("triangles(players=4)", &[5, 9, 9, 5], &[2, 1, 1, 2]),
    ] {
        let game = played(spec, &filling);
        assert_eq!(
            (game.outcome().unwrap().scores(), ending(&game)),
            (scores, (ranks, "board_full"))
        );
    }
}

#[test]
fn mistakes_are_explained() {
    for (spec, moves, text, code) in [
        ("gomoku", "h8", "H8", "cell_occupied"),
        ("gomoku", "", "p1", "no_such_cell"),
        ("gomoku", "h8 a1", "h8-h9", "must_place"),
        ("gomoku", "", "pass", "cannot_pass"),
        ("triangles", "", "e5", "centre_stays_empty"),
        ("triangles", "", "a1", "no_such_cell"),
        ("triples", "d4 a3", "d5", "beside_own_piece"),
        ("chess_mill", "", "c3", "must_move"),
        ("chess_mill", "", "d4-d5", "out_of_reach"),
        ("chess_mill", "", "a1-b3", "out_of_reach"),
        ("chess_mill", "", "a1-b2", "cell_occupied"),
        ("chess_mill", "", "b2-b3", "not_your_piece"),
        ("chess_mill", "", "a1-a2xb2", "no_removal"),
    ] {
        assert_eq!(refusal(&played(spec, moves), text), code, "{spec}: {text}");
    }
}

#[test]
fn positions_are_checked() {
    for (spec, position, cause) in [
        ("gomoku", "pieces=a1,a2/-", "take turns"),
        ("gomoku", "seat=0 pieces=a1/-", "seat 1's turn"),
        ("gomoku", "pieces=a1,a2,a3,a4,a5/c1,c3,c5,c7,c9", "already won"),
        ("triangles", "pieces=e5/-", "stays empty"),
        ("gobang", "pieces=a1/b2", "must have 12 pieces"),
        ("gobang", "pieces=a1/b2 hand=11,11 quiet=3", "quiet must be"),
        ("triples", "pieces=d4,d5/a3,a5 hand=9,9", "next to another"),
        ("glutton", "pieces=a1,b1,c1/a3,a5", "3 to 11 pieces"),
        ("chess_mill", "pieces=a1,h1,b7,g7/b2,g2,a8,h8 knights=b2/e5", "a square of its own"),
    ] {
        let fault = position_fault(spec, position);
        assert!(fault.contains(cause), "{fault}");
    }
}

/// Turns every cell that `text` names about the middle file of a board of `files` files.
fn mirrored(text: &str, files: u8) -> String {
    let is_file = |index: usize| text.as_bytes().get(index + 1).is_some_and(u8::is_ascii_digit);
    let turn = |(index, byte): (usize, u8)| match byte {
        b'a'..=b's' if is_file(index) => char::from(b'a' + files - 1 - (byte - b'a')),
        _ => char::from(byte),
    };
    text.bytes().enumerate().map(turn).collect()
}

#[test]
fn a_mirrored_game_goes_the_same_way() {
    for (spec, files) in [
        ("chess_mill", 8),
        ("triples", 7),
        ("gomoku", 15),
        ("glutton", 16),
        ("gobang", 16),
        ("master_gobang(players=4)", 16),
        ("triangles", 9),
    ] {
        let mut game = Match::new(spec, 1).unwrap();
        let mut mirror = at(spec, &mirrored(&game.position(), files));
        while let Ok(text) = game.play_random() {
            mirror.play(&mirrored(&text, files)).unwrap();
            assert_eq!(
                (mirror.move_count(), mirror.outcome()),
                (game.move_count(), game.outcome())
            );
        }
    }
}
