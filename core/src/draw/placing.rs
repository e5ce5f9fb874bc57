//! Where the pieces on a cell lie.

use super::{Bounds, cards, fans};
use crate::view::{Cell, CellShape, Piece, PieceShape};
use alloc::vec::Vec;

/// The centre, size and turn of one piece.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub degrees: u16,
}

impl Spot {
    pub fn square(&self) -> Bounds {
        Bounds::around(self.x, self.y, self.size, self.size)
    }

    pub fn of_card(&self) -> Bounds {
        Bounds::around(self.x, self.y, self.size / cards::TALL, self.size)
    }

    pub fn of_tile(&self) -> Bounds {
        let [width, height] = if self.degrees % 180 == 90 { [1.0, 2.0] } else { [2.0, 1.0] };
        Bounds::around(self.x, self.y, width * self.size, height * self.size)
    }
}

/// A spot for each piece, and whether they overlap so that their number should be written.
/// Arms run away from `hub`.
pub(super) fn spots(cell: &Cell, pieces: &[&Piece], hub: (f32, f32)) -> (Vec<Spot>, bool) {
    let count = pieces.len();
    let is_tile = pieces.iter().any(|piece| piece.shape == PieceShape::Tile);
    let spot = |x, y, size| Spot { x, y, size, degrees: if is_tile { 90 } else { 0 } };
    // The gap between pieces of `size` in a row of `length`, and where the first lies when centred.
    let spread = |length: f32, size: f32| {
        let step = ((length - size) / (count.max(2) - 1) as f32).min(size);
        (step, -step * (count.max(1) - 1) as f32 / 2.0, count > 1 && step < size * 0.95)
    };
    let places = (0..count).map(|index| index as f32);
    match cell.shape {
        CellShape::Square
        | CellShape::Circle
        | CellShape::Dot
        | CellShape::Hexagon
        | CellShape::Crossing
        | CellShape::StarPoint
        | CellShape::End => (cluster(cell, count), false),
        CellShape::Pit => (scatter(cell, count), false),
        CellShape::Edge => {
            let degrees = if cell.height > cell.width { 90 } else { 0 };
            let along = Spot { degrees, ..spot(cell.x, cell.y, cell.width.max(cell.height)) };
            (places.map(|_| along).collect(), false)
        }
        CellShape::Sheet | CellShape::Plate => {
            (places.map(|_| spot(cell.x, cell.y, cell.width.min(cell.height))).collect(), false)
        }
        CellShape::Chain => (chain(cell, pieces), false),
        CellShape::Arm => (arm(cell, pieces, hub), false),
        CellShape::PointUp | CellShape::PointDown | CellShape::Column => {
            let size = cell.width.min(cell.height);
            let (step, centred, overlap) = spread(cell.height, size * 0.9);
            let from_base = (cell.height - size * 0.9) / 2.0;
            let (first, step) = match cell.shape {
                CellShape::PointUp => (from_base, -step),
                CellShape::PointDown => (-from_base, step),
                _ => (centred, step),
            };
            (places.map(|i| spot(cell.x, cell.y + first + i * step, size)).collect(), overlap)
        }
        CellShape::Fan => (fans::fan(cell, pieces), false),
        CellShape::Pile => (fans::pile(cell, count), false),
        CellShape::Row => {
            let tallest = if is_tile { (cell.height - 0.5) / 2.0 } else { cell.height.min(1.0) };
            let size = tallest.min((cell.width - 0.2) / (count as f32 * 1.1));
            let (step, first, _) = spread(cell.width - 0.2, size * 1.1);
            let y = cell.y + if is_tile { 0.15 } else { 0.0 };
            (places.map(|i| spot(cell.x + first + i * step, y, size)).collect(), false)
        }
    }
}

/// In rows, as nearly square as they can be.
fn cluster(cell: &Cell, count: usize) -> Vec<Spot> {
    let columns = (1..).find(|columns| columns * columns >= count).unwrap_or(1);
    let rows = count.div_ceil(columns);
    let inside = if cell.shape == CellShape::Circle && count > 1 { 0.8 } else { 1.0 };
    let step = (cell.width.min(cell.height) * inside / columns as f32).min(1.0);
    let offset = |place: usize, of: usize| (place as f32 - (of - 1) as f32 / 2.0) * step;
    let spot = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let in_row = columns.min(count - row * columns);
        let size = if count > 1 { (step * 1.25).min(1.0) } else { step };
        Spot { x: cell.x + offset(column, in_row), y: cell.y + offset(row, rows), size, degrees: 0 }
    };
    (0..count).map(spot).collect()
}

/// Like the seeds of a sunflower, so that one more moves none of the others until the pit is full.
/// Its foot is left free for their number.
fn scatter(cell: &Cell, count: usize) -> Vec<Spot> {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let (across, down) = (cell.width / 2.0 - 0.3, cell.height / 2.0 - 0.42);
    let full = count.max((20.0 * across * down / cell.width.min(cell.height)) as usize + 6) as f32;
    let size = (1.9 * libm::sqrtf((across * down).max(0.0) / full)).clamp(0.14, 0.34);
    let spot = |index: usize| {
        let reach = libm::sqrtf((index as f32 + 0.4) / full);
        let (sin, cos) = libm::sincosf(index as f32 * GOLDEN_ANGLE);
        let (x, y) = (cell.x + reach * across * cos, cell.y - 0.12 + reach * down * sin);
        Spot { x, y, size, degrees: 0 }
    };
    (0..count).map(spot).collect()
}

