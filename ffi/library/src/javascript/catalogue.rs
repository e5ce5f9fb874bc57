//! Games and variants.

use super::{Answer, answer, answer_json};
use crate::memory::text;
use crate::registry::registry;
use crate::status::{Failure, Result, Status, report};
use crate::variants::{VariantHandle, variant_of};
use alloc::string::ToString;
use alloc::vec::Vec;
use core::ffi::c_char;
use parlour::{English, Spec};

/// The game that is named by a variant, or else by a spec.
///
/// # Safety
/// `spec` is NULL or valid.
pub(super) unsafe fn game_of(spec: *const c_char, variant: Option<&VariantHandle>) -> Result<Spec> {
    match variant {
        Some(_) => Ok(variant_of(variant)?.spec()),
        // SAFETY: the caller's promise.
        None => Ok(registry()?.spec(&unsafe { text(spec, "spec") }?)?),
    }
}

/// The ids of a family's games, or with NULL of all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_js_games(
    family: *const c_char,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the package passes valid pointers.
    let family = unsafe { text(family, "family") }.ok();
    report(error, || {
        let registry = registry()?;
        let wanted = family.map(|name| registry.family(&name)).transpose()?;
        let is_wanted = |id: &&str| {
            wanted.is_none_or(|family| registry.info(id).is_ok_and(|it| it.family == family.name))
        };
        answer_json(out, &registry.ids().filter(is_wanted).collect::<Vec<_>>())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn parlour_js_families(out: Answer<'_>, error: Option<&mut Failure>) -> Status {
    report(error, || {
        answer_json(out, &registry()?.families().iter().map(|it| it.name).collect::<Vec<_>>())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_js_info(
    spec: *const c_char,
    variant: Option<&VariantHandle>,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the package passes valid pointers.
    report(error, || answer_json(out, &unsafe { game_of(spec, variant) }?.describe(&English)))
}

/// A variant's name, its base, and pairs of a changed field and its value.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_js_variant_outline(
    variant: Option<&VariantHandle>,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    report(error, || {
        let variant = variant_of(variant)?;
        let changes = variant.changes().into_iter().map(|(field, value)| (field.name, value));
        answer_json(out, &(variant.name(), variant.base().to_string(), changes.collect::<Vec<_>>()))
    })
}

/// A variant's file, with only the changed fields.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_js_variant_text(
    variant: Option<&VariantHandle>,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    report(error, || answer(out, variant_of(variant)?.to_toml()))
}
