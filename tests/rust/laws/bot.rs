//! The bot answers soundly in every game, by whichever search the game has.

use parlour::analysis::Search;
use parlour::{Game, Match, Turn};
use parlour_tests::for_sampled_matches;

/// Asks the strongest level, and tells it to answer as soon as it will listen.
pub fn assert_answers_at_once(game: &Match) {
    let chosen = game.best_move(&Search::new(1).stop_when(&|| true));
    match game.turn() {
        Turn::Seat(_) => assert!(game.is_legal(&chosen.unwrap())),
        Turn::Chance => assert_eq!(chosen.unwrap_err().code(), "not_your_turn"),
        Turn::Over => assert_eq!(chosen.unwrap_err().code(), "game_over"),
    }
}

#[test]
fn every_search_plays_a_legal_move_and_knows_nothing_of_the_dice_to_come() {
    for_sampled_matches(1, |game| {
        assert_answers_at_once(game);
        if matches!(game.turn(), Turn::Seat(_)) {
            let mut other_dice = game.clone();
            other_dice.reseed(!game.seed());
            for search in [Search::new(1).iterations(3), Search::new(2).level(1)] {
                let chosen = game.best_move(&search).unwrap();
                assert!(game.is_legal(&chosen));
                assert_eq!(other_dice.best_move(&search).unwrap(), chosen);
            }
        }
    });
}

#[test]
fn an_analysis_has_every_legal_move_once_best_first_with_a_line_that_can_be_played() {
    for_sampled_matches(2, |game| {
        if !matches!(game.turn(), Turn::Seat(_)) || game.plies() < 2 || game.move_count() > 200 {
            return;
        }
        let values = game.analyse(&Search::new(1).level(2)).unwrap();
        let mut moves: Vec<_> = values.iter().map(|value| value.mv.clone()).collect();
        moves.sort();
        assert_eq!(moves, parlour_tests::sorted_moves(game));
        assert!(values.is_sorted_by(|a, b| a.value >= b.value), "{values:?}");

        let (least, most) = game.game().utility_range().unwrap_or((0.0, 1.0));
        for value in super::some_of(&values, 4) {
            assert!((least..=most).contains(&value.value), "{value:?}");
            assert_eq!(value.line[0], value.mv);
            let end = value.line.iter().fold(game.clone(), |game, text| super::after(&game, text));
            assert!(value.ends_in != Some(1) || end.is_over(), "{value:?}");
        }
    });
}
