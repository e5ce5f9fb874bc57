//! Asking for memory beforehand, since an allocation that fails aborts the process.

use crate::Error;
use alloc::format;
use alloc::vec::Vec;

/// Less than this is taken for granted, as it is everywhere else in the library.
const SMALL_BYTES: usize = 4 << 20;

/// Refuses `purpose` unless the allocator could give `bytes` more. They are not touched or kept.
pub(crate) fn ensure_room(bytes: usize, purpose: &str) -> Result<(), Error> {
    let mut room = Vec::<u8>::new();
    if bytes < SMALL_BYTES || core::hint::black_box(&mut room).try_reserve_exact(bytes).is_ok() {
        return Ok(());
    }
    let mib = bytes >> 20;
    Err(Error::LimitExceeded(format!("there is no memory for {purpose}: it needs {mib} MiB")))
}
