//! What the npm package needs beyond `parlour.h`. Only WebAssembly has it, and nothing is promised.
//!
//! A text is handed out in place, so that a call which changes something is never made twice for
//! the sake of a larger buffer.

mod catalogue;
mod drawings;
#[cfg(feature = "std")]
mod languages;
mod matches;
mod records;

use crate::memory::put;
use crate::status::Result;
use alloc::ffi::CString;
use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::sync::atomic::{AtomicPtr, Ordering::Relaxed};
use parlour::Error;

/// Where to put a string that lasts until the next one.
type Answer<'a> = Option<&'a mut MaybeUninit<*const c_char>>;

fn answer(out: Answer<'_>, text: String) -> Result {
    static LAST: AtomicPtr<c_char> = AtomicPtr::new(core::ptr::null_mut());
    let text = CString::new(text).map_err(|_| Error::Unsupported("the text has a NUL".into()))?;
    let earlier = LAST.swap(text.into_raw(), Relaxed);
    if !earlier.is_null() {
        // SAFETY: it came from `into_raw`, and the swap has left no other copy.
        drop(unsafe { CString::from_raw(earlier) });
    }
    put(out, || Ok(LAST.load(Relaxed).cast_const()))
}

fn answer_json(out: Answer<'_>, value: &impl serde::Serialize) -> Result {
    answer(out, crate::memory::json(value)?)
}

fn pairs(texts: &[impl AsRef<str>]) -> Vec<(&str, &str)> {
    texts.chunks_exact(2).map(|pair| (pair[0].as_ref(), pair[1].as_ref())).collect()
}
