use super::{cards, field, from, hand, with_rest_in};
use parlour::kit::cards::Cards;
use parlour::{Match, Turn};
use parlour_tests::{assert_conflicts, ending, played, position_fault, refusal, sorted_moves};

const SEVENS: &str = "top=9H hand=7H,9C,QD,AH/7S,8S,QS,AS";

fn prsi_with(stock: &str, position: &str) -> String {
    with_rest_in("pile", Cards::SHORT_PACK, position, stock)
}

fn eights_with(stock: &str, position: &str) -> String {
    with_rest_in("pile", Cards::FULL_PACK, position, stock)
}

fn moves(game: &Match) -> String {
    sorted_moves(game).join(" ")
}

/// Plays the chance turns that are due, and counts them.
fn drawn(game: &mut Match) -> usize {
    let before = game.plies();
    game.play_chance();
    game.plies() - before
}

fn scores(game: &Match) -> &[i32] {
    game.outcome().unwrap().scores()
}

#[test]
fn hands_are_dealt_and_a_card_is_turned_up() {
    for (spec, plies) in [
        ("prsi", 9),
        ("prsi(players=6,hand=5)", 31),
        ("crazy_eights", 15),
        ("crazy_eights(players=3)", 16),
    ] {
        let mut game = played(spec, "");
        assert_eq!((drawn(&mut game), game.turn()), (plies, Turn::Seat(0)), "{spec}");
    }
}

#[test]
fn a_card_fits_by_suit_or_rank_or_as_a_wild_one() {
    let game = from("prsi", "top=9H hand=7H,9C,QD,KS/8S", "");
    assert_eq!(moves(&game), "7H 9C QD:C QD:D QD:H QD:S draw");
    assert_eq!(refusal(&game, "KS"), "does_not_fit");
    assert_eq!(refusal(&game, "QD"), "must_name_suit");
    assert_eq!(refusal(&game, "9C:S"), "cannot_name_suit");
    assert_eq!(refusal(&game, "pass"), "cannot_pass");
    assert_eq!(refusal(&game, "8S"), "card_not_in_hand");
    assert_eq!(refusal(&game, "2H"), "card_not_in_pack");
    assert_eq!(moves(&from("prsi", "top=9H hand=9C,QD/8S,8D,9S", "QD:S")), "8S 9S draw");
}

#[test]
fn a_last_wild_card_names_no_suit_and_wins() {
    let mut game = from("prsi(players=3)", "top=9H hand=QD/8S,8D,9S/AC", "");
    assert_eq!((moves(&game).as_str(), refusal(&game, "QD:S")), ("QD draw", "cannot_name_suit"));
    game.play("QD").unwrap();
    assert_eq!((ending(&game), scores(&game)), ((&[1, 3, 2][..], "went_out"), &[0, 3, 1][..]));
}

#[test]
fn two_sevens_cost_four_cards_and_are_then_ordinary() {
    let game = from("prsi", SEVENS, "7H");
    assert_eq!(moves(&game), "7S draw");
    assert_eq!(["QS:H", "pass"].map(|text| refusal(&game, text)), ["must_draw"; 2]);
    let mut game = from("prsi", SEVENS, "7H 7S draw");
    assert_eq!((drawn(&mut game), game.turn()), (4, Turn::Seat(1)));
    assert_eq!(moves(&game), "8S AS QS:C QS:D QS:H QS:S draw");
    game.play("draw").unwrap();
    assert_eq!((drawn(&mut game), game.turn()), (1, Turn::Seat(0)));
}

#[test]
fn an_ace_costs_one_turn_unless_it_is_answered() {
    let game = from("prsi", SEVENS, "AH");
    assert_eq!(moves(&game), "AS pass");
    assert_eq!(["QS:H", "draw"].map(|text| refusal(&game, text)), ["must_wait"; 2]);
    assert_eq!(moves(&from("prsi", SEVENS, "AH AS")), "pass");
    assert_eq!(moves(&from("prsi", SEVENS, "AH pass")), "7H QD:C QD:D QD:H QD:S draw");
}

#[test]
fn the_turned_card_acts_on_seat_0() {
    let turned = |card| moves(&played("prsi", &format!("7C 8H 9S AC 8C 9C TC KC {card}")));
    assert_eq!(["7H", "AH", "QH"].map(turned), ["7C draw", "AC pass", "8H draw"]);
}

#[test]
fn the_pile_becomes_the_stock_only_when_a_card_is_needed() {
    let position = prsi_with("KC", SEVENS);
    let game = from("prsi", &position, "draw KC");
    assert_eq!(cards(&field(&game, "pile")).len(), 22);
    let game = from("prsi", &position, "7H draw KC");
    assert_eq!((field(&game, "pile").as_str(), game.move_count()), ("-", 23));
    assert!(game.legal_moves().contains(&"9H".into()));
}

#[test]
fn what_cannot_be_drawn_is_forgiven() {
    let rest = Cards::SHORT_PACK - cards("9H,7H,8C");
    let position = format!("top=9H hand=7H,8C/{rest}");
    assert_eq!(from("prsi", &position, "draw").turn(), Turn::Seat(1));
    let game = from("prsi", &position, "7H draw 9H");
    assert_eq!((game.turn(), field(&game, "owed").as_str()), (Turn::Seat(0), "0"));
}

