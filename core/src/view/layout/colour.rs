//! The colours of seats, pieces and cells.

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
