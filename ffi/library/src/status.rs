//! Status codes, the error object, and the guard that keeps panics out of C.

use crate::memory::Buffer;
use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::ffi::CString;
use alloc::format;
use alloc::string::{String, ToString};
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::{Error, Message};

/// The result of a call: `PARLOUR_OK` or the kind of failure.
pub type Status = i32;

/// Success.
pub const PARLOUR_OK: Status = 0;
/// The output does not fit; `*needed` says what would.
pub const PARLOUR_BUFFER_TOO_SMALL: Status = 1;
/// A pointer that is required is NULL.
pub const PARLOUR_NULL_ARGUMENT: Status = 2;
/// A seat, ply, index, depth or size is out of range.
pub const PARLOUR_BAD_ARGUMENT: Status = 3;
/// This build has no such game.
pub const PARLOUR_UNKNOWN_GAME: Status = 4;
/// A spec cannot be read, or has an unknown option or a value out of range.
pub const PARLOUR_BAD_OPTION: Status = 5;
/// A position cannot be read or played from.
pub const PARLOUR_BAD_POSITION: Status = 6;
/// A saved match cannot be loaded, or a record has a fault.
pub const PARLOUR_BAD_RECORD: Status = 7;
/// A move, action, claim or undo was refused; the error's code says why.
pub const PARLOUR_ILLEGAL_MOVE: Status = 8;
/// This game cannot do what was asked.
pub const PARLOUR_UNSUPPORTED: Status = 9;
/// The library has a bug, and the match can only be freed.
pub const PARLOUR_PANIC: Status = 10;
/// A file or a callback could not be read.
pub const PARLOUR_IO_ERROR: Status = 11;
/// A job outgrew its limit on plies, a 64-bit count, or the memory at hand.
pub const PARLOUR_LIMIT_EXCEEDED: Status = 12;
/// A cancel handle stopped the call.
pub const PARLOUR_INTERRUPTED: Status = 13;

/// What a status means, in English, for the calls that take no error object. The string is static,
/// and never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_status_text(status: Status) -> *const c_char {
    let text = match status {
        PARLOUR_OK => c"success",
        PARLOUR_BUFFER_TOO_SMALL => c"the buffer is too small",
        PARLOUR_NULL_ARGUMENT => c"a pointer that is required is NULL",
        PARLOUR_BAD_ARGUMENT => c"an argument is out of range",
        PARLOUR_UNKNOWN_GAME => c"this build has no such game",
        PARLOUR_BAD_OPTION => c"a spec or an option is not valid",
        PARLOUR_BAD_POSITION => c"a position cannot be read or played from",
        PARLOUR_BAD_RECORD => c"a save or a record has a fault",
        PARLOUR_ILLEGAL_MOVE => c"the rules refuse it",
        PARLOUR_UNSUPPORTED => c"this game cannot do that",
        PARLOUR_PANIC => c"parlour has hit a bug",
        PARLOUR_IO_ERROR => c"a file or a callback could not be read",
        PARLOUR_LIMIT_EXCEEDED => c"a limit was exceeded",
        PARLOUR_INTERRUPTED => c"a cancel handle stopped the call",
        _ => c"an unknown status",
    };
    text.as_ptr()
}

pub(crate) type Result<T = ()> = core::result::Result<T, Fault>;

