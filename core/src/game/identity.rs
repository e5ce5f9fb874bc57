//! A position's identity: its text without the counters, and the lasting hash of that.

use super::random::scramble;
use alloc::string::String;
use alloc::vec::Vec;

/// A position's text without the `name=value` fields of these names, for
/// [`Notation::write_identity`](crate::Notation::write_identity).
pub fn without_fields(position: &str, names: &[&str]) -> String {
    keep_words(position, &|word| !word.split_once('=').is_some_and(|it| names.contains(&it.0)))
}

/// The same for a FEN or its like: without the fields that are plain numbers, and without `quiet`.
pub fn without_numbers(position: &str) -> String {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    keep_words(position, &|word| !is_number(word) && !word.starts_with("quiet="))
}

fn keep_words(text: &str, is_kept: &dyn Fn(&str) -> bool) -> String {
    text.split(' ').filter(|word| is_kept(word)).collect::<Vec<_>>().join(" ")
}

/// FNV-1a, of 64 bits.
pub(crate) fn fnv(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

/// Users store these, so the definition must never change. FNV's low bits are weak, and a table is
/// indexed by them, hence the scrambling.
pub(crate) fn lasting_hash(identity: &str) -> u64 {
    scramble(fnv(identity))
}
