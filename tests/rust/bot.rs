//! The bot, on games of several families.

use parlour::analysis::{Agent, Search, Simulation};
use parlour::{Match, Turn};
use parlour_tests::{at, is_tested};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// The games that the bot wins against random play, taking each seat in turn.
fn wins(spec: &str, games: u64, iterations: u64) -> u64 {
    let is_won = |&seed: &u64| {
        let mut game = Match::new(spec, seed).unwrap();
        let seat = seed as usize % game.seats();
        while !game.is_over() {
            let search = Search::new(parlour::derive_seed(seed, game.plies() as u64));
            let text = match game.turn() {
                Turn::Seat(mover) if mover == seat => {
                    game.best_move(&search.iterations(iterations))
                }
                _ => game.random_move(),
            };
            game.play(&text.unwrap()).unwrap();
        }
        game.outcome().unwrap().is_won_by(seat)
    };
    (0..games).filter(is_won).count() as u64
}

#[test]
fn the_plain_search_beats_random_play_with_chance_secrets_and_several_seats() {
    for (spec, games, iterations, least) in [
        ("pig(players=4,target=50)", 40, 200, 14),
        ("block_dominoes(target=5)", 200, 100, 115),
        ("international_draughts", 6, 100, 6),
    ] {
        let won = if is_tested(spec) { wins(spec, games, iterations) } else { continue };
        assert!(won >= least, "{spec}: {won} of {games}");
    }
}

#[test]
fn it_takes_a_win_and_avoids_a_loss_in_one_whatever_its_budget() {
    for (spec, position, sound) in [
        ("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", &["a1a8"][..]),
        (
            "chess",
            "r5k1/8/7P/8/8/2P1P3/5PPP/7K w - - 0 1",
            &["h1g1", "g2g3", "g2g4", "h2h3", "h2h4", "h6h7"],
        ),
        ("international_draughts", "W:W28:B17", &["28-23"]),
    ] {
        for seed in (0..10).filter(|_| is_tested(spec)) {
            let search = Search::new(seed);
            for search in [search.iterations(1), search.level(3)] {
                let chosen = at(spec, position).best_move(&search).unwrap();
                assert!(sound.contains(&chosen.as_str()), "{position}: {chosen}");
            }
        }
    }
}

#[test]
fn it_keeps_time_by_the_callers_clock() {
    if !is_tested("pig") {
        return;
    }
    let (game, hours) = (parlour_tests::played("pig", "6"), Cell::new(0));
    let clock = || Duration::from_hours(hours.replace(hours.get() + 1));
    let chosen = game.best_move(&Search::new(1).time(Duration::from_hours(500)).clock(&clock));
    assert!(game.is_legal(&chosen.unwrap()) && (500..510).contains(&hours.get()));
}

#[test]
fn another_thread_can_make_it_answer_with_its_best_so_far() {
    let hour = Duration::from_hours(1);
    for (spec, moves, best) in [("chess", "e4 e5 Qh5 g6 d3", Some("g6h5")), ("pig", "6", None)] {
        if !is_tested(spec) {
            continue;
        }
        let game = parlour_tests::played(spec, moves);
        let (is_under_way, should_stop) = (AtomicBool::new(false), AtomicBool::new(false));
        let think = || {
            let looks = Cell::new(0);
            let watcher = |_| {
                is_under_way.store(looks.replace(looks.get() + 1) > 10, Relaxed);
                true
            };
            let stop = || should_stop.load(Relaxed);
            game.best_move(&Search::new(1).time(hour).stop_when(&stop).watched_by(&watcher))
                .unwrap()
        };
        let chosen = std::thread::scope(|scope| {
            let thinking = scope.spawn(think);
            while !is_under_way.load(Relaxed) && !thinking.is_finished() {
                std::thread::yield_now();
            }
            should_stop.store(true, Relaxed);
            thinking.join().unwrap()
        });
        assert!(is_under_way.into_inner() && game.is_legal(&chosen));
        assert!(best.is_none_or(|best| best == chosen), "{chosen}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for (spec, highest) in [("chess", 3), ("four_in_a_row", 3), ("hex(size=7)", 3)] {
        let levels = [Agent::Random].into_iter().chain((1..=highest).map(Agent::bot));
        let levels: Vec<_> = levels.filter(|_| is_tested(spec)).collect();
        for (level, pair) in (1..).zip(levels.windows(2)) {
            let share = |agents: [Agent; 2], seat: usize| {
                let games = Simulation::new(0..if spec == "chess" { 4 } else { 20 }, 1);
                let tally = Match::new(spec, 1).unwrap().simulate(&games.agents(&agents));
                tally.unwrap().summary().win_rates[seat]
            };
            let score = (share([pair[1], pair[0]], 0) + share([pair[0], pair[1]], 1)) / 2.0;
            assert!(score > 0.6, "{spec}: level {level} scored {score}");
        }
    }
}

/// The solver is exact, and shares no code with the bot.
#[test]
fn what_it_foresees_is_what_the_solver_finds() {
    for (spec, opening) in [
        ("tic_tac_toe", 2),
        ("four_in_a_row(columns=4,rows=4,length=3)", 3),
        ("hex(size=3)", 3),
        ("nim(heaps=1 2 4)", 0),
    ] {
        let mut foreseen = 0;
        for seed in (0..6).filter(|_| is_tested(spec)) {
            let mut game = Match::new(spec, seed).unwrap();
            (0..opening).for_each(|_| drop(game.play_random()));
            let Turn::Seat(seat) = game.turn() else { continue };
            let truth = |text: &str| {
                let mut after = game.clone();
                after.play(text).unwrap();
                after.solve(&parlour::analysis::Solver::new()).unwrap().values[seat]
            };
            let values = game.analyse(&Search::new(seed).level(4)).unwrap();
            for value in values.iter().filter(|value| value.ends_in.is_some()) {
                assert_eq!(value.value, truth(&value.mv), "{spec} {}: {value:?}", game.position());
                foreseen += 1;
            }
            let best = values.iter().map(|value| truth(&value.mv)).fold(0.0, f64::max);
            assert_eq!(
                truth(&game.best_move(&Search::new(seed).level(4)).unwrap()),
                best,
                "{spec}"
            );
        }
        assert!(foreseen > 5 || !is_tested(spec), "{spec}: {foreseen}");
    }
}

#[test]
fn a_bad_level_or_agent_is_refused_with_the_cause() {
    for (text, cause) in [
        ("bot(level=0)", "level must be from 1 to 5, not 0"),
        ("bot(level=6)", "level must be from 1 to 5, not 6"),
        ("mcts(iterations=0)", "iterations must be at least 1"),
        ("bot(seconds=-1)", "choose random, bot"),
        ("bot(seconds=nan)", "choose random, bot"),
        ("bot(level=1,level=2)", "choose random, bot"),
        ("bot(iterations=5)", "choose random, bot"),
        ("mcts(level=2)", "choose random, bot"),
        ("random(level=2)", "choose random, bot"),
        ("bot(level=2", "choose random, bot"),
    ] {
        let error = text.parse::<Agent>().err().unwrap();
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
    let agent = " Bot( level = 2, seconds = 0.5 ) ".parse().unwrap();
    assert!(
        matches!(agent, Agent::Bot { level: Some(2), time: Some(time), .. } if time.as_millis() == 500)
    );
    if is_tested("pig") {
        let both = Search::new(1).level(2).iterations(5);
        let error = parlour_tests::played("pig", "6").best_move(&both).unwrap_err();
        assert!(error.to_string().contains("a level or iterations, not both"));
    }
}
