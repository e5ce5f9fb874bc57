use super::{assert_faults, cards, field, from, scores};
use parlour::games::collecting::GinRummy;
use parlour::kit::cards::{Card, Cards};
use parlour::{Draws, Match, Turn};
use parlour_tests::{at, ending, played, refusal, sorted_moves};

const DEAL: &str = "AC 2C 3C 7C 7D 7H 9S TS JS KD 2D 4D 6D 8D TD 2H 4H 6H 8H TH 5S";

fn after(moves: &str) -> Match {
    played("gin_rummy", &format!("{DEAL} {moves}"))
}

/// Seat 0 holds `knocker` and the king of spades, which it is about to discard.
fn before_knock(knocker: &str, opponent: &str) -> String {
    format!("hand={knocker},KS/{opponent} pile=KH order=KH phase=discard")
}

fn knock(knocker: &str, opponent: &str) -> Vec<i32> {
    scores(&from("gin_rummy", &before_knock(knocker, opponent), "knock:KS"))
}

#[test]
fn the_turned_card_is_offered_to_both_and_then_seat_0_draws() {
    assert_eq!(sorted_moves(&after("")), ["pass", "take"]);
    assert_eq!(after("pass").turn(), Turn::Seat(1));
    assert_eq!(sorted_moves(&after("pass pass")), ["draw"]);
    let game = after("pass take TH");
    assert_eq!(game.turn(), Turn::Seat(0));
    assert_eq!(sorted_moves(&game), ["draw", "take"]);
}

#[test]
fn mistakes_have_reasons() {
    for (moves, text, code) in [
        ("", "draw", "must_take_or_pass"),
        ("pass pass", "take", "must_draw"),
        ("take KD", "2D", "must_take_or_draw"),
        ("take KD", "pass", "must_take_or_draw"),
        ("take", "draw", "must_discard"),
        ("take", "5S", "card_just_taken"),
        ("take", "knock:5S", "card_just_taken"),
        ("take", "knock:AC", "too_much_deadwood"),
        ("take", "2D", "card_not_in_hand"),
    ] {
        assert_eq!(refusal(&after(moves), text), code, "{text} after {moves}");
    }
}

#[test]
fn a_knock_leaves_ten_or_less() {
    let knocks =
        |game: Match| Vec::from_iter(sorted_moves(&game).into_iter().filter(|it| it.len() > 2));
    assert_eq!(knocks(after("take")), ["knock:KD"]);
    assert_eq!(knocks(after("pass pass draw 5C")), ["knock:5C", "knock:KD"]);
    assert_eq!(knocks(played("gin_rummy(knock_limit=4)", &format!("{DEAL} take"))), [""; 0]);
}

const MELDS: &str = "3C,4C,5C,7C,7D,7H,9S,TS,JS";

#[test]
fn a_knock_scores_the_difference_and_an_undercut_25_more() {
    let opponent = |rest| format!("2D,3D,4D,2H,3H,4H,QC,QD,QH,{rest}");
    assert_eq!(knock(&format!("{MELDS},5S"), &opponent("9D")), [4, 0]);
    assert_eq!(knock(&format!("{MELDS},9C"), &opponent("9D")), [0, 25]);
    assert_eq!(knock(&format!("{MELDS},TC"), &opponent("9D")), [0, 26]);
}

#[test]
fn cards_are_laid_off_in_chains_but_not_on_gin() {
    let opponent = "AC,2C,7S,QS,2D,3D,4D,9H,9D,TH";
    assert_eq!(knock(&format!("{MELDS},5S"), opponent), [28 - 5, 0]);
    assert_eq!(knock(&format!("{MELDS},8S"), opponent), [25 + 48, 0]);
}

#[test]
fn the_opponent_lays_off_only_what_its_melds_can_spare() {
    // The seven of clubs goes on the run only after the six.
    let knocker = "3C,4C,5C,9S,TS,JS,QC,QD,QH,AS";
    assert_eq!(knock(knocker, "6C,6D,6H,7C,2D,3D,4D,2H,3H,4H"), [7 - 1, 0]);
    assert_eq!(knock(knocker, "6C,6D,6H,6S,7C,2D,3D,4D,2H,3H"), [5 - 1, 0]);
}

#[test]
fn the_knocker_melds_so_that_least_is_laid_off() {
    // Three runs would take the fives and nines, and three sets take only the seven of spades.
    let knocker = "6C,7C,8C,6D,7D,8D,6H,7H,8H,AS";
    assert_eq!(knock(knocker, "5C,9C,9D,2S,3S,4S,JC,JD,JH,JS"), [23 - 1, 0]);
    assert_eq!(knock(knocker, "7S,AC,2C,3C,2S,3S,4S,JC,JD,JH"), [7 - 1, 0]);
}

