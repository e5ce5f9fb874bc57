//! Setting text in the stroke font, for renderers that have no fonts.

use super::glyphs::{ACCENTS, BESIDE, CARON, GLYPHS, MISSING};
use super::{Form, Shape};

/// The width of the pen, as a share of the text's size.
const WEIGHT: f32 = 0.095;
/// How much higher an accent stands over a tall letter.
const RAISED: f32 = 0.2;
const ROOM_BESIDE: f32 = 0.14;
/// How much wider than ours a renderer's own font may be.
pub(super) const SLACK: f32 = 1.08;

/// A letter without its accent, and the accent's strokes.
pub(super) fn without_accent(letter: char) -> Option<(char, &'static str)> {
    let small = letter.to_lowercase().next().filter(|small| !small.is_ascii())?;
    ACCENTS.iter().find_map(|&(accented, bare, strokes)| {
        let (_, bare) = accented.chars().zip(bare.chars()).find(|pair| pair.0 == small)?;
        Some((if small == letter { bare } else { bare.to_ascii_uppercase() }, strokes))
    })
}

/// Tells `put` each path of a character, with its offset from the pen; returns the advance.
fn set(letter: char, mut put: impl FnMut(&'static str, f32, f32)) -> f32 {
    let (bare, accent) = match without_accent(letter) {
        Some(('i', accent)) => ('ı', Some(accent)),
        Some((bare @ ('D' | 'T'), BESIDE)) => (bare, Some(CARON)),
        Some((bare, accent)) => (bare, Some(accent)),
        None => (letter, None),
    };
    let found = GLYPHS.binary_search_by_key(&bare, |glyph| glyph.0);
    let (width, strokes) = found.map_or(MISSING, |at| (GLYPHS[at].1, GLYPHS[at].2));
    let width = f32::from(width) / 100.0;
    put(strokes, width / 2.0, 0.0);
    match accent {
        Some(BESIDE) if bare == 'L' => put(BESIDE, width * 0.6, 0.0),
        Some(BESIDE) => {
            put(BESIDE, width + 0.04, -0.04);
            return width + ROOM_BESIDE;
        }
        Some(accent) => {
            let is_above = !"ąçęłøĄÇĘŁØ".contains(letter);
            let is_tall = bare.is_ascii_uppercase() || bare == 'l';
            put(accent, width / 2.0, if is_above && is_tall { -RAISED } else { 0.0 });
        }
        None => {}
    }
    width
}

/// The width of a text of size 1.
pub(super) fn width_of(text: &str) -> f32 {
    text.chars().map(|letter| set(letter, |_, _, _| {})).sum()
}

/// The same in a renderer's own font, at most.
pub(super) fn room_for(text: &str) -> f32 {
    width_of(text) * SLACK
}

/// The path of a character that has no accent.
pub(super) fn strokes_of(letter: char) -> &'static str {
    let mut path = "";
    set(letter, |strokes, _, _| path = strokes);
    path
}

/// Tells `put` the paths that write `text` in the place and the colour of `shape`.
pub(super) fn outline(text: &str, shape: &Shape, mut put: impl FnMut(Shape)) {
    let (size, (sin, cos)) = (shape.height, libm::sincosf(shape.degrees.to_radians()));
    let mut pen = -shape.width / 2.0;
    for letter in text.chars() {
        let advance = set(letter, |strokes, dx, dy| {
            let (dx, dy) = (pen + dx * size, dy * size);
            if !strokes.is_empty() {
                put(Shape {
                    form: Form::Path(strokes.into()),
                    x: shape.x + dx * cos - dy * sin,
                    y: shape.y + dx * sin + dy * cos,
                    width: size,
                    fill: None,
                    stroke: shape.fill,
                    stroke_width: WEIGHT * size,
                    stroke_opacity: shape.fill_opacity,
                    ..*shape
                });
            }
        });
        pen += advance * size;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_has_ascii_and_slovak() {
        assert!(GLYPHS.is_sorted_by_key(|glyph| glyph.0));
        for letter in (' '..='~').chain("áäčďéíĺľňóôŕšťúýžÁÄČĎÉÍĹĽŇÓÔŔŠŤÚÝŽ".chars())
        {
            set(letter, |strokes, _, _| assert_ne!(strokes, MISSING.1, "{letter}"));
        }
        set('五', |strokes, _, _| assert_eq!(strokes, MISSING.1));
    }
}
