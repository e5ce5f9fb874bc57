//! Matches whose chance is safe on a server.

use crate::handle::{Handle, ask, change};
use crate::memory::{Buffer, put, text};
use crate::registry::registry;
use crate::status::{Failure, Fault, Result, Status, report};
use alloc::boxed::Box;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::{Match, Seed};

/// The bytes in a key.
pub const PARLOUR_KEY_SIZE: usize = 32;

fn fresh_key() -> Result<Seed> {
    cfg_select! {
        feature = "std" => Ok(Seed::from_os()?),
        _ => Err(parlour::Error::Unsupported("there is no system to give a key".into()).into()),
    }
}

/// # Safety
/// `key` is NULL or points to a whole key.
pub(crate) unsafe fn seed_of(key: *const u8) -> Result<Seed> {
    // SAFETY: the caller's promise.
    let key = unsafe { key.cast::<[u8; PARLOUR_KEY_SIZE]>().as_ref() };
    key.copied().map(Seed::from_key).ok_or(Fault::Null("key"))
}

/// # Safety
/// The strings are NULL or valid.
unsafe fn open(spec: *const c_char, position: *const c_char, seed: Seed) -> Result<Box<Handle>> {
    // SAFETY: the caller's promise.
    let (spec, position) = unsafe { (text(spec, "spec")?, text(position, "position").ok()) };
    Ok(Handle::new(Match::open(registry()?.spec(&spec)?, position.as_deref(), seed)?))
}

/// Opens a spec under a fresh key from the operating system, as a server should. `position` is
/// NULL for the usual start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_new_unseeded(
    spec: *const c_char,
    position: *const c_char,
    out: Option<&mut MaybeUninit<Box<Handle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    report(error, || put(out, || unsafe { open(spec, position, fresh_key()?) }))
}

/// The same under a key of `PARLOUR_KEY_SIZE` secret, random bytes. They are a number, the least
/// significant first, and one below 2^64 is that small seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_new_with_key(
    spec: *const c_char,
    position: *const c_char,
    key: *const u8,
    out: Option<&mut MaybeUninit<Box<Handle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    report(error, || put(out, || unsafe { open(spec, position, seed_of(key)?) }))
}

/// The key with which `parlour_match_new_with_key` would throw the same dice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_key(
    r#match: Option<&Handle>,
    buffer: *mut u8,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.fill(&game.whole_seed().to_key()))
}

/// Changes the random moves and throws to come to those of `key`, or with NULL to those of a fresh
/// key from the operating system. Call it after a takeback across a throw or a draw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_rekey(
    r#match: Option<&mut Handle>,
    key: *const u8,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let given = unsafe { seed_of(key) };
    change(r#match, error, |game| {
        game.reseed(given.or_else(|_| fresh_key())?);
        Ok(())
    })
}
