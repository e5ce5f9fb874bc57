use super::{assert_faults, field, scores};
use parlour_tests::{ending, played, refusal};

#[test]
fn the_winner_puts_its_own_cards_under_its_pile_first() {
    let game = played("war", "7C 8C");
    assert_eq!((scores(&game), field(&game, "battle")), (vec![15, 17], "7C/8C".into()));
    let game = played("war", "7C 8C 9C");
    assert_eq!((scores(&game), field(&game, "order_1")), (vec![14, 17], "8C,7C".into()));
}

#[test]
fn after_a_tie_the_third_pair_decides() {
    assert_eq!(scores(&played("war", "7C 7D AC 8C AD 8D")), [13, 13]);
    let game = played("war", "7C 7D AC 8C AD 8D 9C TC KS");
    assert_eq!(field(&game, "order_1"), "7D,8C,8D,TC,7C,AC,AD,9C");
    let game = played("war", "7C 7D AC 8C AD 8D 9C 9D TC JC TD JD KS QS");
    assert_eq!((scores(&game), field(&game, "battles")), (vec![23, 9], "1".into()));
    assert_eq!(scores(&played("war(war_cards=1)", "7C 7D AC 8C")), [18, 14]);
}

#[test]
fn a_card_that_has_been_seen_is_the_only_result() {
    let game = played("war(ranks=2)", "AC KC KD AD AH KH KS AS");
    assert_eq!(game.legal_moves(), ["AC"]);
    assert_eq!(refusal(&game, "KC"), "card_not_in_stock");
    assert_eq!(refusal(&played("war", "7C"), "7C"), "card_not_in_stock");
}

#[test]
fn a_seat_that_wins_with_its_last_card_turns_that_card_again() {
    let mut game = played("war(ranks=2)", "KC AC KD AD KH AH AS KS");
    assert_eq!((scores(&game), game.legal_moves()), (vec![2, 6], vec!["AS".into()]));
    game.play("AS").unwrap();
    assert_eq!([field(&game, "battle"), field(&game, "order_0")], ["AS/-", "KS"]);
}

#[test]
fn the_game_ends_when_a_pair_is_due_from_an_empty_pile() {
    let game = played("war(ranks=2)", "AC KC AD KD AH KH AS KS");
    assert_eq!((ending(&game), scores(&game)), ((&[1, 2][..], "out_of_cards"), vec![8, 0]));
    let game = played("war(ranks=2)", "AC KC AD AH KD KH AS KS");
    assert_eq!((ending(&game), scores(&game)), ((&[1, 2][..], "out_of_cards"), vec![2, 0]));
    let game = played("war(ranks=2)", "AC AD KC AH KD AS KH KS");
    assert_eq!(ending(&game), (&[1, 1][..], "out_of_cards"));
}

#[test]
fn the_limit_counts_battles() {
    let game = super::from("war", "battles=1999", "7C 7D AC 8C AD 8D 9C TC");
    assert_eq!(ending(&game), (&[2, 1][..], "turn_limit"));
    assert!(game.outcome().unwrap().by_added_limit());
}

#[test]
fn positions_that_make_no_sense_are_refused() {
    assert_faults(
        "war",
        &[
            ("battle=-/7C turned_1=7C", "seat 0's first"),
            ("battle=7C,9C/8C turned_0=7C,9C turned_1=8C", "only after a tie"),
            ("pile=7C/- order_0=7C", "come out even"),
            ("pile=7C,8C/- order_0=7C,7C", "order_0 must list"),
            ("pile=7C,8C/- order_0=8C,7C", "its 17 cards"),
            ("battles=2000", "the last battle"),
        ],
    );
}
