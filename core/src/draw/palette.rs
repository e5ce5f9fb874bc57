//! The named colours of pictures.

use crate::Error;
use crate::game::text::quote;
use crate::view::Colour;
use alloc::format;

const DARK_INK: u32 = 0x26221e;
const PALE_INK: u32 = 0xfbf7ee;

/// Each [`Colour`] in order: itself, paler for a cell, and what can be read on it. Then the rest.
#[rustfmt::skip]
const PAINTS: [(&str, u32); 61] = [
    ("white", 0xfbf7ee), ("white_cell", 0xfbf7ee), ("on_white", DARK_INK),
    ("black", 0x2f2b28), ("black_cell", 0x6b645e), ("on_black", PALE_INK),
    ("red", 0xcf3430), ("red_cell", 0xf0a39d), ("on_red", PALE_INK),
    ("blue", 0x2a62c4), ("blue_cell", 0xa3c0f0), ("on_blue", PALE_INK),
    ("green", 0x24883f), ("green_cell", 0xa0d6a8), ("on_green", PALE_INK),
    ("yellow", 0xf2c318), ("yellow_cell", 0xfae68f), ("on_yellow", DARK_INK),
    ("orange", 0xee7f1b), ("orange_cell", 0xf9c590), ("on_orange", DARK_INK),
    ("violet", 0x8443b5), ("violet_cell", 0xcfaee8), ("on_violet", PALE_INK),
    ("teal", 0x128c8c), ("teal_cell", 0x97d8d6), ("on_teal", PALE_INK),
    ("pink", 0xea7fb0), ("pink_cell", 0xf7c8de), ("on_pink", DARK_INK),
    ("light", 0xf0dcb8), ("light_cell", 0xf0dcb8), ("on_light", DARK_INK),
    ("dark", 0xb07c52), ("dark_cell", 0xb07c52), ("on_dark", PALE_INK),
    ("wood", 0x5d3b24), ("wood_cell", 0x5d3b24), ("on_wood", PALE_INK),
    ("felt", 0x2e6b4c), ("felt_cell", 0x285f43), ("on_felt", PALE_INK),
    ("paper", 0xf3e7c6), ("paper_cell", 0xf3e7c6), ("on_paper", DARK_INK),
    ("ink", DARK_INK),
    ("panel", PALE_INK),
    ("on_panel", DARK_INK),
    ("faint", 0x6b645e),
    ("rule", 0xb9ae98),
    ("on_turn", 0xf7e9a8),
    ("last_move", 0xb4e019),
    ("check", 0xe5382c),
    ("pending", 0x2bb3e6),
    ("offer", 0x1596d6),
    ("gold", 0xe8b923),
    ("boxwood", 0xf6dfa4),
    ("arrow", 0xa3312b),
    ("ladder", 0x7a4a1f),
    ("snake", 0x1c5c2c),
    ("snake_spots", 0xb5d96b),
];

/// A colour by its name in a [`Palette`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint(u8);

impl Paint {
    pub(super) const INK: Self = Self::known("ink");
    pub(super) const PANEL: Self = Self::known("panel");
    pub(super) const ON_PANEL: Self = Self::known("on_panel");
    pub(super) const FAINT: Self = Self::known("faint");
    pub(super) const RULE: Self = Self::known("rule");
    pub(super) const ON_TURN: Self = Self::known("on_turn");
    pub(super) const LAST_MOVE: Self = Self::known("last_move");
    pub(super) const CHECK: Self = Self::known("check");
    pub(super) const PENDING: Self = Self::known("pending");
    pub(super) const OFFER: Self = Self::known("offer");
    pub(super) const GOLD: Self = Self::known("gold");
    pub(super) const BOXWOOD: Self = Self::known("boxwood");
    pub(super) const ARROW: Self = Self::known("arrow");
    pub(super) const LADDER: Self = Self::known("ladder");
    pub(super) const SNAKE: Self = Self::known("snake");
    pub(super) const SNAKE_SPOTS: Self = Self::known("snake_spots");
    pub(super) const WHITE: Self = Self::of(Colour::White);

    /// Every paint, in the order of [`Paint::index`].
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..PAINTS.len() as u8).map(Self)
    }

    /// Such as `red`, `red_cell` or `last_move`.
    pub fn name(self) -> &'static str {
        PAINTS[self.index()].0
    }

    /// Its place in [`Paint::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// For constants: a name that is not in the list fails the build.
    const fn known(name: &str) -> Self {
        let mut index = 0;
        while !PAINTS[index].0.eq_ignore_ascii_case(name) {
            index += 1;
        }
        Self(index as u8)
    }

    pub(super) const fn of(colour: Colour) -> Self {
        Self(3 * colour as u8)
    }

    pub(super) const fn of_cell(colour: Colour) -> Self {
        Self(3 * colour as u8 + 1)
    }

    /// What can be read on a piece or a surface of this colour.
    pub(super) fn on(colour: Colour) -> Self {
        Self(3 * colour as u8 + 2)
    }

    /// What can be read on a cell of this colour.
    pub(super) fn on_cell(colour: Colour) -> Self {
        use Colour::{Black, Dark, Felt, Light, Paper, Wood};
        let is_plain = matches!(colour, Black | Light | Dark | Wood | Felt | Paper);
        if is_plain { Self::on(colour) } else { Self::INK }
    }
}

/// The value of each named colour, as `0xRRGGBB`.
///
/// ```
/// let mut palette = parlour::draw::Palette::default();
/// palette.set("dark_cell", 0x769656)?;
/// assert!(palette.colours().any(|colour| colour == ("dark_cell", 0x769656)));
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([u32; PAINTS.len()]);

impl Palette {
    pub(super) const DEFAULT: Self = {
        let (mut values, mut index) = ([0; PAINTS.len()], 0);
        while index < values.len() {
            values[index] = PAINTS[index].1;
            index += 1;
        }
        Self(values)
    };

    /// The value of a shape's colour.
    pub fn rgb(&self, paint: Paint) -> u32 {
        self.0[paint.index()]
    }

    /// Each name with its value.
    pub fn colours(&self) -> impl Iterator<Item = (&'static str, u32)> {
        Paint::all().map(|paint| (paint.name(), self.rgb(paint)))
    }

    /// Replaces a colour.
    pub fn set(&mut self, name: &str, rgb: u32) -> Result<(), Error> {
        let Some(paint) = Paint::all().find(|paint| paint.name() == name) else {
            return Err(Error::BadArgument(format!("the palette has no colour {}", quote(name))));
        };
        if rgb > 0xff_ffff {
            return Err(Error::BadArgument(format!("a colour is 0xRRGGBB, not {rgb:#x}")));
        }
        self.0[paint.index()] = rgb;
        Ok(())
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::DEFAULT
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_of_a_view_is_the_paint_of_its_name() {
        use Colour::{Black, Dark, Felt, Light, Paper, White, Wood};
        let plain = [White, Black, Light, Dark, Wood, Felt, Paper];
        for colour in plain.into_iter().chain(Colour::SEATS.map(|seat| seat.1)) {
            let name = format!("{colour:?}").to_lowercase();
            assert_eq!(Paint::of(colour).name(), name);
            assert_eq!(Paint::of_cell(colour).name(), format!("{name}_cell"));
            assert_eq!(Paint::on(colour).name(), format!("on_{name}"));
        }
    }
}
