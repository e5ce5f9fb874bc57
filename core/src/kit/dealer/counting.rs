//! Counts the ways to give each item a slot of its own that it is allowed, and picks one evenly.
//!
//! Items that are allowed the same slots are a *class*. The classes are placed one after another,
//! the most confined first. Slots that no later class tells apart are a *part*, and it matters only
//! how many items go into each. So the sum has few terms where a log has proved little, and few
//! where it has proved much.

use super::{Patience, TooHard, pick_one, pick_share};
use crate::game::bits::ones;
use crate::game::sort_few;
use crate::{Draws, key_of};
use alloc::vec::Vec;
use core::ops::Range;
use hashbrown::HashTable;

/// Counts reach 64!, so they are floats. They are only added and multiplied, which gives the same
/// bits on every platform, and 0 only where there is no way.
static FACTORIALS: [(f64, f64); 65] = {
    let (mut with_inverses, mut n) = ([(1.0, 1.0); 65], 1);
    while n <= 64 {
        let factorial = with_inverses[n - 1].0 * n as f64;
        with_inverses[n] = (factorial, 1.0 / factorial);
        n += 1;
    }
    with_inverses
};

/// The ways to choose `count` of `items`, and to give them some of `slots`.
#[inline]
fn placings(count: usize, items: usize, slots: usize) -> f64 {
    let falling = |n: usize| FACTORIALS[n].0 * FACTORIALS[n - count].1;
    falling(items) * FACTORIALS[count].1 * falling(slots)
}

#[inline]
fn size(set: u64) -> usize {
    set.count_ones() as usize
}

#[derive(Clone, Default)]
struct Class {
    items: u64,
    slots: u64,
    /// Those of its slots that no later class is allowed, and that it must therefore fill.
    last_chance: u64,
    /// In `sets`: its slots by parts, with `last_chance` first.
    parts: Range<usize>,
    /// In `sets`: the slots that neither it nor a later class tells apart.
    alike: Range<usize>,
}

/// How far the placing of a class has come.
#[derive(Clone, Copy)]
struct Stage {
    class: usize,
    /// The next part, in `sets`.
    part: usize,
    /// The items of the class that have no slot yet.
    left: usize,
    free: u64,
}

pub(super) struct Matchings {
    classes: Vec<Class>,
    sets: Vec<u64>,
    free: u64,
    /// The ways on from the start of a class, by how many slots of each kind are free.
    known: HashTable<((usize, u64), f64)>,
    steps_left: usize,
    total: f64,
}

impl Matchings {
    /// There must be as many `items` as `free` slots.
    pub fn count(
        items: u64,
        free: u64,
        allowed: &[u64; 64],
        patience: &mut Patience,
    ) -> Result<Self, TooHard> {
        let mut classes = classify(items, free, allowed);
        let sets = divide(&mut classes);
        let known = HashTable::new();
        let mut all = Self { classes, sets, free, known, steps_left: patience.0, total: 0.0 };
        all.total = all.ways_from(0, free)?;
        // Picking only retraces what has been counted.
        patience.0 = core::mem::replace(&mut all.steps_left, usize::MAX);
        Ok(all)
    }

    pub fn total(&self) -> f64 {
        self.total
    }

    /// The item in each slot. The total must be above 0.
    pub fn pick(&mut self, draws: &mut Draws) -> Result<[u8; 64], TooHard> {
        let (mut order, mut free, mut ways) = ([0; 64], self.free, self.total);
        for class in 0..self.classes.len() {
            let Class { mut items, slots, ref parts, .. } = self.classes[class];
            let mut stage = Stage { class, part: parts.start, left: size(items), free };
            let is_whole = parts.len() == 1;
            while items != 0 {
                let (part, count);
                if is_whole {
                    (part, count) = (slots, stage.left);
                    ways /= placings(count, count, size(free & slots));
                } else {
                    let next;
                    (_, next, ways) = self.sum(stage, pick_share(ways, draws))?;
                    (part, count) = (self.sets[next.part - 1], stage.left - next.left);
                    stage = next;
                }
                let takes_all = count == size(items);
                for _ in 0..count {
                    let item = if takes_all { ones(items).next() } else { pick_one(items, draws) };
                    let (item, slot) = item.zip(pick_one(free & part, draws)).ok_or(TooHard)?;
                    order[slot] = item as u8;
                    (items, free) = (items ^ 1 << item, free ^ 1 << slot);
                }
                stage.free = free;
            }
        }
        Ok(order)
    }

