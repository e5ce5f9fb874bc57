//! `perft --stats`.

use super::{Count, Found};
use crate::failure::Result;
use crate::progress::with_progress_bar;
use parlour::{Match, PerftStats};
use serde_json::{Value, json};

/// As the published tables have them.
const HEADINGS: [&str; 9] = [
    "Nodes",
    "Captures",
    "E.p.",
    "Castles",
    "Promotions",
    "Checks",
    "Discovered",
    "Double",
    "Mates",
];

pub fn count(command: &Count, game: &Match, depth: u32) -> Result<Found> {
    let at = |depth| with_progress_bar(|bar| game.perft_stats(&command.job(depth).watched_by(bar)));
    if !command.divide {
        // The deepest comes first, so that a depth out of range is refused at once.
        let total = at(depth)?;
        let mut rows = Vec::new();
        for depth in (1..depth).filter(|_| !command.json) {
            rows.push((depth.to_string(), at(depth)?));
        }
        rows.push((depth.to_string(), total));
        let json = json!({ "nodes": total.nodes, "stats": total });
        return Ok(Found { text: table("Depth", &rows), json });
    }
    let mut rows = with_progress_bar(|bar| game.divide_stats(&command.job(depth).watched_by(bar)))?;
    let mut total = PerftStats::of_nodes((depth == 0).into());
    rows.iter().for_each(|(_, stats)| total += *stats);
    let nodes: Value = rows.iter().map(|(text, stats)| (text, stats.nodes)).collect();
    let each: Value = rows.iter().map(|(text, stats)| (text, json!(stats))).collect();
    let json =
        json!({ "nodes": total.nodes, "stats": total, "divide": nodes, "divide_stats": each });
    rows.push(("Total".into(), total));
    Ok(Found { text: table("Move", &rows), json })
}

fn table(heading: &str, rows: &[(String, PerftStats)]) -> String {
    let cells =
        rows.iter().map(|(name, stats)| (&**name, stats.columns().map(|it| it.1.to_string())));
    let rows: Vec<_> = [(heading, HEADINGS.map(String::from))].into_iter().chain(cells).collect();
    let first = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
    let mut lines: Vec<_> = rows.iter().map(|row| format!("{:<first$}", row.0)).collect();
    for column in 0..HEADINGS.len() {
        let width = rows.iter().map(|row| row.1[column].len()).max().unwrap_or(0);
        for (line, row) in lines.iter_mut().zip(&rows) {
            *line += &format!("  {:>width$}", row.1[column]);
        }
    }
    lines.join("\n")
}
