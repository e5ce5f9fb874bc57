//! Variants: games that are read from a file.

use crate::handle::{Handle, ask};
use crate::memory::{Buffer, array, put, text};
use crate::registry::registry;
use crate::status::{Failure, Fault, Result, Status, report};
use alloc::boxed::Box;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::{English, Match, Variant};

/// A game of your own: a base game, and the fields of its card that differ. It never changes, so
/// threads may share it.
pub struct VariantHandle(Variant);

pub(crate) fn variant_of(handle: Option<&VariantHandle>) -> Result<&Variant> {
    handle.map(|handle| &handle.0).ok_or(Fault::Null("variant"))
}

/// A game's whole card as a variant's file, with a comment on each field. `PARLOUR_BAD_OPTION` if
/// it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_game_card(
    game: *const c_char,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (game, buffer) = unsafe { (text(game, "game"), Buffer::new(buffer, size, needed)) };
    report(error, || buffer.write(&registry()?.spec(&game?)?.card_toml()?))
}

/// Reads a variant from the `length` bytes of its TOML file. A bad card is `PARLOUR_BAD_OPTION`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_variant_new(
    data: *const c_char,
    length: usize,
    out: Option<&mut MaybeUninit<Box<VariantHandle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let data = unsafe { array(data.cast::<u8>(), length, "data") };
    let read = || Ok(Box::new(VariantHandle(registry()?.variant_from_bytes(data?)?)));
    report(error, || put(out, read))
}

/// Reads the section `name` from the `length` bytes of Fairy-Stockfish's variants.ini. With NULL it
/// is the one section from which no other inherits. A key that no card has is `PARLOUR_BAD_OPTION`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_variant_from_ini(
    data: *const c_char,
    length: usize,
    name: *const c_char,
    out: Option<&mut MaybeUninit<Box<VariantHandle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (data, name) = unsafe { (array(data.cast::<u8>(), length, "data"), text(name, "name")) };
    let read = || -> Result<_> { Ok(Variant::from_ini_bytes(data?, &name.unwrap_or_default())?) };
    report(error, || put(out, || read().map(|variant| Box::new(VariantHandle(variant)))))
}

/// Frees a variant, which its matches no longer need. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_variant_free(variant: Option<Box<VariantHandle>>) {
    drop(variant);
}

/// `parlour_game_info` for a variant.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_variant_info(
    variant: Option<&VariantHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    report(error, || buffer.write_json(&variant_of(variant)?.spec().describe(&English)))
}

/// Its base's rules in English, as Markdown, under a list of its changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_variant_rules(
    variant: Option<&VariantHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    report(error, || buffer.write(&variant_of(variant)?.spec().rules()))
}

/// `parlour_game_card` for a variant.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_variant_card(
    variant: Option<&VariantHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    report(error, || buffer.write(&variant_of(variant)?.to_whole_toml()))
}

/// Opens a variant. `options` is NULL or like "players=3,pieces=2", and `position` is NULL for the
/// usual start. The seed can be guessed: a server calls `parlour_match_rekey` next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_from_variant(
    variant: Option<&VariantHandle>,
    options: *const c_char,
    position: *const c_char,
    seed: u64,
    out: Option<&mut MaybeUninit<Box<Handle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (options, position) =
        unsafe { (text(options, "options"), text(position, "position").ok()) };
    let open = || {
        let spec = variant_of(variant)?.spec_with(&options.unwrap_or_default())?;
        Ok(Handle::new(Match::open(spec, position.as_deref(), seed)?))
    };
    report(error, || put(out, open))
}

/// The variant that a match plays, with its options applied, which the caller frees. It is NULL for
/// a game of the catalogue.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_variant(
    r#match: Option<&Handle>,
    out: Option<&mut MaybeUninit<Option<Box<VariantHandle>>>>,
    error: Option<&mut Failure>,
) -> Status {
    ask(r#match, error, |game| {
        put(out, || Ok(game.variant().map(|variant| Box::new(VariantHandle(variant)))))
    })
}
