//! Plates: a seat's name, and the notes that a scene writes there.

use super::canvas::{Anchor, Canvas, Pen};
use super::{Bounds, Paint, Part, Picture, Role, cards, font, pieces};
use crate::Turn;
use crate::view::{Cell, PieceShape};
use alloc::string::String;
use alloc::vec::Vec;

const TEXT: f32 = 0.4;
/// The height of a line, and the width of a suit's sign, in sizes of the text.
const LINE: f32 = 1.25;
const SIGN: f32 = 1.05;
const BETWEEN: &str = " · ";

/// Runs of words, each with the suit whose sign follows it.
fn runs(text: &str) -> impl Iterator<Item = (&str, Option<usize>)> {
    let is_sign = |c| cards::suit_of_sign(c).is_some();
    text.split_inclusive(is_sign).map(move |run| {
        (run.trim_end_matches(is_sign), run.chars().next_back().and_then(cards::suit_of_sign))
    })
}

fn width_of(text: &str) -> f32 {
    runs(text).map(|(words, suit)| font::room_for(words) + suit.map_or(0.0, |_| SIGN)).sum()
}

/// The notes in lines of at most `width`, unless one is longer by itself.
fn wrap(notes: &[String], width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for note in notes {
        match lines.last_mut() {
            Some(line) if width_of(line) + width_of(BETWEEN) + width_of(note) <= width => {
                line.extend([BETWEEN, note]);
            }
            _ => lines.push(note.clone()),
        }
    }
    lines
}

/// A plate is as large as its words, so it belongs to the scene. That of the seat on turn is lit.
pub(super) fn draw(canvas: &mut Canvas, picture: &Picture<'_>, index: usize, cell: &Cell) {
    let view = picture.view;
    let notes: Vec<_> = picture.label_of(cell).into_iter().chain(picture.notes_on(index)).collect();
    if notes.is_empty() {
        return;
    }
    let owner = cell.seat.and_then(|seat| view.layout.seats.get(seat));
    let indent = owner.map_or(0.0, |_| SIGN);
    let mut size = TEXT;
    let (lines, width, height) = loop {
        let lines = wrap(&notes, cell.width / size - 0.6 - indent);
        let widest = lines.iter().map(|line| width_of(line)).fold(0.0, f32::max);
        let (width, height) = (widest + 0.6 + indent, lines.len() as f32 * LINE + 0.1);
        if (width * size > cell.width || height * size > cell.height) && size > 0.05 {
            size *= 0.95;
        } else {
            break (lines, width, height);
        }
    };
    let is_on_turn = cell.seat.is_some_and(|seat| view.turn == Turn::Seat(seat));
    canvas.show(Part::on(Role::Label, index));
    canvas.at(cell.x, cell.y, size, |canvas| {
        let area = Bounds::around(0.0, 0.0, width, height);
        let lit = Pen::fill(Paint::ON_TURN).edged(Paint::GOLD, 0.2);
        canvas.rect(
            area,
            0.4,
            if is_on_turn { lit } else { Pen::fill(Paint::PANEL).faded(0.8, 1.0) },
        );
        if let Some(owner) = owner {
            canvas.at(area.x + 0.7, 0.0, 1.0, |canvas| pieces::disc(canvas, owner.colour, true));
        }
        for (row, line) in lines.iter().enumerate() {
            let y = area.y + 0.05 + (row as f32 + 0.5) * LINE;
            write(canvas, picture, line, [(indent - width_of(line)) / 2.0, y]);
        }
    });
}

/// A line of size 1 from its left end, with the signs of the table's own pack.
fn write(canvas: &mut Canvas, picture: &Picture<'_>, line: &str, [mut x, y]: [f32; 2]) {
    for (words, suit) in runs(line) {
        // SVG drops the spaces at a text's ends, so they are stepped over.
        let [lead, whole] =
            [&words[..words.len() - words.trim_start().len()], words].map(font::room_for);
        let middle = x + lead + font::room_for(words.trim()) / 2.0;
        canvas.text(words.trim(), [middle, y], 1.0, Anchor::Middle, Paint::ON_PANEL);
        x += whole;
        if let Some(suit) = suit {
            let pack = picture.pack().unwrap_or(PieceShape::FrenchCard);
            cards::sign(canvas, pack, suit, [x + SIGN / 2.0, y], 0.95);
            x += SIGN;
        }
    }
}
