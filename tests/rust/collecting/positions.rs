//! Positions: all that play reaches are accepted, and all that are accepted can be played.

use parlour::{Draws, Match};
use parlour_tests::{at, rounds};

const SPECS: [&str; 9] = [
    "go_fish(ranks=4,hand_for_two=2,max_turns=10)",
    "go_fish(players=4,ranks=5,hand=2,asks_for=card,turn_passes_to=asked)",
    "quartets(players=4,ranks=3)",
    "war(ranks=3,max_turns=16)",
    "war(ranks=4,war_cards=1,max_turns=16)",
    "goofspiel(players=3,cards=4,carries_ties=true)",
    "gin_rummy(hand=3,deals=2,target=20)",
    "gin_rummy(max_turns=30)",
    "cribbage(target=31)",
];

fn positions_of_a_game(spec: &str, seed: usize) -> Vec<String> {
    let mut game = Match::new(spec, seed as u64).unwrap();
    let mut positions = vec![game.position()];
    while game.play_random().is_ok() {
        positions.push(game.position());
    }
    positions
}

fn assert_playable(mut game: Match) {
    let start = game.position();
    for _ in 0..2 {
        for seat in 0..game.seats() {
            assert_eq!(
                game.resample(seat, 1).expect(&start).view(Some(seat)),
                game.view(Some(seat))
            );
        }
        (0..5).for_each(|_| _ = game.play_random());
        at(&game.spec().to_string(), &game.position());
    }
    game.playout(1).expect(&start);
}

#[test]
fn every_position_of_a_game_can_be_started_from() {
    for (spec, seed) in SPECS.iter().flat_map(|spec| (0..2 * rounds()).map(move |it| (spec, it))) {
        for position in positions_of_a_game(spec, seed) {
            let game = at(spec, &position);
            assert_eq!(game.position(), position);
            assert_playable(game);
        }
    }
}

#[test]
fn a_mixture_of_two_positions_is_refused_or_can_be_played() {
    let mut draws = Draws::new(1);
    for (spec, seed) in SPECS.iter().flat_map(|spec| (0..2 * rounds()).map(move |it| (spec, it))) {
        let (positions, mut accepted) = (positions_of_a_game(spec, seed), 0);
        for _ in 0..200 {
            let [own, other] = [(); 2].map(|()| positions[draws.below(positions.len())].split(' '));
            let fields =
                own.zip(other).map(|(own, other)| if draws.below(4) > 0 { own } else { other });
            if let Ok(game) = Match::from_position(spec, &Vec::from_iter(fields).join(" "), 1) {
                assert_playable(game);
                accepted += 1;
            }
        }
        assert!((1..200).contains(&accepted), "{spec}: {accepted}");
    }
}
