//! An information state tells apart exactly what a seat's log and pending actions do.

use super::{after, some_of};
use parlour::{ActionId, Batch, Match, Seat, Turn};
use parlour_tests::{for_sampled_matches, is_tested, played, varied_specs};
use std::collections::BTreeMap;

/// The numbers that are not 0, by their places.
pub fn marks(game: &Match, seat: Seat) -> Vec<(usize, u32)> {
    let values = game.information_state(seat).unwrap();
    assert_eq!(game.information_state_shape(), Some(vec![values.len()]));
    values.into_iter().map(f32::to_bits).enumerate().filter(|&(_, bits)| bits != 0).collect()
}

/// The text of a log need not tell that a hidden move has ended the game.
fn knowledge(game: &Match, seat: Seat) -> (Vec<String>, Vec<ActionId>, bool) {
    let pending = if game.turn() == Turn::Seat(seat) { game.pending() } else { &[] };
    (game.log(Some(seat)).unwrap(), pending.into(), game.is_over())
}

/// Matches that part from `game` at its last ply or its next, or in what `seat` cannot know.
fn relatives(game: &Match, seat: Seat) -> Vec<Match> {
    let mut earlier = game.clone();
    let _ = earlier.undo();
    let twins = [1, 2].map(|seed| earlier.resample(seat, seed).unwrap());
    let mut all = vec![game.resample((seat + 1) % game.seats(), 3).unwrap()];
    for parent in [game.clone(), earlier].into_iter().chain(twins) {
        all.extend(some_of(&parent.legal_moves(), 6).map(|text| after(&parent, text)));
        for &id in some_of(&parent.legal_actions(), 2) {
            all.push_mut(parent.clone()).act(id).unwrap();
        }
        all.push(parent);
    }
    all
}

#[test]
fn a_game_with_secrets_has_information_states_unless_it_can_last_too_long() {
    const TOO_LONG: [&str; 11] = [
        "all_fives",
        "bergen",
        "black_peter",
        "blind_cow",
        "block_dominoes",
        "cribbage",
        "cross_dominoes",
        "double_stop",
        "hundred_to_zero",
        "hungarian_dominoes",
        "secret_draughts",
    ];
    for game in parlour::catalogue().filter(|game| is_tested(game.id)) {
        let shape = Match::new(game.id, 0).unwrap().information_state_shape();
        assert_eq!(shape.is_some(), game.has_hidden && !TOO_LONG.contains(&game.id), "{}", game.id);
    }
}

#[test]
fn information_states_are_equal_exactly_where_logs_are() {
    for_sampled_matches(4, |game| {
        let seat = game.plies() % game.seats();
        if game.information_state_shape().is_none() {
            return assert_eq!(game.information_state(seat).unwrap_err().code(), "unsupported");
        }
        let (mut by_marks, mut by_knowledge) = (BTreeMap::new(), BTreeMap::new());
        for relative in relatives(game, seat) {
            let (marks, known) = (marks(&relative, seat), knowledge(&relative, seat));
            assert_eq!(*by_marks.entry(marks.clone()).or_insert(known.clone()), known);
            assert_eq!(*by_knowledge.entry(known).or_insert(marks.clone()), marks);
        }
        assert!(by_marks.len() > 1);
    });
}

#[test]
fn nothing_is_forgotten_in_a_game_from_any_position() {
    for_sampled_matches(1, |sampled| {
        if sampled.information_state_shape().is_none() {
            return;
        }
        let position = sampled.position();
        let mut game = Match::open(sampled.spec().clone(), Some(&position), 1).unwrap();
        // The view of the start may be what takes the game over the limit.
        let Some(shape) = game.information_state_shape() else { return };
        let (seat, mut stride) = (sampled.plies() % game.seats(), 1);
        let mut earlier = marks(&game, seat);
        assert_eq!(earlier, marks(&game.resample(seat, 1).unwrap(), seat));
        while !game.is_over() {
            (0..stride).for_each(|_| _ = game.play_random());
            let now = marks(&game, seat);
            assert!(earlier.iter().all(|mark| now.binary_search(mark).is_ok()));
            (earlier, stride) = (now, 2 * stride);
        }
        assert_eq!(game.information_state_shape(), Some(shape));
    });
}

#[test]
fn a_batch_has_the_information_states_of_its_matches() {
    const GAMES: usize = 2;
    for spec in varied_specs() {
        let model = Match::new(&spec, 0).unwrap();
        let (Some(shape), true) = (model.information_state_shape(), model.action_count() > 0)
        else {
            continue;
        };
        let mut batch = Batch::new(&spec, GAMES, 1).unwrap();
        assert_eq!(batch.information_state_shape().as_ref(), Some(&shape));
        let (mut games, mut rows) = (vec![model.clone(); GAMES], vec![7.0; GAMES * shape[0]]);
        for _ in 0..40 {
            batch.write_information_states(&mut rows).unwrap();
            let (turns, seeds, actions) = (batch.turns(), batch.seeds(), batch.random_actions());
            for (place, (game, row)) in games.iter_mut().zip(rows.chunks(shape[0])).enumerate() {
                if game.seed() != seeds[place] {
                    *game = Match::new(&spec, seeds[place]).unwrap();
                }
                game.play_chance();
                assert!(game.information_state(turns[place]).unwrap() == row, "{spec}");
                game.act(actions[place]).unwrap();
            }
            batch.step(&actions).unwrap();
        }
    }
}

#[test]
fn every_block_of_a_batch_has_its_own_histories() {
    if !is_tested("draw_dominoes") {
        return;
    }
    let mut batch = Batch::new("draw_dominoes", 600, 1).unwrap();
    (0..5).for_each(|_| _ = batch.step(&batch.random_actions()).unwrap());
    let length = batch.information_state_shape().unwrap()[0];
    let mut rows = vec![0.0; 600 * length];
    batch.write_information_states(&mut rows).unwrap();
    let last = batch.to_match(599).unwrap().information_state(batch.turns()[599]).unwrap();
    assert!(last == rows[599 * length..]);
    assert_eq!(batch.write_information_states(&mut rows[1..]).unwrap_err().code(), "bad_argument");
}

#[test]
fn a_seat_knows_the_position_that_it_started_from() {
    if !is_tested("draw_dominoes") {
        return;
    }
    let from_deal = |first: &str| {
        let position = played("draw_dominoes", first).position();
        Match::from_position("draw_dominoes", &position, 1).unwrap()
    };
    let (six, five) = (from_deal("6-6"), from_deal("5-5"));
    assert_ne!(marks(&six, 0), marks(&five, 0));
    assert_eq!(marks(&six, 1), marks(&five, 1));
    assert_eq!(six.information_state(2).unwrap_err().code(), "bad_argument");
}
