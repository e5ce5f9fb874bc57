//! The table: cells, lines, kinds of piece and counters. Lengths are in cells; x runs to the right
//! and y down.

use super::{Die, Invariance, Motions};
use crate::Seat;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// A colour by name. Each colour of piece also has an emblem, so that seats differ without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Colour {
    /// The lighter of two sides.
    White,
    /// The darker of two sides.
    Black,
    /// Red, for a seat or a marked cell.
    Red,
    /// Blue, for a seat or a marked cell.
    Blue,
    /// Green, for a seat or a marked cell.
    Green,
    /// Yellow, for a seat or a marked cell.
    Yellow,
    /// Orange, for a seat or a marked cell.
    Orange,
    /// Violet, for a seat or a marked cell.
    Violet,
    /// Teal, for a seat or a marked cell.
    Teal,
    /// Pink, for a seat or a marked cell.
    Pink,
    /// A board's light squares.
    Light,
    /// A board's dark squares.
    Dark,
    /// A wooden board.
    Wood,
    /// The cloth of a table.
    Felt,
    /// A sheet, or a printed board.
    Paper,
}

impl Colour {
    /// Colours for up to eight seats, with their names.
    pub const SEATS: [(&str, Self); 8] = [
        ("Red", Self::Red),
        ("Blue", Self::Blue),
        ("Green", Self::Green),
        ("Yellow", Self::Yellow),
        ("Orange", Self::Orange),
        ("Violet", Self::Violet),
        ("Teal", Self::Teal),
        ("Pink", Self::Pink),
    ];
}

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
    /// A narrow slot between two dots, for a [bar](PieceShape::Bar).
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
    /// A place for words: its label, and the [notes](super::Note) of a scene. It holds no pieces.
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

/// How a piece is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum PieceShape {
    /// A checker or a stone.
    Disc,
    /// A king in draughts.
    CrownedDisc,
    /// The cone of ludo and halma.
    Peg,
    /// A chess king.
    King,
    /// A chess queen.
    Queen,
    /// A chess rook.
    Rook,
    /// A chess bishop.
    Bishop,
    /// A chess knight.
    Knight,
    /// A chess pawn.
    Pawn,
    /// A queen and a knight in one.
    Amazon,
    /// A domino: face up if it has [pips](Piece::pips), otherwise face down.
    Tile,
    /// A cube that shows its [label](Piece::label).
    Cube,
    /// A die or half a tile: it shows the first of its [pips](Piece::pips), or is covered.
    Face,
    /// Pen strokes along its [path](Piece::path). Without one, and in text, its label is written.
    Sketch,
    /// A smooth stone, as in go.
    Stone,
    /// A seed in a [pit](CellShape::Pit).
    Seed,
    /// A stroke as long and as wide as its cell.
    Bar,
    /// A shogi piece, which points away from its owner. It is of pale wood, and bears its
    /// [path](Piece::path) or else its label, in its colour.
    Wedge,
    /// A xiangqi piece: a disc of pale wood with a ring, marked like a wedge.
    Token,
    /// A bishop and a knight in one.
    Archbishop,
    /// A rook and a knight in one.
    Chancellor,
    /// An elephant, such as the alfil of shatranj.
    Elephant,
    /// A counsellor, such as the ferz of shatranj.
    Ferz,
    /// Any other chessman, told by its label.
    Chessman,
    /// A card of the French pack: face up if its label names it, as `AS` and `TH` do, and face down
    /// without one.
    FrenchCard,
    /// The same of the German pack: `C` is acorns, `D` bells, `H` hearts and `S` leaves, `J` the
    /// under and `Q` the over.
    GermanCard,
}

impl PieceShape {
    /// Whether it is a card of either pack.
    pub fn is_card(self) -> bool {
        matches!(self, Self::FrenchCard | Self::GermanCard)
    }
}

/// A kind of piece. Pieces of one kind cannot be told apart.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Piece {
    /// Unique in the layout, such as `white_pawn`.
    pub name: String,
    /// How it is drawn.
    pub shape: PieceShape,
    /// Its colour.
    pub colour: Colour,
    /// Its owner.
    pub seat: Option<Seat>,
    /// A letter or a number printed on it.
    pub label: Option<String>,
    /// The halves of a tile.
    pub pips: Option<[u8; 2]>,
    /// The strokes of a sketch, a wedge or a token, as SVG path data in a box from -50 to 50.
    pub path: Option<String>,
}

impl Piece {
    /// A piece without an owner.
    pub fn new(name: impl Into<String>, shape: PieceShape, colour: Colour) -> Self {
        Self { name: name.into(), shape, colour, seat: None, label: None, pips: None, path: None }
    }

    /// Sets the label.
    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    /// Sets the strokes.
    pub fn with_path(self, path: impl Into<String>) -> Self {
        Self { path: Some(path.into()), ..self }
    }

    /// Sets a tile's halves.
    pub fn with_pips(self, first: u8, second: u8) -> Self {
        Self { pips: Some([first, second]), ..self }
    }
}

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
        let name = format!("{}_{kind}", style.name.to_ascii_lowercase().replace(' ', "_"));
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
