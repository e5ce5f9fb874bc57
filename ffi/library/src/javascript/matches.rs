//! Whole keys wherever a seed goes, whole lists of moves, and the moves that a call has played.

use super::catalogue::game_of;
use super::{Answer, answer, answer_json, pairs};
use crate::handle::{Handle, ask, change, seat_of};
use crate::keys::seed_of;
use crate::memory::{put, text, texts};
use crate::status::{Failure, Status, report};
use crate::variants::VariantHandle;
use alloc::boxed::Box;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::{Match, Seed};

/// `options` are names and values in turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_js_match_new(
    spec: *const c_char,
    variant: Option<&VariantHandle>,
    options: *const *const c_char,
    position: *const c_char,
    key: *const u8,
    out: Option<&mut MaybeUninit<Box<Handle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the package passes valid pointers.
    let (game, options, position, seed) = unsafe {
        (game_of(spec, variant), texts(options), text(position, "position").ok(), seed_of(key))
    };
    report(error, || {
        let mut game = game?;
        pairs(&options).into_iter().try_for_each(|(name, value)| game.set(name, value))?;
        put(out, || Ok(Handle::new(Match::open(game, position.as_deref(), seed?)?)))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn parlour_js_match_start_position(
    game: Option<&Handle>,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    ask(game, error, |game| answer_json(out, &game.start_position()))
}

#[unsafe(no_mangle)]
pub extern "C" fn parlour_js_match_legal_moves(
    game: Option<&Handle>,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    ask(game, error, |game| answer_json(out, &game.legal_moves()))
}

#[unsafe(no_mangle)]
pub extern "C" fn parlour_js_match_perft_moves(
    game: Option<&Handle>,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    ask(game, error, |game| answer_json(out, &game.perft_moves()))
}

#[unsafe(no_mangle)]
pub extern "C" fn parlour_js_match_play_random(
    game: Option<&mut Handle>,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    change(game, error, |game| answer(out, game.play_random()?))
}

#[unsafe(no_mangle)]
pub extern "C" fn parlour_js_match_play_chance(
    game: Option<&mut Handle>,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    change(game, error, |game| answer_json(out, &game.play_chance_watched(&|_| true)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn parlour_js_match_act(
    game: Option<&mut Handle>,
    action: usize,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    change(game, error, |game| answer_json(out, &game.act(action)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_js_match_playout(
    game: Option<&Handle>,
    key: *const u8,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the package passes valid pointers.
    let seed = unsafe { seed_of(key) };
    ask(game, error, |game| answer_json(out, &game.playout_watched(seed?, &|_| true)?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_js_match_resample(
    game: Option<&Handle>,
    seat: i32,
    key: *const u8,
    out: Option<&mut MaybeUninit<Box<Handle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the package passes valid pointers.
    let seed = unsafe { seed_of(key) };
    ask(game, error, |game| put(out, || Ok(Handle::new(game.resample(seat_of(seat)?, seed?)?))))
}

/// The seed of a search that is given this key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_js_narrowed(key: *const u8) -> u64 {
    // SAFETY: the package passes valid pointers.
    unsafe { seed_of(key) }.map_or(0, Seed::narrowed)
}

/// Gives every search a clock, those of a simulation's agents too.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_js_set_clock(milliseconds: extern "C" fn() -> f64) {
    let clock = move || core::time::Duration::from_micros((milliseconds() * 1e3) as u64);
    parlour::analysis::set_host_clock(Box::new(clock));
}
