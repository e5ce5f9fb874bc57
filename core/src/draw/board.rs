//! The board: its table, and the marks and pieces of one position.

use super::canvas::{Anchor, Canvas, Pen};
use super::placing::{self, Spot};
use super::regions::{Lying, Regions};
use super::{Bounds, Paint, Part, Picture, Role, cards, cells, fans, lines, pieces, plates};
use crate::view::{Cell, CellShape, Layout, LineStyle, PieceShape, Placed};
use alloc::string::ToString;
use alloc::vec::Vec;

const MARGIN: f32 = 0.5;
/// A hand of cards needs all the width of a phone.
const MARGIN_OF_CARDS: f32 = 0.12;
/// How far a card that has been picked stands out of its fan, in heights.
const RAISED: f32 = 0.17;

/// The room that a board of these cells takes.
pub(super) fn bounds(cells: &[Cell]) -> Bounds {
    let has_fans = cells.iter().any(|cell| cell.shape == CellShape::Fan);
    let margin = if has_fans { MARGIN_OF_CARDS } else { MARGIN };
    Bounds::union(cells.iter().map(Bounds::of)).grown(if cells.is_empty() { 0.0 } else { margin })
}

/// All that is the same in every position, on a `surface`.
pub(super) fn draw_table(
    canvas: &mut Canvas,
    picture: &Picture<'_>,
    cells: &[Cell],
    surface: Bounds,
) {
    let layout = &picture.view.layout;
    let ink = Paint::on(layout.surface);
    canvas.shapes.reserve(2 * cells.len() + layout.lines.len());
    canvas.rect(surface, 0.0, Pen::fill(Paint::of(layout.surface)));
    canvas.show(Part::new(Role::Label));
    for label in picture.coordinates(cells) {
        canvas.text(label.text, [label.x, label.y], 0.28, Anchor::Middle, ink);
    }
    lines::draw(canvas, &layout.lines, cells, ink, is_under_cells);
    for (index, cell) in cells.iter().enumerate().filter(|(_, it)| it.shape != CellShape::End) {
        canvas.show(Part::on(Role::Cell, index));
        cells::draw(canvas, picture, cell, surface.centre().1);
    }
    lines::draw(canvas, &layout.lines, cells, ink, |style| !is_under_cells(style));
}

fn is_under_cells(style: LineStyle) -> bool {
    matches!(style, LineStyle::Plain | LineStyle::Arc)
}

/// Draws what is on the table, and returns where everything lies.
pub(super) fn draw_scene(canvas: &mut Canvas, picture: &Picture<'_>, cells: &[Cell]) -> Regions {
    let view = picture.view;
    let (ink, drawn) = (Paint::on(view.layout.surface), &view.scene.lines);
    let arms = cells.iter().filter(|cell| cell.shape == CellShape::Arm);
    let hub = Bounds::union(arms.map(Bounds::of)).centre();
    let mut by_cell = view.scene.pieces.clone();
    by_cell.sort_by_key(|placed| placed.cell);
    let heaps = by_cell.chunk_by(|a, b| a.cell == b.cell);
    let heaps: Vec<_> = heaps.map(|heap| Heap::on(cells, heap, &view.layout, hub)).collect();

    let mut regions = Regions::of(cells);
    for tie in drawn.iter().filter(|line| !line.style.is_drawn()) {
        let tiles = heaps.iter().find(|heap| heap.cell == tie.target).map(|heap| &heap.spots[..]);
        let is_head = tie.style == LineStyle::Head;
        let tip = placing::tip(&cells[tie.target], tiles.unwrap_or_default(), is_head, hub);
        regions.tie(tie.origin, tie.target, tip);
    }
    for (index, _) in cells.iter().enumerate().filter(|(_, cell)| cell.shape == CellShape::End) {
        canvas.show(Part::on(Role::Cell, index));
        cells::outline(canvas, CellShape::End, regions.area(index), Pen::NONE);
    }

    cells::draw_marks(canvas, picture, cells);
    lines::draw(canvas, drawn, cells, ink, |style| style != LineStyle::Frame);
    for (index, cell) in cells.iter().enumerate().filter(|(_, it)| it.shape == CellShape::Plate) {
        plates::draw(canvas, picture, index, cell);
    }
    canvas.shapes.reserve(3 * by_cell.len());
    for heap in &heaps {
        heap.draw(canvas, picture, &cells[heap.cell], &mut regions);
    }
    lines::draw(canvas, drawn, cells, ink, |style| style == LineStyle::Frame);
    regions
}

/// The pieces on one cell.
struct Heap<'a> {
    cell: usize,
    pieces: &'a [Placed],
    spots: Vec<Spot>,
    overlaps: bool,
}

impl<'a> Heap<'a> {
    fn on(cells: &[Cell], pieces: &'a [Placed], layout: &Layout, hub: (f32, f32)) -> Self {
        let kinds: Vec<_> = pieces.iter().map(|placed| &layout.pieces[placed.piece]).collect();
        let cell = pieces[0].cell;
        let (spots, overlaps) = placing::spots(&cells[cell], &kinds, hub);
        Self { cell, pieces, spots, overlaps }
    }

