//! Two histories that differ only in what a seat cannot know look the same to it.

use super::information::marks;
use super::{some_of, viewers};
use parlour::analysis::Search;
use parlour::{Match, Seat, Secrets, Turn};
use parlour_tests::for_sampled_matches;
use std::collections::BTreeMap;

/// All that `seat` can get out of a match through the calls that are safe to show it.
fn seen_by(game: &Match, seat: Seat, probes: &[String]) -> Vec<String> {
    let (viewer, view) = (Some(seat), game.view(Some(seat)).unwrap());
    let mut seen = game.log(viewer).unwrap();
    let recent = seen.len().saturating_sub(40)..seen.len();
    seen.extend([view.to_json(), view.picture().svg(), format!("{:?}", view.observation())]);
    for drawing in [viewer, None].map(|viewer| game.drawing(viewer).unwrap()) {
        seen.push(drawing.to_json(Some(parlour::draw::Layer::Scene)));
        seen.push(format!("{:?}", drawing.layer(parlour::draw::Layer::Marks)));
    }
    seen.push(game.view(None).unwrap().to_json());
    seen.extend(game.information_state_shape().map(|_| format!("{:?}", marks(game, seat))));
    seen.extend(recent.map(|ply| format!("{:?}", game.effects(ply as isize, viewer))));
    seen.extend(probes.iter().map(|text| format!("{:?}", game.clone().play_as(seat, text))));
    seen.push(game.resample(seat, 7).unwrap().to_json());
    if game.turn() == Turn::Seat(seat) {
        seen.extend(game.legal_moves());
        let (plain, bot) = (Search::new(7).iterations(9), Search::new(7).level(1));
        seen.extend([plain, bot].map(|search| game.best_move(&search).unwrap()));
        if game.move_count() < 12 {
            seen.push(format!("{:?}", game.analyse(&bot).unwrap()));
        }
    }
    seen
}

/// A resample, which `seat` must not be able to tell from `game`.
fn checked_twin(game: &Match, seat: Seat) -> Match {
    let twin = game.resample(seat, game.plies() as u64).unwrap();
    let replayed = Match::from_json(&twin.to_json()).unwrap();
    let probes = [game.legal_moves(), twin.legal_moves(), vec!["pass".into(), "?".into()]].concat();
    let probes: Vec<_> = some_of(&probes, 16).cloned().collect();
    assert_eq!(seen_by(&replayed, seat, &probes), seen_by(game, seat, &probes), "seat {seat}");
    twin
}

/// The hidden games in which `resample` never gave a history other than the true one.
fn games_never_resampled(resample: fn(&Match, Seat) -> Match) -> Vec<&'static str> {
    let mut differed = BTreeMap::new();
    for_sampled_matches(8, |game| {
        let info = game.spec().info().unwrap();
        for seat in (0..game.seats()).filter(|_| info.has_hidden) {
            let twin = resample(game, seat);
            if !game.spec().is_changed() {
                *differed.entry(info.id).or_insert(false) |= twin.position() != game.position();
            }
        }
    });
    differed.into_iter().filter(|(_, differed)| !differed).map(|(id, _)| id).collect()
}

#[test]
fn a_resample_differs_from_the_match_but_not_for_its_seat() {
    let unchanged = games_never_resampled(checked_twin);
    assert_eq!(unchanged, [""; 0]);
}

#[test]
fn a_resample_that_returns_the_true_match_is_caught() {
    let hidden =
        parlour::catalogue().filter(|game| game.has_hidden && parlour_tests::is_tested(game.id));
    assert_eq!(games_never_resampled(|game, _| game.clone()).len(), hidden.count());
}

#[test]
fn a_resample_has_a_seed_of_its_own_and_an_open_game_hides_nothing() {
    for_sampled_matches(1, |game| {
        assert_eq!(game.resample(0, 99).unwrap().seed(), 99);
        for viewer in viewers(game) {
            let log = game.log(viewer).unwrap();
            let is_short = log.len() < game.plies() && game.game().hides_plies();
            assert!(log.len() == game.plies() || is_short, "{log:?}");
            if !game.spec().info().unwrap().has_hidden {
                assert_eq!(log, game.history());
                assert_eq!(game.view(viewer).unwrap().scene, game.view(None).unwrap().scene);
            }
        }
    });
}

#[test]
fn a_seat_out_of_turn_is_refused_before_its_move_is_read() {
    for_sampled_matches(1, |game| {
        let Some(text) = game.legal_moves().pop() else { return };
        for seat in 0..game.seats() {
            let refusals =
                [&text, "?"].map(|text| game.clone().play_as(seat, text).err().map(|e| e.code()));
            let is_on_turn = game.turn() == Turn::Seat(seat);
            assert_eq!(
                refusals,
                if is_on_turn { [None, Some("unreadable")] } else { [Some("not_your_turn"); 2] }
            );
        }
    });
}
