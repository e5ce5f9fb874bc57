//! The bot at the crossing games.

use parlour_tests::{at, ending, move_at_level, played, wins_from_each_seat};

#[test]
fn in_breakthrough_it_takes_the_piece_that_would_get_through() {
    let game = at("breakthrough", "seat=0 pieces=a1,d2,h2,h3/e3,a8,b8,g8,h8");
    assert_eq!(move_at_level(&game, 3), "d2e3");
}

#[test]
fn it_beats_the_plain_search_at_breakthrough() {
    assert_eq!(wins_from_each_seat("breakthrough", 3, 300).len(), 2);
}

#[test]
fn it_brings_every_piece_home_in_good_time() {
    for (spec, most_rounds) in [
        ("chinese_checkers", 60),
        ("chinese_checkers(players=6)", 60),
        ("house_halma(players=4,teams=true)", 100),
        ("exact_halma", 120),
        ("solo_halma(players=2)", 120),
        ("corner_draughts", 60),
    ] {
        let mut game = played(spec, "");
        while !game.is_over() {
            game.play(&move_at_level(&game, 3)).unwrap();
        }
        assert!(ending(&game).1.starts_with("goal"), "{spec}: {}", game.position());
        assert!(game.plies() <= most_rounds * game.seats(), "{spec}: {}", game.plies());
    }
}
