//! The handle of a match: opening, copying, saving and freeing it.

use crate::cancel::{Cancel, watched};
use crate::memory::{Buffer, array, bytes, put, text};
use crate::registry::registry;
use crate::status::{Failure, Fault, Result, Status, contain, report};
use alloc::boxed::Box;
use alloc::format;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
use parlour::analysis::Watcher;
use parlour::{Error, Match, Seat};

/// From `parlour_match_turn`: dice are to be thrown or a tile is to be drawn.
pub const PARLOUR_CHANCE: i32 = -1;
/// From `parlour_match_turn`: the game has ended.
pub const PARLOUR_OVER: i32 = -2;
/// From a function that returns a seat: the handle is NULL or has panicked.
pub const PARLOUR_INVALID: i32 = -3;
/// In place of a seat: a spectator, who sees no secret.
pub const PARLOUR_SPECTATOR: i32 = -1;

/// A game in progress.
pub struct Handle {
    game: Match,
    cancel: Option<Cancel>,
    has_panicked: AtomicBool,
}

impl Handle {
    pub(crate) fn new(game: Match) -> Box<Self> {
        Box::new(Self { game, cancel: None, has_panicked: AtomicBool::new(false) })
    }
}

fn guarded<T>(has_panicked: &AtomicBool, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let result = if has_panicked.load(Relaxed) { Err(Fault::Panic) } else { contain(work) };
    if let Err(Fault::Panic) = result {
        has_panicked.store(true, Relaxed);
    }
    result
}

/// A call that reads a match.
pub(crate) fn ask(
    handle: Option<&Handle>,
    error: Option<&mut Failure>,
    work: impl FnOnce(&Match) -> Result,
) -> Status {
    report(error, || {
        let Handle { game, has_panicked, .. } = handle.ok_or(Fault::Null("match"))?;
        guarded(has_panicked, || work(game))
    })
}

/// A call that changes a match.
pub(crate) fn change(
    handle: Option<&mut Handle>,
    error: Option<&mut Failure>,
    work: impl FnOnce(&mut Match) -> Result,
) -> Status {
    report(error, || {
        let Handle { game, has_panicked, .. } = handle.ok_or(Fault::Null("match"))?;
        guarded(has_panicked, || work(game))
    })
}

/// A call that reads a match, and that its cancel handle may stop.
pub(crate) fn ask_at_length(
    handle: Option<&Handle>,
    error: Option<&mut Failure>,
    work: impl FnOnce(&Match, Watcher<'_>) -> Result,
) -> Status {
    let cancel = handle.and_then(|handle| handle.cancel.as_ref());
    ask(handle, error, |game| watched(cancel, |watcher| work(game, watcher)))
}

/// A call that changes a match, and that its cancel handle may stop.
pub(crate) fn change_at_length(
    handle: Option<&mut Handle>,
    error: Option<&mut Failure>,
    work: impl FnOnce(&mut Match, Watcher<'_>) -> Result,
) -> Status {
    let cancel = handle.as_ref().and_then(|handle| handle.cancel.clone());
    change(handle, error, |game| watched(cancel.as_ref(), |watcher| work(game, watcher)))
}

/// A call that returns its value directly; `None` for a bad handle.
pub(crate) fn peek<T>(handle: Option<&Handle>, work: impl FnOnce(&Match) -> T) -> Option<T> {
    handle.and_then(|handle| guarded(&handle.has_panicked, || Ok(work(&handle.game))).ok())
}

pub(crate) fn seat_of(seat: i32) -> Result<Seat> {
    seat.try_into().map_err(|_| Error::BadArgument(format!("the seat cannot be {seat}")).into())
}

pub(crate) fn viewer_of(seat: i32) -> Result<Option<Seat>> {
    (seat != PARLOUR_SPECTATOR).then(|| seat_of(seat)).transpose()
}

/// Opens a spec such as "ludo(players=4)". The seed decides every random move and throw, and can be
/// guessed: a server calls `parlour_match_new_unseeded`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_new(
    spec: *const c_char,
    seed: u64,
    out: Option<&mut MaybeUninit<Box<Handle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let spec = unsafe { text(spec, "spec") };
    report(error, || put(out, || Ok(Handle::new(registry()?.open(&spec?, seed)?))))
}

/// Opens a spec at a position: FEN, PDN FEN, XGID, or what `parlour_match_position` gave.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_from_position(
    spec: *const c_char,
    position: *const c_char,
    seed: u64,
    out: Option<&mut MaybeUninit<Box<Handle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (spec, position) = unsafe { (text(spec, "spec"), text(position, "position")) };
    report(error, || {
        put(out, || {
            let (spec, position) = (spec?, position?);
            Ok(Handle::new(Match::open(registry()?.spec(&spec)?, Some(&position), seed)?))
        })
    })
}

