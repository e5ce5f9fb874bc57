use super::black_peter::with_hands;
use super::{cards, from, hand, with_rest_in};
use parlour::Match;
use parlour::kit::cards::Cards;
use parlour_tests::{assert_even, rounds};
use std::collections::BTreeMap;

/// Resamples every seat at every `stride`th ply of some games, as far as `plies`.
fn assert_resamples(spec: &str, games: usize, stride: usize, plies: usize) {
    for seed in 0..(games * rounds()) as u64 {
        let mut game = Match::new(spec, seed).unwrap();
        while game.plies() < plies && game.play_random().is_ok() {
            if !game.is_over() && !(game.plies() + seed as usize).is_multiple_of(stride) {
                continue;
            }
            for seat in 0..game.seats() {
                let place = format!("{spec}, seed {seed}, ply {}, seat {seat}", game.plies());
                let twin = game.resample(seat, seed).expect(&place);
                assert_eq!(twin.log(Some(seat)), game.log(Some(seat)), "{place}");
                assert_eq!(hand(&twin, seat), hand(&game, seat), "{place}");
            }
        }
    }
}

/// The hands that the resamples of seat 0 give seat 1, which must come evenly.
fn hands_of_seat_1(game: &Match) -> Vec<String> {
    let mut counts = BTreeMap::new();
    for seed in 0..600 {
        *counts.entry(hand(&game.resample(0, seed).unwrap(), 1).to_string()).or_insert(0) += 1;
    }
    assert_even(counts.values().copied(), &game.position());
    counts.into_keys().collect()
}

#[test]
fn prsi_resamples_through_many_reshuffles() {
    for players in 2..=6 {
        assert_resamples(&format!("prsi(players={players},hand=5)"), 2, 1, 150);
        assert_resamples(&format!("prsi(players={players})"), 3, 97, 2000);
    }
}

#[test]
fn forced_draws_resample_through_reshuffles() {
    for rules in ["players=3", "players=6", "players=5,after_draw=move_again,pharaoh=true"] {
        assert_resamples(&format!("prsi(must_play=true,hand=5,{rules})"), 3, 3, 300);
    }
    let spec = "crazy_eights(players=5,must_play=true,reshuffle=true,max_turns=500)";
    assert_resamples(spec, 3, 7, 400);
}

#[test]
fn crazy_eights_and_durak_resample_at_every_ply() {
    for spec in ["crazy_eights", "crazy_eights(players=5)", "durak", "durak(short_pack=true)"] {
        assert_resamples(spec, 4, 1, 400);
    }
}

#[test]
fn black_peter_resamples_at_every_ply() {
    for players in 2..=6 {
        assert_resamples(&format!("black_peter(players={players})"), 1, 1, 1000);
    }
}

#[test]
fn a_pass_proves_that_no_card_fitted() {
    let position = "top=9H hand=3C,4C/2S,3S/2H,9D,4S seat=1";
    let position = with_rest_in("pile", Cards::FULL_PACK, position, "");
    let game = from("crazy_eights(players=3)", &position, "pass");
    assert_eq!(hands_of_seat_1(&game), ["2S,3S", "2S,4S", "3S,4S"]);
}

#[test]
fn a_card_of_a_new_stock_is_one_of_the_old_pile() {
    let own = Cards::SHORT_PACK - cards("9H,8C,8D,TS,KH");
    let position = format!("top=9H pile=8C,8D hand={own}/TS/KH seat=1");
    let game = from("prsi(players=3)", &position, "draw 8C");
    assert_eq!(hands_of_seat_1(&game), ["8C,KH", "8C,TS", "8D,KH", "8D,TS"]);
    // A draw that is forced also tells that the seat had no heart.
    let game = from("prsi(players=3,must_play=true)", &position, "draw 8C");
    assert_eq!(hands_of_seat_1(&game), ["8C,TS", "8D,TS"]);
}

#[test]
fn cards_that_were_taken_stay_in_the_hand() {
    let position = "turned=KS trumps=S hand=9C,9D,9H,TD,6S,AC/8C,TC,JD,QH,7S,AS";
    let game = from("durak", position, "9C TC 9D take stop");
    let hands = (0..50).map(|seed| hand(&game.resample(0, seed).unwrap(), 1));
    assert_eq!(hands.reduce(|all, hand| all & hand), Some(cards("9C,TC,9D")));
}

#[test]
fn no_hand_of_black_peter_has_a_pair() {
    let game = from("black_peter(players=3)", &with_hands("7C/7S,8D/8H,JS"), "");
    assert_eq!(hands_of_seat_1(&game), ["8D,7S", "8D,JS", "8H,7S", "8H,JS"]);
    // Seat 1 draws no pair, so it gets no eight.
    let game = from("black_peter(players=3)", &with_hands("7C,9C/7S,8D/8H,9S,JS"), "7S JS");
    assert_eq!(hands_of_seat_1(&game), ["8D,9S", "8D,JS", "8H,9S", "8H,JS"]);
}
