//! The dealer of the kit, against brute force on small packs, and on the logs of whole games.

mod games;
mod table;

use parlour::Draws;
use parlour::game::bits::ones;
use parlour::kit::Dealer;
use parlour_tests::{assert_even, rounds};
use std::collections::BTreeMap;
use table::{Log, Said, Table, weigh};

/// Something that may happen at a table of three places. It is told a place and another.
type Event = fn(&mut Table, usize, usize);

const DRAW: Event = |table, place, _| _ = table.draw(place);
const PLAY: Event = |table, place, _| {
    let item = table.pick(table.lie.hands[place]);
    item.map(|item| table.says(Said::Plays(place, item)));
};
const LACK: Event = |table, place, _| {
    let items = table.draws.draw() & !table.lie.hands[place];
    table.says(Said::Lacks(1 << place, items));
};
const SHOW: Event = |table, place, _| {
    let items = table.draws.draw() & table.lie.hands[place];
    table.says(Said::Holds(1 << place, items));
};
const HERE_OR_THERE: Event = |table, place, other| {
    let places = 1 << place | 1 << other;
    let item = table.pick(table.lie.held(places));
    item.map(|item| table.says(Said::Holds(places, 1 << item)));
};
const AT_LEAST: Event = |table, place, _| {
    let items = table.draws.draw();
    table.says(Said::AtLeast(1 << place, items, (table.lie.hands[place] & items).count_ones()));
};
const AT_MOST: Event = |table, place, other| {
    let (places, items) = (1 << place | (table.draws.draw() & 1) << other, table.draws.draw());
    table.says(Said::AtMost(places, items, (table.lie.held(places) & items).count_ones()));
};
const WEIGH: Event = |table, place, _| {
    table.says(Said::Weighs(1 << place, weigh(table.lie.hands[place])));
};
const PASS: Event = |table, from, to| _ = table.pass(from, to);
const PASS_OPENLY: Event = |table, from, to| {
    let item = table.pick(table.lie.hands[from]);
    item.map(|item| table.says(Said::Passes(from, to, Some(item))));
};
const FISH: Event = |table, place, _| {
    let wanted = table.draws.draw();
    games::fish(table, place, wanted);
};
const ALL: [Event; 11] =
    [DRAW, PLAY, LACK, SHOW, HERE_OR_THERE, AT_LEAST, AT_MOST, WEIGH, PASS, PASS_OPENLY, FISH];

fn small_log(events: &[Event], seed: u64) -> Log {
    let mut table = Table::new(0b1011_0111 | (seed & 1) << 12, seed);
    table.deal(&[seed as usize / 2 % 2, 2, 2]);
    for _ in 0..7 {
        let event = events[table.draws.below(events.len())];
        let place = [0, 1, 1, 2, 2][table.draws.below(5)];
        let other = (place + 1 + table.draws.below(2)) % 3;
        event(&mut table, place, other);
    }
    table.log
}

/// Both ways of dealing draw every deal that fits and no other, and evenly.
fn assert_agrees_with_brute_force(events: &[Event]) {
    let logs = (0..).map(|seed| small_log(events, seed)).map(|log| (log.brute_force(), log));
    for (fitting, log) in logs.filter(|(all, _)| (2..60).contains(&all.len())).take(12 * rounds()) {
        for (dealer, is_exact) in [(log.dealer(), true), (log.dealer().with_patience(0), false)] {
            let (mut counts, mut draws) = (BTreeMap::new(), Draws::new(1));
            for _ in 0..if is_exact { 200 } else { 25 } * fitting.len() {
                let deal = dealer.deal(&mut draws).unwrap_or_else(|| panic!("{log:?}"));
                assert_eq!(deal.is_exact, is_exact);
                *counts.entry(deal.items).or_insert(0) += 1;
            }
            assert!(counts.keys().eq(&fitting), "{log:?}: {counts:?}");
            assert_even(counts.into_values(), &format!("{log:?}, exact: {is_exact}"));
        }
    }
}

#[test]
fn what_a_hand_lacks_binds_it_only_until_it_draws() {
    assert_agrees_with_brute_force(&[DRAW, PLAY, LACK]);
}

#[test]
fn an_item_is_shown_in_one_place_or_known_to_be_in_one_of_two() {
    assert_agrees_with_brute_force(&[DRAW, LACK, SHOW, HERE_OR_THERE]);
}

