//! A batch plays the games that matches play.

use parlour::{ActionId, Batch, Game, Match, Turn, derive_seed};
use parlour_tests::{is_tested, varied_specs};

/// Plays the games of one place in a batch, one after another.
struct Twin {
    game: Match,
    series: u64,
    begun: u64,
}

impl Twin {
    fn new(spec: &str, seed: u64, place: usize) -> Self {
        let game = Match::new(spec, 0).unwrap();
        let mut twin = Self { game, series: derive_seed(seed, place as u64), begun: 0 };
        twin.restart();
        twin
    }

    fn restart(&mut self) {
        let seed = derive_seed(self.series, self.begun);
        self.begun += 1;
        self.game = Match::open(self.game.spec().clone(), None, seed).unwrap();
        self.game.play_chance();
        if self.game.is_over() {
            self.restart();
        }
    }

    /// The shares of the win or else the points, if this action ends the game.
    fn step(&mut self, action: ActionId) -> Option<Vec<f32>> {
        self.game.act(action).unwrap();
        self.game.play_chance();
        let (game, outcome) = (self.game.game(), self.game.outcome()?);
        let firsts = outcome.ranks().iter().filter(|&&rank| rank == 1).count().max(1);
        let reward = |seat| match game.utility_range() {
            Some(_) => game.utility(outcome, seat) as f32,
            None => f32::from(outcome.ranks()[seat] == 1) / firsts as f32,
        };
        let rewards = (0..game.seats()).map(reward).collect();
        self.restart();
        Some(rewards)
    }
}

/// The masks and the observations, written over rubbish.
fn arrays(batch: &Batch) -> (Vec<i8>, Vec<f32>) {
    let length: usize = batch.observation_shape().iter().product();
    let mut masks = vec![7; batch.games() * batch.action_count()];
    let mut observations = vec![7.0; batch.games() * length];
    batch.write_masks(&mut masks).unwrap();
    batch.write_observations(&mut observations).unwrap();
    (masks, observations)
}

/// Returns how many games ended.
fn compare_with_matches(spec: &str, games: usize, steps: usize) -> usize {
    let mut batch = Batch::new(spec, games, 5).unwrap();
    let mut twins: Vec<_> = (0..games).map(|place| Twin::new(spec, 5, place)).collect();
    let (seats, mut ended) = (batch.seats(), 0);
    for _ in 0..steps {
        let (masks, observations) = arrays(&batch);
        let (turns, seeds, actions) = (batch.turns(), batch.seeds(), batch.random_actions());
        let stepped = batch.step(&actions).unwrap();
        let rows = masks.chunks(masks.len() / games);
        let rows = rows.zip(observations.chunks(observations.len() / games));
        for (place, (twin, (mask, observation))) in twins.iter_mut().zip(rows).enumerate() {
            let game = &twin.game;
            let at = || format!("{spec} at {} after {:?}", game.position(), game.pending());
            let mut legal = vec![0; mask.len()];
            game.legal_actions().into_iter().for_each(|id| legal[id] = 1);
            assert_eq!((Turn::Seat(turns[place]), seeds[place]), (game.turn(), game.seed()));
            assert!(mask == legal, "the mask of {}", at());
            let view = game.view(Some(turns[place])).unwrap();
            assert!(observation == view.observation(), "the observation of {}", at());

            let shares = twin.step(actions[place]);
            assert_eq!(stepped.done[place], shares.is_some(), "{spec}");
            ended += usize::from(shares.is_some());
            let rewards = &stepped.rewards[place * seats..][..seats];
            assert_eq!(rewards, shares.unwrap_or(vec![0.0; seats]), "{spec}");
        }
    }
    ended
}

#[test]
fn every_game_has_the_masks_observations_and_endings_of_a_match() {
    for spec in varied_specs() {
        let game = Match::new(&spec, 0).unwrap();
        match Batch::new(&spec, 1, 0) {
            Ok(_) => _ = compare_with_matches(&spec, 1, if spec.contains('(') { 40 } else { 300 }),
            Err(error) => {
                assert_eq!(error.to_string(), format!("{spec} has no decisions"));
                assert!(game.action_count() == 0 || spec.contains('('), "{spec}");
            }
        }
    }
}

#[test]
fn the_tuned_games_agree_with_matches_through_many_endings() {
    let tuned = [
        "chess",
        "backgammon",
        "backgammon(cube=true,match_length=3)",
        "checkers",
        "international_draughts",
        "russian_draughts",
        "turkish_draughts",
    ];
    for spec in tuned.into_iter().filter(|spec| is_tested(spec)) {
        assert!(compare_with_matches(spec, 8, 1_000) >= 8, "{spec}");
    }
}

