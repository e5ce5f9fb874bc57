//! The table turned towards a seat.

use super::{Bounds, Picture};
use crate::view::{Cell, CellShape};
use alloc::vec::Vec;

impl Picture<'_> {
    pub(super) fn degrees(&self) -> u16 {
        let style = self.facing.and_then(|seat| self.view.layout.seats.get(seat));
        style.map_or(0, |style| style.turn_by % 360)
    }

    /// The layout's cells after turning the table clockwise about its middle.
    pub(super) fn cells_turned_by(&self, degrees: u16) -> Vec<Cell> {
        let mut cells = self.view.layout.cells.clone();
        self.change_places(&mut cells);
        if degrees == 0 {
            return cells;
        }
        let (sin, cos) = libm::sincosf(f32::from(degrees).to_radians());
        let (x, y) = Bounds::union(cells.iter().map(Bounds::of)).centre();
        for cell in &mut cells {
            (cell.x, cell.y) = (cell.x * cos - cell.y * sin, cell.x * sin + cell.y * cos);
            match (degrees, cell.shape) {
                (180, CellShape::PointUp) => cell.shape = CellShape::PointDown,
                (180, CellShape::PointDown) => cell.shape = CellShape::PointUp,
                (90 | 270, _) => (cell.width, cell.height) = (cell.height, cell.width),
                _ => {}
            }
        }
        let turned = Bounds::union(cells.iter().map(Bounds::of)).centre();
        let exact = |length: f32| libm::roundf(length * 1000.0) / 1000.0;
        for cell in &mut cells {
            (cell.x, cell.y) = (exact(cell.x + x - turned.0), exact(cell.y + y - turned.1));
        }
        cells
    }

    /// Moves the cells of each seat to the places of the seat that is as far from seat 0.
    fn change_places(&self, cells: &mut [Cell]) {
        let layout = &self.view.layout;
        let seats = layout.seats.len();
        let Some(facing) = self.facing.filter(|&seat| seat > 0 && seat < seats) else { return };
        for seat in 0..seats {
            let places = layout.cells.iter().filter(|cell| cell.seat == Some(seat));
            let owned = cells.iter_mut().filter(|cell| cell.seat == Some((seat + facing) % seats));
            for (cell, place) in owned.zip(places) {
                (cell.x, cell.y, cell.width, cell.height) =
                    (place.x, place.y, place.width, place.height);
            }
        }
    }

    /// The letters and numbers along the bottom and the left of a board.
    pub(super) fn coordinates<'a>(&self, cells: &'a [Cell]) -> Vec<Coordinate<'a>> {
        let layout = &self.view.layout;
        if !layout.coordinates || !self.degrees().is_multiple_of(90) {
            return Vec::new();
        }
        let squares = cells.iter().filter_map(|cell| Some((split_name(&cell.name)?, cell)));
        let board = Bounds::union(squares.clone().map(|(_, cell)| Bounds::of(cell)));
        let is_sideways = self.degrees() % 180 == 90;
        let mut labels: Vec<Coordinate<'_>> = Vec::new();
        for ((file, rank), cell) in squares {
            for (text, is_below) in [(file, !is_sideways), (rank, is_sideways)] {
                let (x, y) = if is_below {
                    (cell.x, board.bottom() + 0.25)
                } else {
                    (board.x - 0.25, cell.y)
                };
                if labels.iter().all(|label| label.text != text) {
                    labels.push(Coordinate { text, x, y, is_below });
                }
            }
        }
        labels
    }
}

pub(super) struct Coordinate<'a> {
    pub text: &'a str,
    pub x: f32,
    pub y: f32,
    pub is_below: bool,
}

/// The file and the rank of a name such as `c12`, go's `Q16`, or shogi's `7g`.
fn split_name(name: &str) -> Option<(&str, &str)> {
    let is_letter =
        |text: &str| text.len() == 1 && text.starts_with(|c: char| c.is_ascii_alphabetic());
    let is_number = |text: &str| text.parse::<u8>().is_ok();
    let lettered =
        name.split_at_checked(1).filter(|(file, rank)| is_letter(file) && is_number(rank));
    let numbered = name.split_at_checked(name.len().checked_sub(1)?);
    lettered.or(numbered.filter(|(file, rank)| is_number(file) && is_letter(rank)))
}
