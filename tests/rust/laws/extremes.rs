//! Every game at the extremes of its options and of the numbers in its positions. The tests are
//! built with overflow checks, so a counter that is too narrow panics.

use parlour::{Domain, Draws, GameInfo, Match, OptionInfo, Value};
use parlour_tests::{is_tested, rounds};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Nothing if `check` passes, and otherwise the start that fails it, so that a run lists them all.
fn failure(start: &Match, check: impl FnOnce()) -> Option<String> {
    let describe = |_| format!("{}, seed {}: {}", start.spec(), start.seed(), start.position());
    catch_unwind(AssertUnwindSafe(check)).err().map(describe)
}

/// The least and the greatest value, or every word, or the shortest and the longest text.
fn extremes(option: &OptionInfo) -> Vec<Value> {
    if let Domain::Decimals { min, max, .. } = option.domain {
        return [min, max].map(Value::Decimal).into();
    }
    let bounds = option.domain.bounds().map(|(min, max)| [min, max].map(Value::Number).into());
    bounds
        .or(option.domain.choices())
        .unwrap_or_else(|| extreme_texts(option.name).map(Value::Text).into())
}

fn extreme_texts(option: &str) -> [String; 2] {
    let spaced = |items: Vec<String>| items.join(" ");
    match option {
        "track" => ["RVBVGVYV".into(), ["R", "B", "G", "Y"].map(|arm| arm.repeat(24)).concat()],
        "jumps" => {
            let starts = (1..100).filter(|square| square % 6 != 0);
            ["1-100".into(), spaced(starts.map(|from| format!("{from}-{}", from + 1)).collect())]
        }
        "heaps" => ["1".into(), ["99"; 16].join(" ")],
        "rest_squares" => ["1".into(), spaced((1..=40).map(|at| at.to_string()).collect())],
        "marks" => ["2".into(), spaced((1..=20).map(|at| (2 * at).to_string()).collect())],
        _ => panic!("{option} needs its extremes"),
    }
}

/// Each extreme alone, all the first together, all the last together, and some mixtures.
fn extreme_specs(game: &GameInfo, draws: &mut Draws) -> Vec<String> {
    let values: Vec<_> = game.options.iter().map(extremes).collect();
    let spell = |option: &OptionInfo, value: &Value| format!("{}={value}", option.name);
    let mut lists = vec![String::new()];
    for (option, values) in game.options.iter().zip(&values) {
        let unusual = values.iter().filter(|&value| *value != option.default_value());
        lists.extend(unusual.map(|value| spell(option, value)));
    }
    for mixture in 0..2 + 2 * rounds() {
        let mut pick = |count: usize| match mixture {
            0 => 0,
            1 => count - 1,
            _ => draws.below(count),
        };
        let options = game.options.iter().zip(&values);
        let list: Vec<_> =
            options.map(|(option, all)| spell(option, &all[pick(all.len())])).collect();
        lists.push(list.join(","));
    }
    lists.sort();
    lists.dedup();
    lists.iter().map(|list| format!("{}({list})", game.id)).collect()
}

/// Who chooses the moves, and the throws too. Stubborn play drives counters further than luck does.
#[derive(Clone, Copy)]
enum Player {
    Random,
    FirstMove,
    LastMove,
}

fn play_on(start: &Match, plies: usize) {
    for player in [Player::Random, Player::FirstMove, Player::LastMove] {
        let mut game = start.clone();
        while game.plies() < plies && !game.is_over() {
            match player {
                Player::Random => drop(game.play_random().unwrap()),
                Player::FirstMove => game.play_index(0).unwrap(),
                Player::LastMove => game.play_index(game.move_count() - 1).unwrap(),
            }
        }
        super::bot::assert_answers_at_once(&game);
        let position = game.position();
        let again = Match::open(game.spec().clone(), Some(&position), 0);
        assert_eq!(again.map(|again| again.position()), Ok(position));
        assert!(game.view(Some(0)).unwrap().observation().iter().all(|number| number.is_finite()));
    }
}

fn play_through(mut game: Match) {
    play_on(&game, 300 * rounds());
    if let Err(error) = game.playout(game.seed()) {
        assert!(game.spec().to_string().contains("federation_draws=false"), "{error}");
    }
    (0..20).for_each(|_| drop(game.play_random()));
    assert!(game.view(None).unwrap().picture().svg().starts_with("<svg"));
    assert_eq!(Match::from_json(&game.to_json()).unwrap().position(), game.position());
}

#[test]
fn every_game_is_played_at_the_extremes_of_its_options() {
    let (mut draws, mut failures) = (Draws::new(1), Vec::new());
    for info in parlour::catalogue().filter(|game| is_tested(game.id)) {
        for spec in extreme_specs(info, &mut draws) {
            match Match::new(&spec, draws.draw()) {
                Ok(game) => failures.extend(failure(&game, || play_through(game.clone()))),
                // Some values need others, as teams need a full table.
                Err(error) => assert_eq!(error.code(), "bad_option", "{spec}: {error}"),
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

/// The match whose position has, at `place`, the number furthest towards `beyond` that is accepted.
fn with_furthest(game: &Match, words: &[&str], place: usize, mut beyond: i128) -> Option<Match> {
    let open = |number: i128| {
        let text = format!("{}{number}{}", words[..place].concat(), words[place + 1..].concat());
        Match::open(game.spec().clone(), Some(&text), game.seed()).ok()
    };
    let mut accepted: i128 = words[place].parse().ok()?;
    // Most numbers name a cell, and a few tries show that.
    open(beyond.signum() * 120)?;
    while beyond.abs_diff(accepted) > 1 {
        let middle = accepted.midpoint(beyond);
        *(if open(middle).is_some() { &mut accepted } else { &mut beyond }) = middle;
    }
    open(accepted)
}

#[test]
fn play_goes_on_from_the_greatest_and_least_number_that_a_position_may_have() {
    let (mut draws, mut failures) = (Draws::new(2), Vec::new());
    for info in parlour::catalogue().filter(|game| is_tested(game.id)) {
        let specs = extreme_specs(info, &mut draws);
        for round in 0..3 * rounds() {
            let spec = &specs[if round == 0 { 0 } else { draws.below(specs.len()) }];
            let Ok(mut game) = Match::new(spec, draws.draw()) else { continue };
            (0..draws.below(60)).for_each(|_| drop(game.play_random()));
            let position = game.position();
            let words =
                position.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
            let words: Vec<&str> = words.map(|word| str::from_utf8(word).unwrap()).collect();
            for place in 0..words.len() {
                for beyond in [1 << 65, -1 << 65] {
                    let far = with_furthest(&game, &words, place, beyond);
                    failures.extend(far.and_then(|far| failure(&far, || play_on(&far, 100))));
                }
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}
