//! Pictures in a style, and a drawing's cells by name.

use super::{Answer, answer};
use crate::drawing::{DrawingHandle, look};
use crate::handle::{Handle, ask, viewer_of};
use crate::memory::{put, text};
use crate::status::{Failure, Fault, Status};
use crate::styles::StyleHandle;
use crate::views::turned;
use alloc::format;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::{Error, quote};

/// Unlike a drawing's, it has no marks for clicking.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_js_style_svg(
    game: Option<&Handle>,
    seat: i32,
    facing: i32,
    style: Option<&StyleHandle>,
    out: Answer<'_>,
    error: Option<&mut Failure>,
) -> Status {
    ask(game, error, |game| {
        let view = game.view(viewer_of(seat)?)?;
        answer(out, style.ok_or(Fault::Null("style"))?.apply(turned(game, &view, facing)?).svg())
    })
}

/// The index of the cell with this name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_js_drawing_cell(
    drawing: Option<&DrawingHandle>,
    name: *const c_char,
    out: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the package passes valid pointers.
    let name = unsafe { text(name, "name") };
    look(drawing, error, |drawing| {
        let name = name?;
        let index = drawing.layout().cells.iter().position(|cell| cell.name == name);
        let unknown = || Error::BadArgument(format!("there is no cell {}", quote(&name)));
        put(out, || Ok(index.ok_or_else(unknown)?))
    })
}