/// Asserts that a batch stands as these matches do, and steps both.
fn step_beside(batch: &mut Batch, matches: &mut [Match]) {
    let ((masks, observations), actions) = (arrays(batch), batch.random_actions());
    let rows = masks.chunks(batch.action_count());
    let rows = rows.zip(observations.chunks(observations.len() / matches.len()));
    let (turns, stepped) = (batch.turns(), batch.step(&actions).unwrap());
    for (place, (game, (mask, observation))) in matches.iter_mut().zip(rows).enumerate() {
        let spec = game.spec().to_string();
        let legal: Vec<_> = (0..mask.len()).filter(|&id| mask[id] == 1).collect();
        assert_eq!(legal, game.legal_actions(), "{spec}");
        assert!(observation == game.glance(Some(turns[place])).unwrap().observation(), "{spec}");
        if !game.is_over() {
            game.act(actions[place]).unwrap();
            game.play_chance();
        }
        let is_cut_off = game.outcome().is_some_and(|end| end.by_added_limit());
        assert_eq!((stepped.done[place], stepped.truncated[place]), (game.is_over(), is_cut_off));
    }
}

#[test]
fn every_game_goes_from_matches_through_copies_and_back() {
    for info in parlour::catalogue().filter(|game| game.has_decisions && is_tested(game.id)) {
        let after = |plies, seed| {
            let mut game = Match::new(info.id, seed).unwrap();
            while game.plies() < plies && game.play_random().is_ok() {}
            game
        };
        let [mut deserted, mut resigned] = [after(7, 2), after(9, 3)];
        // Neither can be done in a game that is over.
        _ = (deserted.withdraw(0), resigned.resign(0));
        let mut matches = vec![after(0, 0), after(60, 1), deserted, resigned];
        let mut batch = Batch::from_matches(&matches).unwrap().with_auto_reset(false);
        matches.iter_mut().for_each(|game| drop(game.play_chance()));
        for seed in 0..3 {
            (0..4).for_each(|_| step_beside(&mut batch, &mut matches));
            let mut copies = batch.take(&[1, 2, 3, 0]).unwrap();
            copies.reseed(seed);
            matches.rotate_left(1);
            matches.iter_mut().zip(copies.seeds()).for_each(|(game, seed)| game.reseed(seed));
            batch.put(&[0, 1, 2, 3], copies).unwrap();
        }
        for (place, game) in matches.iter().enumerate() {
            assert_eq!(batch.to_match(place).unwrap().to_json(), game.to_json(), "{}", info.id);
        }
        assert_eq!(batch.to_match(4).unwrap_err().code(), "bad_argument");
    }
}

#[test]
fn ordinary_play_keeps_observations_within_their_bounds() {
    for game in parlour::catalogue().filter(|game| is_tested(game.id)) {
        let mut game = Match::new(game.id, 3).unwrap();
        let bounds = game.layout().observation_bounds();
        for step in 0..400 {
            let observation = game.view(game.acting_seat()).unwrap().observation();
            assert_eq!(observation.len(), bounds.len(), "{}", game.spec());
            let beyond = bounds.iter().zip(&observation).find(|(range, x)| !range.contains(x));
            assert_eq!(beyond, None, "{} at {}", game.spec(), game.position());
            match &game.legal_actions()[..] {
                _ if game.is_over() => break,
                [] => drop(game.play_random().unwrap()),
                ids => drop(game.act(ids[derive_seed(3, step) as usize % ids.len()]).unwrap()),
            }
        }
    }
}

#[cfg(feature = "chess")]
#[test]
fn a_history_that_never_ends_is_dropped_unless_it_is_wanted() {
    let (spec, kings) = ("chess(federation_draws=false)", "k7/8/8/8/8/8/8/7K w - - 0 1");
    let mut plain = Batch::from_position(spec, kings, 1, 1).unwrap();
    let mut keeping = plain.try_clone().unwrap().with_histories().unwrap();
    for _ in 0..=100_000 {
        let actions = plain.random_actions();
        assert_eq!(plain.step(&actions), keeping.step(&actions));
    }
    assert_eq!(plain.to_match(0).unwrap_err().code(), "limit_exceeded");
    assert_eq!(keeping.to_match(0).unwrap().plies(), 100_001);
    plain.reset(&[0]).unwrap();
    assert_eq!(plain.to_match(0).unwrap().plies(), 0);
}

