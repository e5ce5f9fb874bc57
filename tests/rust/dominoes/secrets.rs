//! Logs, and the histories that fit them.

use super::{dealt, field, list, specs, tiles_in};
use parlour::games::dominoes::{DominoMove, Dominoes, End, Halves};
use parlour::kit::{Tile, Tiles};
use parlour::{Draws, Game, Match, Seat, Secrets, Seen, Turn};
use parlour_tests::{assert_even, assert_resamples_from_public_states, played};
use std::collections::{BTreeMap, BTreeSet};

fn hidden_specs() -> impl Iterator<Item = String> {
    let variants = ["matador(free_matadors=true)", "all_fives(crosswise=false)"].map(String::from);
    specs().chain(variants).filter(|spec| played(spec, "").spec().game().has_hidden)
}

fn rounds() -> u64 {
    std::env::var("PARLOUR_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

fn reopened(game: &Match, seed: u64) -> Match {
    Match::open(game.spec().clone(), Some(&game.position()), seed).unwrap()
}

fn assert_resamples(game: &Match, seat: Seat, seed: u64) {
    let twin =
        game.resample(seat, seed).unwrap_or_else(|error| panic!("{error}: {}", game.to_json()));
    let (twin, viewer) = (Match::from_json(&twin.to_json()).unwrap(), Some(seat));
    assert_eq!(twin.log(viewer), game.log(viewer), "{}", game.to_json());
    assert_eq!(twin.view(viewer), game.view(viewer), "{}", game.to_json());
    assert_eq!(twin.view(None), game.view(None), "{}", game.to_json());
}

#[test]
fn every_moment_of_a_game_can_be_resampled_from_the_start_and_from_a_position() {
    for (spec, seed) in
        hidden_specs().flat_map(|spec| (0..4 * rounds()).map(move |seed| (spec.clone(), seed)))
    {
        let (mut game, mut draws) = (Match::new(&spec, seed).unwrap(), Draws::new(!seed));
        let mut resumed = game.clone();
        while game.plies() < 120 {
            let Ok(text) = game.play_random() else { break };
            resumed.play(&text).unwrap();
            if draws.below(8) == 0 {
                resumed = reopened(&game, seed);
            }
            for game in [&game, &resumed] {
                assert_resamples(game, draws.below(game.seats()), draws.draw());
            }
        }
    }
}

fn permutations(tiles: Tiles) -> Vec<Vec<Tile>> {
    let ending_in = |last: Tile| {
        permutations(tiles - last.into()).into_iter().map(move |rest| [rest, vec![last]].concat())
    };
    if tiles.is_empty() { vec![Vec::new()] } else { tiles.iter().flat_map(ending_in).collect() }
}

/// The tiles that `seat` cannot place in a position between two turns.
fn unseen(game: &Match, seat: Seat) -> Tiles {
    let position = game.position();
    let table = position
        .split(' ')
        .filter(|field| !field.starts_with("hands") && !field.starts_with("shown"));
    let own = tiles_in(field(game, "hands").split('/').nth(seat).unwrap());
    table.fold(Tiles::ALL - own, |unseen, field| unseen - tiles_in(field))
}

/// What tells two histories from one position apart.
fn story(game: &Match) -> (String, Vec<String>) {
    let mut start = game.clone();
    while start.undo().is_ok() {}
    (field(&start, "hands"), game.history())
}

/// How often each history comes in so many resamples for `seat`.
fn stories(game: &Match, seat: Seat, resamples: u64) -> BTreeMap<(String, Vec<String>), usize> {
    let mut counts = BTreeMap::new();
    for seed in 0..resamples {
        *counts.entry(story(&game.resample(seat, seed).unwrap())).or_default() += 1;
    }
    counts
}

/// The game from `start` in which the unseen tiles come in `order`, if it gives `seat` this `log`.
fn retold(start: &Match, seat: Seat, log: &[String], order: Vec<Tile>) -> Option<Match> {
    let (mut order, hands) = (order.into_iter(), field(start, "hands"));
    let redeal = |(owner, hand): (Seat, &str)| match owner == seat {
        true => hand.into(),
        false => list(order.by_ref().take(tiles_in(hand).len())),
    };
    let redealt: Vec<String> = hands.split('/').enumerate().map(redeal).collect();
    let position = start
        .position()
        .replace(&format!("hands={hands}"), &format!("hands={}", redealt.join("/")));
    let mut game = Match::open(start.spec().clone(), Some(&position), 0).ok()?;
    for entry in log {
        let text = match game.turn() {
            Turn::Chance => order.next()?.to_string(),
            _ => entry.split(' ').next()?.into(),
        };
        game.play(&text).ok()?;
    }
    (game.log(Some(seat)).unwrap() == log).then_some(game)
}

/// The first position of a random game in which seat 0 is to move and cannot place at most six tiles.
fn endgame(spec: &str, seed: u64) -> Option<Match> {
    let mut game = Match::new(spec, seed).unwrap();
    let is_plain = |game: &Match| {
        ["drawn", "taken"]
            .iter()
            .all(|name| !game.position().contains(name) || field(game, name) == "-")
    };
    while game.turn() != Turn::Seat(0) || unseen(&game, 0).len() > 6 || !is_plain(&game) {
        game.play_random().ok().filter(|_| game.plies() < 200)?;
    }
    Some(reopened(&game, seed))
}

#[test]
fn resamples_are_exactly_the_histories_that_fit_and_come_evenly() {
    let mut compared = BTreeSet::new();
    for spec in hidden_specs() {
        let seeds = 0..20 * rounds();
        for start in seeds.filter_map(|seed| endgame(&spec, seed)).take(2 * rounds() as usize) {
            let mut game = start.clone();
            for _ in 0..5 {
                let has_ended =
                    game.log(None).unwrap().last().is_some_and(|ply| ply.contains("shows"));
                if !has_ended {
                    game.play_random().unwrap();
                }
            }
            let log = game.log(Some(0)).unwrap();
            let fitting = permutations(unseen(&start, 0))
                .into_iter()
                .filter_map(|order| retold(&start, 0, &log, order));
            let fitting: BTreeSet<_> = fitting.map(|game| story(&game)).collect();
            let sampled = stories(&game, 0, 30 * fitting.len() as u64);
            assert!(sampled.keys().eq(&fitting), "{}", game.to_json());
            assert_even(sampled.into_values(), &game.to_json());
            compared.extend((fitting.len() > 1).then_some(game.spec().game().id));
        }
    }
    assert!(compared.len() >= 8, "{compared:?}");
}

#[test]
fn the_four_deals_that_fit_late_in_point_dominoes_come_evenly() {
    let mut game = Match::new("point_dominoes(players=3)", 460).unwrap();
    (0..53).for_each(|_| _ = game.play_random().unwrap());
    let mut counts = BTreeMap::new();
    for seed in 0..4000 {
        *counts.entry(field(&game.resample(1, seed).unwrap(), "hands")).or_default() += 1;
    }
    assert_eq!(counts.len(), 4);
    assert_even(counts.into_values(), "point_dominoes");
}

#[test]
fn before_the_lead_each_double_is_the_highest_as_often_as_chance_has_it() {
    // Seat 0 has the 4-4, so the leader has the 6-6, or else the 5-5 with the 6-6 in the stock.
    // That has 10 of the 22 unseen tiles, and the leader 6: the odds are 6 × 21 to 10 × 6.
    let hands = "4-4 1-0 2-0 3-0 4-0 5-0  6-6 2-1 3-1 4-1 5-1 6-1  3-2 4-2 5-2 6-2 4-3 5-3";
    let held = tally(&played("cross_dominoes", hands), 0, 6..12);
    assert!((240..302).contains(&held["6-6"]), "{held:?}");
}

/// How often each tile comes at each of `plies` in 400 resamples for `seat`.
fn tally(game: &Match, seat: Seat, plies: std::ops::Range<usize>) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for tile in (0..400)
        .flat_map(|seed| game.resample(seat, seed).unwrap().history()[plies.clone()].to_vec())
    {
        *counts.entry(tile).or_default() += 1;
    }
    counts
}

#[test]
fn what_a_draw_proves_does_not_bind_later_tiles() {
    let hands = "6-6 5-5 5-4 5-3 5-2 5-1 5-0 6-1  0-0 1-0 1-1 2-0 2-1 2-2 3-0 3-1";
    let game = played("french_dominoes", &format!("{hands} 6-6 pass 6-1 1-0 0-5 draw 4-4"));
    assert!(tally(&game, 0, 8..16).keys().all(|tile| !tile.contains('6')));
    assert!(tally(&game, 0, 22..23).contains_key("6-4"));
}

#[test]
fn a_voluntary_draw_proves_nothing() {
    let game = dealt("bergen", "2-2 draw pass");
    assert!(
        tally(&game, 1, 0..6).contains_key("6-2") && tally(&game, 1, 14..15).contains_key("6-2")
    );
}

#[test]
fn the_log_tells_who_leads_and_the_lead_what_nobody_holds() {
    let game = dealt("bergen", "");
    assert_eq!(game.log(Some(0)).unwrap()[11], "? shows leader 1");
    assert!((0..100).all(|seed| game.resample(0, seed).unwrap().turn() == Turn::Seat(1)));
    let held = tally(&dealt("bergen", "2-2"), 0, 6..12);
    assert_eq!((held["2-2"], held.get("1-1"), held.get("0-0")), (400, None, None));
}

#[test]
fn unknown_tiles_are_about_equally_likely() {
    // Seat 1 has six of 20 tiles besides the 6-5, so each comes 120 times on average.
    let mut held = tally(&dealt("block_dominoes", "6-3 6-5"), 0, 7..14);
    assert_eq!((held.remove("6-5"), held.len()), (Some(400), 20));
    assert!(held.values().all(|count| (85..155).contains(count)), "{held:?}");
}

#[test]
fn long_hands_of_twenty_one_are_resampled_from_the_few_tiles_that_can_make_them() {
    let turn = |tiles: &str| {
        tiles.split(' ').map(|tile| format!("draw {tile} ")).collect::<String>() + "stand"
    };
    let turns = ["2-0 5-0 4-2 6-6", "2-1 3-1 3-3 6-5", "3-2 4-1 6-4"].map(turn).join(" ");
    let game =
        played("domino_twenty_one(players=4)", &format!("0-0 6-0 1-0 5-1 1-1 4-0 5-5 4-4 {turns}"));
    (0..200).for_each(|seed| assert_resamples(&game, 3, seed));
    assert!(tally(&game, 3, 0..1).len() > 10);
    let game = super::then(game, "stand");
    (0..50).for_each(|seed| assert_resamples(&game, 3, seed));
}

#[test]
fn a_log_that_no_game_has_gives_no_history() {
    let game = Dominoes::DRAW;
    let hands = "6-6 5-5 5-4 5-3 5-2 5-1 5-0 ? ? ? ? ? ? ?";
    let tile = |text| Tile::read(text).unwrap();
    let seen = |ply: usize, text| match text {
        "?" => Seen::veiled(DominoMove::Deal(tile("0-0").0)),
        "draw" => Seen::open(DominoMove::Draw),
        "pass" => Seen::open(DominoMove::Pass),
        "take" => Seen::open(DominoMove::Take(End::Implied)),
        _ if ply < 7 => Seen::open(DominoMove::Deal(tile(text).0)),
        _ => {
            let (tile, [first, _]) = tile(text);
            Seen::open(DominoMove::Lay(Halves::new(tile, first).unwrap(), End::Implied))
        }
    };
    let has_history = |moves: &'static str| {
        let plies = hands.split(' ').chain(moves.split(' ')).enumerate();
        let log: Vec<_> = plies.map(|(ply, text)| seen(ply, text)).collect();
        game.resample(&game.start(), 0, &log, &mut Draws::new(1)).is_some()
    };
    assert!(has_history("6-6 draw ? 6-1"));
    for moves in
        ["6-5", "6-6 6-6", "6-6 pass", "6-6 take", "6-6 draw ? 6-5 5-5 5-6", "6-6 1-2", "?"]
    {
        assert!(!has_history(moves), "{moves}");
    }
}

#[test]
fn nothing_is_hidden_between_deals() {
    for spec in hidden_specs() {
        let start = played(&spec, "");
        let deals = match start.typed::<Dominoes>() {
            Some(_) => assert_resamples_from_public_states(&start),
            None => assert_resamples_from_public_states(&start),
        };
        let is_match = start.position().contains("shown=");
        assert!(deals > usize::from(is_match), "{spec}");
    }
}
