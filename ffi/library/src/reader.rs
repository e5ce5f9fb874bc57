//! Reading records from memory, a path or a callback.

use crate::cancel::{Cancel, watched};
use crate::memory::{bytes, put, text};
use crate::records::RecordHandle;
use crate::registry::registry;
use crate::status::{Failure, Fault, Result, Status, contain, report};
use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;
use parlour::analysis::Watcher;
use parlour::records::Reader;
use parlour::{Error, quote};
use std::fs::File;
use std::io::{self, Read};

/// The games of a PGN, PDN or .mat file. Wherever one is opened, `game` is NULL or the game of the
/// records that name none, such as "checkers".
pub struct ReaderHandle {
    /// `None` after a panic.
    reader: Option<Reader<Box<dyn Read>>>,
    cancel: Option<Cancel>,
}

/// Puts up to `size` bytes into `buffer`. Returns how many, 0 at the end, or -1 on failure.
pub type ReadCallback =
    Option<unsafe extern "C" fn(context: *mut c_void, buffer: *mut c_void, size: usize) -> isize>;

struct Callback {
    read: unsafe extern "C" fn(*mut c_void, *mut c_void, usize) -> isize,
    context: *mut c_void,
}

impl Read for Callback {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // SAFETY: the header says what a callback may do.
        let count = unsafe { (self.read)(self.context, buffer.as_mut_ptr().cast(), buffer.len()) };
        let length = usize::try_from(count).ok().filter(|&length| length <= buffer.len());
        length.ok_or_else(|| io::Error::other(format!("the read callback returned {count}")))
    }
}

/// # Safety
/// `game` is NULL or a string.
unsafe fn open<R: Read + 'static>(
    source: impl FnOnce() -> Result<R>,
    game: *const c_char,
    out: Option<&mut MaybeUninit<Box<ReaderHandle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the caller's promise.
    let game = unsafe { text(game, "game") }.ok();
    let open = || {
        let source: Box<dyn Read> = Box::new(source()?);
        let registry = registry()?;
        let reader = registry.reader(source, game.map(|game| registry.spec(&game)).transpose()?)?;
        Ok(Box::new(ReaderHandle { reader: Some(reader), cancel: None }))
    };
    report(error, || put(out, open))
}

/// Reads `size` bytes at `data`, which must stay as they are until the reader is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_reader_from_memory(
    data: *const c_void,
    size: usize,
    game: *const c_char,
    out: Option<&mut MaybeUninit<Box<ReaderHandle>>>,
    error: Option<&mut Failure>,
) -> Status {
    let source = || match size {
        0 => Ok(&[][..]),
        _ if data.is_null() => Err(Fault::Null("data")),
        // SAFETY: the header requires that the bytes are there, and outlive the reader.
        _ => Ok(unsafe { core::slice::from_raw_parts(data.cast::<u8>(), size) }),
    };
    // SAFETY: the header requires valid pointers.
    unsafe { open(source, game, out, error) }
}

/// Reads the file at `path`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_reader_from_path(
    path: *const c_char,
    game: *const c_char,
    out: Option<&mut MaybeUninit<Box<ReaderHandle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    unsafe { open(|| open_file(bytes(path, "path")?), game, out, error) }
}

fn open_file(path: &[u8]) -> Result<File> {
    let name = String::from_utf8_lossy(path);
    #[cfg(unix)]
    let file = File::open(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(path));
    #[cfg(not(unix))]
    let file = File::open(&*name);
    file.map_err(|error| Fault::Io(format!("{}: {error}", quote(&name))))
}

/// Reads what `read` gives. It is called with `context`, and only from `parlour_reader_next`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_reader_from_callback(
    read: ReadCallback,
    context: *mut c_void,
    game: *const c_char,
    out: Option<&mut MaybeUninit<Box<ReaderHandle>>>,
    error: Option<&mut Failure>,
) -> Status {
    let source = || Ok(Callback { read: read.ok_or(Fault::Null("read"))?, context });
    // SAFETY: the header requires valid pointers.
    unsafe { open(source, game, out, error) }
}

/// The next game, which the caller frees, or NULL after the last. A bad game is a record like any
/// other: ask `parlour_record_check`.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_reader_next(
    reader: Option<&mut ReaderHandle>,
    out: Option<&mut MaybeUninit<Option<Box<RecordHandle>>>>,
    error: Option<&mut Failure>,
) -> Status {
    let next = || {
        let handle = reader.ok_or(Fault::Null("reader"))?;
        let mut reader = handle.reader.take().ok_or(Fault::Panic)?;
        let read = |watcher: Watcher| Ok(reader.next_watched(watcher));
        let next = contain(|| Ok(watched(handle.cancel.as_ref(), read)))?;
        handle.reader = Some(reader);
        let fault = |error: io::Error| match error.downcast::<Error>() {
            Ok(stopped) => Fault::Core(stopped),
            Err(error) => Fault::Io(error.to_string()),
        };
        let record = next?.transpose().map_err(fault)?;
        Ok(record.map(|record| Box::new(RecordHandle { record })))
    };
    report(error, || put(out, next))
}

/// Names the file's encoding, such as "windows-1250", before the first `parlour_reader_next`.
/// Otherwise it is guessed. A byte-order mark overrules both.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_reader_set_encoding(
    reader: Option<&mut ReaderHandle>,
    encoding: *const c_char,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let encoding = unsafe { text(encoding, "encoding") };
    report(error, || {
        let reader = reader.ok_or(Fault::Null("reader"))?.reader.as_mut().ok_or(Fault::Panic)?;
        Ok(reader.set_encoding(&encoding?)?)
    })
}

/// Lets `cancel` stop `parlour_reader_next`, whose next call then reads the same game; NULL lets
/// nothing.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_reader_set_cancel(
    reader: Option<&mut ReaderHandle>,
    cancel: Option<&Cancel>,
) -> Status {
    report(None, || {
        reader.ok_or(Fault::Null("reader"))?.cancel = cancel.cloned();
        Ok(())
    })
}

/// Frees a reader, but not its records. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_reader_free(reader: Option<Box<ReaderHandle>>) {
    drop(reader);
}
