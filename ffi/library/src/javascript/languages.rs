//! Catalogues as patterns by key, and a variant's words.

use super::catalogue::game_of;
use super::{Answer, answer, answer_json, pairs};
use crate::languages::{LanguageHandle, messages};
use crate::memory::{put, text, texts};
use crate::status::{Failure, Status, report};
use crate::variants::VariantHandle;
use alloc::boxed::Box;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::Messages;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_js_info_in(
    spec: *const c_char,
    variant: Option<&VariantHandle>,
    language: Option<&LanguageHandle>,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the package passes valid pointers.
    let game = unsafe { game_of(spec, variant) };
    report(error, || answer_json(out, &messages(language)?.describe(&game?)))
}

/// A catalogue from keys and patterns in turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_js_language_from_patterns(
    tag: *const c_char,
    patterns: *const *const c_char,
    out: Option<&mut MaybeUninit<Box<LanguageHandle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the package passes valid pointers.
    let (tag, patterns) = unsafe { (text(tag, "tag"), texts(patterns)) };
    let read = || Ok(Box::new(LanguageHandle(Messages::from_patterns(&tag?, pairs(&patterns))?)));
    report(error, || put(out, read))
}

#[unsafe(no_mangle)]
pub extern "C" fn parlour_js_language_tag(
    language: Option<&LanguageHandle>,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    report(error, || answer(out, messages(language)?.language().into()))
}
