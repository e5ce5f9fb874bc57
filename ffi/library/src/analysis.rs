//! Perft and playouts.

use crate::handle::{Handle, ask_at_length};
use crate::memory::{Buffer, put};
use crate::status::{Failure, Status};
use parlour::analysis::Perft;
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// How many sequences of exactly `depth` plies there are from here. A plain count has 1 thread, a
/// `hash_mb` of 0 and `bulk` true.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_perft(
    r#match: Option<&Handle>,
    depth: u32,
    threads: usize,
    hash_mb: usize,
    bulk: bool,
    out: Option<&mut MaybeUninit<u64>>,
    error: Option<&mut Failure>,
) -> Status {
    let perft = Perft::new(depth).threads(threads).hash_mb(hash_mb).bulk(bulk);
    ask_at_length(r#match, error, |game, watcher| {
        put(out, || Ok(game.perft(&perft.watched_by(watcher))?))
    })
}

/// The count that begins with each move, by its index. A buffer that is too small is refused before
/// the counting starts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_divide(
    r#match: Option<&Handle>,
    depth: u32,
    threads: usize,
    hash_mb: usize,
    bulk: bool,
    buffer: *mut u64,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    let perft = Perft::new(depth).threads(threads).hash_mb(hash_mb).bulk(bulk);
    ask_at_length(r#match, error, |game, watcher| {
        let listed = game.divide(&Perft::new(depth.min(1)))?;
        let counts =
            if listed.len() > size { listed } else { game.divide(&perft.watched_by(watcher))? };
        buffer.fill(&counts.iter().map(|line| line.1).collect::<Vec<_>>())
    })
}

/// The outcome of the random game that `seed` plays from here, as `parlour_match_outcome` writes
/// it. The match is unchanged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_playout(
    r#match: Option<&Handle>,
    seed: u64,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask_at_length(r#match, error, |game, watcher| {
        buffer.write_json(&game.playout_watched(seed.into(), watcher)?)
    })
}
