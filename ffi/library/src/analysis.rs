//! Playouts.

use crate::handle::{Handle, ask_at_length};
use crate::memory::Buffer;
use crate::status::{Failure, Status};
use core::ffi::c_char;
use core::mem::MaybeUninit;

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
