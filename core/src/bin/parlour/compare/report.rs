//! A difference, told to the engine's author.

use super::descent::{Difference, Examiner, Fault};
use super::positions::Trial;
use crate::printable::printable;
use serde_json::{Value, json};

pub struct Report {
    pub text: String,
    pub json: Value,
}

impl Report {
    pub fn of(difference: &Difference, trial: &Trial, examiner: &Examiner<'_>) -> Self {
        let Difference { fault, mv, position, depth, moves, is_right_afresh } = difference;
        let (kind, finding, reason) = explain(fault, mv.as_deref().unwrap_or_default(), *depth);
        let commands =
            [examiner.engine.set_up(&trial.position, moves), format!("go perft {depth}")];
        let mut rows = vec![("Position", position.clone())];
        rows.extend(mv.clone().map(|text| ("Move", text)));
        rows.push(("Reason", reason.clone()));
        if *is_right_afresh {
            let hint = "Given this position itself the engine is right, so it makes one of the moves to it wrongly.";
            rows.push(("Hint", hint.into()));
        }
        if examiner.dialect.is_on_trust {
            rows.push((
                "Hint",
                "The engine offers no UCI_Variant, so it may be playing plain chess.".into(),
            ));
        }
        rows.push(("Found in", trial.origin.clone()));
        rows.extend(["To repeat", ""].into_iter().zip(commands.clone()));
        let row = |(name, text): &(&str, String)| format!("\n  {name:<11}{}", printable(text));
        let code = if let Fault::Illegal(code, _) = fault { Some(code) } else { None };
        Self {
            text: printable(&finding) + &rows.iter().map(row).collect::<String>(),
            json: json!({
                "kind": kind,
                "position": position,
                "move": mv,
                "code": code,
                "reason": reason,
                "root": trial.position,
                "moves": moves,
                "depth": depth,
                "is_right_afresh": is_right_afresh,
                "found_in": trial.origin,
                "commands": commands,
            }),
        }
    }
}

/// The kind of fault, what was found, and why it is wrong.
fn explain(fault: &Fault, mv: &str, depth: u32) -> (&'static str, String, String) {
    match fault {
        Fault::Illegal(code, words) => (
            "illegal_move",
            format!("The engine lists {mv}, which is not legal."),
            format!("{words} ({code})"),
        ),
        Fault::Missing(words) => {
            ("missing_move", format!("The engine leaves out {mv}, which is legal."), words.clone())
        }
        Fault::Repeated => (
            "repeated_move",
            format!("The engine lists {mv} twice."),
            "It is legal, and counts once.".into(),
        ),
        Fault::WrongTotal { total, sum } => (
            "wrong_total",
            format!("The engine gives a total of {total}, not {sum}."),
            format!("Its moves and their counts are right, and add up to {sum}."),
        ),
        Fault::WrongCount { theirs, ours, listed_after } => {
            let earlier =
                listed_after.as_ref().map(|text| format!(" It lists {text} just before."));
            let reason = match depth {
                1 => "At depth 1 each move counts once.".into(),
                _ => format!(
                    "It counts right once the move is played by `position`, so within perft it makes a \
                     move or takes one back wrongly, or its hash table errs.{}",
                    earlier.unwrap_or_default()
                ),
            };
            ("wrong_count", format!("The engine counts {theirs} below {mv}, not {ours}."), reason)
        }
    }
}
