//! What the npm package needs beyond `parlour.h`. Only WebAssembly has it, and nothing is promised.
//!
//! A text is handed out in place, so that a call which changes something is never made twice for
//! the sake of a larger buffer.

mod catalogue;
mod drawings;
mod matches;
mod records;

use crate::memory::put;
use crate::status::Result;
use parlour::Error;
use std::cell::Cell;
use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;

/// Where to put a string that lasts until the next one.
type Answer<'a> = Option<&'a mut MaybeUninit<*const c_char>>;

thread_local!(static LAST_ANSWER: Cell<Option<CString>> = const { Cell::new(None) });

fn answer(out: Answer<'_>, text: String) -> Result {
    let text = CString::new(text).map_err(|_| Error::Unsupported("the text has a NUL".into()))?;
    put(out, || Ok(text.as_ptr()))?;
    LAST_ANSWER.set(Some(text));
    Ok(())
}

fn answer_json(out: Answer<'_>, value: &impl serde::Serialize) -> Result {
    answer(out, crate::memory::json(value)?)
}

fn pairs<'a>(texts: &'a [impl AsRef<str>]) -> Vec<(&'a str, &'a str)> {
    texts.chunks_exact(2).map(|pair| (pair[0].as_ref(), pair[1].as_ref())).collect()
}
