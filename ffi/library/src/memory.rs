//! Reading the caller's strings and writing its buffers: all the raw pointers that are followed.

use crate::status::{Fault, Result};
use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ffi::{CStr, c_char};
use core::mem::MaybeUninit;
use parlour::Error;

/// The bytes of a string from C.
///
/// # Safety
/// `text` is NULL or a string with a closing NUL that outlives the result.
pub(crate) unsafe fn bytes<'a>(text: *const c_char, name: &'static str) -> Result<&'a [u8]> {
    if text.is_null() {
        return Err(Fault::Null(name));
    }
    // SAFETY: the caller's promise.
    Ok(unsafe { CStr::from_ptr(text) }.to_bytes())
}

/// An array from C.
///
/// # Safety
/// `start` is NULL or points to `length` elements that outlive the result.
pub(crate) unsafe fn array<'a, T>(
    start: *const T,
    length: usize,
    name: &'static str,
) -> Result<&'a [T]> {
    if start.is_null() {
        return Err(Fault::Null(name));
    }
    // SAFETY: the caller's promise.
    Ok(unsafe { core::slice::from_raw_parts(start, length) })
}

/// A string from C. Bytes that are not UTF-8 are replaced, so that the core refuses them like any
/// bad text.
///
/// # Safety
/// As for [`bytes`].
pub(crate) unsafe fn text<'a>(text: *const c_char, name: &'static str) -> Result<Cow<'a, str>> {
    // SAFETY: the caller's promise.
    unsafe { bytes(text, name) }.map(String::from_utf8_lossy)
}

/// A list of strings from C.
///
/// # Safety
/// `list` is NULL, or strings with NULL after the last, that outlive the result.
pub(crate) unsafe fn texts<'a>(list: *const *const c_char) -> Vec<Cow<'a, str>> {
    // SAFETY: the caller's promise. Nothing after the first NULL is read.
    let nth = |index| unsafe { text(*list.add(index), "").ok() };
    if list.is_null() { Vec::new() } else { (0..).map_while(nth).collect() }
}

/// The caller's array, and where to say how long it must be.
pub(crate) struct Buffer<'a, T> {
    start: *mut T,
    size: usize,
    needed: Option<&'a mut MaybeUninit<usize>>,
}

impl<'a, T: Copy> Buffer<'a, T> {
    /// # Safety
    /// `start` is NULL or has room for `size` elements.
    pub unsafe fn new(
        start: *mut T,
        size: usize,
        needed: Option<&'a mut MaybeUninit<usize>>,
    ) -> Self {
        Self { start, size, needed }
    }

    pub fn fill(self, items: &[T]) -> Result {
        if self.start.is_null() && self.size > 0 {
            return Err(Fault::Null("buffer"));
        }
        if let Some(needed) = self.needed {
            needed.write(items.len());
        }
        if items.len() > self.size {
            return Err(Fault::TooSmall { needed: items.len() });
        }
        if !items.is_empty() {
            // SAFETY: `start` is not NULL, since `size` is not 0, and `new` was promised the room.
            unsafe { self.start.copy_from_nonoverlapping(items.as_ptr(), items.len()) };
        }
        Ok(())
    }
}

impl Buffer<'_, c_char> {
    pub fn write(self, text: &str) -> Result {
        let with_nul: Vec<c_char> = text.bytes().chain([0]).map(|byte| byte as c_char).collect();
        self.fill(&with_nul)
    }

    pub fn write_json(self, value: &impl serde::Serialize) -> Result {
        self.write(&json(value)?)
    }
}

pub(crate) fn json(value: &impl serde::Serialize) -> Result<String> {
    Ok(serde_json::to_string(value).map_err(|e| Error::Unsupported(e.to_string()))?)
}

/// Writes the result of `work` to an output, which is checked first.
pub(crate) fn put<T>(out: Option<&mut MaybeUninit<T>>, work: impl FnOnce() -> Result<T>) -> Result {
    out.ok_or(Fault::Null("out"))?.write(work()?);
    Ok(())
}
