//! The panel under the board: the turn, the dice and the score sheet.

use super::canvas::{Anchor, Canvas, Pen};
use super::{Bounds, Paint, Part, Picture, Role, caption, font, pieces};
use crate::{Topic, View};
use alloc::string::String;
use alloc::vec::Vec;

const PAD: f32 = 0.35;
const TEXT: f32 = 0.32;
const SMALL: f32 = 0.27;
const ROW: f32 = 0.58;
const DIE: f32 = 0.9;
/// The room that is kept for the words on the turn.
const STATUS: f32 = 4.6;
/// The room of a seat's disc.
const DISC: f32 = 0.6;

fn width_of(text: &str, size: f32) -> f32 {
    font::width_of(text) * size * font::SLACK
}

fn column_width(heading: &str) -> f32 {
    width_of(heading, SMALL).max(0.8) + 0.4
}

fn names_width(names: &[String]) -> f32 {
    names.iter().map(|name| width_of(name, TEXT)).fold(0.0, f32::max) + DISC + 0.4
}

fn dice_width(view: &View) -> f32 {
    view.layout.dice as f32 * (DIE + 0.1)
}

/// The width that the panel needs. It is the same in every position, so that the table stays put.
pub(super) fn least_width(&Picture { view, language, .. }: &Picture<'_>) -> f32 {
    let layout = &view.layout;
    let mut headings: Vec<&str> = Vec::new();
    for counter in layout.counters.iter().filter(|it| it.drawn && it.seat.is_some()) {
        if !headings.contains(&&*counter.name) {
            headings.push(&counter.name);
        }
    }
    let columns = headings.iter().map(|name| column_width(&language.name(Topic::Counter, name)));
    let places = if layout.seats.len() > 2 { 1.4 } else { 0.0 };
    let sheet = names_width(&layout.seat_names(language)) + columns.sum::<f32>() + places;
    sheet.max(DISC + STATUS + dice_width(view)) + 2.0 * PAD
}

/// Draws the panel from the corner 0, 0, and returns its height.
pub(super) fn draw(canvas: &mut Canvas, picture: &Picture<'_>, status: &str, width: f32) -> f32 {
    let (view, notes, sheet) = (picture.view, caption::notes(picture), caption::sheet(picture));
    let top = if view.layout.dice > 0 { 1.4 } else { 0.9 };
    let rows =
        if sheet.is_empty() { 0.0 } else { (view.layout.seats.len() + 1) as f32 * ROW + 0.1 };
    let height = top + rows + 0.5 * notes.len() as f32;
    canvas.show(Part::new(Role::Panel));
    canvas.rect(Bounds { x: 0.0, y: 0.0, width, height }, 0.0, Pen::fill(Paint::PANEL));

    let write = |canvas: &mut Canvas, text: &str, [x, y]: [f32; 2], right: f32, size: f32, ink| {
        let size = size.min((right - x) / width_of(text, 1.0));
        canvas.text(text, [x, y], size, Anchor::Start, ink);
    };
    let dice_left = width - PAD - dice_width(view);
    let indent = view.acting_seat.map_or(0.0, |seat| {
        draw_seat(canvas, view, seat, top / 2.0);
        DISC
    });
    write(canvas, status, [PAD + indent, top / 2.0], dice_left, TEXT, Paint::ON_PANEL);
    for (index, &die) in view.scene.dice.iter().enumerate() {
        canvas.at(dice_left + (index as f32 + 0.5) * (DIE + 0.1), top / 2.0, DIE, |canvas| {
            canvas.show_here(Part { die: Some(index), ..Part::new(Role::Die) });
            canvas.fade(if die.used { 0.35 } else { 1.0 });
            pieces::die(canvas, die.face, view.layout.die_colour(die));
        });
    }
    if !sheet.is_empty() {
        canvas.at(0.0, top, 1.0, |canvas| draw_sheet(canvas, picture, &sheet, width));
    }
    for (index, note) in notes.iter().enumerate() {
        let y = top + rows + 0.2 + 0.5 * index as f32;
        write(canvas, note, [PAD, y], width - PAD, SMALL, Paint::FAINT);
    }
    height
}

fn draw_sheet(
    canvas: &mut Canvas,
    picture: &Picture<'_>,
    sheet: &[(String, Vec<String>)],
    width: f32,
) {
    let (view, names) = (picture.view, picture.view.layout.seat_names(picture.language));
    let row = |seat: usize| (seat as f32 + 1.5) * ROW;
    for (seat, name) in names.iter().enumerate() {
        let band = Bounds::around(width / 2.0, row(seat), width - 2.0 * PAD + 0.2, ROW);
        if view.acting_seat == Some(seat) {
            canvas.rect(band, 0.0, Pen::fill(Paint::ON_TURN));
        }
        canvas.line(&[[band.x, band.y], [band.right(), band.y]], Pen::stroke(Paint::RULE, 0.015));
        draw_seat(canvas, view, seat, row(seat));
        canvas.text(name, [PAD + DISC, row(seat)], TEXT, Anchor::Start, Paint::ON_PANEL);
    }
    let mut left = PAD + names_width(&names);
    for (heading, values) in sheet {
        let x = left + column_width(heading) / 2.0;
        canvas.text(heading, [x, ROW / 2.0], SMALL, Anchor::Middle, Paint::FAINT);
        for (seat, value) in values.iter().enumerate() {
            canvas.text(value, [x, row(seat)], TEXT, Anchor::Middle, Paint::ON_PANEL);
        }
        left += column_width(heading);
    }
}

fn draw_seat(canvas: &mut Canvas, view: &View, seat: usize, y: f32) {
    let colour = view.layout.seats[seat].colour;
    canvas.at(PAD + 0.22, y, 0.5, |canvas| pieces::disc(canvas, colour, true));
}
