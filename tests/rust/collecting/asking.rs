//! Go fish and quartets.

use super::{assert_faults, field, from, scores};
use parlour::{Match, Turn};
use parlour_tests::{assert_conflicts, at, ending, played, refusal, sorted_moves};

/// Four ranks, from the jack up, and two cards each.
const SMALL: &str = "go_fish(ranks=4,hand_for_two=2,hand=2)";
const THREE: &str = "go_fish(players=3,ranks=4,hand=2)";

fn hand_sizes(spec: &str) -> Vec<usize> {
    let mut game = played(spec, "");
    while game.turn() == Turn::Chance {
        // Suit by suit, so that no hand is dealt a book.
        game.play(&game.legal_moves()[0]).unwrap();
    }
    field(&game, "hand").split('/').map(|hand| hand.split(',').count()).collect()
}

#[test]
fn hands_have_their_sizes() {
    assert_eq!(hand_sizes("go_fish"), [7, 7]);
    assert_eq!(hand_sizes("go_fish(players=6)"), [5; 6]);
    assert_eq!(hand_sizes("quartets"), [11, 11, 10]);
    assert_eq!(hand_sizes("quartets(players=5)"), [7, 7, 6, 6, 6]);
    assert_conflicts(&[("go_fish(players=6,ranks=7)", &["players", "ranks"])]);
}

#[test]
fn a_book_that_is_dealt_goes_down_after_the_whole_deal() {
    let mut game = played("go_fish", "2C 2D 2H 2S 3C 4C 5C 6C 7C 8C 9C TC JC");
    assert_eq!(scores(&game), [0, 0]);
    game.play("QC").unwrap();
    assert_eq!((scores(&game), field(&game, "books")), (vec![1, 0], "2C,2D,2H,2S/-".into()));
    assert_eq!(game.log(None).unwrap().last().unwrap(), "? shows 0=2C,2D,2H,2S");
    assert_eq!(sorted_moves(&game), ["ask:1:3", "ask:1:4", "ask:1:5"]);
}

#[test]
fn an_ask_that_succeeds_takes_all_of_the_rank_and_goes_on() {
    let game = from(SMALL, "hand=QC,AC/QD,QH,KC", "ask:1:Q");
    assert_eq!((field(&game, "hand"), game.turn()), ("QC,AC,QD,QH/KC".into(), Turn::Seat(0)));
    assert_eq!(game.log(None).unwrap(), ["ask:1:Q shows 1=QD,QH"]);
}

#[test]
fn only_a_lucky_draw_is_shown_and_keeps_the_turn() {
    let fishing = |spec, card| from(spec, "hand=QC,AC,AD,AH/KC,KD", &format!("ask:1:Q {card}"));
    let last = |game: &Match| (game.log(Some(1)).unwrap().pop().unwrap(), game.turn());
    assert_eq!(last(&fishing(SMALL, "QS")), ("QS".into(), Turn::Seat(0)));
    assert_eq!(last(&fishing(SMALL, "JS")), ("?".into(), Turn::Seat(1)));
    assert_eq!(last(&fishing(SMALL, "AS")), ("? shows 0=AC,AD,AH,AS".into(), Turn::Seat(1)));
    let unlucky = "go_fish(ranks=4,hand_for_two=2,lucky_draw=false)";
    assert_eq!(last(&fishing(unlucky, "QS")), ("?".into(), Turn::Seat(1)));
}

#[test]
fn an_empty_hand_draws_and_a_seat_with_nobody_to_ask_is_skipped() {
    let mut game = from(SMALL, "hand=QC,QD,QH,KC/QS", "ask:1:Q");
    assert_eq!((game.turn(), field(&game, "seat")), (Turn::Chance, "1".into()));
    game.play("AS").unwrap();
    assert_eq!(sorted_moves(&game), ["ask:0:A"]);
}

