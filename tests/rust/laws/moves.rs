use super::{after, some_of};
use parlour::analysis::Perft;
use parlour::game::PackedTexts;
use parlour::{Draws, Match, Turn, pick_below};
use parlour_tests::{for_sampled_matches, rounds, table, varied_specs};
use std::collections::{HashMap, HashSet};
use std::iter::repeat;

#[test]
fn the_list_agrees_with_every_other_way_to_ask() {
    for_sampled_matches(12, |game| {
        let moves = game.legal_moves();
        assert_eq!(moves.iter().collect::<HashSet<_>>().len(), moves.len(), "{moves:?}");
        assert_eq!((game.move_count(), game.is_over()), (moves.len(), moves.is_empty()));
        assert_eq!(game.is_over(), game.turn() == Turn::Over);
        assert!(game.move_text(moves.len()).is_err());
        let mut packed = PackedTexts::default();
        game.pack_moves(&mut packed);
        let mut long = packed.long.into_iter();
        let unpacked = packed.all.iter().map(|short| short.text().or_else(|| long.next()).unwrap());
        assert_eq!(unpacked.collect::<Vec<_>>(), moves);
        for &(index, text) in some_of(&moves.iter().enumerate().collect::<Vec<_>>(), 40) {
            assert_eq!(
                (game.move_text(index), game.move_index(text)),
                (Ok(text.clone()), Ok(index))
            );
            assert!(game.is_legal(&format!(" {text}\r\n")));
        }
    });
}

#[test]
fn a_move_of_another_position_is_refused_or_is_a_listed_move() {
    let (mut spec, mut strangers) = (String::new(), Vec::<String>::new());
    for_sampled_matches(12, |game| {
        if spec != game.spec().to_string() {
            (spec, strangers) = (game.spec().to_string(), Vec::new());
        }
        let (moves, before) = (game.legal_moves(), game.to_json());
        let mut tried = game.clone();
        for text in some_of(&strangers, 20) {
            assert_eq!(game.is_legal(text), tried.play(text).is_ok(), "{text}");
            if tried.plies() > game.plies() {
                assert!(moves.contains(tried.history().last().unwrap()), "{text}");
                tried.undo().unwrap();
            } else {
                assert!(!moves.contains(text), "{text}");
            }
        }
        assert_eq!(tried.to_json(), before);
        strangers.extend(some_of(&moves, 8).cloned());
    });
}

#[test]
fn a_seats_moves_lead_to_distinct_positions() {
    for_sampled_matches(10, |game| {
        let (Turn::Seat(_), info) = (game.turn(), game.spec().info().unwrap()) else { return };
        let exceptions = table(&format!("same_position/{}.tsv", info.family));
        let mut reached = HashMap::new();
        for text in game.legal_moves() {
            let next = after(game, &text);
            // What the ply showed counts too: a deal may end and leave nothing of it in the position.
            let shown = info.has_hidden.then(|| next.log(None).unwrap().pop());
            if let Some(other) = reached.insert((next.position(), shown), text.clone()) {
                let excuses = |row: &Vec<String>| {
                    (row[0] == info.id || game.spec().is_changed())
                        && text.contains(&row[1])
                        && other.contains(&row[1])
                };
                assert!(exceptions.iter().any(excuses), "{text} and {other} lead to one position");
            }
        }
    });
}

#[test]
fn one_draw_selects_a_move_by_its_place_in_the_list() {
    for_sampled_matches(25, |game| {
        let chances = game.chances();
        assert_eq!(chances.is_empty(), game.turn() != Turn::Chance);
        assert!(chances.iter().all(|(_, weight)| *weight > 0));
        let weights = chances.iter().map(|(_, weight)| *weight as usize).chain(repeat(1));
        let listed: Vec<_> = game.legal_moves().into_iter().zip(weights).collect();
        let total = listed.iter().map(|(_, weight)| weight).sum();
        for seed in 0..4 {
            let mut copy = game.clone();
            copy.reseed(seed);
            let (place, mut passed) =
                (pick_below(Draws::from_ply(seed, game.plies()).draw(), total), 0);
            let selected = listed.iter().find(|(_, weight)| {
                passed += weight;
                passed > place
            });
            assert_eq!(copy.play_random().ok().as_ref(), selected.map(|(text, _)| text));
        }
    });
}