#[test]
fn the_limit_ends_a_game_after_the_last_moves_draws() {
    let position = format!("{SEVENS} turns=8");
    let mut game = from("prsi(max_turns=10)", &position, "7H draw");
    assert_eq!(drawn(&mut game), 2);
    assert_eq!((ending(&game), scores(&game)), ((&[1, 2][..], "turn_limit"), &[3, 6][..]));
    assert!(game.outcome().unwrap().by_added_limit());
    let game = from("prsi(max_turns=10)", "top=9H hand=7H/8S turns=9", "7H");
    assert_eq!(ending(&game).1, "went_out");
}

#[test]
fn no_eight_is_turned_up() {
    let game = played("crazy_eights", "2C 3C 4C 5C 6C 7C 8C 2D 3D 4D 5D 6D 7D 9D");
    assert_eq!((game.move_count(), refusal(&game, "8H")), (35, "card_not_in_stock"));
}

#[test]
fn in_crazy_eights_a_seat_draws_on_and_passes_only_when_it_must() {
    let position = eights_with("KS,QS", "top=9H hand=2H,3C/4C,9D");
    assert_eq!(moves(&from("crazy_eights", &position, "draw KS")), "2H draw");
    let game = from("crazy_eights", &position, "draw KS draw QS");
    assert_eq!(moves(&game), "2H");
    assert_eq!(["pass", "draw"].map(|text| refusal(&game, text)), ["must_play", "cannot_draw"]);
    let position = eights_with("", "top=9H hand=3C/4C,9D");
    assert_eq!(moves(&from("crazy_eights", &position, "")), "pass");
}

#[test]
fn a_game_is_blocked_by_a_card_or_by_the_last_draw() {
    let game = from("crazy_eights", &eights_with("", "top=9H hand=2H,3C/AC,KD"), "2H");
    assert_eq!((ending(&game), scores(&game)), ((&[1, 2][..], "blocked"), &[3, 11][..]));
    let game = from("crazy_eights", &eights_with("TS", "top=9H hand=AC/AD,KD"), "draw TS");
    assert_eq!((ending(&game), scores(&game)), ((&[1, 1][..], "blocked"), &[11, 11][..]));
}

#[test]
fn hands_cost_their_points() {
    let game = from("crazy_eights", "top=9H hand=2H/8C,JC,QC,KC,TC,AC,7C", "2H");
    assert_eq!((ending(&game).1, scores(&game)), ("went_out", &[0, 98][..]));
}

#[test]
fn faraon_has_a_card_that_cancels_a_penalty() {
    let (spec, position) = ("prsi(hand=5,penalty=3,pharaoh=true)", "top=9H hand=7H,8C,TD/JS,8H");
    assert_eq!(drawn(&mut from(spec, position, "7H draw")), 3);
    assert_eq!(moves(&from(spec, position, "7H")), "JS draw");
    assert_eq!(moves(&from(spec, position, "7H JS")), "8C TD draw");
}

#[test]
fn mau_mau_lets_a_seat_play_after_its_draw() {
    let spec =
        "prsi(hand=5,wild_rank=jack,wait_rank=eight,wait_passes_on=false,after_draw=play_or_pass)";
    let position = "top=9H hand=8H,TD/8S,JS";
    assert_eq!(moves(&from(spec, position, "8H")), "pass");
    let game = from(spec, position, "draw KH");
    assert_eq!((moves(&game).as_str(), refusal(&game, "draw")), ("8H KH pass", "cannot_draw"));
    assert_eq!(hand(&game, 0), cards("8H,TD,KH"));
}

#[test]
fn a_variant_may_force_a_card_or_a_penalty() {
    let game = from("prsi(must_play=true)", SEVENS, "");
    assert_eq!(refusal(&game, "draw"), "must_play");
    assert_eq!(moves(&from("prsi(must_play=true)", SEVENS, "7H")), "7S draw");
    assert_eq!(moves(&from("prsi(penalty_passes_on=false)", SEVENS, "7H")), "draw");
}

#[test]
fn rules_that_contradict_each_other_are_refused() {
    assert_conflicts(&[
        ("prsi(wild_rank=two)", &["wild_rank", "short_pack"]),
        ("prsi(wait_rank=seven)", &["penalty_rank", "wait_rank"]),
        ("prsi(wild_rank=jack,pharaoh=true)", &["wild_rank", "pharaoh"]),
        ("prsi(players=6,hand=5,wild_may_start=false)", &["players", "hand"]),
        ("crazy_eights(reshuffle=true)", &["reshuffle", "max_turns"]),
    ]);
}

#[test]
fn positions_that_make_no_sense_are_refused() {
    for (position, cause) in [
        ("hand=7C/8C", "whole hand in turn"),
        ("hand=7C/- seat=1", "once there is a top card"),
        ("top=9H,9S hand=7C/8C", "one top card"),
        ("top=9H hand=7C/8C named=S", "names a suit"),
        ("top=9H hand=-/8C", "just played"),
        ("top=9H hand=7C/8C stage=wait", "nobody wait"),
        ("top=9H hand=7C/8C stage=drawn", "play or pass"),
        ("top=9H hand=7C/- stage=draw", "out of cards"),
        (&prsi_with("", "top=9H hand=7C/8C stage=draw"), "no stock"),
        ("top=9H hand=7C/8C owed=2", "nobody draw"),
        ("top=7H hand=7C/8C owed=4", "that penalty"),
    ] {
        let fault = position_fault("prsi", position);
        assert!(fault.contains(cause), "{position}: {fault}");
    }
}
