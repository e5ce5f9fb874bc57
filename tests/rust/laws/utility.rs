//! What a game says of its utilities is true of its endings.

use parlour::{Game, Match};
use parlour_tests::{rounds, varied_specs};

#[test]
fn utilities_are_within_their_range_and_cancel_in_a_zero_sum_game() {
    for spec in varied_specs() {
        let model = Match::new(&spec, 0).unwrap();
        let Some((least, most)) = model.game().utility_range() else { continue };
        let mut always_cancel = true;
        for seed in 0..30 * rounds() as u64 {
            let mut game = Match::new(&spec, seed).unwrap();
            while game.play_random().is_ok() {}
            let utility = |seat| game.game().utility(game.outcome().unwrap(), seat);
            let utilities: Vec<f64> = (0..game.seats()).map(utility).collect();
            assert!(
                utilities.iter().all(|it| (least..=most).contains(it)),
                "{spec}: {utilities:?}"
            );
            always_cancel &= utilities.iter().sum::<f64>() == 0.0;
        }
        // Where nobody can lose points, they cancel only if random play has scored none.
        assert_eq!(model.game().is_zero_sum(), always_cancel && least < 0.0, "{spec}");
    }
}
