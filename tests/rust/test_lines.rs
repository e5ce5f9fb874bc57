//! The test lines: whole games whose plies a small generator picks, with their lengths and results.

use parlour::Match;
use parlour_tests::{is_tested, played, sorted_moves, test_lines};

/// The game of line `number`, played to its end or for one ply more than `plies`.
fn played_line(spec: &str, number: usize, plies: usize) -> Match {
    let (mut game, mut x) = (played(spec, ""), number);
    while !game.is_over() && game.plies() <= plies {
        x = (75 * x + 74) % 65537;
        let moves = sorted_moves(&game);
        game.play(&moves[x % moves.len()]).unwrap();
    }
    game
}

#[test]
fn test_lines_end_as_listed() {
    let rows = test_lines();
    assert!(!rows.is_empty());
    for row in rows.iter().filter(|row| is_tested(&row[0])) {
        let [spec, line, plies, kind, values] = &row[..] else { panic!("not 5 columns: {row:?}") };
        let plies: usize = plies.parse().unwrap();
        let expected: Vec<i32> = values.split(',').map(|it| it.trim().parse().unwrap()).collect();
        let game = played_line(spec, line.parse().unwrap(), plies);
        let place = format!("{spec}, line {line}: {}", game.history().join(" "));
        let outcome = game.outcome().unwrap_or_else(|| panic!("not over in {place}"));
        let found: Vec<i32> = match kind.as_str() {
            "scores" => outcome.scores().to_vec(),
            "ranks" => outcome.ranks().iter().map(|&rank| rank.into()).collect(),
            _ => panic!("unknown kind {kind}"),
        };
        assert_eq!((game.plies(), found), (plies, expected), "{place}");
    }
}