/// The square at which a chain or an arm goes on, before its first tile or after its last. An
/// empty chain has none.
pub(super) fn tip(cell: &Cell, tiles: &[Spot], is_head: bool, hub: (f32, f32)) -> Option<Bounds> {
    let is_arm = cell.shape == CellShape::Arm;
    let (last, inner) = match (tiles, is_head) {
        ([], _) if !is_arm => return None,
        ([], _) => {
            let room = Bounds::of(cell).grown(-0.45);
            let (x, y) =
                (hub.0.max(room.x).min(room.right()), hub.1.max(room.y).min(room.bottom()));
            return Some(Bounds::around(x, y, 0.85, 0.85));
        }
        ([only], _) if is_arm => (only, hub),
        ([only], _) => (only, (only.x + if is_head { 1.0 } else { -1.0 }, only.y)),
        ([last, next, ..], true) | ([.., next, last], false) => (last, (next.x, next.y)),
    };
    // A tile leads on along its length, unless it is a double that lies across the line.
    let (dx, dy, area) = (last.x - inner.0, last.y - inner.1, last.of_tile());
    let (along, aside) = if area.width > area.height { (dx, dy) } else { (dy, dx) };
    let is_across = along.abs() < 0.1 * aside.abs();
    let (x, y) = match (area.width > area.height) != is_across {
        true => (last.x + dx.signum() * (area.width / 2.0 + last.size / 4.0), last.y),
        false => (last.x, last.y + dy.signum() * (area.height / 2.0 + last.size / 4.0)),
    };
    Some(Bounds::around(x, y, 1.4 * last.size, 1.4 * last.size))
}

fn chain(cell: &Cell, tiles: &[&Piece]) -> Vec<Spot> {
    let (spots, extent) = wind(tiles, cell.width - 0.3, cell.height - 0.5, 0.8);
    let (x, y) = extent.centre();
    let place = |spot: Spot| Spot { x: cell.x + spot.x - x, y: cell.y + spot.y - y, ..spot };
    spots.into_iter().map(place).collect()
}

fn arm(cell: &Cell, tiles: &[&Piece], hub: (f32, f32)) -> Vec<Spot> {
    let (dx, dy) = (cell.x - hub.0, cell.y - hub.1);
    let is_upright = dy.abs() > dx.abs();
    let (length, breadth) =
        if is_upright { (cell.height, cell.width) } else { (cell.width, cell.height) };
    let outwards = (dx + dy).signum();
    let mut from_hub = tiles.to_vec();
    if outwards < 0.0 {
        from_hub.reverse();
    }
    let (spots, extent) = wind(&from_hub, length, breadth, 0.6);
    let place = |spot: Spot| {
        let (along, aside) =
            (outwards * (spot.x - length / 2.0), outwards * (spot.y - extent.centre().1));
        match is_upright {
            true => {
                Spot { x: cell.x - aside, y: cell.y + along, degrees: spot.degrees + 90, ..spot }
            }
            false => Spot { x: cell.x + along, y: cell.y + aside, ..spot },
        }
    };
    let mut spots: Vec<_> = spots.into_iter().map(place).collect();
    if outwards < 0.0 {
        spots.reverse();
    }
    spots
}

/// Tiles end to end from the origin, with doubles across, turning down at the edges, as large as
/// will fit; and the room that they take.
fn wind(tiles: &[&Piece], width: f32, height: f32, mut size: f32) -> (Vec<Spot>, Bounds) {
    loop {
        let scale = |spot: Spot| Spot { x: spot.x * size, y: spot.y * size, size, ..spot };
        let spots: Vec<_> = wind_in_halves(tiles, width / size).into_iter().map(scale).collect();
        let extent = Bounds::union(spots.iter().map(Spot::of_tile));
        if extent.height <= height || size < 0.1 {
            return (spots, extent);
        }
        size *= 0.92;
    }
}

fn wind_in_halves(tiles: &[&Piece], width: f32) -> Vec<Spot> {
    let (mut x, mut y, mut heading, mut has_just_turned) = (0.0, 0.0, 1.0, false);
    let lay = |tile: &&Piece| {
        let is_across = tile.pips.is_some_and(|[a, b]| a == b) && !has_just_turned;
        let length = if is_across { 1.0 } else { 2.0 };
        has_just_turned = !(0.0..=width).contains(&(x + heading * (length + 1.0)));
        let spot;
        if has_just_turned {
            spot = Spot { x: x + heading * 0.5, y: y + 0.5, size: 1.0, degrees: 90 };
            (x, y, heading) = (x + heading, y + 2.0, -heading);
        } else {
            let degrees = if is_across {
                90
            } else if heading > 0.0 {
                0
            } else {
                180
            };
            spot = Spot { x: x + heading * length / 2.0, y, size: 1.0, degrees };
            x += heading * length;
        }
        spot
    };
    tiles.iter().map(lay).collect()
}