#[test]
fn a_hand_holds_at_least_or_at_most_so_many() {
    assert_agrees_with_brute_force(&[DRAW, PLAY, PASS_OPENLY, AT_LEAST, AT_LEAST, AT_MOST]);
}

#[test]
fn a_hand_weighs_at_most_so_much() {
    assert_agrees_with_brute_force(&[DRAW, PLAY, WEIGH]);
}

#[test]
fn items_are_passed_face_down_and_passed_on() {
    assert_agrees_with_brute_force(&[PASS, PASS, PASS_OPENLY, PLAY, LACK]);
}

#[test]
fn a_draw_is_set_apart_to_say_what_it_is_not() {
    assert_agrees_with_brute_force(&[FISH, FISH, PASS_OPENLY, AT_LEAST, LACK]);
}

#[test]
fn all_statements_combine() {
    assert_agrees_with_brute_force(&ALL);
}

#[test]
fn a_mangled_log_has_a_deal_exactly_if_brute_force_finds_one() {
    let (mut draws, mut impossible) = (Draws::new(2), 0);
    for seed in 0..500 * rounds() as u64 {
        let (mut log, other) = (small_log(&ALL, seed), small_log(&ALL, seed + 2));
        let (place, said) = (draws.below(log.said.len()), draws.below(other.said.len()));
        log.said.insert(place, other.said[said]);
        let (fitting, deal) = (log.brute_force(), log.dealer().deal(&mut draws));
        assert!(deal.map_or(fitting.is_empty(), |deal| fitting.contains(&deal.items)), "{log:?}");
        impossible += usize::from(fitting.is_empty());
    }
    assert!(impossible > 50);
}

#[test]
fn an_item_or_a_place_that_does_not_exist_gives_no_deal() {
    let nonsense = [
        Said::Deals(Dealer::PLACES, None),
        Said::Deals(0, Some(3)),
        Said::Plays(0, 64),
        Said::Plays(0, 256),
        Said::Passes(1, 0, None),
        Said::Lacks(1 << 63, 1),
        Said::Holds(1, 8),
        Said::AtLeast(1, 7, u32::MAX),
    ];
    for (said, patience) in nonsense.into_iter().flat_map(|said| [(said, 0), (said, usize::MAX)]) {
        let dealer = Log { pack: 7, said: vec![Said::Deals(0, None), said] }.dealer();
        assert_eq!(dealer.with_patience(patience).deal(&mut Draws::new(1)), None, "{said:?}");
    }
}

#[test]
fn a_pack_has_from_no_items_to_sixty_four() {
    assert!(Dealer::new(0).deal(&mut Draws::new(1)).unwrap().items.is_empty());
    // Each draw proves more than the last, or less, or something else altogether.
    let proofs: [fn(usize, &mut Draws) -> u64; 3] =
        [|turn, _| 1 << turn, |turn, _| u64::MAX << turn, |_, draws| draws.draw()];
    for (proof, seats) in proofs.into_iter().flat_map(|proof| [(proof, 1), (proof, 15)]) {
        let mut table = Table::new(u64::MAX, 1);
        for (turn, seat) in (1..=seats).cycle().take(64).enumerate() {
            table.draw(seat);
            let items = proof(turn, &mut table.draws) & !table.lie.hands[seat];
            table.says(Said::Lacks(1 << seat, items));
        }
        let deal = table.log.dealer().deal(&mut table.draws).unwrap();
        assert!(table.log.replay(&deal.items).is_some());
    }
}

#[test]
fn deals_that_no_exchange_of_two_items_joins_are_even_too() {
    let hands =
        (1..4).flat_map(|seat| [Said::Deals(seat, None), Said::Lacks(1 << seat, 1 << seat)]);
    let log = Log { pack: 0b1110, said: hands.collect() };
    for dealer in [log.dealer(), log.dealer().with_patience(0)] {
        let (mut counts, mut draws) = (BTreeMap::new(), Draws::new(1));
        for _ in 0..1000 {
            *counts.entry(dealer.deal(&mut draws).unwrap().items).or_insert(0) += 1;
        }
        assert!(counts.keys().eq(&[[2, 3, 1], [3, 1, 2]]));
        assert_even(counts.into_values(), "two rotations");
    }
}

