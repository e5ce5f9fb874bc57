//! Perft, its statistics, and the tree that it counts.

use crate::handle::{Handle, ask, ask_at_length, peek};
use crate::memory::{Buffer, put, text};
use crate::status::{Failure, Status};
use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::analysis::Perft;
use parlour::{Error, PerftStats};

/// The place among perft's statistics of the number of all sequences.
pub const PARLOUR_STAT_NODES: usize = 0;
/// Of those that end in a capture, en passant included.
pub const PARLOUR_STAT_CAPTURES: usize = 1;
/// In a capture en passant.
pub const PARLOUR_STAT_EN_PASSANT: usize = 2;
/// In castling.
pub const PARLOUR_STAT_CASTLES: usize = 3;
/// In a promotion.
pub const PARLOUR_STAT_PROMOTIONS: usize = 4;
/// In a check of any kind, mate included.
pub const PARLOUR_STAT_CHECKS: usize = 5;
/// In a discovered check that is neither double nor mate.
pub const PARLOUR_STAT_DISCOVERED_CHECKS: usize = 6;
/// In a double check that is not mate.
pub const PARLOUR_STAT_DOUBLE_CHECKS: usize = 7;
/// In checkmate.
pub const PARLOUR_STAT_MATES: usize = 8;
/// How many statistics there are.
pub const PARLOUR_STAT_COUNT: usize = 9;

fn row_of(stats: &PerftStats) -> [u64; PARLOUR_STAT_COUNT] {
    let mut row = [0; PARLOUR_STAT_COUNT];
    row[PARLOUR_STAT_NODES] = stats.nodes;
    row[PARLOUR_STAT_CAPTURES] = stats.captures;
    row[PARLOUR_STAT_EN_PASSANT] = stats.en_passant;
    row[PARLOUR_STAT_CASTLES] = stats.castles;
    row[PARLOUR_STAT_PROMOTIONS] = stats.promotions;
    row[PARLOUR_STAT_CHECKS] = stats.checks;
    row[PARLOUR_STAT_DISCOVERED_CHECKS] = stats.discovered_checks;
    row[PARLOUR_STAT_DOUBLE_CHECKS] = stats.double_checks;
    row[PARLOUR_STAT_MATES] = stats.mates;
    row
}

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

/// `parlour_match_perft` by what the last move does: `PARLOUR_STAT_COUNT` numbers, in the places
/// `PARLOUR_STAT_NODES` and so on. A buffer that is too small is refused before the counting starts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_perft_stats(
    r#match: Option<&Handle>,
    depth: u32,
    threads: usize,
    buffer: *mut u64,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    let perft = Perft::new(if size < PARLOUR_STAT_COUNT { 0 } else { depth }).threads(threads);
    ask_at_length(r#match, error, |game, watcher| {
        buffer.fill(&row_of(&game.perft_stats(&perft.watched_by(watcher))?))
    })
}

/// The same for each first move, by its index: a row of `PARLOUR_STAT_COUNT` numbers each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_divide_stats(
    r#match: Option<&Handle>,
    depth: u32,
    threads: usize,
    buffer: *mut u64,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask_at_length(r#match, error, |game, watcher| {
        let fits = game.perft_moves().len() * PARLOUR_STAT_COUNT <= size;
        let perft = Perft::new(if fits { depth } else { depth.min(1) }).threads(threads);
        let lines = game.divide_stats(&perft.watched_by(watcher))?;
        buffer.fill(&lines.iter().flat_map(|line| row_of(&line.1)).collect::<Vec<_>>())
    })
}

/// How many moves perft counts. They are the legal moves, but are there also where the referee has
/// ended the game, as in a dead position. It is 0 for a bad handle.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_perft_move_count(r#match: Option<&Handle>) -> usize {
    peek(r#match, |game| game.perft_moves().len()).unwrap_or(0)
}

/// The text of the move at `index` among those that perft counts, and `parlour_match_divide` lists.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_perft_move_text(
    r#match: Option<&Handle>,
    index: usize,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| {
        let moves = game.perft_moves();
        let cause = || format!("there is no move {index} in a list of {}", moves.len());
        buffer.write(moves.get(index).ok_or_else(|| Error::BadArgument(cause()))?)
    })
}

/// A new match, with no history, that begins after one of the moves that perft counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_perft_child(
    r#match: Option<&Handle>,
    r#move: *const c_char,
    out: Option<&mut MaybeUninit<Box<Handle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let r#move = unsafe { text(r#move, "move") };
    ask(r#match, error, |game| put(out, || Ok(Handle::new(game.perft_child(r#move?.as_ref())?))))
}
