use super::{cards, field, from, hand, with_rest_in};
use parlour::kit::cards::Rank;
use parlour::{Match, Turn};
use parlour_tests::{ending, played, position_fault, refusal, sorted_moves};

const OPENING: &str = "turned=KS trumps=S hand=9C,9D,9H,TD,6S,AC/8C,TC,JD,QH,7S,AS";

fn with_stock(stock: &str, position: &str) -> String {
    with_rest_in("discards", Rank::SIX.and_above(), &format!("trumps=S {position}"), stock)
}

fn endgame(hands: &str, moves: &str) -> Match {
    from("durak", &with_stock("", &format!("hand={hands}")), moves)
}

#[test]
fn the_thirteenth_card_names_the_trumps() {
    let game = played("durak", "6C 7C 8C 9C TC JC 6D 7D 8D 9D TD JD 7H");
    assert_eq!((field(&game, "trumps").as_str(), game.turn()), ("H", Turn::Seat(0)));
    assert_eq!(game.move_count(), 6);
    assert_eq!(["durak", "durak(short_pack=true)"].map(|it| played(it, "").move_count()), [36, 32]);
}

#[test]
fn a_cover_is_higher_or_a_trump() {
    let game = from("durak", OPENING, "9C");
    assert_eq!(sorted_moves(&game), ["7S", "AS", "TC", "take"]);
    assert_eq!(["8C", "QH"].map(|text| refusal(&game, text)), ["does_not_beat"; 2]);
    assert_eq!(refusal(&game, "stop"), "must_defend");
    assert_eq!(sorted_moves(&endgame("8S,6C/7S,AS,AH", "8S")), ["AS", "take"]);
}

#[test]
fn the_attacker_adds_only_ranks_that_are_on_the_table() {
    assert_eq!(refusal(&from("durak", OPENING, ""), "stop"), "must_attack");
    let game = from("durak", OPENING, "9C TC");
    assert_eq!(sorted_moves(&game), ["9D", "9H", "TD", "stop"]);
    assert_eq!(["AC", "take"].map(|it| refusal(&game, it)), ["rank_not_on_table", "cannot_take"]);
}

#[test]
fn after_a_defence_the_attacker_draws_first_and_the_roles_change() {
    let game = from("durak", OPENING, "9C TC stop 6C 6D");
    assert!(hand(&game, 0).has_all(cards("6C")) && hand(&game, 1).has_all(cards("6D")));
    assert_eq!((game.turn(), field(&game, "discards").as_str()), (Turn::Seat(1), "9C,TC"));
}

#[test]
fn a_defender_that_takes_gets_what_is_added_and_is_attacked_again() {
    let game = from("durak", OPENING, "9C TC 9D take 9H TD stop 6C 6D 6H 7C");
    assert_eq!(hand(&game, 1), cards("8C,TC,JD,QH,7S,AS,9C,9D,9H,TD"));
    assert_eq!(game.turn(), Turn::Seat(0));
}

#[test]
fn a_bout_is_limited_to_six_cards_and_to_the_defenders_hand() {
    let game = endgame("9C,9D,9H/TC,6D", "9C take 9D");
    assert_eq!((sorted_moves(&game), refusal(&game, "9H")), (vec!["stop".into()], "bout_full"));
    let game = endgame("9C,9D,9H,9S,TD,TH,TS/TC,6C,6D,6H,7C,7D,7H", "9C TC 9D take 9H 9S TD TH");
    assert_eq!(refusal(&game, "TS"), "bout_full");
    assert_eq!(refusal(&from("durak(max_attacks=1)", OPENING, "9C TC"), "9D"), "bout_full");
}

#[test]
fn the_turned_card_is_drawn_last_without_a_chance_turn() {
    let position = with_stock("6C", &OPENING.replace("trumps=S ", ""));
    let game = from("durak", &position, "9C TC stop 6C");
    assert!(hand(&game, 1).has_all(cards("KS")) && game.turn() == Turn::Seat(1));
    let game = from("durak", &position, "9C TC 9D JD stop 6C");
    assert!(hand(&game, 0).has_all(cards("6C,KS")) && hand(&game, 1).len() == 4);
}

#[test]
fn a_seat_without_cards_wins_once_the_bout_is_over() {
    assert!(!endgame("9C/TC,6D", "9C TC").is_over());
    assert_eq!(ending(&endgame("9C/TC,6D", "9C TC stop")), (&[1, 2][..], "went_out"));
    assert_eq!(ending(&endgame("9C/TC", "9C take stop")), (&[1, 2][..], "went_out"));
    assert_eq!(ending(&endgame("9C,6D/TC", "9C TC stop")), (&[2, 1][..], "went_out"));
    assert_eq!(ending(&endgame("9C/TC", "9C TC stop")), (&[1, 1][..], "went_out"));
}

#[test]
fn the_position_of_the_rules_page_reads() {
    let position = "turned=6S hand=6C,7C,8C,JD/6D,7D,8D,TS,JS played=9C,9H/TH trumps=S attacker=0 \
                    attacks=9H,9C covers=TH taken=no";
    assert_eq!(sorted_moves(&from("durak", position, "")), ["JS", "TS", "take"]);
}

#[test]
fn positions_that_make_no_sense_are_refused() {
    let late = |position| with_stock("", position);
    for (position, cause) in [
        ("hand=7C/8C".into(), "whole hand in turn"),
        ("attacker=1".into(), "once there are trumps"),
        ("trumps=S hand=7C/8C".into(), "last to be drawn"),
        (OPENING.replace("trumps=S", "trumps=H"), "one trump"),
        (late("turned=6S hand=7C/8C"), "draw up"),
        (late("hand=7C/8C played=9C/-"), "list the cards"),
        (late("hand=7C/8C taken=yes"), "covered before the next"),
        (late("hand=7C/8C,8D played=9C,9D/- attacks=9C,9D"), "covered before the next"),
        (late("hand=7C/8C played=9C/TD attacks=9C covers=TD"), "does not beat"),
        (late("hand=7C/8C,8D played=9C,JD/- attacks=9C,JD taken=yes"), "rank of JD"),
        (late("hand=7C/8C played=9C,9D/- attacks=9C,9D taken=yes"), "more attacking cards"),
    ] {
        let fault = position_fault("durak", &position);
        assert!(fault.contains(cause), "{position}: {fault}");
    }
}
