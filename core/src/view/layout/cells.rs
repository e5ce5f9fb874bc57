//! Cells, and the lines between them.

use super::Colour;
use crate::Seat;
use alloc::string::String;
use alloc::vec::Vec;

/// How a cell is drawn, and how pieces lie on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum CellShape {
    /// A square. Several pieces cluster on it.
    Square,
    /// A round field or yard. Several pieces cluster on it.
    Circle,
    /// A point where lines meet.
    Dot,
    /// A sheet of paper. Its pieces are drawn over each other, each as large as the cell.
    Sheet,
    /// A triangle with its tip up; pieces stack from the base.
    PointUp,
    /// A triangle with its tip down; pieces stack from the base.
    PointDown,
    /// An upright slot, such as the bar or a tray; pieces stack from the middle.
    Column,
    /// A hand or a stock; pieces lie side by side.
    Row,
    /// A line of tiles, end to end, that winds to fit.
    Chain,
    /// A chain that runs outwards from the cell's edge that is nearest to the middle of all arms.
    /// Its tiles are in order from the left or from the top.
    Arm,
    /// A hexagon with a corner at the top, or at the side if it is wider than high.
    Hexagon,
    /// A hollow for seeds, round or oblong. Their number is written on it.
    Pit,
    /// A narrow slot between two dots, for a [bar](super::PieceShape::Bar).
    Edge,
    /// A place where lines cross, with no mark of its own.
    Crossing,
    /// A crossing with a small dot.
    StarPoint,
    /// An open end of a chain or an arm, for actions and routes to name. It is not painted, and lies
    /// where a scene [ties](LineStyle::Head) it. Ends come last in a layout, and observations leave
    /// them out.
    End,
    /// Cards side by side. They overlap to fit, with each one's corner showing, and a long hand
    /// takes more rows.
    Fan,
    /// A stack of cards, which shows the top one and their number.
    Pile,
    /// A place for words: its label, and the [notes](crate::view::Note) of a scene. It holds no pieces.
    /// Plates come last in a layout, and observations leave them out.
    Plate,
}

/// What a cell goes with when the table is turned towards a seat, or mirrored, for a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Belonging {
    /// The board. It is the default for squares, points and pits.
    Board,
    /// A seat. All seats have like cells, in the same order.
    Seat(Seat),
    /// The table: it stays. It is the default for rows, piles and the like.
    Table,
}

/// A place where pieces can be.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Cell {
    /// Unique in the layout; as in the move notation where that is possible.
    pub name: String,
    /// How it is drawn.
    pub shape: CellShape,
    /// The centre's distance from the left.
    pub x: f32,
    /// The centre's distance from the top.
    pub y: f32,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
    /// Its colour.
    pub colour: Colour,
    /// What is printed on it: nothing, one text, or one for each seat that it may be turned to.
    pub labels: Vec<String>,
    /// A few characters printed large, for a square with a rule of its own.
    pub badge: Option<String>,
    /// The seat that it belongs to, at a table where all have like cells in the same order. When
    /// the picture faces a seat, its cells lie where seat 0's do, and the others follow it round.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub seat: Option<Seat>,
    /// What it goes with in canonical observations and symmetries.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub belonging: Belonging,
}

impl Cell {
    /// A light cell of size 1, with its centre at `x`, `y`.
    pub fn new(name: impl Into<String>, shape: CellShape, x: f32, y: f32) -> Self {
        use CellShape::{Arm, Chain, Column, End, Fan, Pile, Plate, Row, Sheet};
        let belonging = match shape {
            Sheet | Column | Row | Chain | Arm | End | Fan | Pile | Plate => Belonging::Table,
            _ => Belonging::Board,
        };
        let (name, colour, labels) = (name.into(), Colour::Light, Vec::new());
        let (width, height) = (1.0, 1.0);
        Self {
            name,
            shape,
            x,
            y,
            width,
            height,
            colour,
            labels,
            badge: None,
            seat: None,
            belonging,
        }
    }

    /// Sets the size.
    pub fn sized(self, width: f32, height: f32) -> Self {
        Self { width, height, ..self }
    }

    /// Sets the colour.
    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// Adds a label: the only one, or the next seat's.
    pub fn labelled(mut self, label: impl Into<String>) -> Self {
        self.labels.push(label.into());
        self
    }

    /// Sets the badge.
    pub fn badged(self, badge: impl Into<String>) -> Self {
        Self { badge: Some(badge.into()), ..self }
    }

    /// Sets the seat, which also owns it.
    pub fn of_seat(self, seat: Seat) -> Self {
        Self { seat: Some(seat), ..self.owned_by(seat) }
    }

    /// Makes it [belong](Belonging) to a seat, and leaves its place in pictures as it is.
    pub fn owned_by(self, seat: Seat) -> Self {
        Self { belonging: Belonging::Seat(seat), ..self }
    }

    /// The label when the picture is turned towards `seat`.
    pub fn label(&self, seat: Option<Seat>) -> Option<&str> {
        self.labels.get(seat.unwrap_or(0)).or(self.labels.first()).map(String::as_str)
    }
}

/// How a line between two cells is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum LineStyle {
    /// A track or a board's line, under the cells.
    Plain,
    /// The same, bent clockwise: all of a board's arcs lie on one circle.
    Arc,
    /// A jump, over the cells.
    Arrow,
    /// A ladder, from its foot.
    Ladder,
    /// A snake, from its head.
    Snake,
    /// An outline round the block with these corners, such as the two cells under a domino.
    Frame,
    /// Not drawn: the origin is an [end](CellShape::End), and lies before the target's first tile.
    Head,
    /// The same, after its last tile.
    Tail,
}

impl LineStyle {
    /// Whether it is seen, and not only says where an end lies.
    pub fn is_drawn(self) -> bool {
        !matches!(self, Self::Head | Self::Tail)
    }
}

/// A connection between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The cell where it begins.
    pub origin: usize,
    /// The cell where it ends.
    pub target: usize,
    /// How it is drawn.
    pub style: LineStyle,
}
