//! The counters of a view whose rules decide which it has.

use crate::Seat;
use crate::view::{Counter, Layout, Scene};
use alloc::vec::Vec;

/// Counters with their values, so that one list serves the layout and the scene of a game whose
/// counters depend on its rules.
pub(super) struct Counters {
    seats: usize,
    list: Vec<(Counter, i32)>,
}

impl Counters {
    pub fn new(seats: usize) -> Self {
        Self { seats, list: Vec::new() }
    }

    pub fn add(&mut self, counter: Counter, value: i32) {
        self.list.push((counter, value));
    }

    pub fn by_seat(&mut self, counter: Counter, value: impl Fn(Seat) -> i32) {
        for seat in 0..self.seats {
            self.add(Counter { seat: Some(seat), ..counter.clone() }, value(seat));
        }
    }

    pub fn declare(self, layout: &mut Layout) {
        self.list.into_iter().for_each(|(counter, _)| layout.add_counter(counter));
    }

    pub fn show(self, scene: &mut Scene) {
        self.list.into_iter().for_each(|(_, value)| scene.count(value));
    }
}
