//! The dice games.

mod best_play;
mod checks;
mod classics;
mod leaving;
mod mistakes;
mod odds;
mod pig;
mod positions;
mod secrets;
mod sheets;

use parlour::Match;
use parlour_tests::{ending, is_tested, played};

/// A match after `script`, in which `|` marks a change of seat for the reader, and `3*(1 2)` stands
/// for `1 2 1 2 1 2`.
fn scripted(spec: &str, script: &str) -> Match {
    let mut moves = String::new();
    for part in script.replace('|', " ").split(')') {
        let Some((before, repeated)) = part.split_once("*(") else {
            moves += part;
            continue;
        };
        let (before, times) = before.rsplit_once(' ').unwrap_or(("", before));
        moves += &format!("{before} {}", format!("{repeated} ").repeat(times.parse().unwrap()));
    }
    played(spec, &moves)
}

#[track_caller]
fn ends(spec: &str, script: &str, scores: &[i32], ranks: &[u8], reason: &str) {
    let game = scripted(spec, script);
    assert_eq!(ending(&game), (ranks, reason), "{spec}: {script}");
    let outcome = game.outcome().unwrap();
    assert_eq!(outcome.scores(), scores, "{spec}: {script}");
    assert_eq!(outcome.by_added_limit(), reason == "turn_limit");
    assert!(game.spec().game().rules().contains(&format!("`{reason}`")), "{spec}: {reason}");
}

fn games() -> impl Iterator<Item = &'static parlour::GameInfo> {
    parlour::Registry::built_in()
        .family("dice")
        .unwrap()
        .games
        .iter()
        .filter(|game| is_tested(game.id))
}

/// The values of the counters called `name`, as a spectator sees them.
fn counters(game: &Match, name: &str) -> Vec<i32> {
    let view = game.view(None).unwrap();
    view.counters().filter(|(counter, _)| counter.name == name).map(|(_, value)| value).collect()
}
