//! Pictures of a [`View`]. Nothing here knows a game.
//!
//! A view is resolved into a [`Drawing`], a flat list of [`Shape`]s. The SVG is printed from that
//! list, clicks are matched against it, and a native front end paints it.

mod board;
mod bounds;
mod canvas;
mod caption;
mod cards;
mod cells;
mod chessmen;
mod choosing;
mod drawing;
mod fans;
mod font;
mod glyphs;
#[cfg(feature = "serde")]
mod json;
mod lines;
mod marks;
mod palette;
mod panel;
mod pieces;
mod placing;
mod plates;
mod regions;
mod shape;
mod svg;
mod text;
#[cfg(feature = "triangles")]
mod triangles;
mod turning;
mod words;

pub use bounds::Bounds;
pub use drawing::{Drawing, Layer};
pub use palette::{Paint, Palette};
pub use shape::{Form, Part, Points, Role, Shape};
#[cfg(feature = "triangles")]
pub use triangles::{Vertex, triangles};
pub use words::{LayoutWords, ViewWords};

use crate::{Action, ActionId, English, Language, Seat, View};
use alloc::string::String;
use core::fmt;

/// How a view is to be drawn.
///
/// ```
/// # #[cfg(feature = "dominoes")] {
/// let view = parlour::Match::new("block_dominoes", 1)?.view(None)?;
/// assert!(view.picture().facing(1).svg().starts_with("<svg"));
/// assert!(view.picture().plain_text().is_ascii());
/// # }
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    view: &'a View,
    facing: Option<Seat>,
    language: &'a dyn Language,
    palette: &'a Palette,
    outlines_text: bool,
    draws_buttons: bool,
}

impl View {
    /// A picture of the view, turned towards the seat that it belongs to.
    pub fn picture(&self) -> Picture<'_> {
        Picture {
            view: self,
            facing: self.seat,
            language: &English,
            palette: &Palette::DEFAULT,
            outlines_text: false,
            draws_buttons: false,
        }
    }
}

impl<'a> Picture<'a> {
    /// Writes its words in a language other than English.
    pub fn language(self, language: &'a dyn Language) -> Self {
        Self { language, ..self }
    }

    /// Turns the table towards a seat, or with `None` to the way that diagrams are printed.
    pub fn facing(self, seat: impl Into<Option<Seat>>) -> Self {
        Self { facing: seat.into(), ..self }
    }

    /// Paints it in other colours.
    pub fn palette(self, palette: &'a Palette) -> Self {
        Self { palette, ..self }
    }

    /// Writes its text as paths of a stroke font, for a renderer that has no fonts.
    pub fn outlines(self, outlines_text: bool) -> Self {
        Self { outlines_text, ..self }
    }

    /// Gives a drawing its own buttons, under the panel, for a front end that has no widgets.
    pub fn buttons(self, draws_buttons: bool) -> Self {
        Self { draws_buttons, ..self }
    }

    /// Its shapes, on which the actions that [`Match::offers`](crate::Match::offers) gives for the
    /// same view can be clicked.
    ///
    /// # Panics
    /// If an action names a cell or a piece that the view's layout lacks.
    pub fn drawing(&self, offers: &[(ActionId, Action<usize>)]) -> Drawing {
        Drawing::new(self, offers)
    }

    /// A whole SVG document. Cells and pieces carry `data-cell`, and pieces `data-piece` too.
    pub fn svg(&self) -> String {
        self.drawing(&[]).svg()
    }

    /// Unicode text for a terminal.
    pub fn text(&self) -> String {
        text::draw(self, text::Charset::Unicode)
    }

    /// The same in ASCII, in which letters lose their accents.
    pub fn plain_text(&self) -> String {
        text::draw(self, text::Charset::Plain)
    }
}

impl fmt::Debug for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Picture");
        fields.field("view", self.view).field("facing", &self.facing).finish_non_exhaustive()
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.picture().text())
    }
}
