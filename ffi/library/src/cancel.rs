//! Stopping a long call from another thread.

use crate::status::Result;
use alloc::boxed::Box;
use alloc::sync::Arc;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
use parlour::Error;
use parlour::analysis::Watcher;

/// A flag that stops long calls with `PARLOUR_INTERRUPTED` for as long as it is set. A match or a
/// reader that is given it keeps a share in it, so they may be freed in any order. As
/// the stop of a search, it makes the bot answer instead.
#[derive(Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub(crate) fn is_set(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// Runs a job under `cancel`, if there is one.
pub(crate) fn watched<T>(
    cancel: Option<&Cancel>,
    job: impl FnOnce(Watcher<'_>) -> Result<T>,
) -> Result<T> {
    let goes_on = |_| !cancel.is_some_and(Cancel::is_set);
    if goes_on(0.0) { job(&goes_on) } else { Err(Error::Interrupted.into()) }
}

/// A new cancel handle, which is not set.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_cancel_new() -> Box<Cancel> {
    Box::default()
}

/// Sets or clears the flag. Any thread may call it at any time, and so may a signal handler. NULL
/// is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_cancel_set(cancel: Option<&Cancel>, is_set: bool) {
    if let Some(cancel) = cancel {
        cancel.0.store(is_set, Relaxed);
    }
}

/// Frees a cancel handle. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_cancel_free(cancel: Option<Box<Cancel>>) {
    drop(cancel);
}
