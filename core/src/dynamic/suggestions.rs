//! What a mistyped name may have been meant to be.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

const MAX_SUGGESTIONS: usize = 3;
const MAX_LETTERS: usize = 64;
/// A shorter word is in too many names to tell anything.
const SHORTEST_PART: usize = 4;

/// "did you mean ...?", if any of the names is near. Each comes with what to write for it.
pub(crate) fn suggest<'a>(
    wrong: &str,
    names: impl Iterator<Item = (&'a str, &'a str)>,
) -> Option<String> {
    let wrong = letters(wrong);
    let near: Vec<_> =
        names.filter_map(|(name, id)| Some((distance(&wrong, &letters(name))?, id))).collect();
    let least = near.iter().map(|&(distance, _)| distance).min()?;
    let mut ids = Vec::new();
    for (_, id) in near.into_iter().filter(|&(distance, _)| distance == least) {
        let id = format!("'{id}'");
        if ids.len() < MAX_SUGGESTIONS && !ids.contains(&id) {
            ids.push(id);
        }
    }
    Some(format!("did you mean {}?", crate::game::text::alternatives(&ids)))
}

fn letters(name: &str) -> Vec<char> {
    let letters = name.chars().filter(|letter| letter.is_alphanumeric()).take(MAX_LETTERS);
    if cfg!(feature = "smallest") {
        return letters.map(|letter| without_accent(letter.to_ascii_lowercase())).collect();
    }
    letters.flat_map(char::to_lowercase).map(without_accent).collect()
}

/// People type Slovak names on any keyboard.
fn without_accent(letter: char) -> char {
    let mut pairs = "áäčďéěíĺľňóôöŕřšťúůüýž".chars().zip("aacdeeillnooorrstuuuyz".chars());
    pairs.find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
}

/// In half slips of the finger, or `None` if they are too many. Being part of the name, as
/// `international` is, counts as one and a half.
fn distance(wrong: &[char], name: &[char]) -> Option<usize> {
    let allowed = if wrong.len() < 3 { 0 } else { (wrong.len() / 4).max(1) };
    let slips = Some(slips(wrong, name)).filter(|&slips| slips <= allowed);
    let is_part =
        wrong.len() >= SHORTEST_PART && name.windows(wrong.len()).any(|part| part == wrong);
    slips.map(|slips| 2 * slips).into_iter().chain(is_part.then_some(3)).min()
}

/// Letters that are added, dropped, changed or swapped. The crates that count them need `std`.
fn slips(a: &[char], b: &[char]) -> usize {
    let mut rows: Vec<Vec<usize>> = alloc::vec![(0..=b.len()).collect()];
    for i in 0..a.len() {
        let mut row = alloc::vec![i + 1];
        for j in 0..b.len() {
            let mut best =
                (rows[i][j] + usize::from(a[i] != b[j])).min(row[j] + 1).min(rows[i][j + 1] + 1);
            if i > 0 && j > 0 && (a[i], a[i - 1]) == (b[j - 1], b[j]) {
                best = best.min(rows[i - 1][j - 1] + 1);
            }
            row.push(best);
        }
        rows.push(row);
    }
    rows[a.len()][b.len()]
}
