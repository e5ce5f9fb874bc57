//! The words of a view in a language, for pictures and for front ends that draw their own.

use super::Picture;
use crate::view::{Cell, CellShape, Colour, Layout, Piece, PieceShape};
use crate::{Action, Language, Topic, View};
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// The words for a table's names. They are the same in every position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct LayoutWords {
    /// The seats, in order.
    pub seats: Vec<String>,
    /// The kinds of piece, by name.
    pub pieces: BTreeMap<String, String>,
    /// The counters, by name.
    pub counters: BTreeMap<String, String>,
    /// The cells' labels, and the names of hands and trays that have none.
    pub labels: BTreeMap<String, String>,
    /// The cells' badges, the pieces' labels and the counters' words.
    pub marks: BTreeMap<String, String>,
}

/// The words for all that a view names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ViewWords {
    /// Who is to act, or the result, as under a picture.
    pub status: String,
    /// The reason of the outcome, as in the status.
    pub ending: Option<String>,
    /// What the move waits for.
    pub prompt: Option<String>,
    /// The labels of the pending actions.
    pub pending: Vec<String>,
    /// The notes, in the order of the scene's.
    pub notes: Vec<String>,
    /// Those of the table.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub layout: LayoutWords,
}

impl Layout {
    /// The words for its names.
    pub fn words(&self, language: &dyn Language) -> LayoutWords {
        let words = |topic, names: &mut dyn Iterator<Item = &String>| {
            let mut words = BTreeMap::new();
            for name in names {
                words.insert(name.clone(), language.name(topic, name));
            }
            words
        };
        let unlabelled = self.cells.iter().filter(|cell| cell.labels.is_empty() && is_listed(cell));
        let labels = self.cells.iter().flat_map(|cell| &cell.labels);
        let badges = self.cells.iter().flat_map(|cell| &cell.badge);
        let on_pieces = self.pieces.iter().flat_map(|piece| &piece.label);
        let values = self.counters.iter().flat_map(|counter| &counter.words);
        LayoutWords {
            seats: self.seat_names(language),
            pieces: words(Topic::Piece, &mut self.pieces.iter().map(|piece| &piece.name)),
            counters: words(Topic::Counter, &mut self.counters.iter().map(|counter| &counter.name)),
            labels: words(Topic::Cell, &mut labels.chain(unlabelled.map(|cell| &cell.name))),
            marks: words(Topic::Mark, &mut badges.chain(on_pieces).chain(values)),
        }
    }

    pub(super) fn seat_names(&self, language: &dyn Language) -> Vec<String> {
        self.seats.iter().map(|seat| language.name(Topic::Seat, &seat.name)).collect()
    }
}

impl View {
    /// The words for its names.
    pub fn words(&self, language: &dyn Language) -> ViewWords {
        ViewWords {
            status: language.say(&self.status()),
            ending: self.ending.as_ref().map(|ending| language.say(ending)),
            prompt: self.prompt.as_ref().map(|prompt| language.say(prompt)),
            pending: self.pending.iter().map(|action| action.label_in(language)).collect(),
            notes: self.scene.notes.iter().map(|note| language.say(&note.message)).collect(),
            layout: self.layout.words(language),
        }
    }

    /// [`View::to_json`], with [`View::words`] under `words`.
    #[cfg(feature = "serde")]
    pub fn to_json_in(&self, language: &dyn Language) -> String {
        let words = serde_json::to_string(&self.words(language)).expect("keys are strings");
        let view = self.to_json();
        format!(r#"{},"words":{words}}}"#, view.strip_suffix('}').expect("a view is an object"))
    }
}

impl<Name> Action<Name> {
    /// The label, with its words in `language` and its notation as it is.
    pub fn label_in(&self, language: &dyn Language) -> String {
        language.name(Topic::Action, &self.label)
    }
}

impl Picture<'_> {
    pub(super) fn label_of(&self, cell: &Cell) -> Option<String> {
        cell.label(self.facing).map(|label| self.language.name(Topic::Cell, label))
    }

    pub(super) fn mark_of(&self, piece: &Piece) -> Option<String> {
        piece.label.as_ref().map(|label| self.language.name(Topic::Mark, label))
    }

    pub(super) fn notes_on(&self, cell: usize) -> impl Iterator<Item = String> {
        let notes = self.view.scene.notes.iter().filter(move |note| note.cell == cell);
        notes.map(|note| self.language.say(&note.message))
    }

    /// The shape of the table's cards, if it has any.
    pub(super) fn pack(&self) -> Option<PieceShape> {
        let mut shapes = self.view.layout.pieces.iter().map(|piece| piece.shape);
        shapes.find(|shape| shape.is_card())
    }

    pub(super) fn badge_of(&self, cell: &Cell) -> Option<String> {
        cell.badge.as_ref().map(|badge| self.language.name(Topic::Mark, badge))
    }
}

/// Whether text shows the cell as a line with a heading, and not on the board.
pub(super) fn is_listed(cell: &Cell) -> bool {
    use CellShape::{Arm, Chain, Column, Fan, Pile, Row, Sheet};
    matches!(cell.shape, Column | Row | Chain | Arm | Sheet | Fan | Pile)
}

/// The colour of a die's face, with a capital.
pub(super) fn colour_name(colour: Colour, language: &dyn Language) -> String {
    let name = language.name(Topic::Colour, &format!("{colour:?}").to_ascii_lowercase());
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
