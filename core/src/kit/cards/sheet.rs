//! What a view says beside the cards, named once for the layout and for every scene.

use super::game::Seating;
use super::{Arguments, Setup};
use crate::view::{Counter, Layout, SUIT_SIGNS, Scene};
use crate::{Message, Param, Seat, Topic};
use alloc::string::String;

pub(super) enum Page<'a> {
    Layout(&'a mut Layout),
    Scene(&'a mut Scene),
    /// A scene for an observation, which has no use for notes.
    Counts(&'a mut Scene),
}

/// Takes the counters of a view, and writes those that say something on the plates. Names are in
/// snake case, and a `scale` is the usual largest value.
pub struct Sheet<'a> {
    pub(super) page: Page<'a>,
    pub(super) setup: &'a Setup,
    pub(super) seating: Seating,
}

/// How a counter reads.
#[derive(Clone, Copy)]
enum Reading {
    Unseen,
    Number,
    /// 0 for none, and otherwise the word's place among these, from 1.
    Word(Arguments),
    /// 1 at the seat that its name describes.
    Mark,
}

/// A text such as `4H` or `3N`, with signs for its suits.
pub(super) fn in_signs(text: &str) -> String {
    let mut signed = String::new();
    for (at, letter) in text.char_indices() {
        let is_last = !text[at + letter.len_utf8()..].starts_with(char::is_alphabetic);
        match ("CDHS".find(letter), letter) {
            (Some(suit), _) if is_last => signed.push(SUIT_SIGNS[suit]),
            (_, 'N') if is_last => signed.push_str("NT"),
            (_, 'T') if text[at + 1..].starts_with(['C', 'D', 'H', 'S']) => signed.push_str("10"),
            (_, ':' | '_' | ',') => signed.push(' '),
            _ => signed.push(letter),
        }
    }
    signed
}

fn word_at(words: Arguments, place: usize) -> String {
    in_signs(&words.text((words.range().start + place) as u16))
}

impl Reading {
    fn counter(self, name: &str, seat: Option<Seat>, scale: i32) -> Counter {
        let words = match self {
            Self::Word(words) => (0..words.range().len()).map(|at| word_at(words, at)).collect(),
            _ => Default::default(),
        };
        Counter {
            seat,
            drawn: matches!(self, Self::Number),
            words,
            ..Counter::new(name, scale.max(1))
        }
    }

    fn note(self, name: &str, value: i32) -> Option<Message> {
        let name = (value != 0).then(|| Message::naming(Topic::Counter, name))?;
        let (note, value): (_, Param) = match self {
            Self::Unseen => return None,
            Self::Mark => return Some(name),
            Self::Number => (Message::new("cards-number", "{$name} {$value}"), value.into()),
            Self::Word(words) => {
                let word = Message::naming(Topic::Mark, &word_at(words, value.max(1) as usize - 1));
                (Message::new("cards-word", "{$name}: {$value}"), word.into())
            }
        };
        Some(note.with("name", name).with("value", value))
    }
}

impl Sheet<'_> {
    fn add(&mut self, name: &str, seat: Option<Seat>, scale: i32, reading: Reading, value: i32) {
        match &mut self.page {
            Page::Layout(layout) => layout.add_counter(reading.counter(name, seat, scale)),
            Page::Counts(scene) => scene.count(value),
            Page::Scene(scene) => {
                scene.count(value);
                if let Some(note) = reading.note(name, value) {
                    scene.note(self.setup.plate_of(seat), note);
                }
            }
        }
    }

    fn add_each(&mut self, name: &str, scale: i32, reading: Reading, value: &dyn Fn(Seat) -> i32) {
        for seat in 0..self.setup.seats {
            self.add(name, Some(seat), scale, reading, value(self.seating.in_deal(seat)));
        }
    }

    /// A number of the whole table, such as the pot.
    pub fn number(&mut self, name: &str, scale: i32, value: i32) {
        self.add(name, None, scale, Reading::Number, value);
    }

    /// A number that observations have, and pictures leave out.
    pub fn undrawn(&mut self, name: &str, scale: i32, value: i32) {
        self.add(name, None, scale, Reading::Unseen, value);
    }

    /// A number for each seat, such as its tricks.
    pub fn numbers(&mut self, name: &str, scale: i32, value: &dyn Fn(Seat) -> i32) {
        self.add_each(name, scale, Reading::Number, value);
    }

    /// One of `words` for the whole table, such as the trumps, or none yet.
    pub fn word(&mut self, name: &str, words: Arguments, value: Option<u16>) {
        let scale = words.range().len() as i32;
        self.add(name, None, scale, Reading::Word(words), place_among(words, value));
    }

    /// One of `words` for each seat, such as its last call, or none yet.
    pub fn words(&mut self, name: &str, words: Arguments, value: &dyn Fn(Seat) -> Option<u16>) {
        let scale = words.range().len() as i32;
        self.add_each(name, scale, Reading::Word(words), &|seat| place_among(words, value(seat)));
    }

    /// Marks one seat, such as the declarer, or none yet.
    pub fn seat(&mut self, name: &str, marked: Option<Seat>) {
        self.seats(name, &|seat| marked == Some(seat));
    }

    /// Marks any of the seats, such as those that have folded.
    pub fn seats(&mut self, name: &str, is_marked: &dyn Fn(Seat) -> bool) {
        self.add_each(name, 1, Reading::Mark, &|seat| is_marked(seat).into());
    }
}

fn place_among(words: Arguments, value: Option<u16>) -> i32 {
    value.map_or(0, |value| i32::from(value) - words.range().start as i32 + 1)
}