/// Loads what `parlour_match_to_json` wrote. A file may be UTF-16, which is no C string: give its
/// bytes to `parlour_match_load`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_from_json(
    json: *const c_char,
    out: Option<&mut MaybeUninit<Box<Handle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let json = unsafe { bytes(json, "json") };
    report(error, || put(out, || Ok(Handle::new(registry()?.load(json?)?))))
}

/// Loads a save from the `length` bytes of a file, in UTF-8 or UTF-16. `cancel` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_load(
    data: *const u8,
    length: usize,
    cancel: Option<&Cancel>,
    out: Option<&mut MaybeUninit<Box<Handle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let data = unsafe { array(data, length, "data") };
    let load =
        |watcher: Watcher| Ok(registry()?.load_watched(data?, Match::MAX_SAVE_BYTES, watcher)?);
    report(error, || put(out, || watched(cancel, load).map(Handle::new)))
}

/// Lets `cancel` stop this match's perft, divide, playout, simulate, solve, best_move, analyse and
/// play_chance; NULL lets nothing. Copies of the match start with none.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_set_cancel(
    r#match: Option<&mut Handle>,
    cancel: Option<&Cancel>,
) -> Status {
    report(None, || {
        r#match.ok_or(Fault::Null("match"))?.cancel = cancel.cloned();
        Ok(())
    })
}

/// The whole match as JSON, secrets and seed included. `PARLOUR_LIMIT_EXCEEDED` if it would be too
/// long to load.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_to_json(
    r#match: Option<&Handle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.write(&game.save()?))
}

/// An exact copy, the dice to come included.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_copy(
    r#match: Option<&Handle>,
    out: Option<&mut MaybeUninit<Box<Handle>>>,
    error: Option<&mut Failure>,
) -> Status {
    ask(r#match, error, |game| put(out, || Ok(Handle::new(game.clone()))))
}

/// A new match that stands where this one did after so many plies.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_at(
    r#match: Option<&Handle>,
    ply: usize,
    out: Option<&mut MaybeUninit<Box<Handle>>>,
    error: Option<&mut Failure>,
) -> Status {
    ask(r#match, error, |game| put(out, || Ok(Handle::new(game.at(ply)?))))
}

/// Changes the random moves and throws to come.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_reseed(
    r#match: Option<&mut Handle>,
    seed: u64,
    error: Option<&mut Failure>,
) -> Status {
    change(r#match, error, |game| {
        game.reseed(seed);
        Ok(())
    })
}

/// A match that `seat` cannot tell from this one, built from its log alone, with a new seed.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_resample(
    r#match: Option<&Handle>,
    seat: i32,
    seed: u64,
    out: Option<&mut MaybeUninit<Box<Handle>>>,
    error: Option<&mut Failure>,
) -> Status {
    ask(r#match, error, |game| put(out, || Ok(Handle::new(game.resample(seat_of(seat)?, seed)?))))
}

/// Frees a match. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_free(r#match: Option<Box<Handle>>) {
    drop(r#match);
}

#[cfg(test)]
mod tests {
    use super::*;

    crate::export!(Ok(parlour::Registry::built_in().clone()));
    use crate::status::{PARLOUR_OK, PARLOUR_PANIC};

    #[test]
    fn a_panic_is_caught_and_the_handle_is_then_refused() {
        let Ok(registry) = registry() else { panic!("no registry") };
        let mut handle = Handle::new(registry.open("snail", 0).unwrap());
        assert_eq!(change(Some(&mut handle), None, |_| Ok(())), PARLOUR_OK);
        assert_eq!(ask(Some(&handle), None, |_| panic!("a bug")), PARLOUR_PANIC);
        assert_eq!(change(Some(&mut handle), None, |_| Ok(())), PARLOUR_PANIC);
        assert_eq!(peek(Some(&handle), Match::seats), None);
    }
}
