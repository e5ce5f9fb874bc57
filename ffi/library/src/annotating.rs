//! Making a record of a match, and changing a record.

use crate::handle::{Handle, ask};
use crate::memory::{put, text, texts};
use crate::records::RecordHandle;
use crate::status::{Failure, Fault, Result, Status, report};
use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::time::Duration;
use parlour::Error;
use parlour::records::{Line, Node, Record};

fn change(
    handle: Option<&mut RecordHandle>,
    error: Option<&mut Failure>,
    work: impl FnOnce(&mut Record) -> Result,
) -> Status {
    report(error, || work(&mut handle.ok_or(Fault::Null("record"))?.record))
}

fn annotate(record: &mut Record, ply: usize, edit: impl FnOnce(&mut Node)) -> Result {
    let mut line = record.main_line();
    let missing = || Error::BadArgument(format!("the main line has no ply {ply}"));
    edit(line.moves.get_mut(ply).ok_or_else(missing)?);
    Ok(record.set_main_line(&line)?)
}

/// A new record of a match, to be annotated. `tags` are as in `parlour_match_write_record`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_record_from_match(
    r#match: Option<&Handle>,
    tags: *const *const c_char,
    out: Option<&mut MaybeUninit<Box<RecordHandle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let tags = unsafe { texts(tags) };
    ask(r#match, error, |game| {
        let (pairs, []) = tags.as_chunks() else { return Err(Fault::Null("a tag's value")) };
        let tags: Vec<_> = pairs.iter().map(|[name, value]| (&**name, &**value)).collect();
        put(out, || Ok(Box::new(RecordHandle { record: Record::from_match(game, &tags)? })))
    })
}

/// Changes a tag or adds it, or takes it out if `value` is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_record_set_tag(
    record: Option<&mut RecordHandle>,
    name: *const c_char,
    value: *const c_char,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (name, value) = unsafe { (text(name, "name"), text(value, "value").ok()) };
    change(record, error, |record| {
        let (name, old) = (name?, record.clone());
        let mut tags: Vec<_> = old.tags().filter(|tag| value.is_some() || tag.0 != name).collect();
        tags.extend(value.map(|value| (&*name, value)));
        Ok(record.set_tags(&tags.iter().map(|tag| (tag.0, &*tag.1)).collect::<Vec<_>>())?)
    })
}

/// Adds a comment to the move at `ply` of the main line, counted from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_record_add_comment(
    record: Option<&mut RecordHandle>,
    ply: usize,
    comment: *const c_char,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let comment = unsafe { text(comment, "comment") };
    change(record, error, |record| {
        let comment = comment?.into();
        annotate(record, ply, |node| node.comments.push(comment))
    })
}

/// Adds a numeric annotation glyph to that move: 1 for "!", 2 for "?", and so on.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_add_glyph(
    record: Option<&mut RecordHandle>,
    ply: usize,
    glyph: u32,
    error: Option<&mut Failure>,
) -> Status {
    change(record, error, |record| annotate(record, ply, |node| node.glyphs.push(glyph)))
}

/// Sets the time that the mover had left after that move.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_record_set_clock(
    record: Option<&mut RecordHandle>,
    ply: usize,
    milliseconds: u64,
    error: Option<&mut Failure>,
) -> Status {
    let clock = Some(Duration::from_millis(milliseconds));
    change(record, error, |record| annotate(record, ply, |node| node.set_clock(clock)))
}

/// Adds a variation in the place of that move. `moves` has NULL after the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_record_add_variation(
    record: Option<&mut RecordHandle>,
    ply: usize,
    moves: *const *const c_char,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let line = Line::of(unsafe { texts(moves) });
    change(record, error, |record| annotate(record, ply, |node| node.variations.push(line)))
}

/// Replaces the whole tree by JSON as `parlour_record_main_line_json` gives it. A move needs only
/// its "text". Variations may be nested 30 deep here.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_record_set_main_line_json(
    record: Option<&mut RecordHandle>,
    json: *const c_char,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let json = unsafe { text(json, "json") };
    change(record, error, |record| Ok(record.set_main_line(&tree_of(&json?)?)?))
}

pub(crate) fn tree_of(json: &str) -> Result<Line> {
    let unfit = |cause| Error::BadArgument(format!("this is not a tree of moves: {cause}"));
    Ok(serde_json::from_str(json).map_err(unfit)?)
}
