//! What a view says beside the cards, named once for the layout and for every scene.

use super::Arguments;
use super::game::Seating;
use crate::Seat;
use crate::view::{Counter, Layout, Scene};

pub(super) enum Page<'a> {
    Layout(&'a mut Layout),
    Scene(&'a mut Scene),
}

/// Takes the counters of a view. Names are in snake case, and a `scale` is the usual largest value.
pub struct Sheet<'a> {
    pub(super) page: Page<'a>,
    pub(super) seats: usize,
    pub(super) seating: Seating,
}

impl Sheet<'_> {
    fn add(&mut self, name: &str, seat: Option<Seat>, scale: i32, is_drawn: bool, value: i32) {
        match &mut self.page {
            Page::Layout(layout) => layout.add_counter(Counter {
                seat,
                drawn: is_drawn,
                ..Counter::new(name, scale.max(1))
            }),
            Page::Scene(scene) => scene.count(value),
        }
    }

    /// A number of the whole table, such as the pot.
    pub fn number(&mut self, name: &str, scale: i32, value: i32) {
        self.add(name, None, scale, true, value);
    }

    /// A number that observations have, and pictures leave out.
    pub fn undrawn(&mut self, name: &str, scale: i32, value: i32) {
        self.add(name, None, scale, false, value);
    }

    /// A number for each seat, such as its tricks.
    pub fn numbers(&mut self, name: &str, scale: i32, value: &dyn Fn(Seat) -> i32) {
        for seat in 0..self.seats {
            self.add(name, Some(seat), scale, true, value(self.seating.in_deal(seat)));
        }
    }

    /// One of `words` for the whole table, such as the trumps, or none yet.
    pub fn word(&mut self, name: &str, words: Arguments, value: Option<u16>) {
        self.add_word(name, None, words, value);
    }

    /// One of `words` for each seat, such as its last call, or none yet.
    pub fn words(&mut self, name: &str, words: Arguments, value: &dyn Fn(Seat) -> Option<u16>) {
        for seat in 0..self.seats {
            self.add_word(name, Some(seat), words, value(self.seating.in_deal(seat)));
        }
    }

    /// Marks one seat, such as the declarer, or none yet.
    pub fn seat(&mut self, name: &str, marked: Option<Seat>) {
        self.words(name, Arguments::Texts(&["yes"]), &|seat| (marked == Some(seat)).then_some(0));
    }

    /// The counter is 0 for none, and otherwise the word's place among them, from 1.
    fn add_word(&mut self, name: &str, seat: Option<Seat>, words: Arguments, value: Option<u16>) {
        let range = words.range();
        let value = value.map_or(0, |value| i32::from(value) - range.start as i32 + 1);
        self.add(name, seat, range.len() as i32, true, value);
    }
}
