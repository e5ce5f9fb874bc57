//! A record's tags, moves and fault, and writing records.

use crate::handle::{Handle, ask};
use crate::memory::{Buffer, put, texts};
use crate::status::{Failure, Fault, Result, Status, report};
use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::Error;
use parlour::records::{self, Record};

/// One game of a file. Threads may share it while none of them changes it.
pub struct RecordHandle {
    pub(crate) record: Record,
}

fn consult(
    handle: Option<&RecordHandle>,
    error: Option<&mut Failure>,
    work: impl FnOnce(&Record) -> Result,
) -> Status {
    report(error, || work(&handle.ok_or(Fault::Null("record"))?.record))
}

fn nth_tag(record: &Record, index: usize) -> Result<(&str, Cow<'_, str>)> {
    let missing = || Error::BadArgument(format!("the record has no tag {index}")).into();
    record.tags().nth(index).ok_or_else(missing)
}

/// `PARLOUR_OK` if the record is sound. Otherwise `PARLOUR_BAD_RECORD`, and `error` has the line,
/// the move and the reason.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_check(
    record: Option<&RecordHandle>,
    error: Option<&mut Failure>,
) -> Status {
    consult(record, error, |record| record.fault().cloned().map(Fault::Record).map_or(Ok(()), Err))
}

/// The line of the file with the record's fault, counted from 1; 0 if it is sound, and for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_fault_line(record: Option<&RecordHandle>) -> u64 {
    record.and_then(|handle| handle.record.fault()).map_or(0, |fault| fault.line)
}

/// The number of the move at fault, which both seats' moves share; 0 if no move is.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_fault_move_number(record: Option<&RecordHandle>) -> u32 {
    record.and_then(|handle| handle.record.fault()?.move_number).unwrap_or(0)
}

/// That move as it is written in the file; empty if no move is at fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_record_fault_move(
    record: Option<&RecordHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    consult(record, None, |record| {
        buffer.write(record.fault().and_then(|it| it.move_text.as_deref()).unwrap_or_default())
    })
}

/// The main line, as far as it is legal, as a new match.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_match(
    record: Option<&RecordHandle>,
    out: Option<&mut MaybeUninit<Box<Handle>>>,
    error: Option<&mut Failure>,
) -> Status {
    consult(record, error, |record| put(out, || Ok(Handle::new(record.to_match()?))))
}

/// The line of the file on which the game begins, counted from 1; 0 for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_line(record: Option<&RecordHandle>) -> u64 {
    record.map_or(0, |handle| handle.record.line())
}

/// How many tags the record has; 0 for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_tag_count(record: Option<&RecordHandle>) -> usize {
    record.map_or(0, |handle| handle.record.tags().len())
}

/// The name of the tag at `index`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_record_tag_name(
    record: Option<&RecordHandle>,
    index: usize,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    consult(record, None, |record| buffer.write(nth_tag(record, index)?.0))
}

/// The value of the tag at `index`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_record_tag_value(
    record: Option<&RecordHandle>,
    index: usize,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    consult(record, None, |record| buffer.write(&nth_tag(record, index)?.1))
}

/// "pgn", "pdn" or "mat".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_record_format(
    record: Option<&RecordHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    consult(record, None, |record| buffer.write(record.format().name()))
}

/// The result, such as "1-0", or "*" if none is given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_record_result(
    record: Option<&RecordHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    consult(record, None, |record| buffer.write(&record.result()))
}

/// All the moves, with their comments, glyphs and variations, as JSON.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_record_main_line_json(
    record: Option<&RecordHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    consult(record, None, |record| buffer.write_json(&record.main_line()))
}

/// The record in its format's export form.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_record_write(
    record: Option<&RecordHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    consult(record, None, |record| buffer.write(&record.write()))
}

/// Frees a record. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_free(record: Option<Box<RecordHandle>>) {
    drop(record);
}

/// A match as PGN, PDN or .mat, by its game. `tags` is NULL, or names and values in turn with NULL
/// after the last value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_write_record(
    r#match: Option<&Handle>,
    tags: *const *const c_char,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (tags, buffer) = unsafe { (texts(tags), Buffer::new(buffer, size, needed)) };
    ask(r#match, error, |game| {
        let (pairs, []) = tags.as_chunks() else { return Err(Fault::Null("a tag's value")) };
        let tags: Vec<_> = pairs.iter().map(|[name, value]| (&**name, &**value)).collect();
        buffer.write(&records::write(game, &tags)?)
    })
}