#[test]
fn without_a_stock_an_empty_hand_is_skipped() {
    let position = "hand=KC,KD,KH,AC/-/KS,AD,AH,AS books=-/JC,JD,JH,JS,QC,QD,QH,QS/- scores=0,2,0";
    let game = from(THREE, position, "ask:2:K");
    assert_eq!(sorted_moves(&game), ["ask:2:A"]);
    let game = from(THREE, position, "ask:2:A ask:2:K");
    assert_eq!(ending(&game), (&[1, 1, 2][..], "all_books"));
    let position = "hand=KC,KD,KH/KS,AC/AD,AH,AS books=-/JC,JD,JH,JS,QC,QD,QH,QS/- scores=0,2,0";
    assert_eq!(from(THREE, position, "ask:2:K").turn(), Turn::Seat(1));
    assert_eq!(from(THREE, position, "ask:1:K").turn(), Turn::Seat(1));
}

#[test]
fn the_last_ask_is_followed_by_its_draw() {
    let mut game = from(SMALL, "hand=QC,AC,AD,AH/KC,KD turns=999", "ask:1:Q");
    game.play("AS").unwrap();
    assert_eq!(ending(&game), (&[1, 2][..], "turn_limit"));
    assert!(game.outcome().unwrap().by_added_limit());
}

const QUARTETS: &str = "quartets(ranks=2)";
const DEALT: &str = "hand=KC,KD,KH/KS,AC,AD/AH,AS";

#[test]
fn quartets_asks_for_a_card_and_the_seat_asked_has_the_turn() {
    assert_eq!(sorted_moves(&at(QUARTETS, DEALT)), ["ask:1:KS", "ask:2:KS"]);
    assert_eq!(from(QUARTETS, DEALT, "ask:2:KS").turn(), Turn::Seat(2));
    let game = from(QUARTETS, DEALT, "ask:1:KS");
    assert_eq!(scores(&game), [1, 0, 0]);
    assert_eq!(sorted_moves(&game), ["ask:2:AH", "ask:2:AS"]);
    let game = from(QUARTETS, DEALT, "ask:1:KS ask:2:AH ask:2:AS");
    assert_eq!(ending(&game), (&[1, 1, 2][..], "all_books"));
    let game = from(QUARTETS, &format!("{DEALT} turns=1999"), "ask:2:KS");
    assert_eq!(ending(&game), (&[1, 1, 1][..], "turn_limit"));
}

#[test]
fn mistaken_asks_have_reasons() {
    let game = at(THREE, "hand=QC,AC/KC,KD,KH,AD/-");
    assert_eq!(refusal(&game, "ask:0:Q"), "asks_itself");
    assert_eq!(refusal(&game, "ask:2:Q"), "seat_has_no_cards");
    assert_eq!(refusal(&game, "ask:1:K"), "rank_not_held");
    assert_eq!(refusal(&game, "ask:3:Q"), "unreadable");
    let game = at(QUARTETS, DEALT);
    assert_eq!(refusal(&game, "ask:1:KC"), "card_already_held");
    assert_eq!(refusal(&game, "ask:1:AC"), "rank_not_held");
}

#[test]
fn asks_are_read_as_people_type_them() {
    let game = played("go_fish(hand_for_two=1)", "TC 2C");
    for text in ["ask 1 10", "ASK:1:10", "ask:1:t"] {
        assert_eq!(game.clone().play(text).map(drop), Ok(()), "{text}");
    }
    assert_eq!(from(QUARTETS, DEALT, "ask:1:K♠").history(), ["ask:1:KS"]);
}

#[test]
fn positions_that_make_no_sense_are_refused() {
    assert_faults(
        SMALL,
        &[
            ("hand=QC,QD,QH,QS/KC", "laid down at once"),
            ("hand=QC,AC/KC books=JC,JD/-", "all four"),
            ("hand=QC,AC/KC,KD scores=1,0", "number of its books"),
            ("hand=QC/KC", "whole hand in turn"),
            ("hand=QC/- turns=1", "until all hands are dealt"),
            ("hand=QC,AC,KC,KD/-", "neither ask nor draw"),
            ("hand=QC,AC/KC,QD asked=1:Q fishing=yes", "has failed"),
            ("hand=QC,AC/KC,KD asked=1:2", "such as 1:A"),
            ("hand=QC,AC/KC,KD exposed=hand_0", "before the end"),
        ],
    );
}
