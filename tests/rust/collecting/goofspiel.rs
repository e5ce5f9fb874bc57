use super::{assert_faults, field, scores};
use parlour_tests::{assert_perft, ending, played, refusal, sorted_moves};

#[test]
fn perft() {
    assert_perft(&played("goofspiel", ""), &[13, 169, 2197, 26364]);
}

#[test]
fn the_highest_bid_alone_scores_and_the_ace_is_low() {
    assert_eq!(scores(&played("goofspiel", "KD AC 2H")), [0, 13]);
    assert_eq!(scores(&played("goofspiel", "AD KC QH")), [1, 0]);
    assert_eq!(scores(&played("goofspiel(players=3)", "5D 2C 2H 3S")), [0, 0, 5]);
    assert_eq!(scores(&played("goofspiel(players=3)", "5D 3C 3H 2S")), [0, 0, 0]);
}

#[test]
fn a_tied_prize_is_lost_unless_it_is_carried() {
    let moves = "5D 3C 3H 7D 4C 2H 2D AC KH";
    assert_eq!(scores(&played("goofspiel", moves)), [7, 2]);
    assert_eq!(scores(&played("goofspiel(carries_ties=true)", moves)), [12, 2]);
}

#[test]
fn bids_are_hidden_until_all_are_made_and_stay_until_the_next_prize() {
    let mut game = played("goofspiel(players=3)", "5D 2C 9H");
    assert_eq!(game.log(Some(1)).unwrap(), ["5D", "?", "9H"]);
    game.play("3S").unwrap();
    assert_eq!(game.log(Some(1)).unwrap()[3], "? shows 0=2C;1=9H;2=3S");
    assert_eq!(field(&game, "bid"), "2C/9H/3S");
    game.play("6D").unwrap();
    assert_eq!([field(&game, "spent"), field(&game, "past")], ["2C/9H/3S", "5D"]);
    assert_eq!(refusal(&game, "2C"), "card_not_in_hand");
}

#[test]
fn the_last_round_is_played() {
    let mut game = played("goofspiel(cards=2)", "2D 2C AH AD AC");
    assert_eq!(sorted_moves(&game), ["2H"]);
    game.play("2H").unwrap();
    assert_eq!((ending(&game), scores(&game)), ((&[1, 2][..], "rounds_played"), vec![2, 1]));
    let game = played("goofspiel(cards=2)", "2D 2C 2H AD AC AH");
    assert_eq!(ending(&game), (&[1, 1][..], "rounds_played"));
}

#[test]
fn positions_that_make_no_sense_are_refused() {
    assert_faults(
        "goofspiel(cards=2)",
        &[
            ("hand=AC/AH,2H", "its hand, its bid or spent"),
            ("hand=AC,2H/AH,2C", "cannot have"),
            ("past=AD", "one prize"),
            ("past=AD prize=2D", "each earlier round"),
            ("prize=AD hand=AC,2C/AH bid=-/2H", "in turn"),
            ("prize=AD hand=AC/AH bid=2C/2H", "exposed when all are made"),
            ("prize=AD scores=1,0", "more than the prizes"),
            ("scores=-1,0", "below 0"),
        ],
    );
}
