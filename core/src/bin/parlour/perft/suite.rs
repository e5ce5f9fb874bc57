//! `perft --suite`.

use super::Count;
use super::epd::{self, Case};
use crate::failure::{Failure, Result};
use crate::printable::{printable, printable_json, tell};
use crate::progress::with_progress_bar;
use parlour::{Error, Match, Spec, decode_text};
use serde_json::json;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

const MAX_BYTES: u64 = 64 << 20;

/// What became of one line.
enum Verdict {
    /// So many counts were right, the last at this depth.
    Right {
        counts: usize,
        depth: u32,
    },
    TooDeep,
    Wrong {
        depth: u32,
        expected: u64,
        found: u64,
    },
    Unreadable(String),
}

pub fn check(
    command: &Count,
    spec: &Spec,
    path: &Path,
    deepest: Option<u32>,
    out: &mut impl Write,
) -> Result {
    let in_file = |cause: String| Failure::Input(format!("{}: {cause}", path.display()));
    let bytes = read(path).map_err(|error| in_file(error.to_string()))?;
    let text = decode_text(&bytes, None).map_err(in_file)?;
    let spec = spec.clone().without_draws();
    // A bad option or number of threads is no fault of any line.
    Match::open(spec.clone(), None, 0)?.perft(&command.job(0))?;

    let (mut right, mut checked, mut skipped, mut faults) = (0, 0, 0, Vec::new());
    for (line, case) in epd::cases(&text) {
        let position = case.as_ref().ok().map(|case| case.position.clone());
        let verdict = match case {
            Ok(case) => judge(command, &spec, &case, deepest)
                .unwrap_or_else(|error| Verdict::Unreadable(error.to_string())),
            Err(cause) => Verdict::Unreadable(cause),
        };
        let remark = match verdict {
            Verdict::Right { counts, depth } => {
                (right, checked) = (right + 1, checked + counts);
                format!("right to depth {depth}")
            }
            Verdict::TooDeep => {
                skipped += 1;
                "skipped, since its counts are deeper".into()
            }
            Verdict::Wrong { depth, expected, found } => {
                let remark = format!(
                    "depth {depth} has {found}, not {expected}, in {}",
                    position.as_deref().unwrap_or_default()
                );
                faults.push(json!({ "line": line, "position": position, "message": remark, "depth": depth, "expected": expected, "found": found }));
                remark
            }
            Verdict::Unreadable(cause) => {
                faults.push(json!({ "line": line, "position": position, "message": cause }));
                cause
            }
        };
        if !command.json {
            tell(out, &printable(&format!("line {line}: {remark}")))?;
        }
    }

    let summary =
        json!({ "right": right, "counts": checked, "skipped": skipped, "faults": faults });
    let bad = faults.len();
    match command.json {
        true => tell(out, &printable_json(&summary))?,
        false => tell(out, &format!("{right} right, {bad} bad, {skipped} skipped"))?,
    }
    match (faults.first(), right, skipped) {
        (Some(first), ..) if bad == 1 => Err(in_file(format!("line {} is bad", first["line"]))),
        (Some(first), ..) => {
            Err(in_file(format!("{bad} lines are bad, the first of them line {}", first["line"])))
        }
        (None, 0, 0) => Err(in_file("it has no positions".into())),
        (None, 0, _) => Err(in_file("nothing was checked, since all its counts are deeper".into())),
        _ => Ok(()),
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    if source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(io::Error::other(format!("it is larger than {} MiB", MAX_BYTES >> 20)));
    }
    Ok(bytes)
}

fn judge(
    command: &Count,
    spec: &Spec,
    case: &Case,
    deepest: Option<u32>,
) -> std::result::Result<Verdict, Error> {
    let position = Some(&*case.position).filter(|&text| !matches!(text, "start" | "startpos"));
    let (game, mut verdict) = (Match::open(spec.clone(), position, 0)?, Verdict::TooDeep);
    let wanted = case.counts.iter().filter(|(depth, _)| deepest.is_none_or(|most| *depth <= most));
    for (counts, &(depth, expected)) in (1..).zip(wanted) {
        let found = with_progress_bar(|bar| game.perft(&command.job(depth).watched_by(bar)))?;
        if found != expected {
            return Ok(Verdict::Wrong { depth, expected, found });
        }
        verdict = Verdict::Right { counts, depth };
    }
    Ok(verdict)
}
