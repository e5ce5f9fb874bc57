//! What the pictures of all domino games share: the seats, the tiles and rows to put them in.

use super::halves::Halves;
use super::{Tile, Tiles};
use crate::view::{Cell, CellShape, Colour, Layout, Piece, PieceShape, Scene};
use crate::{Effect, Seat};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

pub(super) const WIDTH: f32 = 12.0;

/// The piece after the 28 faces.
pub(super) const BACK: usize = Tile::COUNT;

/// A table with its seats. Rows of tiles can be turned only upside down, so only for two.
pub(super) fn seated(seats: usize, is_turned: bool) -> Layout {
    let mut layout = Layout::new(Colour::Felt);
    for (seat, (name, colour)) in Colour::SEATS.into_iter().enumerate().take(seats) {
        layout.add_seat(name, colour, if is_turned { 180 * seat as u16 } else { 0 });
    }
    layout
}

/// Adds the faces in the order of [`Tile::index`], then [`BACK`].
pub(super) fn add_tiles(layout: &mut Layout) {
    for tile in Tiles::ALL.iter() {
        let face = Piece::new(tile.to_string(), PieceShape::Tile, Colour::White);
        layout.add_piece(face.with_pips(tile.halves()[0], tile.halves()[1]));
    }
    layout.add_piece(Piece::new("hidden_tile", PieceShape::Tile, Colour::Black));
}

/// A cell of felt, placed by its left, top, width and height.
pub(super) fn area(name: impl Into<String>, shape: CellShape, bounds: [f32; 4]) -> Cell {
    let [left, top, width, height] = bounds;
    let cell = Cell::new(name, shape, left + width / 2.0, top + height / 2.0);
    cell.sized(width, height).coloured(Colour::Felt)
}

/// A seat's row, named like `hand0` and labelled like "Red's hand".
pub(super) fn seat_row(name: &str, label: &str, seat: Seat, bounds: [f32; 4]) -> Cell {
    area(format!("{name}{seat}"), CellShape::Row, bounds)
        .owned_by(seat)
        .labelled(format!("{}'s {label}", Colour::SEATS[seat].0))
}

pub(super) fn stock_row(top: f32, width: f32) -> Cell {
    area("stock", CellShape::Row, [0.0, top, width, 1.2]).labelled("Stock")
}

/// Puts `tiles` on a cell: sorted if they are seen, otherwise face down.
pub(super) fn put_tiles(scene: &mut Scene, cell: usize, tiles: Tiles, are_seen: bool) {
    tiles.iter().for_each(|tile| scene.put(cell, if are_seen { tile.index() } else { BACK }));
}

pub(super) fn put_halves(scene: &mut Scene, cell: usize, halves: Halves) {
    scene.put_tile(cell, halves.tile().index(), halves.first() < halves.second());
}

/// A face-down tile goes to `target`, and is turned up there if it is `seen`.
pub(super) fn dealing(origin: usize, target: usize, seen: Option<Tile>) -> Vec<Effect<usize>> {
    let turned_up = seen.map(|tile| Effect::changed(BACK, tile.index(), target));
    [Effect::moved(BACK, origin, target)].into_iter().chain(turned_up).collect()
}
