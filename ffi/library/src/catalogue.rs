//! The games that can be opened.

use crate::handle::{Handle, ask};
use crate::memory::{Buffer, text};
use crate::once::OnceLock;
use crate::registry::registry;
use crate::status::{Failure, Status, report};
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::{English, Registry};
use smallvec::SmallVec;

/// The library's version, such as "0.1.0". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The id of a game. The string is static; past the end it is NULL.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_game_id(index: usize) -> *const c_char {
    // Nothing frees it, so it is kept off the heap, where a leak checker would report it.
    static IDS: OnceLock<SmallVec<[u8; 8192]>> = OnceLock::new();
    let ids = IDS.get_or_init(|| {
        let ids = registry().into_iter().flat_map(Registry::ids);
        ids.flat_map(|id| id.bytes().chain([0])).collect()
    });
    let id = ids.split_inclusive(|&byte| byte == 0).nth(index);
    id.map_or(core::ptr::null(), |id| id.as_ptr().cast())
}

/// A game's names, family, players and options, as a JSON object. `game` is an id, or a spec that
/// gives the options their values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_game_info(
    game: *const c_char,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (game, buffer) = unsafe { (text(game, "game"), Buffer::new(buffer, size, needed)) };
    report(error, || buffer.write_json(&registry()?.spec(&game?)?.describe(&English)))
}

/// A game's rules in English, as Markdown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_game_rules(
    game: *const c_char,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (game, buffer) = unsafe { (text(game, "game"), Buffer::new(buffer, size, needed)) };
    report(error, || buffer.write(&registry()?.spec(&game?)?.rules()))
}

/// A match's options with their values, as a JSON array like that in `parlour_game_info`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_options(
    r#match: Option<&Handle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| buffer.write_json(&game.spec().settings(&English)))
}