pub(crate) enum Fault {
    Core(Error),
    Record(parlour::records::Fault),
    #[cfg_attr(not(feature = "std"), expect(dead_code))]
    Io(String),
    Null(&'static str),
    TooSmall {
        needed: usize,
    },
    Panic,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl Fault {
    fn status(&self) -> Status {
        match self {
            Self::Core(Error::UnknownGame(_)) => PARLOUR_UNKNOWN_GAME,
            Self::Core(Error::BadOption(_)) => PARLOUR_BAD_OPTION,
            Self::Core(Error::BadPosition(_)) => PARLOUR_BAD_POSITION,
            Self::Core(Error::BadRecord(_)) => PARLOUR_BAD_RECORD,
            Self::Core(Error::IllegalMove(_)) => PARLOUR_ILLEGAL_MOVE,
            Self::Core(Error::BadArgument(_)) => PARLOUR_BAD_ARGUMENT,
            Self::Core(Error::LimitExceeded(_)) => PARLOUR_LIMIT_EXCEEDED,
            Self::Core(Error::Interrupted) => PARLOUR_INTERRUPTED,
            Self::Core(_) => PARLOUR_UNSUPPORTED,
            Self::Record(_) => PARLOUR_BAD_RECORD,
            Self::Io(_) => PARLOUR_IO_ERROR,
            Self::Null(_) => PARLOUR_NULL_ARGUMENT,
            Self::TooSmall { .. } => PARLOUR_BUFFER_TOO_SMALL,
            Self::Panic => PARLOUR_PANIC,
        }
    }

    fn describe(&self) -> Failure {
        let (code, message) = match self {
            Self::Core(error) => (error.code(), error.to_string()),
            Self::Record(fault) => (fault.code, fault.to_string()),
            Self::Io(cause) => ("io_error", cause.clone()),
            Self::Null(name) => ("null_argument", format!("{name} is NULL")),
            Self::TooSmall { needed } => {
                ("buffer_too_small", format!("the buffer must hold {needed}"))
            }
            Self::Panic => ("panic", "parlour has hit a bug; the match can only be freed".into()),
        };
        let refusal = if let Self::Core(error) = self { error.message().cloned() } else { None };
        let key = c_string(refusal.as_ref().map_or("", Message::key));
        Failure { code: c_string(code), message: c_string(&message), key, refusal }
    }
}

fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', " ")).unwrap_or_default()
}

/// The cause of the last failure of a call that it was passed to. It can be used again and again.
#[derive(Default)]
pub struct Failure {
    code: CString,
    message: CString,
    key: CString,
    refusal: Option<Message>,
}

#[cfg(feature = "std")]
impl Failure {
    pub(crate) fn text_in(&self, language: &dyn parlour::Language) -> String {
        let as_it_is = || self.message.to_string_lossy().into_owned();
        self.refusal.as_ref().map_or_else(as_it_is, |refusal| language.say(refusal))
    }

    pub(crate) fn reword(&mut self, language: &dyn parlour::Language) {
        self.message = c_string(&self.text_in(language));
    }
}

/// Turns a panic into a fault.
pub(crate) fn contain<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    cfg_select! {
        feature = "std" => {
            let caught = std::panic::catch_unwind(core::panic::AssertUnwindSafe(work));
            caught.unwrap_or(Err(Fault::Panic))
        }
        _ => work(),
    }
}

/// Runs a call's work, and reports how it went.
pub(crate) fn report(error: Option<&mut Failure>, work: impl FnOnce() -> Result) -> Status {
    let Err(fault) = contain(work) else { return PARLOUR_OK };
    if let Some(error) = error {
        *error = fault.describe();
    }
    fault.status()
}

/// A new error object, whose code and message are empty.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_error_new() -> Box<Failure> {
    Box::default()
}

/// Frees an error object. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_error_free(error: Option<Box<Failure>>) {
    drop(error);
}

/// A stable code such as "capture_required" or "bad_position". It lasts until the error object is
/// next written or freed, and is never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_error_code(error: Option<&Failure>) -> *const c_char {
    error.map_or(c"", |error| &error.code).as_ptr()
}

/// The cause in words. It lasts as long as the code.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_error_message(error: Option<&Failure>) -> *const c_char {
    error.map_or(c"", |error| &error.message).as_ptr()
}

/// The key of a refusal's message; empty for any other error. It lasts as long as the code.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_error_key(error: Option<&Failure>) -> *const c_char {
    error.map_or(c"", |error| &error.key).as_ptr()
}

/// The parameters of that message, as a JSON object; "{}" for any other error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_error_params(
    error: Option<&Failure>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    report(None, || {
        let refusal = &error.ok_or(Fault::Null("error"))?.refusal;
        let mut params = BTreeMap::new();
        params.extend(refusal.iter().flat_map(Message::params).map(|(name, it)| (*name, it)));
        buffer.write_json(&params)
    })
}