    fn draw(&self, canvas: &mut Canvas, picture: &Picture<'_>, cell: &Cell, regions: &mut Regions) {
        let layout = &picture.view.layout;
        for (index, (placed, spot)) in self.pieces.iter().zip(&self.spots).enumerate() {
            let (piece, kind) = (&layout.pieces[placed.piece], Some(placed.piece));
            if piece.shape.is_card() {
                regions.pieces.push(self.draw_card(canvas, picture, cell, index));
                continue;
            }
            canvas.at(spot.x, spot.y, spot.size, |canvas| {
                canvas.show_here(Part {
                    piece: kind,
                    id: placed.id,
                    ..Part::on(Role::Piece, self.cell)
                });
                canvas.turn(match (piece.shape, piece.seat.and_then(|it| layout.seats.get(it))) {
                    (PieceShape::Tile | PieceShape::Bar, _) => spot.degrees,
                    (PieceShape::Wedge, Some(owner)) => {
                        picture.degrees() + 360 - owner.turn_by % 360
                    }
                    _ => 0,
                });
                pieces::draw(canvas, piece, picture.mark_of(piece).as_deref(), placed.flipped);
            });
            let is_tile = piece.shape == PieceShape::Tile;
            let area = if is_tile { spot.of_tile() } else { spot.square() };
            regions.pieces.push(Lying {
                cell: self.cell,
                kind: placed.piece,
                area,
                has_corners: is_tile || matches!(piece.shape, PieceShape::Face | PieceShape::Cube),
                card: None,
            });
        }

        canvas.show(Part::on(Role::Label, self.cell));
        let (count, top) = (self.pieces.len(), self.spots[self.spots.len() - 1]);
        // A seat's cards need no label, since its plate is beside them.
        let is_named =
            matches!(cell.shape, CellShape::Fan | CellShape::Pile) && cell.seat.is_none();
        if let Some(label) = picture.label_of(cell).filter(|_| is_named) {
            let place = [cell.x, top.of_card().bottom() + 0.28];
            canvas.text_within(&label, place, 0.32, cell.width + 0.2, Paint::on(layout.surface));
        }
        if cell.shape == CellShape::Pit {
            let place = [cell.x, Bounds::of(cell).bottom() - 0.3];
            canvas.text(
                &count.to_string(),
                place,
                0.3,
                Anchor::Middle,
                Paint::on_cell(cell.colour),
            );
        } else if self.hides_its_number(layout, cell) {
            let (card, radius) = (top.of_card(), (0.14 * top.size).max(0.22));
            let (x, y) = (card.right() - 0.7 * radius, card.y + 0.7 * radius);
            canvas.circle(x, y, radius, Pen::fill(Paint::INK).edged(Paint::WHITE, 0.03));
            canvas.text_within(
                &count.to_string(),
                [x, y],
                1.25 * radius,
                1.6 * radius,
                Paint::WHITE,
            );
        } else if let Some(label) = picture.label_of(cell).filter(|_| self.is_a_token(layout, cell))
        {
            let ink = Paint::on(layout.pieces[self.pieces[0].piece].colour);
            canvas.text_within(&label, [top.x, top.y], 0.3, 0.55 * top.size, ink);
        } else if self.overlaps {
            let ink = Paint::on(layout.pieces[self.pieces[count - 1].piece].colour);
            canvas.text(&count.to_string(), [top.x, top.y], top.size * 0.42, Anchor::Middle, ink);
        }
    }

    /// Whether it is a blank disc that would hide the number in the middle of its field.
    fn is_a_token(&self, layout: &Layout, cell: &Cell) -> bool {
        let ([placed], CellShape::Circle) = (self.pieces, cell.shape) else { return false };
        let piece = &layout.pieces[placed.piece];
        piece.shape == PieceShape::Disc && piece.seat.is_none() && piece.label.is_none()
    }

    /// Whether the cards cannot be counted at a glance.
    fn hides_its_number(&self, layout: &Layout, cell: &Cell) -> bool {
        let is_back = |placed: &Placed| layout.pieces[placed.piece].label.is_none();
        match cell.shape {
            CellShape::Pile => self.pieces.len() > 1,
            CellShape::Fan => self.pieces.len() > 3 && self.pieces.iter().all(is_back),
            _ => false,
        }
    }

    /// Its first shape is unpainted, and is the part of it that can be seen.
    fn draw_card(
        &self,
        canvas: &mut Canvas,
        picture: &Picture<'_>,
        cell: &Cell,
        index: usize,
    ) -> Lying {
        let (Placed { piece: kind, id, .. }, mut spot) = (self.pieces[index], self.spots[index]);
        let later = &self.spots[index + 1..];
        let mut area = fans::visible(&spot, later);
        let in_full_view = area.width * area.height > 0.8 * spot.size * spot.size / cards::TALL;
        if picture.view.pending.iter().any(|action| action.piece == Some(kind)) {
            spot.y -= RAISED * spot.size;
            area.y -= RAISED * spot.size;
        }
        let part = Part { piece: Some(kind), id, ..Part::on(Role::Piece, self.cell) };
        canvas.show(Part { x: spot.x, y: spot.y, size: spot.size, ..part });
        canvas.rect(area, 0.06 * spot.size, Pen::NONE);
        canvas.at(spot.x, spot.y, spot.size, |canvas| {
            if cell.shape == CellShape::Pile && !later.is_empty() {
                cards::blank(canvas);
            } else {
                cards::draw(canvas, &picture.view.layout.pieces[kind], in_full_view);
            }
        });
        Lying { cell: self.cell, kind, area, has_corners: false, card: Some(spot.of_card()) }
    }
}
