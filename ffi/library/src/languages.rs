//! Catalogues of messages, and the calls through which words or chess letters pass.

use crate::handle::{Handle, ask, change, peek, seat_of, viewer_of};
use crate::memory::{Buffer, put, text};
use crate::registry::registry;
use crate::status::{Failure, Fault, PARLOUR_ILLEGAL_MOVE, Result, Status, report};
use crate::views::turned;
use alloc::boxed::Box;
use alloc::string::String;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::{Match, Messages};

/// A catalogue of messages. It never changes, so threads may share it.
pub struct LanguageHandle(pub(crate) Messages);

pub(crate) fn messages(language: Option<&LanguageHandle>) -> Result<&Messages> {
    language.map(|language| &language.0).ok_or(Fault::Null("language"))
}

/// Makes a call, and words its refusal in `language`.
fn refusing_in(
    language: Option<&LanguageHandle>,
    mut error: Option<&mut Failure>,
    call: impl FnOnce(Option<&mut Failure>) -> Status,
) -> Status {
    let status = call(error.as_deref_mut());
    if let (PARLOUR_ILLEGAL_MOVE, Some(error), Some(language)) = (status, error, language) {
        error.reword(&language.0);
    }
    status
}

fn in_english(game: &Match, text: &str, language: Option<&LanguageHandle>) -> Result<String> {
    Ok(game.in_english_letters(text, messages(language)?.piece_letters()))
}

/// The built-in catalogue for a tag or a locale: "en", "sk", "sk_SK.UTF-8".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_language_new(
    tag: *const c_char,
    out: Option<&mut MaybeUninit<Box<LanguageHandle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let tag = unsafe { text(tag, "tag") };
    report(error, || put(out, || Ok(Box::new(LanguageHandle(Messages::of(&tag?)?)))))
}

/// A catalogue from the text of a Fluent file. It is laid over the built-in one of `tag`, or else
/// over English.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_language_from_fluent(
    tag: *const c_char,
    source: *const c_char,
    out: Option<&mut MaybeUninit<Box<LanguageHandle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (tag, source) = unsafe { (text(tag, "tag"), text(source, "source")) };
    let read = || Ok(Box::new(LanguageHandle(Messages::from_fluent(&tag?, &source?)?)));
    report(error, || put(out, read))
}

/// Frees a catalogue. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_language_free(language: Option<Box<LanguageHandle>>) {
    drop(language);
}

/// The whole catalogue, as a JSON object with a Fluent pattern for each key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_language_messages(
    language: Option<&LanguageHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    report(None, || buffer.write_json(messages(language)?.patterns()))
}

/// The message `key`. `params` is a JSON object, as `parlour_error_params` gives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_language_say(
    language: Option<&LanguageHandle>,
    key: *const c_char,
    params: *const c_char,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (key, params, buffer) =
        unsafe { (text(key, "key"), text(params, "params"), Buffer::new(buffer, size, needed)) };
    report(error, || buffer.write(&messages(language)?.say_json(&key?, &params?)?))
}

/// A refusal in `language`, and any other error in English.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_error_message_in(
    error: Option<&Failure>,
    language: Option<&LanguageHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    report(None, || buffer.write(&error.ok_or(Fault::Null("error"))?.text_in(messages(language)?)))
}

/// `parlour_match_view`, with the words for all that it names under `words`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_view_in(
    r#match: Option<&Handle>,
    seat: i32,
    language: Option<&LanguageHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| {
        buffer.write(&game.view(viewer_of(seat)?)?.to_json_in(messages(language)?))
    })
}

/// `parlour_match_svg` in a language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_svg_in(
    r#match: Option<&Handle>,
    seat: i32,
    facing: i32,
    language: Option<&LanguageHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| {
        let view = game.view(viewer_of(seat)?)?;
        buffer.write(&turned(game, &view, facing)?.language(messages(language)?).svg())
    })
}

/// `parlour_match_text` in a language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_text_in(
    r#match: Option<&Handle>,
    seat: i32,
    facing: i32,
    plain: bool,
    language: Option<&LanguageHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| {
        let view = game.view(viewer_of(seat)?)?;
        let picture = turned(game, &view, facing)?.language(messages(language)?);
        buffer.write(&if plain { picture.plain_text() } else { picture.text() })
    })
}

/// `parlour_match_action`, with its label in a language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_action_in(
    r#match: Option<&Handle>,
    action: usize,
    language: Option<&LanguageHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| {
        let mut action = game.action(action)?;
        action.label = action.label_in(messages(language)?);
        buffer.write_json(&action)
    })
}

/// That label alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_action_label_in(
    r#match: Option<&Handle>,
    action: usize,
    language: Option<&LanguageHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| buffer.write(&game.action(action)?.label_in(messages(language)?)))
}

/// `parlour_match_entries`, with a language's letters for the chessmen in their notation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_entries_in(
    r#match: Option<&Handle>,
    seat: i32,
    language: Option<&LanguageHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| {
        buffer.write_json(&game.entries_in(viewer_of(seat)?, messages(language)?.piece_letters())?)
    })
}

/// `parlour_match_san` with a language's letters, in `move` as well: "Jf3".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_san_in(
    r#match: Option<&Handle>,
    r#move: *const c_char,
    language: Option<&LanguageHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (r#move, buffer) = unsafe { (text(r#move, "move"), Buffer::new(buffer, size, needed)) };
    let write =
        |game: &Match| buffer.write(&game.san_in(&r#move?, messages(language)?.piece_letters())?);
    refusing_in(language, error, |error| ask(r#match, error, write))
}

/// Whether `parlour_match_play_in` would accept the move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_is_legal_in(
    r#match: Option<&Handle>,
    r#move: *const c_char,
    language: Option<&LanguageHandle>,
) -> bool {
    // SAFETY: the header requires valid pointers.
    let Ok(r#move) = (unsafe { text(r#move, "move") }) else { return false };
    let is_legal =
        |game: &Match| in_english(game, &r#move, language).is_ok_and(|it| game.is_legal(&it));
    peek(r#match, is_legal) == Some(true)
}

/// `parlour_match_play` with a language's letters for the chessmen, and its words for a refusal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_play_in(
    r#match: Option<&mut Handle>,
    r#move: *const c_char,
    language: Option<&LanguageHandle>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let r#move = unsafe { text(r#move, "move") };
    let play = |game: &mut Match| Ok(game.play(&in_english(game, &r#move?, language)?)?);
    refusing_in(language, error, |error| change(r#match, error, play))
}

/// The same for `parlour_match_play_as`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_play_as_in(
    r#match: Option<&mut Handle>,
    seat: i32,
    r#move: *const c_char,
    language: Option<&LanguageHandle>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let r#move = unsafe { text(r#move, "move") };
    let play = |game: &mut Match| {
        Ok(game.play_as(seat_of(seat)?, &in_english(game, &r#move?, language)?)?)
    };
    refusing_in(language, error, |error| change(r#match, error, play))
}

/// `parlour_game_info`, with the name, the titles and the labels in a language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_game_info_in(
    game: *const c_char,
    language: Option<&LanguageHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (game, buffer) = unsafe { (text(game, "game"), Buffer::new(buffer, size, needed)) };
    report(error, || buffer.write_json(&messages(language)?.describe(&registry()?.spec(&game?)?)))
}

/// `parlour_match_options` in a language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_options_in(
    r#match: Option<&Handle>,
    language: Option<&LanguageHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| buffer.write_json(&game.spec().settings(messages(language)?)))
}