/// Playouts run on the fast CPU path and single moves on the portable one.
#[test]
fn random_play_ends_as_the_playout_of_its_seed_does() {
    for spec in varied_specs().iter().filter(|spec| !spec.contains("federation_draws=false")) {
        for seed in 0..3 {
            let mut game = Match::new(spec, seed).unwrap();
            let foreseen = game.playout(seed).unwrap_or_else(|error| panic!("{spec}: {error}"));
            while game.play_random().is_ok() {}
            assert_eq!(game.outcome(), Some(&foreseen), "{spec}, seed {seed}");
            assert_eq!(foreseen.ranks().len(), game.seats());
            assert!(game.seats() == 1 || foreseen.ranks().contains(&1));
        }
    }
}

/// Plays a move that, if a few tries find one, neither captures nor forces a capture. Such play
/// runs into the limits on quiet turns, which random play seldom meets.
fn play_peacefully(game: &mut Match, draws: &mut Draws) {
    let captures = |game: &Match, index| game.move_text(index).is_ok_and(|text| text.contains('x'));
    for tries_left in (0..8).rev() {
        let index = draws.below(game.move_count());
        let is_capture = captures(game, index);
        game.play_index(index).unwrap();
        if tries_left == 0 || !(is_capture || captures(game, 0)) {
            return;
        }
        game.undo().unwrap();
    }
}

/// Replays `game` in a relay of matches, each opened at the position of the one before. Whatever a
/// position's text loses is thus lost for good, and shows in the moves, the claims or the end. It
/// may lose only the earlier positions, and where its rules say so, how many they were.
fn assert_relay_follows(game: &Match, draws: &mut Draws) {
    let is_by_repetition = |reason: &str| reason.contains("repetition");
    let counts_turns = |game: &Match| !["go", "connection"].contains(&game.spec().game().family);
    let standing = |game: &Match| {
        let mut claims = game.claims();
        claims.retain(|reason| !is_by_repetition(reason));
        (game.position(), game.turn(), game.move_count(), claims, game.outcome().cloned())
    };
    let mut original = Match::open(game.spec().clone(), None, 0).unwrap();
    let mut relay = original.clone();
    for text in game.history() {
        let place = |game: &Match| format!("{}, ply {}", game.spec(), game.plies());
        original.play(&text).unwrap();
        relay.play(&text).unwrap_or_else(|error| panic!("{}: {error}", place(&original)));
        let needs_the_past = |reason: &str| {
            is_by_repetition(reason) || reason == "turn_limit" && !counts_turns(&original)
        };
        if original.outcome().is_some_and(|outcome| needs_the_past(outcome.reason())) {
            return;
        }
        if original.plies() + 2 >= game.plies() || draws.below(game.plies()) < 10 * rounds() {
            relay = Match::open(game.spec().clone(), Some(&relay.position()), 0)
                .unwrap_or_else(|error| panic!("{}: {error}", place(&original)));
            let mut found = standing(&relay);
            if found.2 > original.move_count() {
                let is_barred = |text: &&String| {
                    original.move_index(text).is_err_and(|error| error.code() == "superko")
                };
                found.2 -= relay.legal_moves().iter().filter(is_barred).count();
            }
            assert_eq!(found, standing(&original), "{}", place(&original));
        }
    }
}

#[test]
fn a_match_reopened_at_its_position_plays_on_to_the_same_end() {
    const MAX_PLIES: usize = 2_000;
    for spec in varied_specs() {
        for seed in 0..2 * rounds() as u64 {
            let (mut game, mut draws) = (Match::new(&spec, seed).unwrap(), Draws::new(!seed));
            while !game.is_over() && game.plies() < MAX_PLIES {
                match game.turn() {
                    Turn::Seat(_) if seed % 2 == 1 => play_peacefully(&mut game, &mut draws),
                    _ => drop(game.play_random().unwrap()),
                }
            }
            assert_relay_follows(&game, &mut draws);
        }
    }
}

#[test]
fn every_kind_of_perft_agrees_with_playing_the_moves() {
    for_sampled_matches(4, |game| {
        let count = |game: &Match, perft: Perft| game.perft(&perft).unwrap();
        if game.is_over() {
            return;
        }
        let divided = game.divide(&Perft::new(2)).unwrap();
        assert_eq!(
            divided.iter().map(|(text, _)| text.clone()).collect::<Vec<_>>(),
            game.legal_moves()
        );
        for (text, replies) in some_of(&divided, 20) {
            let next = after(game, text);
            assert!(next.is_over() || next.legal_moves().len() as u64 == *replies, "{text}");
        }
        let total: u64 = divided.iter().map(|(_, replies)| replies).sum();
        assert_eq!(
            [count(game, Perft::new(2)), count(game, Perft::new(2).bulk(false))],
            [total; 2]
        );
        if total < 300 {
            let plain = count(game, Perft::new(4).bulk(total > 100));
            assert_eq!(count(game, Perft::new(4).hash_mb(1).threads(2)), plain);
        }
    });
}
