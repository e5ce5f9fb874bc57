//! The front end's own data in a match.

use crate::handle::{Handle, ask, change};
use crate::memory::{Buffer, bytes};
use crate::status::{Failure, Status};
use alloc::format;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::Error;

/// The front end's own data, such as names and clocks, as a JSON object. It is "{}" at first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_metadata(
    r#match: Option<&Handle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| buffer.write(game.metadata()))
}

/// Replaces it with a JSON object of at most 1 MiB. Saves and copies carry it, and undo leaves it
/// alone. No view or resample gets it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_set_metadata(
    r#match: Option<&mut Handle>,
    json: *const c_char,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let json = unsafe { bytes(json, "json") };
    // Replacing bad bytes would spoil a player's name in silence.
    let not_text = |cause| Error::BadArgument(format!("the metadata is not UTF-8: {cause}"));
    change(r#match, error, |game| Ok(game.set_metadata(str::from_utf8(json?).map_err(not_text)?)?))
}
