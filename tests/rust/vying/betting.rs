//! The rounds of poker, its showdowns and its refusals.

use super::scores;
use parlour::games::vying::Poker;
use parlour::kit::cards::CardGame;
use parlour::{Game, Match, Turn};
use parlour_tests::{assert_conflicts, ending, played, refusal, sorted_moves};

const TWO_HANDS: &str = "AS AH KS KH";
const THREE_HANDS: &str = "AS AH KS KH QS QH";

fn holdem(spec: &str, moves: &str) -> Match {
    let hands = if spec.contains("players=3") { THREE_HANDS } else { TWO_HANDS };
    played(spec, &format!("{hands} {moves}"))
}

#[test]
fn kuhn_poker_has_a_card_more_than_seats_and_one_bet() {
    assert_eq!(sorted_moves(&played("kuhn_poker", "")), ["JS", "KS", "QS"]);
    let spec = "kuhn_poker(players=4)";
    assert_eq!(sorted_moves(&played(spec, "")), ["9S", "JS", "KS", "QS", "TS"]);
    let game = played(spec, "QS 9S KS JS check bet");
    assert_eq!(game.history()[5], "raise");
    assert_eq!(sorted_moves(&game), ["call", "fold"]);
    assert_eq!(refusal(&game, "raise"), "betting_capped");
    assert_eq!(scores(&played(spec, "QS 9S KS JS check bet fold call call")), [5, -2, -1, -2]);
}

#[test]
fn in_leduc_poker_a_pair_wins_and_equal_ranks_share() {
    let game = played("leduc_poker", "KS JS raise raise call JH raise raise call");
    assert_eq!(scores(&game), [-13, 13]);
    assert_eq!(game.game().utility_range(), Some((-13.0, 13.0)));
    assert_eq!(scores(&played("leduc_poker", "KS JS check check QH check check")), [1, -1]);
    let shared = played("leduc_poker", "KS KH raise call QH check check");
    assert_eq!((scores(&shared), ending(&shared)), (vec![0, 0], (&[1, 1][..], "deals_played")));
}

#[test]
fn the_blinds_decide_who_begins() {
    let turn = |spec, moves| holdem(spec, moves).turn();
    assert_eq!(turn("limit_holdem", ""), Turn::Seat(0));
    assert_eq!(sorted_moves(&holdem("limit_holdem", "call")), ["check", "raise"]);
    assert_eq!(turn("limit_holdem", "call check 2C 7D 9C"), Turn::Seat(1));
    let three = "limit_holdem(players=3)";
    assert_eq!(turn(three, ""), Turn::Seat(2));
    assert_eq!(turn(three, "fold call check 2C 7D 9C"), Turn::Seat(0));
    assert_eq!(turn(three, "call fold check 2C 7D 9C"), Turn::Seat(1));
    assert_eq!(scores(&holdem(three, "fold fold")), [-1, 1, 0]);
}

#[test]
fn a_round_with_a_limit_has_four_bets() {
    let spec = "limit_holdem(small_blind=5)";
    assert_eq!(refusal(&holdem(spec, "raise raise raise"), "raise"), "betting_capped");
    let capped = "raise raise raise raise call";
    let game =
        holdem(spec, &format!("raise raise raise call 2C 7D 9C {capped} 3D {capped} 4H {capped}"));
    assert_eq!(scores(&game), [240, -240]);
    assert_eq!(game.game().utility_range(), Some((-240.0, 240.0)));
}

#[test]
fn a_raise_without_a_limit_adds_at_least_the_last() {
    let raises = |moves| {
        let moves = holdem("no_limit_holdem", moves).legal_moves();
        let amounts = moves.iter().filter_map(|it| it.strip_prefix("raise:")?.parse::<u16>().ok());
        (moves.len(), amounts.clone().min().zip(amounts.max()))
    };
    assert_eq!(raises(""), (199, Some((4, 200))));
    assert_eq!(raises("raise:10").1, Some((18, 200)));
    assert_eq!(raises("raise:10 call 2C 7D 9C").1, Some((2, 190)));
    assert_eq!(raises("raise:150").1, Some((200, 200)));
    assert_eq!(raises("raise:199 call 2C 7D 9C").1, Some((1, 1)));
    assert_eq!(raises("bet:200"), (2, None));
}

