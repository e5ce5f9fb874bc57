//! The bot's evaluation.

use parlour::analysis::Search;
use parlour::{Match, Variant};
use parlour_tests::{assert_bot_wins, at, bots_move, ending};

#[test]
fn it_finds_a_fork_by_a_drop_and_a_capture_over_a_screen() {
    let shogi = at("shogi", "4k4/9/9/3r1b3/9/9/PPPPPPPPP/2GS1SG2/4K4 b N 1");
    assert_eq!(bots_move(&shogi), "N*5f");
    let xiangqi = at("xiangqi", "4k4/9/r8/9/p8/9/9/C3p4/9/3K5 w - - 0 1");
    assert_eq!(bots_move(&xiangqi), "a2a7");
}

#[test]
fn a_man_is_worth_what_its_card_lets_it_do() {
    for (moves, capture) in [("N", "c3b4"), ("QN", "c3d4")] {
        let section = format!("[a:losalamos]\nknight = -\ncustomPiece1 = n:{moves}\n");
        let spec = Variant::from_ini(&(section + "promotionPieceTypes = qrn"), "a").unwrap().into();
        let game = Match::open(spec, Some("2k3/6/1r1n2/2P3/6/4KR w - - 0 1"), 1).unwrap();
        assert_eq!(bots_move(&game), capture, "{moves}");
    }
}

#[test]
fn it_mates_with_a_rook() {
    let mut game = at("capablanca_chess", "10/10/4k5/10/10/10/10/R3K5 w - - 0 1");
    while !game.is_over() {
        game.play(&bots_move(&game)).unwrap();
    }
    assert_eq!(ending(&game), (super::FIRST, "checkmate"));
}

#[test]
fn it_heads_for_the_flag() {
    let spec = Variant::from_ini("[a:racingkings]", "a").unwrap().into();
    let game = Match::open(spec, Some("8/8/8/8/8/8/k6K/8 w - - 0 1"), 1).unwrap();
    for seed in 0..8 {
        assert!(game.best_move(&Search::new(seed).level(3)).unwrap().ends_with('3'));
    }
}

#[test]
fn it_beats_the_plain_search() {
    for spec in ["minishogi", "los_alamos_chess"] {
        assert_bot_wins(spec, 3, 2, 2);
    }
}
