//! Mangled input is refused or is played on from. It never panics.

use parlour::{Draws, Match};
use parlour_tests::{for_sampled_matches, rounds};

const SPLINTERS: [&str; 30] = [
    "",
    " ",
    "0",
    "1",
    "2",
    "6",
    "9",
    "15",
    "99",
    "255",
    "65535",
    "99999999999999999999",
    "-",
    "/",
    ":",
    ",",
    "=",
    "x",
    "*",
    "@",
    "(",
    ")",
    "K",
    "k",
    "P",
    "b",
    "B",
    "é",
    "\0",
    "♞",
];

fn mangle(text: &str, draws: &mut Draws) -> String {
    let mut parts: Vec<String> = text.chars().map(String::from).collect();
    for _ in 0..=draws.below(2) {
        let [place, other] = [0; 2].map(|_| draws.below(parts.len()));
        let splinter = SPLINTERS[draws.below(SPLINTERS.len())];
        match draws.below(8) {
            0 => parts.truncate(place + 1),
            1 | 2 => parts.swap(place, other),
            3 => parts[place] = parts[other].clone(),
            4 => parts.insert(place, splinter.into()),
            _ => parts[place] = splinter.into(),
        }
    }
    parts.concat()
}

#[test]
fn mangled_moves_change_nothing_unless_they_are_played() {
    let mut draws = Draws::new(1);
    for_sampled_matches(8, |game| {
        let (moves, mut tried) = (game.legal_moves(), game.clone());
        for _ in 0..if moves.is_empty() { 0 } else { 20 } {
            let text = mangle(&moves[draws.below(moves.len())], &mut draws);
            match tried.play(&text) {
                Ok(()) => tried.undo().unwrap(),
                Err(error) => assert!(error.to_string().ends_with('.'), "{text}: {error}"),
            }
            assert_eq!((tried.plies(), tried.position()), (game.plies(), game.position()));
        }
        for text in ["", "?!?", &"9".repeat(1000), &"x".repeat(100_000)] {
            let error = tried.play(text).unwrap_err();
            assert!(error.to_string().len() < 400, "{error}");
            assert!(
                text.starts_with('9') || ["unreadable", "game_over"].contains(&error.code()),
                "{error}"
            );
        }
    });
}

#[test]
fn mangled_positions_are_refused_or_can_be_played_from() {
    let mut draws = Draws::new(2);
    for_sampled_matches(4, |game| {
        for _ in 0..25 {
            let text = mangle(&game.position(), &mut draws);
            let mut opened = match Match::open(game.spec().clone(), Some(&text), 1) {
                Ok(opened) => opened,
                Err(error) => {
                    assert_eq!(error.code(), "bad_position", "{text}");
                    continue;
                }
            };
            for _ in 0..12 {
                assert!(opened.play_random().is_ok() || opened.is_over(), "{text}");
            }
            assert_eq!(
                opened.resample(0, 1).unwrap().view(Some(0)),
                opened.view(Some(0)),
                "{text}"
            );
            let loaded = Match::from_json(&opened.to_json())
                .unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(loaded.legal_moves(), opened.legal_moves(), "{text}");
            let reached = Match::open(game.spec().clone(), Some(&opened.position()), 1);
            reached
                .unwrap_or_else(|error| panic!("{text} leads to {}: {error}", opened.position()));
        }
    });
}

#[test]
fn mangled_specs_and_saves_are_refused_or_open() {
    let (mut draws, mut nameless) = (Draws::new(3), 0);
    for_sampled_matches(0, |game| {
        // A text that has lost its game's id goes no further than the slow search for like names,
        // which is the same for all games. So each round tries only one in 16 of those.
        let mut is_tried = |text: &String| {
            text.contains(game.spec().id()) || {
                nameless += 1;
                nameless % 16 < rounds()
            }
        };
        for _ in 0..if game.plies() < 3 { 10 } else { 0 } {
            let [spec, save] = [format!("{:#}", game.spec()), game.to_json()]
                .map(|text| Some(mangle(&text, &mut draws)).filter(&mut is_tried));
            match spec.map(|spec| Match::new(&spec, 0)) {
                Some(Ok(opened)) => assert!(opened.move_count() > 0),
                Some(Err(error)) => assert!(["unknown_game", "bad_option"].contains(&error.code())),
                None => {}
            }
            if let Some(Err(error)) = save.map(|save| Match::from_json(&save)) {
                assert_eq!(error.code(), "bad_record");
            }
        }
    });
}
