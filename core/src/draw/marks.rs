//! What a drawing lays over the scene: where to click, the menu and the buttons.

use super::canvas::{Canvas, Pen};
use super::choosing::{Choosing, Face};
use super::regions::{Regions, Target};
use super::{Bounds, Paint, Part, Role, cells, font, pieces};
use crate::view::{CellShape, Layout};
use alloc::vec::Vec;

/// With more spots than this nearly every empty cell is one, and they are not marked.
const CROWD: usize = 36;
const TEXT: f32 = 0.34;
const BUTTON_HEIGHT: f32 = 0.9;
const PAD: f32 = 0.2;

pub(super) fn draw_spots(canvas: &mut Canvas, choosing: &Choosing) {
    let (regions, next) = (&choosing.regions, choosing.next());
    for &target in choosing.chosen.iter().chain(&choosing.hops) {
        mark(canvas, regions, target, Role::Chosen, false);
    }
    for &target in &next {
        if next.len() <= CROWD || regions.piece_of(target).is_some() {
            mark(canvas, regions, target, Role::Offer, !choosing.chosen.is_empty());
        }
    }
}

fn mark(canvas: &mut Canvas, regions: &Regions, target: Target, role: Role, is_goal: bool) {
    let (Target::Cell(cell) | Target::Piece { cell, .. }) = target;
    let (shape, area) = regions.cells[regions.empty_chain_of(cell).unwrap_or(cell)];
    let is_strong = is_goal || role == Role::Chosen;
    let (tint, width) = if is_strong { (0.3, 0.08) } else { (0.0, 0.05) };
    let is_whole = target == Target::Cell(cell) && (is_goal || !holds_one_thing(shape));
    let piece = regions.piece_of(target).filter(|_| !is_whole);
    canvas.show(Part::on(role, cell));
    // A pale halo keeps the mark apart from a piece or a cell of its own colour.
    let halo = Pen::stroke(Paint::WHITE, width + 0.04).faded(1.0, 0.85);
    for pen in [halo, Pen::fill(Paint::OFFER).edged(Paint::OFFER, width).faded(tint, 1.0)] {
        match (piece, shape) {
            (Some(piece), _) if piece.has_corners || piece.card.is_some() => {
                canvas.rect(piece.area, 0.1, pen)
            }
            (Some(piece), _) => {
                let (x, y) = piece.area.centre();
                canvas.circle(x, y, 0.47 * piece.area.width, pen);
            }
            (
                _,
                CellShape::Square | CellShape::Dot | CellShape::Crossing | CellShape::StarPoint,
            ) if regions.pieces_on(cell).is_empty() && !cells::is_strip(area) => {
                canvas.circle(area.centre().0, area.centre().1, 0.11, pen.faded(1.0, 1.0));
            }
            _ => cells::outline(canvas, shape, area, pen),
        }
    }
}

/// Whether the top piece can stand for the cell.
fn holds_one_thing(shape: CellShape) -> bool {
    !matches!(
        shape,
        CellShape::Row
            | CellShape::Chain
            | CellShape::Arm
            | CellShape::Pit
            | CellShape::Sheet
            | CellShape::Fan
    )
}

/// Equal boxes for some offers, in rows.
pub(super) struct Grid<'a> {
    faces: Vec<(usize, &'a Face)>,
    shows_pieces: bool,
    item: [f32; 2],
}

impl<'a> Grid<'a> {
    pub fn of(choosing: &'a Choosing, offers: impl Iterator<Item = usize>) -> Self {
        let faces: Vec<_> = offers
            .filter_map(|index| Some((index, choosing.offers[index].face.as_ref()?)))
            .collect();
        let kinds = || faces.iter().filter_map(|(_, face)| Some(face.piece.as_ref()?.0));
        let shows_pieces = kinds().all(|kind| kinds().filter(|&other| other == kind).count() == 1);
        let written = faces.iter().filter(|(_, face)| !shows_pieces || face.piece.is_none());
        let widest = written.map(|(_, face)| font::width_of(&face.label)).fold(0.0, f32::max);
        let height = if shows_pieces && kinds().next().is_some() { 1.3 } else { BUTTON_HEIGHT };
        Self { item: [(widest * TEXT + 0.7).max(1.3), height], faces, shows_pieces }
    }

    fn size(&self, columns: usize) -> [f32; 2] {
        let rows = self.faces.len().div_ceil(columns);
        [columns as f32 * self.item[0] + PAD, rows as f32 * self.item[1] + PAD]
    }

    fn columns_within(&self, width: f32) -> usize {
        (((width - PAD) / self.item[0]) as usize).min(self.faces.len()).max(1)
    }

    /// The height of its rows of buttons in a strip of `width`.
    pub fn height_within(&self, width: f32) -> f32 {
        self.size(self.columns_within(width))[1]
    }

    /// Draws it in the middle of `room`, at `scale` or as large as fits, and returns the boxes.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        layout: &Layout,
        room: Bounds,
        mut scale: f32,
    ) -> Vec<(Bounds, usize)> {
        let (columns, [width, height]) = loop {
            let columns = self.columns_within(room.width / scale);
            let [width, height] = self.size(columns).map(|length| length * scale);
            if (width <= room.width && height <= room.height + 0.01) || scale < 0.05 {
                break (columns, [width, height]);
            }
            scale *= 0.9;
        };
        let sheet = Bounds::around(room.centre().0, room.centre().1, width, height);
        canvas.show(Part::new(Role::Choice));
        if !self.faces.is_empty() {
            canvas.rect(sheet, 0.2 * scale, Pen::fill(Paint::PANEL));
        }
        let [across, down] = self.item;
        let draw_item = |(place, &(offer, face)): (usize, &(usize, &Face))| {
            let x = sheet.x + scale * (PAD / 2.0 + across * ((place % columns) as f32 + 0.5));
            let y = sheet.y + scale * (PAD / 2.0 + down * ((place / columns) as f32 + 0.5));
            canvas.at(x, y, scale, |canvas| self.draw_face(canvas, layout, face));
            (Bounds::around(x, y, across * scale, down * scale), offer)
        };
        self.faces.iter().enumerate().map(draw_item).collect()
    }

    fn draw_face(&self, canvas: &mut Canvas, layout: &Layout, face: &Face) {
        let area = Bounds::around(0.0, 0.0, self.item[0], self.item[1]).grown(-0.08);
        let piece = face.piece.as_ref().filter(|_| self.shows_pieces);
        canvas.show_here(Part { piece: piece.map(|piece| piece.0), ..Part::new(Role::Choice) });
        canvas.rect(area, 0.14, Pen::fill(Paint::OFFER).edged(Paint::OFFER, 0.04).faded(0.2, 1.0));
        match piece {
            Some((kind, label)) => {
                let piece = &layout.pieces[*kind];
                let size = if piece.shape == crate::view::PieceShape::Tile { 0.5 } else { 1.0 };
                canvas.at(0.0, 0.0, size, |it| pieces::draw(it, piece, label.as_deref(), false));
            }
            None => canvas.text_within(&face.label, [0.0; 2], TEXT, area.width, Paint::ON_PANEL),
        }
    }
}
