//! Kinds of piece.

use super::Colour;
use crate::Seat;
use alloc::string::String;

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
    /// A seed in a [pit](super::CellShape::Pit).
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
