//! What alpha-beta has found out about positions, by their keys.

use super::deepening::at_distance;
use crate::pick_below;
use alloc::vec::Vec;

const FIRST_ENTRIES: usize = 256;
/// 32 MiB.
const MOST_ENTRIES: usize = 1 << 21;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    AtMost,
    Exactly,
    AtLeast,
}

#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub depth: i32,
    pub bound: Bound,
    pub value: i32,
    /// The index of the best move.
    pub best: Option<u32>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    best: u32,
    /// A forced end is counted from this position, and not from the root.
    value: i16,
    /// 0 in an empty entry.
    depth: u8,
    bound: Bound,
}

pub(super) struct Transpositions {
    entries: Vec<Entry>,
    most_entries: usize,
    stores: usize,
}

impl Transpositions {
    pub fn new(max_bytes: usize) -> Self {
        // The old table and the new one are both there while it grows.
        let most_entries = (max_bytes / 2 / size_of::<Entry>()).clamp(1, MOST_ENTRIES);
        let entries = alloc::vec![Entry::default(); FIRST_ENTRIES.min(most_entries)];
        Self { entries, most_entries, stores: 0 }
    }

    /// Makes room for a deeper search, so that a short one never clears a large table.
    pub fn grow(&mut self) {
        let (wanted, mut larger) =
            (self.stores.saturating_mul(8).min(self.most_entries), Vec::new());
        let is_due = wanted >= self.most_entries.min(2 * self.entries.len());
        if !is_due || wanted == self.entries.len() || larger.try_reserve_exact(wanted).is_err() {
            return;
        }
        larger.resize(wanted, Entry::default());
        for entry in self.entries.iter().filter(|entry| entry.depth > 0) {
            larger[pick_below(entry.key, wanted)] = *entry;
        }
        self.entries = larger;
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Finding> {
        let entry = self.entries[pick_below(key, self.entries.len())];
        (entry.key == key && entry.depth > 0).then(|| Finding {
            depth: entry.depth.into(),
            bound: entry.bound,
            value: at_distance(entry.value.into(), ply as i32),
            best: entry.best.checked_sub(1),
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, Finding { depth, bound, value, best }: Finding) {
        let place = pick_below(key, self.entries.len());
        let entry = &mut self.entries[place];
        let earlier_best = if entry.key == key { entry.best } else { 0 };
        let best = best.map_or(earlier_best, |index| index + 1);
        *entry = Entry {
            key,
            best,
            value: at_distance(value, -(ply as i32)) as i16,
            depth: depth as u8,
            bound,
        };
        self.stores = self.stores.saturating_add(1);
    }
}
