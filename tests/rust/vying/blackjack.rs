//! Blackjack. A deal begins with the seat's two cards, the house's open one and its hole card.

use super::{scores, weights};
use parlour::{Match, Turn};
use parlour_tests::{ending, played, refusal, sorted_moves};

#[track_caller]
fn score(spec: &str, moves: &str) -> i32 {
    scores(&played(spec, moves))[0]
}

#[test]
fn two_cards_make_21_as_often_as_they_should() {
    for (decks, odds) in [(1, (32, 663)), (8, (256, 5395))] {
        let spec = format!("blackjack(decks={decks})");
        let (mut blackjacks, mut all) = (0u64, 0);
        for (first, weight) in weights(&played(&spec, "")) {
            for (second, other) in weights(&played(&spec, &first)) {
                let mut game = played(&spec, &format!("{first} {second}"));
                for _ in 0..2 {
                    let is_low = |card: &String| card.starts_with(['2', '3']);
                    game.play(&game.legal_moves().into_iter().find(is_low).unwrap()).unwrap();
                }
                all += u64::from(weight * other);
                blackjacks += u64::from(weight * other) * u64::from(game.is_over());
            }
        }
        assert_eq!(blackjacks * odds.1, all * odds.0, "{spec}");
    }
}

#[test]
fn a_result_weighs_its_copies_left() {
    let game = played("blackjack(decks=3)", "5S 5S 9H 9H hit 5S hit");
    let weights = weights(&game);
    assert_eq!((weights.get("5S"), weights["9H"], weights["2C"]), (None, 1, 3));
    assert_eq!(weights.values().sum::<u32>(), 3 * 52 - 5);
    assert_eq!(refusal(&game, "5S"), "card_not_in_stock");
}

#[test]
fn every_deal_has_a_full_shoe() {
    let game = played("blackjack(decks=2,deals=2)", "AS KS AS 5D");
    assert_eq!(Vec::from_iter(weights(&game).into_values()), [2; 52]);
}

#[test]
fn a_blackjack_ends_the_deal_at_once() {
    let won = played("blackjack", "AS KS 5D 6D");
    assert_eq!((scores(&won), ending(&won)), (vec![3], (&[1][..], "deals_played")));
    assert_eq!(score("blackjack", "TS KS AD QD"), -2);
    assert_eq!(score("blackjack", "TS KS QD AD"), -2);
    let tied = played("blackjack", "AS KS AD QD");
    assert_eq!((scores(&tied), ending(&tied).0), (vec![0], &[2][..]));
    assert_eq!(score("blackjack(blackjack_pays=4)", "AS KS 5D 6D"), 4);
    assert_eq!(ending(&played("blackjack(deals=5,target=3)", "AS KS 5D 6D")).1, "target_reached");
}

#[test]
fn the_house_draws_to_17() {
    assert_eq!(score("blackjack", "TS 8S TD 7D stand"), 2);
    assert_eq!(score("blackjack", "TS 8S TD 6D stand 2C"), 0);
    assert_eq!(score("blackjack", "TS 8S TD 6D stand 3C"), -2);
    assert_eq!(score("blackjack", "TS 2S TD 6D stand KC"), 2);
    assert_eq!(score("blackjack", "TS 8S AD 6D stand"), 2);
    assert_eq!(score("blackjack(hits_soft=true)", "TS 8S AD 6D stand 2C"), -2);
    assert_eq!(score("blackjack(house_stands=16)", "TS 7S TD 6D stand"), 2);
}

#[test]
fn a_hand_ends_at_21_and_an_ace_falls_back_to_1() {
    assert_eq!(played("blackjack", "AS 5S TD 6D hit KC").turn(), Turn::Seat(0));
    assert_eq!(score("blackjack", "AS 5S TD 7D hit KC hit 5C"), 2);
    assert_eq!(score("blackjack", "AS 5S TD 6D hit 5C 5H"), 0);
    assert_eq!(score("blackjack", "TS 5S 2D 3D hit KC"), -2);
}

#[test]
fn a_double_gets_one_card_for_twice_the_stake() {
    assert_eq!(score("blackjack", "6S 5S TD 7D double KC"), 4);
    assert_eq!(score("blackjack", "6S 5S TD 7D double 2C"), -4);
    assert_eq!(refusal(&played("blackjack", "2S 5S TD 7D hit 2C"), "double"), "cannot_double");
}

#[test]
fn split_hands_are_played_one_after_the_other() {
    let game = played("blackjack", "KS TS 9D 8D");
    assert_eq!(sorted_moves(&game), ["double", "hit", "split", "stand"]);
    assert_eq!(score("blackjack", "KS TS 9D 8D split AC 7C stand"), 2);
    assert_eq!(score("blackjack", "8S 8H 9D 8D split 3C double TC 2C double 9C"), 8);
    // A bust hand loses though the house goes bust, and the house does not draw against two.
    assert_eq!(score("blackjack", "8S 8H 9D 7D split 5C hit TC 2C stand KC"), 0);
    assert_eq!(score("blackjack", "8S 8H 9D 7D split 5C hit TC 6C hit KC"), -4);
    assert_eq!(score("blackjack", "AS AH 9D 8D split KC 2C"), 0);
}

#[test]
fn only_a_pair_is_split_and_only_once() {
    let refused = |moves| refusal(&played("blackjack", moves), "split");
    assert_eq!(refused("8S 9H 9D 7D"), "cannot_split");
    assert_eq!(refused("4S 4H 9D 7D hit 4C"), "cannot_split");
    assert_eq!(refused("8S 8H 9D 7D split 8C"), "already_split");
    let plain = played("blackjack(doubling=false,splitting=false)", "8S 8H 9D 7D");
    assert_eq!(sorted_moves(&plain), ["hit", "stand"]);
}

#[test]
fn the_longest_hand_has_room() {
    let aces = |count| ["hit AC ", "hit AD ", "hit AH "].into_iter().cycle().take(count);
    let draws = String::from_iter(aces(8).chain(["hit 2C "]).chain(aces(9)));
    let game = played("blackjack(decks=8)", &format!("AS AS 9D 8D {draws}"));
    assert_eq!(scores(&game), [2]);
    assert!(Match::from_position("blackjack(decks=8)", &game.position(), 0).unwrap().is_over());
}
