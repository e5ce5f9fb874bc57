//! The bot's move, and its analysis. That is a handle, so that reading it does not search again.

use crate::handle::{Handle, ask_at_length};
use crate::memory::{Buffer, put};
use crate::search::{Callback, ClockCallback, SearchHandle};
use crate::status::{Failure, Fault, Result, Status, report};
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;
use parlour::Error;
use parlour::analysis::MoveValue;

/// The index of the bot's move for the seat on turn. It knows no more than that seat.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_best_move_by(
    r#match: Option<&Handle>,
    search: Option<&SearchHandle>,
    out: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    ask_at_length(r#match, error, |game, watcher| {
        let search = search.ok_or(Fault::Null("search"))?;
        put(out, || Ok(game.move_index(&search.run(watcher, |it| game.best_move(it))?)?))
    })
}

/// `parlour_match_best_move_by`, for a search with these iterations, this time and this seed. With
/// 0 for the first two it plays at its strongest level.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_best_move(
    r#match: Option<&Handle>,
    iterations: u64,
    milliseconds: u32,
    seed: u64,
    out: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    let search = SearchHandle { iterations, milliseconds, seed, ..SearchHandle::default() };
    parlour_match_best_move_by(r#match, Some(&search), out, error)
}

/// `parlour_match_best_move`, with a cap of `max_bytes` on the search, and with `milliseconds` measured
/// by `clock`, which is given `context`. 0 is the usual cap, and NULL the system's clock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_best_move_within(
    r#match: Option<&Handle>,
    iterations: u64,
    milliseconds: u32,
    max_bytes: usize,
    clock: ClockCallback,
    context: *mut c_void,
    seed: u64,
    out: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires a valid function.
    let clock = unsafe { Callback::new(clock, context) };
    let usual = SearchHandle::default();
    let search = SearchHandle { iterations, milliseconds, max_bytes, clock, seed, ..usual };
    parlour_match_best_move_by(r#match, Some(&search), out, error)
}

/// Every legal move as the bot judges it, by rank: 0 is the best. It never changes.
pub struct AnalysisHandle(Vec<MoveValue<String>>);

fn ranked(analysis: Option<&AnalysisHandle>) -> Result<&[MoveValue<String>]> {
    Ok(&analysis.ok_or(Fault::Null("analysis"))?.0)
}

/// Values every legal move, from what the seat on turn knows. A level sets only the effort, and
/// makes no mistakes here.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_analyse(
    r#match: Option<&Handle>,
    search: Option<&SearchHandle>,
    out: Option<&mut MaybeUninit<Box<AnalysisHandle>>>,
    error: Option<&mut Failure>,
) -> Status {
    ask_at_length(r#match, error, |game, watcher| {
        let search = search.ok_or(Fault::Null("search"))?;
        put(out, || Ok(Box::new(AnalysisHandle(search.run(watcher, |it| game.analyse(it))?))))
    })
}

/// How many moves there are; 0 for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_count(analysis: Option<&AnalysisHandle>) -> usize {
    analysis.map_or(0, |analysis| analysis.0.len())
}

/// What the mover can expect after each move, by rank: its share of the win from 0 to 1, or its
/// points in a game that is played for points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_analysis_values(
    analysis: Option<&AnalysisHandle>,
    buffer: *mut f64,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    report(None, || buffer.fill(&ranked(analysis)?.iter().map(|it| it.value).collect::<Vec<_>>()))
}

/// The plies in the line of play that the bot expects, with the move at `rank` as its first. It stops
/// before chance, and after that move in a game with secrets. 0 if there is no such move.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_length(analysis: Option<&AnalysisHandle>, rank: usize) -> usize {
    analysis.and_then(|analysis| analysis.0.get(rank)).map_or(0, |it| it.line.len())
}

/// A ply of that line. Ply 0 is the move at `rank` itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_analysis_move(
    analysis: Option<&AnalysisHandle>,
    rank: usize,
    ply: usize,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    let missing = || Error::BadArgument(format!("the analysis has no ply {ply} at rank {rank}"));
    report(None, || {
        let text = ranked(analysis)?.get(rank).and_then(|it| it.line.get(ply));
        buffer.write(text.ok_or_else(missing)?)
    })
}

/// The plies up to a forced win or loss that the bot foresees, the move at `rank` included; else 0.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_ends_in(analysis: Option<&AnalysisHandle>, rank: usize) -> u32 {
    analysis.and_then(|analysis| analysis.0.get(rank)?.ends_in).unwrap_or(0)
}

/// All of it, as a JSON array of objects with move, value, line and ends_in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_analysis_json(
    analysis: Option<&AnalysisHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    report(None, || buffer.write_json(&ranked(analysis)?))
}

/// Frees an analysis. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_analysis_free(analysis: Option<Box<AnalysisHandle>>) {
    drop(analysis);
}
