//! A view as JSON, in which everything is referred to by name.

use super::{
    Cell, Colour, Counter, Die, Grid, Layout, Line, LineStyle, Note, Piece, SeatStyle, View,
};
use crate::{Action, Message, Outcome, Seat, Turn};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::{Serialize, Serializer};

/// A seat's number, `"chance"`, or null when the game is over.
impl Serialize for Turn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Seat(seat) => seat.serialize(serializer),
            Self::Chance => serializer.serialize_str("chance"),
            Self::Over => serializer.serialize_none(),
        }
    }
}

#[derive(Serialize)]
struct NamedView<'a> {
    seat: Option<Seat>,
    turn: Turn,
    acting_seat: Option<Seat>,
    outcome: &'a Option<Outcome>,
    withdrawn: &'a [Seat],
    seats: &'a [SeatStyle],
    surface: Colour,
    grid: Option<Grid>,
    coordinates: bool,
    cells: &'a [Cell],
    lines: Vec<NamedLine<'a>>,
    pieces: Vec<NamedPiece<'a>>,
    dice: Vec<ColouredDie>,
    max_dice: usize,
    counters: Vec<CounterValue<'a>>,
    last_move: Vec<&'a str>,
    check: Vec<&'a str>,
    notes: Vec<NamedNote<'a>>,
    pending: Vec<Action>,
    status: Worded,
    prompt: Option<Worded>,
}

#[derive(Serialize)]
struct NamedLine<'a> {
    origin: &'a str,
    target: &'a str,
    style: LineStyle,
}

#[derive(Serialize)]
struct NamedPiece<'a> {
    cell: &'a str,
    #[serde(flatten)]
    piece: &'a Piece,
    flipped: bool,
    id: u32,
}

#[derive(Serialize)]
struct NamedNote<'a> {
    cell: &'a str,
    #[serde(flatten)]
    words: Worded,
}

/// A message's key and parameters, and its English.
#[derive(Serialize)]
struct Worded {
    #[serde(flatten)]
    message: Message,
    text: String,
}

impl From<Message> for Worded {
    fn from(message: Message) -> Self {
        Self { text: message.to_string(), message }
    }
}

#[derive(Serialize)]
struct ColouredDie {
    #[serde(flatten)]
    die: Die,
    colour: Option<Colour>,
}

#[derive(Serialize)]
struct CounterValue<'a> {
    #[serde(flatten)]
    counter: &'a Counter,
    value: i32,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let layout = &*self.layout;
        let cell = |index: usize| layout.cells[index].name.as_str();
        let pieces = self.scene.pieces.iter().map(|placed| NamedPiece {
            cell: cell(placed.cell),
            piece: &layout.pieces[placed.piece],
            flipped: placed.flipped,
            id: placed.id,
        });
        NamedView {
            seat: self.seat,
            turn: self.turn,
            acting_seat: self.acting_seat,
            outcome: &self.outcome,
            withdrawn: &self.withdrawn,
            seats: &layout.seats,
            surface: layout.surface,
            grid: layout.grid,
            coordinates: layout.coordinates,
            cells: &layout.cells,
            lines: layout.named_lines(self.lines()),
            pieces: pieces.collect(),
            dice: self.coloured_dice(),
            max_dice: layout.dice,
            counters: self
                .counters()
                .map(|(counter, value)| CounterValue { counter, value })
                .collect(),
            last_move: self.last_move.iter().map(|&index| cell(index)).collect(),
            check: self.scene.check.iter().map(|&index| cell(index)).collect(),
            notes: self.named_notes(),
            pending: self.pending.iter().map(|action| action.named(layout)).collect(),
            status: self.status().into(),
            prompt: self.prompt.clone().map(Worded::from),
        }
        .serialize(serializer)
    }
}

#[derive(Serialize)]
struct NamedLayout<'a> {
    seats: &'a [SeatStyle],
    surface: Colour,
    grid: Option<Grid>,
    coordinates: bool,
    cells: &'a [Cell],
    lines: Vec<NamedLine<'a>>,
    pieces: &'a [Piece],
    max_dice: usize,
    counters: &'a [Counter],
}

#[derive(Serialize)]
struct NamedScene<'a> {
    seat: Option<Seat>,
    turn: Turn,
    acting_seat: Option<Seat>,
    outcome: &'a Option<Outcome>,
    withdrawn: &'a [Seat],
    lines: Vec<NamedLine<'a>>,
    pieces: Vec<NamedPlaced<'a>>,
    dice: Vec<ColouredDie>,
    counters: &'a [i32],
    last_move: Vec<&'a str>,
    check: Vec<&'a str>,
    notes: Vec<NamedNote<'a>>,
    pending: Vec<Action>,
    status: Worded,
    prompt: Option<Worded>,
}

#[derive(Serialize)]
struct NamedPlaced<'a> {
    cell: &'a str,
    name: &'a str,
    flipped: bool,
    id: u32,
}

impl Layout {
    /// The part of a view's JSON that never changes. Its `pieces` are the kinds of piece.
    pub fn to_json(&self) -> String {
        let named = NamedLayout {
            seats: &self.seats,
            surface: self.surface,
            grid: self.grid,
            coordinates: self.coordinates,
            cells: &self.cells,
            lines: self.named_lines(self.lines.iter()),
            pieces: &self.pieces,
            max_dice: self.dice,
            counters: &self.counters,
        };
        serde_json::to_string(&named).expect("a layout has only string keys")
    }

    fn named_lines<'a>(&'a self, lines: impl Iterator<Item = &'a Line>) -> Vec<NamedLine<'a>> {
        let cell = |index: usize| self.cells[index].name.as_str();
        let named = |&Line { origin, target, style }| NamedLine {
            origin: cell(origin),
            target: cell(target),
            style,
        };
        lines.map(named).collect()
    }
}

impl View {
    /// The rest of the view beside [`Layout::to_json`]. Its `counters` are the values of the layout's.
    pub fn scene_to_json(&self) -> String {
        let (layout, scene) = (&*self.layout, &self.scene);
        let cell = |&index: &usize| layout.cells[index].name.as_str();
        let pieces = scene.pieces.iter().map(|placed| NamedPlaced {
            cell: cell(&placed.cell),
            name: &layout.pieces[placed.piece].name,
            flipped: placed.flipped,
            id: placed.id,
        });
        let named = NamedScene {
            seat: self.seat,
            turn: self.turn,
            acting_seat: self.acting_seat,
            outcome: &self.outcome,
            withdrawn: &self.withdrawn,
            lines: layout.named_lines(scene.lines.iter()),
            pieces: pieces.collect(),
            dice: self.coloured_dice(),
            counters: &scene.counters,
            last_move: self.last_move.iter().map(cell).collect(),
            check: scene.check.iter().map(cell).collect(),
            notes: self.named_notes(),
            pending: self.pending.iter().map(|action| action.named(layout)).collect(),
            status: self.status().into(),
            prompt: self.prompt.clone().map(Worded::from),
        };
        serde_json::to_string(&named).expect("a scene has only string keys")
    }

    fn named_notes(&self) -> Vec<NamedNote<'_>> {
        let named = |note: &Note| NamedNote {
            cell: &self.layout.cells[note.cell].name,
            words: note.message.clone().into(),
        };
        self.scene.notes.iter().map(named).collect()
    }

    fn coloured_dice(&self) -> Vec<ColouredDie> {
        let coloured = |&die| ColouredDie { die, colour: self.layout.die_colour(die) };
        self.scene.dice.iter().map(coloured).collect()
    }

    /// The view as a JSON object.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a view has only string keys")
    }
}
