//! Records as whole documents, so that JavaScript holds no handle for each game of a file.

use super::catalogue::game_of;
use super::{Answer, answer, answer_json, pairs};
use crate::handle::{Handle, ask};
use crate::memory::{array, put, text, texts};
use crate::registry::registry;
use crate::status::{Failure, Fault, Result, Status, report};
use crate::variants::VariantHandle;
use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::time::Duration;
use parlour::Error;
use parlour::records::{self, Line, Parser, Record};

#[derive(serde::Serialize)]
struct Whole<'a> {
    format: &'a str,
    line: u64,
    result: Cow<'a, str>,
    tags: Vec<(&'a str, Cow<'a, str>)>,
    /// Its code and its message.
    fault: Option<(&'a str, String)>,
    tree: Line,
    text: String,
    /// The saved match, or why there is none.
    save: core::result::Result<String, String>,
}

fn whole(record: &Record) -> Whole<'_> {
    Whole {
        format: record.format().name(),
        line: record.line(),
        result: record.result(),
        tags: record.tags().collect(),
        fault: record.fault().map(|fault| (fault.code, fault.to_string())),
        tree: record.main_line(),
        text: record.write(),
        save: record.to_match().and_then(|game| game.save()).map_err(|lack| lack.to_string()),
    }
}

/// # Safety
/// `spec` is NULL or valid.
unsafe fn parser_for(spec: *const c_char, variant: Option<&VariantHandle>) -> Result<Parser> {
    let is_named = !spec.is_null() || variant.is_some();
    // SAFETY: the caller's promise.
    let game = is_named.then(|| unsafe { game_of(spec, variant) }).transpose()?;
    Ok(registry()?.parser(game)?)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_js_parser_new(
    spec: *const c_char,
    variant: Option<&VariantHandle>,
    out: Option<&mut MaybeUninit<Box<Parser>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the package passes valid pointers.
    report(error, || put(out, || unsafe { parser_for(spec, variant) }.map(Box::new)))
}

/// The records that these bytes complete. NULL ends the file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_js_parser_feed(
    parser: Option<&mut Parser>,
    data: *const u8,
    length: usize,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the package passes valid pointers.
    let data = unsafe { array(data, length, "data") };
    report(error, || {
        let parser = parser.ok_or(Fault::Null("parser"))?;
        match data {
            Ok(data) => parser.feed(data),
            Err(_) => parser.finish(),
        }
        let read: Vec<_> = core::iter::from_fn(|| parser.next_record()).collect();
        answer_json(out, &read.iter().map(whole).collect::<Vec<_>>())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn parlour_js_parser_free(parser: Option<Box<Parser>>) {
    drop(parser);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_js_record_from_match(
    game: Option<&Handle>,
    tags: *const *const c_char,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the package passes valid pointers.
    let tags = unsafe { texts(tags) };
    ask(game, error, |game| answer_json(out, &whole(&Record::from_match(game, &pairs(&tags))?)))
}

/// A record's text with other tags, or another tree. Either may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_js_record_edit(
    record: *const c_char,
    spec: *const c_char,
    variant: Option<&VariantHandle>,
    tags: *const *const c_char,
    tree: *const c_char,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the package passes valid pointers.
    let (parser, record, tree) =
        unsafe { (parser_for(spec, variant), text(record, "record"), text(tree, "tree").ok()) };
    // SAFETY: as above.
    let tags = (!tags.is_null()).then(|| unsafe { texts(tags) });
    report(error, || {
        let mut parser = parser?;
        parser.feed(record?.as_bytes());
        parser.finish();
        let empty = || Error::BadRecord("the record is empty".into());
        let mut record = parser.next_record().ok_or_else(empty)?;
        let tree = tree.map(|json| crate::annotating::tree_of(&json)).transpose()?;
        record.edit(tags.as_deref().map(pairs).as_deref(), tree.as_ref())?;
        answer(out, record.write())
    })
}

/// # Safety
/// `comments` is a valid list.
unsafe fn owned(comments: *const *const c_char) -> Vec<String> {
    // SAFETY: the caller's promise.
    unsafe { texts(comments) }.into_iter().map(Cow::into_owned).collect()
}

/// The seconds that a move's comments give, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_js_record_clock(
    comments: *const *const c_char,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the package passes valid pointers.
    let clock = records::clock_in(&unsafe { owned(comments) });
    report(error, || answer_json(out, &clock.map(|clock| clock.as_secs_f64())))
}

/// The comments with another clock. Seconds that are no duration take it out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_js_record_with_clock(
    comments: *const *const c_char,
    seconds: f64,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the package passes valid pointers.
    let mut comments = unsafe { owned(comments) };
    records::set_clock_in(&mut comments, Duration::try_from_secs_f64(seconds).ok());
    report(error, || answer_json(out, &comments))
}
