use super::marias::{chosen, in_play};
use super::*;
use parlour_tests::{assert_even, rounds};
use std::collections::{BTreeMap, BTreeSet};

#[test]
fn every_seat_gets_a_resample_with_its_log_at_every_ply() {
    for spec in SPECS {
        let games = if ["marias", "skat"].contains(&spec) { 12 } else { 3 };
        for seed in 0..games * rounds() as u64 {
            for_each_ply(spec, seed, |game| {
                for seat in 0..game.seats() {
                    let place = || format!("{spec}, seat {seat}: {}", game.history().join(" "));
                    let twin = game.resample(seat, seed).unwrap_or_else(|_| panic!("{}", place()));
                    assert_eq!(twin.log(Some(seat)), game.log(Some(seat)), "{}", place());
                }
            });
        }
    }
}

/// Every card that lies in a place of `seat` in some resample for `viewer`.
fn possible(game: &Match, viewer: usize, place: &str, seat: usize) -> BTreeSet<String> {
    let twins = (0..200).map(|seed| held(&game.resample(viewer, seed).unwrap(), place, seat));
    twins.flat_map(|cards| cards.split(',').map(String::from).collect::<Vec<_>>()).collect()
}

/// Asserts that for `viewer` the hand of `seat` may have the cards `may`, and never those of `never`.
#[track_caller]
fn assert_hand(game: &Match, viewer: usize, seat: usize, may: &str, never: &str) {
    let found = possible(game, viewer, "hand", seat);
    assert!(cards_of(may).iter().all(|card| found.contains(card)), "{found:?}");
    assert!(!cards_of(never).iter().any(|card| found.contains(card)), "{found:?}");
}

#[test]
fn a_seat_that_has_not_followed_lacks_the_suit_and_a_shown_card_stays() {
    let game = dealt("whist", ONE_SUIT_EACH, "2C 2D");
    assert_hand(&game, 2, 1, ".3A..2K", "3456789TJQKA...A");
    assert_hand(&game, 2, 0, "3A.3A..2K", "...A");
    let hands = "9T.A.A.A QJ..9T.9 .J.JK.TJ KA.9T..Q ..Q.";
    // The left bower is no diamond, and the turned card is the dealer's.
    let game = dealt("euchre", hands, "trump:H discard:QS partner AD 9S");
    assert_hand(&game, 0, 1, ".J..", ".9TQK.Q.");
}

#[test]
fn the_duties_of_hearts_show_a_hand_of_penalties() {
    let game = dealt("hearts(pass_to=none)", ONE_SUIT_EACH, "2C 2D 2H");
    assert_hand(&game, 0, 2, "..3A.Q", ".3A..2KA");
    let hands = "A..3456789TJQKA. 23456789TJQK..2. .23456789TJQKA.. ...23456789TJQKA";
    let game = dealt("hearts(pass_to=none)", hands, "2C 2D 2S AC 3H");
    assert_hand(&game, 2, 0, "..24A.", "3K...3QA");
}

#[test]
fn a_seat_knows_where_its_gift_is() {
    let gifts = "give:2C,3C,4C give:2D,3D,4D give:2H,3H,4H give:2S,3S,4S";
    let game = dealt("hearts", ONE_SUIT_EACH, gifts);
    assert_hand(&game, 2, 0, "3A.5A..2A", "2..234.");
    assert_hand(&game, 2, 1, "23A.5A..2A", "..234.");
}

#[test]
fn the_calls_of_marias_prove_cards() {
    let talon = possible(&chosen("discard:7C,8C game:suit"), 1, "talon", 0);
    assert!(talon.len() == 16 && !talon.iter().any(|card| card.starts_with(['A', 'T'])));
    assert_hand(&in_play("play", ""), 1, 2, "..7K.", "..A.");
    assert_hand(&in_play("play:seven", ""), 1, 2, "..K.", "..7A.");
    let taken = chosen("discard:7C,8C game:suit take");
    assert_hand(&taken, 0, 2, "TA...", "78...");
}

#[test]
fn the_play_of_marias_proves_cards() {
    assert_hand(&in_play("play", "KH"), 1, 2, "..JT.", "..Q.");
    // No marriage was shown.
    assert_hand(&in_play("play", "QD"), 2, 0, ".8T..", ".K..");
    // The queen was not beaten.
    assert_hand(&in_play("play", "QH 8H"), 0, 1, "..9J.", "..T.");
}

#[test]
fn a_position_keeps_what_it_implies() {
    let position = in_play("play:seven", "KH").position();
    let game = Match::from_position("marias", &position, 1).unwrap();
    assert_hand(&game, 1, 2, "..JT.", "..7Q.");
}

/// The hands of the histories that exchange the `unseen` cards, and that `seat` cannot tell apart.
fn fitting(game: &Match, seat: usize, unseen: &[String]) -> BTreeSet<String> {
    let (history, log) = (game.history(), game.log(Some(seat)).unwrap());
    let mut orders = vec![Vec::new()];
    for card in 0..unseen.len() {
        let longer = |order: &Vec<usize>, at| [&order[..at], &[card], &order[at..]].concat();
        orders =
            orders.iter().flat_map(|it| (0..=it.len()).map(move |at| longer(it, at))).collect();
    }
    let replay = |order: &Vec<usize>| {
        let mut twin = Match::open(game.spec().clone(), None, 0).unwrap();
        for text in &history {
            let exchange = |part: &str| match unseen.iter().position(|it| part.starts_with(it)) {
                Some(at) => format!("{}{}", unseen[order[at]], &part[2..]),
                None => part.into(),
            };
            // A bid such as `2D` is no card.
            if text.starts_with("bid") {
                twin.play(text).ok()?;
                continue;
            }
            twin.play(&String::from_iter(text.split_inclusive([':', ',']).map(exchange))).ok()?;
        }
        (twin.log(Some(seat)).unwrap() == log).then(|| field(&twin, "hand"))
    };
    orders.iter().filter_map(replay).collect()
}

#[test]
fn late_in_a_deal_every_fitting_hand_comes_evenly_and_no_other() {
    for spec in ["whist", "hearts", "spades", "bridge", "skat", "marias"] {
        let (pack, mut choices) = (pack_of(spec), 0);
        // Most deals of mariáš end early, in a lost betl or durch.
        let games = if spec == "marias" { 40 } else { 8 };
        for seed in (0..games).map(|game| 4 * game + 3) {
            let (seat, mut is_done) = (seed as usize % 3, false);
            for_each_ply(spec, seed, |game| {
                let log = game.log(Some(seat)).unwrap().into_iter();
                let log = Vec::from_iter(log.filter(|it| !it.starts_with("bid"))).join(" ");
                let unseen = Vec::from_iter(pack.iter().filter(|it| !log.contains(*it)).cloned());
                // A talon that is taken unseen makes some hands likelier than others.
                let is_even = spec != "marias" || !log.contains("take");
                if is_done || unseen.len() > 5 || game.is_over() || !is_even {
                    return;
                }
                is_done = true;
                let (expected, mut counts) = (fitting(game, seat, &unseen), BTreeMap::new());
                for seed in 0..40 * expected.len() as u64 {
                    let hands = field(&game.resample(seat, seed).unwrap(), "hand");
                    *counts.entry(hands).or_insert(0) += 1;
                }
                assert!(counts.keys().eq(&expected), "{spec}, {seed}: {counts:?} {expected:?}");
                assert_even(counts.into_values(), spec);
                choices += expected.len() - 1;
            });
        }
        assert!(choices > 0, "{spec}");
    }
}
