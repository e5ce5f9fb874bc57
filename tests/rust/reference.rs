//! Every game against outside evidence: recorded games, published counts and small cases.

use parlour::analysis::Perft;
use parlour::{Match, Turn};
use parlour_tests::{is_tested, played_from, table, traces};

/// Larger counts are left to the opt-in test.
const QUICK_NODES: u64 = 20_000_000;

#[test]
fn recorded_games_replay() {
    let (traces, lines) = (traces(), parlour_tests::test_lines());
    for game in parlour::catalogue().filter(|game| is_tested(game.id)) {
        let is_of_game = |spec: &str| spec.split('(').next() == Some(game.id);
        let mut specs = traces.iter().map(|it| &it.spec).chain(lines.iter().map(|row| &row[0]));
        assert!(specs.any(|spec| is_of_game(spec)), "{} has no trace and no test line", game.id);
    }
    for trace in traces {
        let mut game = Match::new(&trace.spec, 0).unwrap();
        for ((text, turn), &count) in trace.moves.iter().zip(trace.turns.chars()).zip(&trace.counts)
        {
            let place = format!(
                "{} before ply {} ({text}) in {}",
                trace.spec,
                game.plies(),
                game.position()
            );
            let turn = turn.to_digit(10).map_or(Turn::Chance, |seat| Turn::Seat(seat as usize));
            let legal = game.legal_moves();
            assert_eq!((game.turn(), legal.len()), (turn, count), "{place}: {legal:?}");
            assert!(legal.contains(text), "{place}: {legal:?}");
            game.play(text).unwrap();
        }
        assert_eq!(game.history(), trace.moves);
        let result =
            game.outcome().map(|outcome| (outcome.ranks().to_vec(), outcome.scores().to_vec()));
        assert_eq!(result, trace.ranks.zip(trace.scores), "{} at {}", trace.spec, game.position());
    }
}

fn check_perft_rows(is_wanted: fn(u64) -> bool, threads: usize) {
    let rows = table("perft.tsv");
    assert!(!rows.is_empty());
    for row in rows.iter().filter(|row| is_tested(&row[0]) && is_wanted(row[3].parse().unwrap())) {
        let game = played_from(&row[0], Some(&*row[1]).filter(|&position| position != "start"), []);
        let count = game.perft(&Perft::new(row[2].parse().unwrap()).threads(threads)).unwrap();
        assert_eq!(count.to_string(), row[3], "{row:?}");
    }
}

#[test]
fn published_perft_counts_hold() {
    check_perft_rows(|nodes| nodes <= QUICK_NODES, 1);
}

#[test]
#[ignore = "billions of nodes; tests/run deep runs it"]
fn deep_published_perft_counts_hold() {
    check_perft_rows(|nodes| nodes > QUICK_NODES, 2);
}

#[test]
fn rules_cases_hold() {
    let rows = table("cases.tsv");
    assert!(!rows.is_empty());
    for row in rows.iter().filter(|row| is_tested(&row[0])) {
        let [spec, position, moves, check, expected] =
            [0, 1, 2, 3, 4].map(|column| row[column].as_str());
        let game = || played_from(spec, Some(position), moves.split_whitespace());
        let found = match check.split_once(':').unwrap_or((check, "")) {
            ("refused", _) => Match::from_position(spec, position, 0).is_err().to_string(),
            ("legal_count", _) => game().legal_moves().len().to_string(),
            ("is_legal", text) => game().is_legal(text).to_string(),
            ("san", text) => game().san(text).unwrap(),
            ("fen", _) => game().position(),
            ("over", _) => game().is_over().to_string(),
            ("winner", _) => {
                game().outcome().unwrap().winners().first().map_or("none".into(), usize::to_string)
            }
            _ => panic!("unknown check {check}"),
        };
        assert_eq!(found, expected, "{row:?}");
    }
}
