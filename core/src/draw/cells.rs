//! Cells, with what is printed on them and their marks.

use super::canvas::{Anchor, Canvas, Pen};
use super::{Bounds, Paint, Part, Picture, Role};
use crate::view::{Cell, CellShape, Colour};

/// `middle` is the height of the board's middle, away from which a pit has its label.
pub(super) fn draw(canvas: &mut Canvas, picture: &Picture<'_>, cell: &Cell, middle: f32) {
    let (area, fill) = (Bounds::of(cell), Pen::fill(Paint::of_cell(cell.colour)));
    let (ink, on_surface) = (Paint::on_cell(cell.colour), Paint::on(picture.view.layout.surface));
    let mut paint = |pen| outline(canvas, cell.shape, area, pen);
    match cell.shape {
        CellShape::Square if cell.colour == Colour::Felt => paint(fill.edged(Paint::INK, 0.04)),
        CellShape::Square => paint(fill.edged(Paint::INK, 0.015).faded(1.0, 0.15)),
        CellShape::Circle | CellShape::Hexagon => paint(fill.edged(Paint::INK, 0.035)),
        CellShape::Pit => {
            paint(fill.edged(Paint::INK, 0.04));
            let shadow = Pen::stroke(Paint::INK, 0.12).faded(1.0, 0.2);
            outline(canvas, cell.shape, area.grown(-0.08), shadow);
        }
        CellShape::Edge => paint(Pen::fill(on_surface).faded(0.08, 1.0)),
        CellShape::Dot | CellShape::StarPoint | CellShape::Crossing => {
            paint(Pen::NONE);
            let (x, y) = (cell.x, cell.y);
            match (cell.shape, cell.colour) {
                (CellShape::Crossing, Colour::Light) => {}
                (CellShape::StarPoint, Colour::Light) => {
                    canvas.circle(x, y, 0.1, Pen::fill(on_surface));
                }
                (_, Colour::Light) => canvas.circle(x, y, 0.125, Pen::fill(on_surface)),
                (_, colour) => {
                    canvas.circle(x, y, 0.2, Pen::fill(Paint::of(colour)).edged(on_surface, 0.03));
                }
            }
        }
        CellShape::Fan | CellShape::Pile | CellShape::Plate => paint(Pen::NONE),
        _ => paint(fill),
    }

    if let Some(badge) = &picture.badge_of(cell) {
        canvas.text_within(badge, [cell.x, cell.y + 0.1], 0.3, cell.width * 0.9, ink);
    }
    let Some(label) = &picture.label_of(cell) else { return };
    let (above, below) = ([cell.x, area.y - 0.25], [cell.x, area.bottom() + 0.25]);
    let (place, size, anchor, ink) = match cell.shape {
        CellShape::Square if is_strip(area) => ([area.x + 0.12, cell.y], 0.3, Anchor::Start, ink),
        CellShape::Square => ([area.x + 0.03, area.y + 0.12], 0.2, Anchor::Start, ink),
        CellShape::Circle | CellShape::Hexagon => {
            let (y, size) = if cell.badge.is_some() { (cell.y - 0.22, 0.2) } else { (cell.y, 0.3) };
            return canvas.text_within(label, [cell.x, y], size, cell.width * 0.8, ink);
        }
        CellShape::Dot | CellShape::Crossing | CellShape::StarPoint => {
            ([cell.x + 0.12, cell.y + 0.26], 0.22, Anchor::Start, on_surface)
        }
        CellShape::PointDown => (above, 0.28, Anchor::Middle, on_surface),
        CellShape::Pit if cell.y < middle => (above, 0.28, Anchor::Middle, on_surface),
        CellShape::PointUp | CellShape::Pit => (below, 0.28, Anchor::Middle, on_surface),
        CellShape::Column | CellShape::Edge | CellShape::End => return,
        // Their words come and go with the scene.
        CellShape::Fan | CellShape::Pile | CellShape::Plate => return,
        CellShape::Row | CellShape::Chain | CellShape::Arm | CellShape::Sheet => {
            ([area.x + 0.12, area.y + 0.2], 0.22, Anchor::Start, ink)
        }
    };
    canvas.text(label, place, size, anchor, ink);
}

