//! How a drawing is made: its colours, its language and its flags.

use crate::memory::{put, text};
use crate::once::OnceLock;
use crate::status::{Failure, Fault, Status, report};
use alloc::boxed::Box;
use alloc::ffi::CString;
use alloc::format;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::ptr::null;
use parlour::draw::{Paint, Palette};
use parlour::{English, Error, Language, Picture};

/// A flag of a style: text is written as paths, for a renderer that has no fonts.
pub const PARLOUR_DRAW_OUTLINES: u32 = 1;
/// A flag of a style: the drawing has its own buttons, under the panel.
pub const PARLOUR_DRAW_BUTTONS: u32 = 2;

/// The colours, the language and the flags of drawings.
pub struct StyleHandle {
    palette: Palette,
    language: Box<dyn Language + Send + Sync>,
    flags: u32,
}

impl StyleHandle {
    pub(crate) fn apply<'a>(&'a self, picture: Picture<'a>) -> Picture<'a> {
        let picture = picture.palette(&self.palette).language(&*self.language);
        let has = |flag| self.flags & flag != 0;
        picture.outlines(has(PARLOUR_DRAW_OUTLINES)).buttons(has(PARLOUR_DRAW_BUTTONS))
    }
}

/// A style in English and the usual colours, with a sum of `PARLOUR_DRAW_` flags.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_style_new(
    flags: u32,
    out: Option<&mut MaybeUninit<Box<StyleHandle>>>,
    error: Option<&mut Failure>,
) -> Status {
    report(error, || {
        if flags & !(PARLOUR_DRAW_OUTLINES | PARLOUR_DRAW_BUTTONS) != 0 {
            return Err(Error::BadArgument(format!("{flags} is no sum of a style's flags")).into());
        }
        let (palette, language) = (Palette::default(), Box::new(English));
        put(out, || Ok(Box::new(StyleHandle { palette, language, flags })))
    })
}

/// Frees a style. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_style_free(style: Option<Box<StyleHandle>>) {
    drop(style);
}

/// Writes the words of drawings in `language`, which may then be freed.
#[cfg(feature = "std")]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_style_set_language(
    style: Option<&mut StyleHandle>,
    language: Option<&crate::languages::LanguageHandle>,
    error: Option<&mut Failure>,
) -> Status {
    report(error, || {
        let language = crate::languages::messages(language)?.clone();
        style.ok_or(Fault::Null("style"))?.language = Box::new(language);
        Ok(())
    })
}

/// The name of the palette's colour at `index`, such as "red" or "last_move"; NULL past the last.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_colour_name(index: usize) -> *const c_char {
    static NAMES: OnceLock<Vec<CString>> = OnceLock::new();
    let names = || Paint::all().flat_map(|paint| CString::new(paint.name())).collect();
    NAMES.get_or_init(names).get(index).map_or(null(), |name| name.as_ptr())
}

/// The palette's colour at `index`, as 0xRRGGBB. `style` may be NULL, for the usual one.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_style_colour(
    style: Option<&StyleHandle>,
    index: usize,
    out: Option<&mut MaybeUninit<u32>>,
    error: Option<&mut Failure>,
) -> Status {
    report(error, || {
        let unknown = || Error::BadArgument(format!("the palette has no colour {index}"));
        let (paint, usual) = (Paint::all().nth(index).ok_or_else(unknown)?, Palette::default());
        put(out, || Ok(style.map_or(&usual, |style| &style.palette).rgb(paint)))
    })
}

/// Replaces the colour of this name by 0xRRGGBB.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_style_set_colour(
    style: Option<&mut StyleHandle>,
    name: *const c_char,
    rgb: u32,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let name = unsafe { text(name, "name") };
    report(error, || Ok(style.ok_or(Fault::Null("style"))?.palette.set(&name?, rgb)?))
}
