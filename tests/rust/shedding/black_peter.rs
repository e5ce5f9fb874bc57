use super::{cards, field, from, hand, with_rest_in};
use parlour::kit::cards::Cards;
use parlour_tests::{ending, played, position_fault, refusal, sorted_moves};

const THREE: &str = "black_peter(players=3)";

/// A position in which all other pairs are down.
pub fn with_hands(hands: &str) -> String {
    with_rest_in("pairs", Cards::SHORT_PACK, &format!("hand={hands}"), "JC")
}

#[test]
fn the_lower_seats_get_the_odd_cards_and_pairs_wait_for_the_last() {
    let mut game = played("black_peter(players=4)", "");
    assert_eq!((game.move_count(), refusal(&game, "JC")), (31, "card_not_in_pack"));
    for card in (Cards::SHORT_PACK - cards("JC,7D")).iter() {
        game.play(&card.to_string()).unwrap();
    }
    assert_eq!([0, 1, 2, 3].map(|seat| hand(&game, seat).len()), [8, 8, 8, 6]);
    let mut game = played("black_peter(ranks=4)", "QC QS KC KD AC AD JS JD JH QD QH KS KH AS");
    assert_eq!(field(&game, "pairs"), "-");
    game.play("AH").unwrap();
    assert_eq!(cards(&field(&game, "pairs")), cards("QC,QS,QD,QH"));
    assert_eq!(game.log(None).unwrap()[14], "? shows 0=QC,QS;1=QD,QH");
}

#[test]
fn a_drawn_card_is_seen_by_two_seats_and_a_pair_by_all() {
    let position = with_hands("7C,8D/7S,9C,JS/8H,9S");
    let game = from(THREE, &position, "");
    assert_eq!(sorted_moves(&game), ["7S", "9C", "JS"]);
    assert_eq!(refusal(&game, "8H"), "card_not_in_stock");
    let logs = |card| [0, 1, 2].map(|seat| from(THREE, &position, card).log(Some(seat)).unwrap());
    assert_eq!(logs("JS"), [["JS"], ["JS"], ["?"]]);
    assert_eq!(logs("7S")[2], ["? shows 0=7C,7S"]);
}

#[test]
fn seats_without_cards_are_skipped() {
    let game = from("black_peter(players=4)", &with_hands("7C/-/8D/7S,8H,JS"), "8D");
    assert_eq!((field(&game, "seat").as_str(), sorted_moves(&game).len()), ("3", 2));
}

#[test]
fn the_seat_that_is_left_with_peter_loses() {
    let position = with_hands("7C/7S,JS/-");
    assert_eq!(ending(&from(THREE, &position, "7S")), (&[1, 2, 1][..], "last_card"));
    assert_eq!(ending(&from(THREE, &position, "JS 7C")), (&[2, 1, 1][..], "last_card"));
}

#[test]
fn positions_that_make_no_sense_are_refused() {
    for (position, cause) in [
        ("hand=7C/8C/-".into(), "whole hand in turn"),
        ("seat=1".into(), "first to draw"),
        (with_hands("7C/JS/-"), "only in pairs"),
        (with_hands("7C/7S/-"), "only in pairs"),
        (with_hands("7C,7S/JS/-"), "7C,7S would have been laid down"),
        (with_hands("-/7C/7S,JS"), "without cards"),
    ] {
        let fault = position_fault(THREE, &position);
        assert!(fault.contains(cause), "{position}: {fault}");
    }
}
