//! Oko bere. A deal begins with a card for each seat, the banker's last.

use super::scores;
use parlour::Turn;
use parlour_tests::{ending, played};

#[track_caller]
fn score(spec: &str, moves: &str) -> i32 {
    scores(&played(spec, moves))[0]
}

#[test]
fn the_higher_hand_wins_and_the_banker_wins_ties() {
    assert_eq!(score("oko_bere", "TC 9C stand stand"), 1);
    assert_eq!(score("oko_bere", "TC 9C stand hit JC stand"), -1);
    assert_eq!(score("oko_bere", "TC 9C hit QC stand hit JC stand"), 1);
    assert_eq!(score("oko_bere", "TC 9C hit QC stand hit KC stand"), -1);
    assert_eq!(score("oko_bere(banker_wins_ties=false)", "TC 9C stand hit JC stand"), 0);
    assert_eq!(score("oko_bere(courts=rising)", "TC 9C hit QC stand hit JC hit JD stand"), -1);
    assert_eq!(score("oko_bere(courts=rising)", "TC 8C hit QC stand hit KC stand"), 1);
}

#[test]
fn a_hand_of_21_or_more_is_shown_and_ends() {
    let game = played("oko_bere", "TC 9C hit AC");
    assert_eq!(game.turn(), Turn::Seat(1));
    assert_eq!(game.log(Some(1)).unwrap(), ["?", "9C", "hit", "? shows 0=TC,AC"]);
    assert_eq!(score("oko_bere", "TC 9C hit AC hit TD hit KD"), -1);
    assert_eq!(score("oko_bere", "JC 9C stand hit TD hit 7D"), 1);
}

#[test]
fn just_two_aces_are_21() {
    assert_eq!(score("oko_bere", "AC TC hit AD hit TD stand"), 1);
    assert_eq!(score("oko_bere", "TC AC hit AH hit AD"), -1);
    assert_eq!(score("oko_bere", "AC TC hit JC hit AD"), -1);
    assert_eq!(score("oko_bere(two_aces=false)", "AC TC hit AD"), -1);
}

#[test]
fn a_bust_seat_pays_whatever_follows() {
    let spec = "oko_bere(players=3)";
    assert_eq!(scores(&played(spec, "TC 9C 8C hit TD hit TH hit 9D hit 9H")), [-1, -1, 2]);
    let game = played(spec, "TC 9C 8C hit TD hit TH stand hit 9D hit 9H");
    assert_eq!((scores(&game), ending(&game)), (vec![-1, 1, 0], (&[3, 1, 2][..], "deals_played")));
}

#[test]
fn the_bank_moves_round() {
    let spec = "oko_bere(deals=3,target=2)";
    let game = played(spec, "TC 9C stand stand 7C 8C");
    assert_eq!(game.log(None).unwrap()[4..], ["?", "8C"]);
    assert_eq!(game.turn(), Turn::Seat(1));
    let game = played(spec, "TC 9C stand stand 7C 8C stand stand");
    assert_eq!((scores(&game), ending(&game).1), (vec![2, -2], "target_reached"));
}
