//! Rotations and reflections of a board, found from where its cells lie.

use crate::view::{Belonging, CellShape, Layout};
use alloc::vec::Vec;

/// Places that are nearer than this are one.
const NEAR: f32 = 0.05;

type Point = (f32, f32);

/// A mirror from left to right, if any, and then a clockwise rotation about the middle.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    mirrors: bool,
    sin: f32,
    cos: f32,
}

impl Motion {
    pub const NONE: Self = Self { mirrors: false, sin: 0.0, cos: 1.0 };
    pub const MIRROR: Self = Self { mirrors: true, ..Self::NONE };

    pub fn new(degrees: u16, mirrors: bool) -> Self {
        let (sin, cos) = libm::sincosf(f32::from(degrees).to_radians());
        Self { mirrors, sin, cos }
    }

    /// The one that takes `from` to `to`, which is as far from the middle.
    fn taking(from: Point, to: Point, mirrors: bool) -> Self {
        let ((x, y), square) = (Self { mirrors, ..Self::NONE }.of(from), squared(from));
        Self { mirrors, sin: (x * to.1 - y * to.0) / square, cos: (x * to.0 + y * to.1) / square }
    }

    fn of(self, (x, y): Point) -> Point {
        let x = if self.mirrors { -x } else { x };
        (x * self.cos - y * self.sin, x * self.sin + y * self.cos)
    }
}

fn squared((x, y): Point) -> f32 {
    x * x + y * y
}

/// The cells of a layout's board, with their places from its middle, from left to right. Where
/// there is a grid, that is the whole board.
pub struct Board {
    places: Vec<(usize, Point)>,
    cells: usize,
}

impl Board {
    pub fn of(layout: &Layout) -> Self {
        let mut places = Vec::new();
        let cells = layout.grid.map_or(layout.observed_cells(), |_| layout.grid_cells());
        for (index, cell) in layout.cells[..cells].iter().enumerate() {
            // Squares of a grid may be drawn with gaps.
            let place = match layout.grid.filter(|_| cell.shape == CellShape::Square) {
                Some(grid) => ((index % grid.files) as f32, -((index / grid.files) as f32)),
                None => (cell.x, cell.y),
            };
            if cell.belonging == Belonging::Board {
                places.push((index, place));
            }
        }
        let count = places.len() as f32;
        let sum = places.iter().fold((0.0, 0.0), |sum, (_, (x, y))| (sum.0 + x, sum.1 + y));
        for (_, (x, y)) in &mut places {
            (*x, *y) = (*x - sum.0 / count, *y - sum.1 / count);
        }
        places.sort_unstable_by(|a, b| a.1.0.total_cmp(&b.1.0).then(a.0.cmp(&b.0)));
        Self { places, cells: layout.cells.len() }
    }

    /// Every motion that might keep the board: those that take an outermost cell to another.
    pub fn motions(&self) -> Vec<Motion> {
        let radius = |place| libm::sqrtf(squared(place));
        let reach = self.places.iter().map(|&(_, place)| radius(place)).fold(NEAR, f32::max);
        let mut outermost = self.places.clone();
        outermost.retain(|&(_, place)| radius(place) > NEAR.max(reach - NEAR));
        outermost.sort_unstable_by_key(|&(cell, _)| cell);
        let mut motions = Vec::new();
        for mirrors in [false, true] {
            let to_each = outermost.iter().map(|to| Motion::taking(outermost[0].1, to.1, mirrors));
            motions.extend(to_each);
        }
        motions
    }

    /// Where each cell of the layout comes to lie, if the board's all land on cells of their own.
    pub fn moved(&self, motion: Motion) -> Option<Vec<usize>> {
        let mut images = Vec::from_iter(0..self.cells);
        let mut free = self.places.iter().map(Some).collect::<Vec<_>>();
        for &(cell, place) in &self.places {
            let (x, y) = motion.of(place);
            let first = self.places.partition_point(|(_, other)| other.0 < x - NEAR);
            let is_there = |(_, it): &(usize, Point)| squared((it.0 - x, it.1 - y)) < NEAR * NEAR;
            images[cell] = free[first..].iter_mut().find_map(|it| it.take_if(|it| is_there(it)))?.0;
        }
        Some(images)
    }
}