/// More games than one thread steps between two looks at the watcher.
const MANY: usize = 33_000;

#[test]
fn a_step_that_is_stopped_half_way_changes_nothing() {
    // Games of the first end within these steps, and the second has a referee.
    for spec in ["pig(target=10)", "checkers"].into_iter().filter(|spec| is_tested(spec)) {
        let open = || Batch::new(spec, MANY, 3).unwrap();
        let (mut stopped, mut twin, mut ended) = (open(), open(), 0);
        for _ in 0..6 {
            let actions = twin.random_actions();
            let interrupted = stopped.step_watched(&actions, &|done| done == 0.0);
            assert_eq!(interrupted, Err(parlour::Error::Interrupted), "{spec}");
            let stepped = twin.step(&actions).unwrap();
            assert!(stopped.step_watched(&actions, &|_| true).unwrap() == stepped, "{spec}");
            ended += stepped.done.iter().filter(|&&done| done).count();
        }
        assert!(ended > 0 || spec == "checkers", "{spec}");
        let standing = |batch: &Batch| (batch.seeds(), batch.turns(), batch.random_actions());
        assert!(standing(&stopped) == standing(&twin), "{spec}");
    }
}

#[cfg(feature = "dice")]
mod pig {
    use super::*;

    #[test]
    fn a_watcher_stops_the_making_and_the_reading_of_a_batch() {
        let at_first = |done| done == 0.0;
        let opened = Batch::open_watched("pig".parse().unwrap(), MANY, 1, &at_first);
        assert_eq!(opened.unwrap_err().code(), "interrupted");
        let batch = Batch::new("pig", MANY, 1).unwrap();
        let (mut masks, mut observations) = arrays(&batch);
        assert!(batch.write_masks_watched(&mut masks, &at_first).is_err());
        assert!(batch.write_observations_watched(&mut observations, &at_first).is_err());
    }

    #[test]
    fn threads_change_nothing() {
        let open = |threads| Batch::new("pig(target=10)", 1_300, 3)?.with_threads(threads);
        let (mut one, mut three) = (open(1).unwrap(), open(3).unwrap());
        for _ in 0..30 {
            let actions = one.random_actions();
            assert_eq!(one.step(&actions), three.step(&actions));
            assert_eq!((arrays(&one), one.seeds()), (arrays(&three), three.seeds()));
        }
    }

    #[test]
    fn a_place_has_the_same_games_in_every_block() {
        assert!(compare_with_matches("pig(target=10)", 520, 12) > 100);
    }

    #[test]
    fn a_refused_step_changes_nothing() {
        let mut batch = Batch::new("pig", 600, 3).unwrap();
        let (before, mut actions) = (arrays(&batch), batch.random_actions());
        assert_eq!(batch.step(&actions[1..]).unwrap_err().code(), "bad_argument");
        actions[599] = usize::MAX;
        let error = batch.step(&actions).unwrap_err();
        assert!(error.code() == "not_legal" && error.to_string().contains("game 599"), "{error}");
        assert_eq!(arrays(&batch), before);
    }

    #[test]
    fn absurd_sizes_are_refused() {
        for games in [0, 1 << 21, usize::MAX] {
            assert_eq!(Batch::new("pig", games, 0).unwrap_err().code(), "bad_argument");
        }
        let batch = Batch::new("pig", 2, 0).unwrap();
        assert_eq!(batch.write_masks(&mut [0]).unwrap_err().code(), "bad_argument");
        assert_eq!(batch.write_observations(&mut []).unwrap_err().code(), "bad_argument");
        assert_eq!(batch.with_threads(0).unwrap_err().code(), "bad_argument");
    }
}

#[cfg(feature = "tricks")]
#[test]
fn partners_are_paid_their_lead_in_tricks() {
    use parlour::Rewards;
    let mut batch = Batch::new("whist", 1, 1).unwrap().with_auto_reset(false);
    while !batch.step(&batch.random_actions()).unwrap().done[0] {}
    let game = batch.to_match(0).unwrap();
    let scores = game.outcome().unwrap().scores();
    let lead = (scores[0] - scores[1]) as f32;
    let batch = batch.with_rewards(Rewards::Score).unwrap();
    assert!(lead != 0.0 && batch.endings().rewards == [lead, -lead, lead, -lead]);
    let terms = game.reward_terms(Rewards::Score).unwrap();
    assert_eq!((terms.range, terms.is_zero_sum), (Some((-7.0, 7.0)), true));
}
