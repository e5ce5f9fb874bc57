//! The games of mills.

mod bot;
mod cards;
mod engine;
mod towers;
mod variants;

use parlour::Match;
use parlour::analysis::Perft;
use parlour_tests::{
    assert_perft, at, ending, last_effects, played, played_from, position_fault, refusal,
};

const NINE: &str = "nine_mens_morris";

/// Asserts the number of moves, and that `among` are some of them.
#[track_caller]
fn assert_moves(game: &Match, count: usize, among: &str) {
    let moves = game.legal_moves();
    assert_eq!(moves.len(), count, "{moves:?}");
    assert!(among.split_whitespace().all(|text| moves.contains(&text.into())), "{moves:?}");
}

fn continued(spec: &str, position: &str, moves: &str) -> Match {
    played_from(spec, Some(position), moves.split_whitespace())
}

fn click(game: &mut Match, label: &str) -> Option<String> {
    let is_labelled = |&id: &usize| game.action(id).unwrap().label == label;
    let id = game.legal_actions().into_iter().find(is_labelled).expect(label);
    game.act(id).unwrap()
}

#[test]
fn perft() {
    assert_perft(&played(NINE, ""), &[24, 552, 12_144, 255_024, 5_140_800]);
}

#[test]
#[ignore = "a hundred million nodes"]
fn deep_perft() {
    assert_eq!(played(NINE, "").perft(&Perft::new(6)), Ok(99_274_176));
}

#[test]
fn a_mill_removes_a_loose_stone_or_else_any() {
    assert_moves(&played(NINE, "a1 b2 d1 d2"), 21, "g1xb2 g1xd2");
    let all_in_mills = "a1 b2 d1 d2 a7 f2xa7";
    assert_moves(&played(NINE, all_in_mills), 21, "g1xb2 g1xd2 g1xf2");
    for spec in ["nine_mens_morris(take_from_mills=false)", "house_morris"] {
        assert_moves(&played(spec, all_in_mills), 19, "g1");
        assert_eq!(refusal(&played(spec, all_in_mills), "g1xb2"), "protected_by_mill");
    }
    assert_moves(&at(NINE, "pieces=a1,d1/- hand=3,3"), 22, "g1");
}

#[test]
fn three_stones_fly_and_two_lose() {
    assert_moves(&at(NINE, "pieces=a1,d1,g4/b2,b6,d2,f4"), 54, "g4-g1xb2 a1-g1 a1-e5");
    let game = continued(NINE, "pieces=a1,d1,g4/b2,b6,d2", "g4-g1xb2");
    assert_eq!(ending(&game), (&[1, 2][..], "too_few_stones"));
}

#[test]
fn a_blocked_seat_loses_unless_the_board_is_full() {
    let game = continued(NINE, "seat=1 pieces=a1,d1,g1,a4/d2,g4,b4,d7", "d7-a7");
    assert_eq!(ending(&game), (&[2, 1][..], "blocked"));
    let filling = "a1 d1 g1 a4 a7 g4 g7 d7 d2 b2 b4 f2 f4 b6 d6 f6 c3 d3 e3 c4 c5 e4 e5 d5";
    assert_eq!(ending(&played("house_morris", filling)), (&[1, 1][..], "board_full"));
}

#[test]
fn the_referee_draws_by_repetition_and_quiet_turns() {
    let (position, round) = ("pieces=a1,b2,c3,e3/c5,e5,f6,g7", "a1-a4 g7-g4 a4-a1 g4-g7 ");
    let repeated = continued(NINE, position, &round.repeat(2));
    assert_eq!(ending(&repeated), (&[1, 1][..], "threefold_repetition"));
    for (spec, is_added) in
        [("nine_mens_morris(federation_draws=false)", false), ("house_morris", true)]
    {
        let game = continued(spec, position, &round.repeat(25));
        assert_eq!(ending(&game), (&[1, 1][..], "quiet_limit"));
        assert_eq!(game.outcome().unwrap().by_added_limit(), is_added);
    }
    let last_chance = continued(NINE, "pieces=a1,d1,g4/b2,b6,d2,f4 quiet=99", "g4-g1xb2");
    assert_eq!(last_chance.position(), "seat=1 pieces=a1,d1,g1/d2,f4,b6");
}

#[test]
fn a_mill_is_clicked_and_animated_before_its_removal() {
    let mut game = played(NINE, "a1 b2 d1 d2");
    assert_eq!(click(&mut game, "g1"), None);
    let view = game.view(None).unwrap();
    let on = |name| view.layout.cells.iter().position(|cell| cell.name == name).unwrap();
    assert_eq!(["g1", "hand0"].map(|name| view.pieces_on(on(name)).count()), [1, 6]);
    assert_eq!(click(&mut game, "xd2").as_deref(), Some("g1xd2"));
    assert_eq!(last_effects(&game), ["moved white_stone hand0 g1", "removed black_stone d2"]);
}

#[test]
fn mistakes_are_explained() {
    let placing = played(NINE, "a1 b2 d1 d2");
    let moving = at(NINE, "pieces=a1,d1,g4,a7/b2,d2,f2,c5");
    for (game, text, code) in [
        (&placing, "b2", "cell_occupied"),
        (&placing, "d4", "no_such_cell"),
        (&placing, "a1-a4", "must_place"),
        (&placing, "g1", "removal_required"),
        (&placing, "g7xb2", "no_removal"),
        (&placing, "g1xa1", "not_an_enemy"),
        (&placing, "pass", "cannot_pass"),
        (&placing, "mill", "unreadable"),
        (&moving, "g7", "must_move"),
        (&moving, "b2-b4", "not_your_piece"),
        (&moving, "a1-g7", "out_of_reach"),
        (&moving, "d1-g1xc5", "no_removal"),
        (&moving, "g4-g1xb2", "protected_by_mill"),
    ] {
        assert_eq!(refusal(game, text), code, "{text}");
    }
    assert!(["G4-G1XC5", "g4g1xc5", "g4 g1 x c5"].iter().all(|text| moving.is_legal(text)));
}

#[test]
fn positions_are_checked() {
    assert_eq!(played(NINE, "a1 b2 d1").position(), "seat=1 pieces=a1,d1/b2 hand=7,8");
    for (spec, position, cause) in [
        (NINE, "pieces=a1/a1 hand=8,8", "a1 is there twice"),
        (NINE, "pieces=a1,d1/b2 hand=8,8", "not 10"),
        (NINE, "pieces=a1/- hand=5,9", "take turns"),
        (NINE, "seat=0 pieces=a1/- hand=8,9", "seat 1's turn"),
        (NINE, "pieces=a1,d1,g4/b2,d2", "seat 1 must have 3 to 9"),
        (NINE, "pieces=-/- hand=9,9 next=lucky", "next cannot be lucky"),
        ("three_mens_morris", "pieces=a1,b1,c1/a2,b2,a3", "already won"),
        ("three_mens_morris", "pieces=a1,b1/a2,b2,a3", "must have 3 pieces"),
    ] {
        let fault = position_fault(spec, position);
        assert!(fault.contains(cause), "{fault}");
    }
}