    /// The ways to place the classes from `class` on.
    fn ways_from(&mut self, mut class: usize, mut free: u64) -> Result<f64, TooHard> {
        let mut factor = 1.0;
        let stage = loop {
            let Some(Class { items, slots, parts, last_chance, .. }) = self.classes.get(class)
            else {
                return Ok(factor);
            };
            let (left, room) = (size(*items), size(free & slots));
            if room < left || (*last_chance != 0 && size(free & last_chance) > left) {
                return Ok(0.0);
            } else if parts.len() > 1 {
                break Stage { class, part: parts.start, left, free };
            }
            factor *= FACTORIALS[room].0 * FACTORIALS[room - left].1;
            class += 1;
            if class < self.classes.len() {
                free = (0..left).fold(free, |free, _| without_lowest(free, *slots));
            }
        };
        let alike = &self.sets[self.classes[class].alike.clone()];
        let digit = |number, set: &u64| number * (size(*set) as u64 + 1) + size(free & set) as u64;
        // The product of the radixes is at most 2⁶⁴, since the sets share 64 slots.
        let key = (class, alike.iter().fold(0, digit));
        if let Some((_, ways)) = self.known.find(key_of(&key), |known| known.0 == key) {
            return Ok(factor * ways);
        }
        let (ways, ..) = self.sum(stage, f64::INFINITY)?;
        self.known.insert_unique(key_of(&key), (key, ways), |known| key_of(&known.0));
        Ok(factor * ways)
    }

    /// Adds up the ways on from `stage`, by the next part that gets any items and how many it
    /// gets, until they pass `enough`. Gives the sum, the stage of its last term and the ways on
    /// from there. Each call within it has placed an item, so they nest at most 64 deep.
    fn sum(&mut self, stage: Stage, enough: f64) -> Result<(f64, Stage, f64), TooHard> {
        let Class { ref parts, last_chance, .. } = self.classes[stage.class];
        let (parts, left) = (stage.part..parts.end, stage.left);
        let mut beyond = size(stage.free & self.sets[parts.clone()].iter().fold(0, |a, b| a | b));
        let mut found = (0.0, stage, 0.0);
        for part in parts {
            let (slots, mut free) = (self.sets[part], stage.free);
            let room = size(free & slots);
            beyond -= room;
            let least =
                left.saturating_sub(beyond).max(if slots == last_chance { room } else { 0 });
            for count in 1..=left.min(room) {
                free = without_lowest(free, slots);
                if count < least {
                    continue;
                }
                self.steps_left = self.steps_left.checked_sub(1).ok_or(TooHard)?;
                let next = Stage { part: part + 1, left: left - count, free, ..stage };
                let ways = match next.left {
                    0 => self.ways_from(stage.class + 1, free)?,
                    _ => self.sum(next, f64::INFINITY)?.0,
                };
                if ways > 0.0 {
                    found = (found.0 + placings(count, left, room) * ways, next, ways);
                    if found.0 > enough {
                        return Ok(found);
                    }
                }
            }
            if least > 0 {
                break;
            }
        }
        Ok(found)
    }
}

/// `free` without the lowest of `slots` in it.
#[inline]
fn without_lowest(free: u64, slots: u64) -> u64 {
    free ^ (free & slots & (free & slots).wrapping_neg())
}

/// The classes of `items`, those with the fewest slots first.
fn classify(items: u64, free: u64, allowed: &[u64; 64]) -> Vec<Class> {
    let mut classes: Vec<(u64, u64)> = Vec::with_capacity(16);
    let join = |classes: &mut Vec<(u64, u64)>, items: u64, slots: u64| match classes
        .iter_mut()
        .find(|class| class.1 == slots)
    {
        Some(class) => class.0 |= items,
        None => classes.push((items, slots)),
    };
    ones(items).for_each(|item| join(&mut classes, 1 << item, allowed[item] & free));
    // A class that fills its slots, such as a hand that was shown, keeps the others out of them.
    let mut sorted = Vec::with_capacity(classes.len());
    while let Some(full) = classes.iter().position(|&(items, slots)| size(items) == size(slots)) {
        let (items, filled) = classes.swap_remove(full);
        sorted.push(Class { items, slots: filled, ..Class::default() });
        for (items, slots) in core::mem::take(&mut classes) {
            join(&mut classes, items, slots & !filled);
        }
    }
    sort_few(&mut classes, |&(_, slots)| size(slots));
    sorted.extend(classes.iter().map(|&(items, slots)| Class { items, slots, ..Class::default() }));
    sorted
}

/// Divides the slots of each class by the later ones, and returns the sets that its ranges name.
fn divide(classes: &mut [Class]) -> Vec<u64> {
    let (mut sets, mut later, mut later_slots) = (Vec::with_capacity(64), 0..0, 0);
    for class in classes.iter_mut().rev() {
        let (start, slots) = (sets.len(), class.slots);
        class.last_chance = slots & !later_slots;
        sets.extend(Some(class.last_chance).filter(|&set| set != 0));
        let add = |sets: &mut Vec<u64>, within: u64| {
            for set in later.clone() {
                sets.extend(Some(sets[set] & within).filter(|&set| set != 0));
            }
            start..sets.len()
        };
        class.parts = add(&mut sets, slots);
        class.alike = add(&mut sets, !slots);
        (later, later_slots) = (class.alike.clone(), later_slots | slots);
    }
    sets
}
