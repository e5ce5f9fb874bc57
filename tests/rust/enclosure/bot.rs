//! The bot in the games of enclosing.

use parlour::analysis::Search;
use parlour::games::enclosure::{Reversi, ReversiState};
use parlour::{Draws, Game};
use parlour_tests::{assert_bot_wins, bots_move, played};

/// 1 if the seat to move wins by best play, 0 for a draw, and -1 for a loss.
fn result(game: &Reversi, state: &ReversiState, seat: usize) -> i32 {
    let mut best = None;
    game.visit_children(state, |child| best = best.max(Some(-result(game, child, seat ^ 1))));
    best.unwrap_or_else(|| state.discs(seat).len().cmp(&state.discs(seat ^ 1).len()) as i32)
}

#[test]
fn it_plays_the_last_eight_squares_of_reversi_perfectly() {
    let (game, mut draws, mut pitfalls) = (Reversi::new(), Draws::new(1), 0);
    for seed in 0..40 {
        let mut state = game.start();
        for _ in 0..52 {
            let mv = game.pick_move(&state, draws.draw()).unwrap();
            game.apply(&mut state, mv);
        }
        let best = result(&game, &state, 0);
        game.visit_children(&state, |child| pitfalls += i32::from(-result(&game, child, 1) < best));
        let mv = Search::new(seed).best_move(&game, &state).unwrap();
        game.apply(&mut state, mv);
        assert_eq!(-result(&game, &state, 1), best, "seed {seed}");
    }
    assert!(pitfalls > 20, "{pitfalls}");
}

#[test]
fn it_declines_two_boxes_to_be_given_the_next_chain() {
    let ranks = "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3";
    let mut game = played("dots_and_boxes(columns=4,rows=2)", &format!("{ranks} a1-a2"));
    for expected in ["b1-b2", "c1-c2", "e1-e2"] {
        assert_eq!(bots_move(&game), expected);
        game.play(expected).unwrap();
    }
}

#[test]
fn it_beats_the_plain_search() {
    for spec in ["reversi", "infection", "amazons(size=6)", "dots_and_boxes", "hasami"] {
        assert_bot_wins(spec, 3, 2, 2);
    }
}