#[test]
fn when_all_are_all_in_the_board_is_turned_without_moves() {
    let game = holdem("no_limit_holdem(players=3,stack=50)", "raise:50 fold call 2C 7D 9C 3D QD");
    assert_eq!(scores(&game), [-1, -50, 51]);
    assert_eq!(game.log(None).unwrap().last().unwrap(), "QD shows 1=KH,KS;2=QH,QS");
}

#[test]
fn odd_chips_go_one_each_from_the_first_seat() {
    let hands = "2C 3C 2D 3D 2H 3H 4C 5C 4D 5D";
    let checks = "check check check";
    let moves = format!(
        "{hands} call call call call check AS KS QS check check raise:2 fold call fold call \
         JS {checks} TS {checks}"
    );
    assert_eq!(scores(&played("no_limit_holdem(players=5)", &moves)), [-2, 2, 1, -2, 1]);
    let moves =
        format!("{hands} raise:5 call fold fold call AS KS QS {checks} JS {checks} TS {checks}");
    assert_eq!(scores(&played("no_limit_holdem(players=5)", &moves)), [-1, 1, 0, 0, 0]);
    let moves =
        format!("{hands} raise:5 call call fold fold AS KS QS {checks} JS {checks} TS {checks}");
    assert_eq!(scores(&played("no_limit_holdem(players=5)", &moves)), [-1, -2, 1, 1, 1]);
    let moves =
        format!("{hands} raise:5 call fold call fold AS KS QS {checks} JS {checks} TS {checks}");
    assert_eq!(scores(&played("no_limit_holdem(players=5)", &moves)), [1, -2, 1, 0, 0]);
}

#[test]
fn mistakes_have_reasons() {
    let refused = |moves, text| refusal(&holdem("no_limit_holdem", moves), text);
    assert_eq!(refused("", "check"), "cannot_check");
    assert_eq!(refused("call", "call"), "nothing_to_call");
    assert_eq!(refused("call", "fold"), "nothing_to_call");
    assert_eq!(refused("", "raise:3"), "raise_too_small");
    assert_eq!(refused("", "bet 201"), "raise_too_large");
    assert_eq!(refused("raise:200", "raise:200"), "all_in");
    let bare = holdem("no_limit_holdem", "").play("bet").unwrap_err();
    assert!(bare.to_string().contains("like raise:4"), "{bare}");
}

#[test]
fn the_blinds_move_round_until_the_target() {
    let spec = "limit_holdem(deals=9,target=3)";
    let game = holdem(spec, &format!("fold {TWO_HANDS}"));
    assert_eq!(game.turn(), Turn::Seat(1));
    let game = holdem(spec, &format!("fold {TWO_HANDS} raise fold"));
    assert_eq!((scores(&game), ending(&game)), (vec![-3, 3], (&[2, 1][..], "target_reached")));
}

#[test]
fn a_stack_cuts_a_fixed_raise_short() {
    let game = holdem("limit_holdem(stack=6,ante=1)", "raise raise");
    assert_eq!(refusal(&game, "raise"), "all_in");
    let game = holdem("limit_holdem(stack=6,ante=1)", "raise raise call 2C 7D 9C 3D 4H");
    assert_eq!(scores(&game), [6, -6]);
}

#[test]
fn rules_that_contradict_each_other_are_refused() {
    assert_eq!(CardGame::new(Poker::LEDUC.with_players(5).unwrap()).seats(), 5);
    assert!(Poker::LEDUC.with_players(6).is_err() && Poker::KUHN.with_players(9).is_err());
    let short = Match::new("no_limit_holdem(small_blind=2,stack=4)", 0).unwrap_err();
    assert!(short.to_string().contains("more than the big blind"), "{short}");
    assert_conflicts(&[
        ("limit_holdem(no_limit=true)", &["stack", "no_limit"]),
        ("limit_holdem(cap=0)", &["stack", "cap"]),
        ("limit_holdem(aces=false)", &["ranks", "aces"]),
        ("limit_holdem(hand=3)", &["hand"]),
        ("limit_holdem(turn=0)", &["turn", "river"]),
        ("leduc_poker(players=6)", &["players"]),
        ("kuhn_poker(ante=0)", &["ante"]),
    ]);
}
