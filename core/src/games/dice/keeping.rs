//! Keeping some dice of a throw: the text, the clicks and the two trays.

use super::choices::Choices;
use super::form::Form;
use super::handful::Handful;
use super::moves::DiceMove;
use super::notation::items_after;
use super::view::{GAP, Sheet, TRAY_HEIGHT, paper};
use crate::Effect;
use crate::view::CellShape;

/// The steps that keep one die each.
pub const KEEP_A_DIE: Choices = {
    const fn keep(face: u8) -> DiceMove {
        DiceMove::Keep(Handful::of(face, 1))
    }
    Choices::All(&[keep(1), keep(2), keep(3), keep(4), keep(5), keep(6)])
};

/// The trays are the first cells of a sheet, and the dice its first pieces.
const TRAYS: [(&str, &str); 2] = [("dice", "On the table"), ("kept", "Kept")];

/// The dice of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    /// Those that the seat chooses from; none while a throw is due.
    pub dice: Handful,
    /// Those that it has set aside.
    pub kept: Handful,
}

impl Hand {
    pub fn fields(&mut self, form: &mut Form<'_>) {
        form.dice("dice", &mut self.dice);
        form.dice("kept", &mut self.kept);
    }

    /// Draws the two trays, one under the other. They come before all else on the sheet.
    #[inline(never)]
    pub fn draw(&self, sheet: &mut Sheet<'_>, left: f32, width: f32) {
        let faces = sheet.faces();
        for (row, ((name, label), dice)) in (0_u8..).zip(TRAYS.iter().zip([self.dice, self.kept])) {
            let corner = [left, f32::from(row) * (TRAY_HEIGHT + GAP)];
            let tray = || paper(name, CellShape::Row, corner, [width, TRAY_HEIGHT]);
            let tray = sheet.cell(|| tray().labelled(*label));
            dice.faces().for_each(|face| sheet.put(tray, faces + usize::from(face), true));
        }
    }
}

/// A die that is kept goes from the first tray to the second.
#[inline(never)]
pub fn effect_of(step: DiceMove) -> Option<Effect<usize>> {
    let DiceMove::Keep(die) = step else { return None };
    Some(Effect::moved(die.sum().into(), 0, 1))
}

/// Reads `keep:6-6-5`, `keep 566` or `keep:none`, or their steps: `keep:6 keep:5 roll`, `roll`.
#[inline(never)]
pub fn read(text: &str) -> Option<DiceMove> {
    let is = |text: &str, word| text.eq_ignore_ascii_case(word);
    if is(text, "roll") {
        return Some(DiceMove::Keep(Handful::NONE));
    }
    let mut items = items_after("keep", text)?.peekable();
    items.peek()?;
    let digits = items.filter(|item| !is(item, "none") && !is(item, "roll")).flat_map(str::bytes);
    Handful::new(digits.map(|digit| digit.wrapping_sub(b'0'))).map(DiceMove::Keep)
}
