//! The lines of a perft suite: a position, and then counts such as `;D1 20 ;D2 400`.

use parlour::analysis::Perft;
use parlour::game::text::tidy;
use parlour::quote;

pub struct Case {
    pub position: String,
    /// Each depth with its count, the shallowest first.
    pub counts: Vec<(u32, u64)>,
}

/// Each line that is no comment, with its number, as a case or as the reason why it is none.
pub fn cases(text: &str) -> impl Iterator<Item = (usize, Result<Case, String>)> {
    // Old files end their lines with a return alone, and themselves with Ctrl-Z.
    let lines = text.trim_end_matches('\u{1a}').split('\n');
    let lines = lines.flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines).filter_map(|(number, line)| {
        let line = tidy(line);
        let operations = operations(unquoted(&line));
        operations.iter().any(|words| !words.is_empty()).then(|| (number, read(&operations)))
    })
}

/// A spreadsheet puts a whole line in quotes.
fn unquoted(line: &str) -> &str {
    line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(line)
}

/// The words between the semicolons, without a comment and without what is in quotes.
fn operations(line: &str) -> Vec<Vec<&str>> {
    let mut operations = vec![Vec::new()];
    for bare in line.split(['"', '“', '”']).step_by(2) {
        for (place, part) in bare.split(';').enumerate() {
            operations.extend((place > 0).then(Vec::new));
            let last = operations.len() - 1;
            for word in part.split_whitespace() {
                if word.starts_with('#') || word.starts_with("//") {
                    return operations;
                }
                operations[last].push(word);
            }
        }
    }
    operations
}

/// The digits of a word such as `D3`.
fn depth_in(word: &str) -> Option<&str> {
    let digits = word.strip_prefix(['D', 'd'])?.trim_end_matches([':', '=']);
    is_number(digits).then_some(digits)
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn read(operations: &[Vec<&str>]) -> Result<Case, String> {
    // True EPD has no semicolon before its first operation. A small `d3` there is a FEN's square.
    let is_depth = |word: &&str| word.starts_with('D') && depth_in(word).is_some();
    let first = &operations[0];
    let (position, rest) = first.split_at(first.iter().position(is_depth).unwrap_or(first.len()));
    let mut counts = Vec::new();
    for words in [rest].into_iter().chain(operations[1..].iter().map(Vec::as_slice)) {
        for words in words.chunk_by(|_, next| !is_depth(next)) {
            counts.extend(read_count(words)?);
        }
    }
    if counts.is_empty() {
        return Err(format!("{} has no counts such as ;D1 20", quote(&position.join(" "))));
    }
    counts.sort_unstable();
    // What is left of `id "name"` is no part of the position.
    let words: Vec<_> =
        position.iter().copied().take_while(|word| !matches!(*word, "id" | "c0")).collect();
    Ok(Case { position: words.join(" "), counts })
}

/// `D3 8902` or `perft 3 = 8902`; `None` for an operation of another kind, such as `bm e4`.
fn read_count(words: &[&str]) -> Result<Option<(u32, u64)>, String> {
    let unreadable =
        || format!("{} is not a depth and a count, such as D2 400", quote(&words.join(" ")));
    let (depth, count) = match *words {
        [name, depth, ref count @ ..] if name.eq_ignore_ascii_case("perft") => (depth, count),
        [word, ref count @ ..] if let Some(depth) = depth_in(word) => (depth, count),
        // A count that is mistyped must not pass for an operation, and go unchecked.
        [name, ..] if is_opcode(name) => return Ok(None),
        _ => return Err(unreadable()),
    };
    let count = count.strip_prefix(&["="]).unwrap_or(count).join(" ");
    let count = read_number(&count).ok_or_else(unreadable)?;
    match depth.parse() {
        Ok(depth) if depth <= Perft::MAX_DEPTH => Ok(Some((depth, count))),
        _ => Err(format!("the depth must be from 0 to {}, not {}", Perft::MAX_DEPTH, quote(depth))),
    }
}

/// EPD's own are small letters, or a letter and a digit such as `c0`.
fn is_opcode(name: &str) -> bool {
    let is_word = name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
    (is_word && name.len() > 1 && !name.eq_ignore_ascii_case("depth"))
        || matches!(name.as_bytes(), [b'c' | b'v', b'0'..=b'9'])
}

/// Digits, perhaps in groups of three.
fn read_number(text: &str) -> Option<u64> {
    let groups: Vec<_> = text.split([',', '.', ' ', '_', '\'']).collect();
    let is_grouped = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    let is_sound = groups.iter().all(|group| is_number(group)) && (groups.len() == 1 || is_grouped);
    groups.concat().parse().ok().filter(|_| is_sound)
}