/// The least deadwood, by trying every subset with the first card as its meld.
fn deadwood_by_trial(hand: &[Card]) -> u32 {
    let Some((first, rest)) = hand.split_first() else { return 0 };
    let mut least = u32::from(first.rank().number().min(10)) + deadwood_by_trial(rest);
    let kin = rest.iter().filter(|it| it.rank() == first.rank() || it.suit() == first.suit());
    let kin = Vec::from_iter(kin);
    for subset in (0..1u32 << kin.len()).filter(|subset| subset.count_ones() >= 2) {
        let chosen = (0..kin.len()).filter(|at| subset >> at & 1 == 1).map(|at| *kin[at]);
        let meld = Vec::from_iter(chosen.chain([*first]));
        let numbers = || meld.iter().map(|card| usize::from(card.rank().number()));
        let span = numbers().max().unwrap() - numbers().min().unwrap() + 1;
        if span == 1 || span == meld.len() && meld.iter().all(|it| it.suit() == first.suit()) {
            let left = Vec::from_iter(rest.iter().copied().filter(|card| !meld.contains(card)));
            least = least.min(deadwood_by_trial(&left));
        }
    }
    least
}

#[test]
fn deadwood_and_knocks_are_those_found_by_trial() {
    assert_eq!(GinRummy::deadwood(cards("QC,KC,AC")), 21);
    let mut draws = Draws::new(1);
    for round in 0..600 {
        // Few ranks, so that melds compete for cards.
        let ranks = 0b11_1111u32 << (round % 13);
        let (mut stock, mut hand) = (Cards::of_ranks((ranks | ranks >> 13) as u16), Cards::NONE);
        for _ in 0..11 {
            hand |= stock.nth(draws.below(stock.len()));
            stock -= hand;
        }
        let deadwood = |hand: Cards| deadwood_by_trial(&Vec::from_iter(hand));
        assert_eq!(GinRummy::deadwood(hand), deadwood(hand), "{hand}");
        let others: Cards = stock.iter().take(10).collect();
        let top = (stock - others).first().unwrap();
        let game =
            at("gin_rummy", &format!("hand={hand}/{others} pile={top} order={top} phase=discard"));
        let knocks = hand.iter().filter(|&card| deadwood(hand - card) <= 10);
        assert_eq!(
            game.legal_moves()[11..],
            Vec::from_iter(knocks.map(|it| format!("knock:{it}")))
        );
    }
}

#[test]
fn a_deal_is_void_at_two_cards_or_at_the_limit() {
    let play_on = |spec, word| {
        let mut game = played(spec, &format!("{DEAL} take KD"));
        while !game.is_over() {
            let first = game.legal_moves().remove(0);
            game.play(if first == "take" { word } else { &first }).unwrap();
        }
        assert_eq!(scores(&game), [0, 0]);
        (game.outcome().unwrap().reason().to_owned(), field(&game, "turns"))
    };
    assert_eq!(play_on("gin_rummy(max_turns=30)", "draw"), ("deals_played".into(), "30".into()));
    assert_eq!(play_on("gin_rummy(max_turns=40)", "take"), ("turn_limit".into(), "40".into()));
}

#[test]
fn deals_go_on_to_the_target_with_the_seats_changed() {
    let knocked = |spec| played(spec, &format!("{DEAL} take knock:KD"));
    assert_eq!(ending(&knocked("gin_rummy")), (&[1, 2][..], "deals_played"));
    assert_eq!(ending(&knocked("gin_rummy(deals=9,target=55)")), (&[1, 2][..], "target_reached"));
    let game = played("gin_rummy(deals=2)", &format!("{DEAL} take knock:KD {DEAL} take knock:KD"));
    assert_eq!((scores(&game), ending(&game).0), (vec![55, 55], &[1, 1][..]));
}

#[test]
fn positions_that_make_no_sense_are_refused() {
    let dealt = "hand=AC,2C,3C,4C,5C,6C,7C,8C,9C,TC/2D,4D,6D,8D,TD,2H,4H,6H,8H,TH";
    let shown = "exposed=hand_0,hand_1";
    assert_faults(
        "gin_rummy",
        &[
            ("hand=AC/2C", "whole hand in turn"),
            ("seat=1", "during the deal"),
            (&format!("{dealt} pile=KS phase=turn"), "order must list"),
            (&format!("{dealt} phase=turn"), "the pile has no card"),
            (&format!("{dealt} phase=discard"), "must hold 11"),
            (&format!("{dealt} phase=turn taken=AC"), "the card taken"),
            (&format!("{dealt} pile=KS order=KS phase=offer turns=1"), "only the first card"),
            (&format!("{dealt} pile=KS order=KS phase=refused seat=1"), "after two passes"),
            (&format!("{dealt} pile=KS order=KS phase=turn turns=200"), "after its last turn"),
            (
                &format!("{dealt} pile=KS order=KS phase=knocked seat=1 {shown}"),
                "too much deadwood",
            ),
            (&format!("{dealt} pile=KS order=KS phase=void {shown}"), "run out"),
        ],
    );
}