#[test]
fn late_in_a_deal_few_steps_do_what_blind_redealing_cannot() {
    for seed in 0..20 {
        let (log, mut draws) = (games::whist(seed, 40), Draws::new(seed));
        assert!((0..500).all(|_| !log.fits_blindly(&mut draws)));
        let deal = log.dealer().with_patience(300).deal(&mut draws).unwrap();
        assert!(deal.is_exact && log.replay(&deal.items).is_some());
    }
}

#[test]
fn three_voids_give_the_splits_their_true_odds() {
    // Each of three hands of 13 lacks another suit of 13. So if the first has n of one suit, every
    // suit splits n to 13 - n, in C(13, n) ways each.
    let suit = |suit: usize| 0x1fff << (13 * suit);
    let hand = |seat| [vec![Said::Deals(seat, None); 13], vec![Said::Lacks(1 << seat, suit(seat))]];
    let log = Log { pack: (1 << 39) - 1, said: (0..3).flat_map(hand).flatten().collect() };
    let ways =
        |n: u32| (0..n).map(|k| f64::from(13 - k) / f64::from(k + 1)).product::<f64>().powi(3);
    let (dealer, mut draws, mut counts) = (log.dealer(), Draws::new(1), [0.0; 14]);
    for _ in 0..10_000 {
        let lie = log.replay(&dealer.deal(&mut draws).unwrap().items).unwrap();
        counts[(lie.hands[0] & suit(1)).count_ones() as usize] += 1.0;
    }
    for (n, count) in (0..).zip(counts) {
        let expected = 10_000.0 * ways(n) / (0..14).map(ways).sum::<f64>();
        assert!((count - expected).abs() < 4.0 * expected.sqrt() + 1.0, "{n}: {count}");
    }
}

#[test]
fn every_moment_of_most_games_is_dealt_exactly() {
    let tricks = [games::whist, games::hearts, games::skat, games::marias];
    let others = [games::crazy_eights, games::gin_rummy, games::cribbage, games::oko_bere];
    for game in tricks.into_iter().chain(others) {
        for seed in 0..159 * rounds() as u64 {
            let log = game(seed, seed as usize / 3 % 53);
            let deal = log.dealer().deal(&mut Draws::new(seed)).unwrap();
            assert!(deal.is_exact && log.replay(&deal.items).is_some(), "{log:?}");
        }
    }
}

#[test]
fn logs_that_defy_counting_are_dealt_too() {
    for game in [games::go_fish, games::quartets, games::black_peter, games::twenty_one] {
        for seed in 0..35 * rounds() as u64 {
            let log = game(seed, [3, 8, 15, 25, 40, 80, 1000][seed as usize % 7]);
            let deal = log.dealer().deal(&mut Draws::new(seed));
            assert!(deal.and_then(|deal| log.replay(&deal.items)).is_some(), "{log:?}");
        }
    }
}

#[test]
fn a_game_that_is_made_to_last_is_dealt_too() {
    for seed in 0..5 * rounds() as u64 {
        let log = games::endless_black_peter(seed, 100);
        let deal = log.dealer().deal(&mut Draws::new(seed));
        assert!(deal.and_then(|deal| log.replay(&deal.items)).is_some(), "{log:?}");
    }
}

#[test]
fn a_walk_puts_each_card_in_each_hand_about_as_often_as_an_exact_deal() {
    const DEALS: u32 = 200;
    for log in [games::go_fish(2, 10), games::quartets(2, 12), games::black_peter(2, 8)] {
        let [exact, walked] = [usize::MAX, 0].map(|patience| {
            let (dealer, mut draws) = (log.dealer().with_patience(patience), Draws::new(1));
            let mut counts = [[0.0f64; 52]; 4];
            for _ in 0..DEALS {
                let lie = log.replay(&dealer.deal(&mut draws).unwrap().items).unwrap();
                (0..4)
                    .for_each(|seat| ones(lie.hands[seat]).for_each(|it| counts[seat][it] += 1.0));
            }
            counts
        });
        for (exact, walked) in exact.as_flattened().iter().zip(walked.as_flattened()) {
            assert!((exact - walked).abs() <= 4.0 * (exact + walked).sqrt(), "{exact}, {walked}");
        }
    }
}