/// Whether a square is so long that its label is written along it, as on a score sheet.
pub(super) fn is_strip(area: Bounds) -> bool {
    area.width > 3.0 * area.height
}

/// Marks the cells of the unfinished move, of kings in check and of the last move, one mark each.
pub(super) fn draw_marks(canvas: &mut Canvas, picture: &Picture<'_>, cells: &[Cell]) {
    let view = picture.view;
    let pending = view.pending.iter().flat_map(|action| [action.origin, action.target]).flatten();
    let marks = (pending.map(|cell| (cell, Role::Pending, Paint::PENDING)))
        .chain(view.scene.check.iter().map(|&cell| (cell, Role::Check, Paint::CHECK)))
        .chain(view.last_move.iter().map(|&cell| (cell, Role::LastMove, Paint::LAST_MOVE)));
    let mut is_marked = alloc::vec![false; cells.len()];
    for (index, role, paint) in marks {
        let cell = &cells[index];
        // A field's own colour may be a rule, so only a plain square or a point is tinted.
        let (opacity, edge) = match cell.shape {
            CellShape::End | CellShape::Fan | CellShape::Pile => continue,
            CellShape::Square | CellShape::Crossing | CellShape::StarPoint => (0.5, 0.0),
            CellShape::Dot | CellShape::Edge => (0.5, 0.14),
            CellShape::PointUp | CellShape::PointDown => (0.3, 0.04),
            CellShape::Circle | CellShape::Hexagon | CellShape::Pit => (0.0, 0.1),
            _ => (0.0, 0.04),
        };
        if !core::mem::replace(&mut is_marked[index], true) {
            canvas.show(Part::on(role, index));
            let pen = Pen::fill(paint).edged(paint, edge).faded(opacity, 1.0);
            outline(canvas, cell.shape, Bounds::of(cell), pen);
        }
    }
}

pub(super) fn outline(canvas: &mut Canvas, shape: CellShape, area: Bounds, pen: Pen) {
    let ((x, y), breadth) = (area.centre(), area.width.min(area.height));
    let triangle = |base, tip| [[area.x, base], [x, tip], [area.right(), base]];
    match shape {
        CellShape::Square | CellShape::Column | CellShape::Crossing | CellShape::StarPoint => {
            canvas.rect(area, 0.0, pen);
        }
        CellShape::Circle | CellShape::Dot => canvas.circle(x, y, breadth / 2.0 - 0.06, pen),
        CellShape::Pit => canvas.rect(area.grown(-0.06), breadth / 2.0 - 0.06, pen),
        CellShape::Edge => canvas.rect(area, breadth / 2.0, pen),
        CellShape::PointUp => canvas.polygon(&triangle(area.bottom(), area.y), pen),
        CellShape::PointDown => canvas.polygon(&triangle(area.y, area.bottom()), pen),
        CellShape::Hexagon => {
            let corners = [[0., -2.], [2., -1.], [2., 1.], [0., 2.], [-2., 1.], [-2., -1.]];
            let corners =
                corners.map(|[a, b]| if area.width > area.height { [b, a] } else { [a, b] });
            let place = |[a, b]: [f32; 2]| [x + a * area.width / 4.0, y + b * area.height / 4.0];
            canvas.polygon(&corners.map(place), pen);
        }
        CellShape::Row
        | CellShape::Chain
        | CellShape::Arm
        | CellShape::Sheet
        | CellShape::End
        | CellShape::Fan
        | CellShape::Pile
        | CellShape::Plate => {
            canvas.rect(area, 0.12, pen);
        }
    }
}
