//! The table: cells, lines, kinds of piece and counters. Lengths are in cells; x runs to the right
//! and y down.

mod cells;
mod colour;
mod pieces;

pub use cells::{Belonging, Cell, CellShape, Line, LineStyle};
pub use colour::Colour;
pub use pieces::{Piece, PieceShape};

use super::{Die, Invariance, Motions};
use crate::Seat;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// A named number: a score, a count of turns, a castling right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Counter {
    /// In snake case. Counters of one name make a row of the score sheet.
    pub name: String,
    /// The seat that it belongs to; `None` for the whole table.
    pub seat: Option<Seat>,
    /// Its usual largest value, by which an observation divides it.
    pub scale: i32,
    /// Whether pictures show it.
    pub drawn: bool,
    /// What its values from 1 stand for, if it tells a bid or a suit and counts nothing.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub words: Vec<String>,
    /// If its values from 1 name square blocks of the grid, rank by rank, their side. Its plane of
    /// an observation is then 1 on the block that it names.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub block: Option<usize>,
}

impl Counter {
    /// A counter of the whole table that pictures show.
    pub fn new(name: impl Into<String>, scale: i32) -> Self {
        Self { name: name.into(), seat: None, scale, drawn: true, words: Vec::new(), block: None }
    }

    /// Makes it name [blocks](Counter::block) of the grid; single cells with a side of 1.
    pub fn naming_blocks(self, side: usize) -> Self {
        Self { block: Some(side), ..self }
    }

    /// Keeps it out of pictures.
    pub fn undrawn(self) -> Self {
        Self { drawn: false, ..self }
    }
}

/// How a seat appears.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SeatStyle {
    /// Such as `White`.
    pub name: String,
    /// The colour of its pieces.
    pub colour: Colour,
    /// The degrees clockwise by which the table is turned to bring this seat to the bottom.
    pub turn_by: u16,
}

impl SeatStyle {
    /// Its name as a part of other names, such as `white` in `white_pawn`.
    pub(super) fn word(&self) -> String {
        self.name.to_ascii_lowercase().replace(' ', "_")
    }
}

/// A rectangular board. Its cells come first in the layout: a1, b1 and so on, rank by rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Grid {
    /// The number of files.
    pub files: usize,
    /// The number of ranks.
    pub ranks: usize,
}

/// All that is the same in every position. Scenes, effects and actions refer to cells, pieces and
/// counters by the order in which they were added.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layout {
    /// The seats, in order.
    pub seats: Vec<SeatStyle>,
    /// The colour of the board under the cells.
    pub surface: Colour,
    /// The grid, if the board is one. Observations are then planes.
    pub grid: Option<Grid>,
    /// Whether the files and ranks in the cells' names are printed along the board's edges.
    pub coordinates: bool,
    /// The cells.
    pub cells: Vec<Cell>,
    /// The lines between cells.
    pub lines: Vec<Line>,
    /// The kinds of piece.
    pub pieces: Vec<Piece>,
    /// The counters.
    pub counters: Vec<Counter>,
    /// The most dice that a view shows at once.
    pub dice: usize,
    /// The colours of faces 1 to 6 of a colour die; empty for pips.
    pub die_colours: Vec<Colour>,
    /// What the rules are blind to.
    pub invariance: Invariance,
}

impl Layout {
    /// An empty table.
    pub fn new(surface: Colour) -> Self {
        Self {
            seats: Vec::new(),
            surface,
            grid: None,
            coordinates: false,
            cells: Vec::new(),
            lines: Vec::new(),
            pieces: Vec::new(),
            counters: Vec::new(),
            dice: 0,
            die_colours: Vec::new(),
            invariance: Invariance::default(),
        }
    }

    /// A board of at most 26 files with a dark a1 at the bottom left. It spans x from 0 to `files`
    /// and y from 0 to `ranks`, and the cell of a square is `rank * files + file`.
    pub fn chequered(files: usize, ranks: usize) -> Self {
        let mut layout = Self::new(Colour::Wood);
        (layout.grid, layout.coordinates) = (Some(Grid { files, ranks }), true);
        for (rank, file) in (0..ranks).flat_map(|rank| (0..files).map(move |file| (rank, file))) {
            let name = format!("{}{}", char::from(b'a' + file as u8), rank + 1);
            let (x, y) = (file as f32 + 0.5, (ranks - rank) as f32 - 0.5);
            let colour = if (file + rank) % 2 == 0 { Colour::Dark } else { Colour::Light };
            layout.add_cell(Cell::new(name, CellShape::Square, x, y).coloured(colour));
        }
        layout
    }

    /// The colour that a die shows, if it is a colour die.
    pub fn die_colour(&self, die: Die) -> Option<Colour> {
        self.die_colours.get(usize::from(die.face).checked_sub(1)?).copied()
    }

    /// Adds the next seat.
    pub fn add_seat(&mut self, name: impl Into<String>, colour: Colour, turn_by: u16) {
        self.seats.push(SeatStyle { name: name.into(), colour, turn_by });
    }

    /// Adds a cell, and returns its index.
    pub fn add_cell(&mut self, cell: Cell) -> usize {
        self.cells.push(cell);
        self.cells.len() - 1
    }

    /// Adds a line.
    pub fn add_line(&mut self, origin: usize, target: usize, style: LineStyle) {
        self.lines.push(Line { origin, target, style });
    }

    /// Adds a kind of piece, and returns its index.
    pub fn add_piece(&mut self, piece: Piece) -> usize {
        self.pieces.push(piece);
        self.pieces.len() - 1
    }

    /// Adds a kind of piece in the name and colour of a seat, such as `white_pawn`.
    pub fn add_seat_piece(&mut self, seat: Seat, kind: &str, shape: PieceShape) -> &mut Piece {
        let style = &self.seats[seat];
        let name = format!("{}_{kind}", style.word());
        let piece = Piece { seat: Some(seat), ..Piece::new(name, shape, style.colour) };
        let index = self.add_piece(piece);
        &mut self.pieces[index]
    }

    /// Says what the rules are blind to: these motions of the board, and perhaps whose seat is which.
    pub fn blind_to(mut self, motions: Motions, seats_alike: bool) -> Self {
        (self.invariance.motions, self.invariance.seats_alike) = (motions, seats_alike);
        self
    }

    /// Adds a counter of the whole table.
    pub fn add_counter(&mut self, counter: Counter) {
        self.counters.push(counter);
    }

    /// Adds a counter for each seat.
    pub fn add_seat_counters(&mut self, counter: Counter) {
        for seat in 0..self.seats.len() {
            self.counters.push(Counter { seat: Some(seat), ..counter.clone() });
        }
    }
}
