//! An exact deal: the facts become matchings of items to slots, which are counted.
//!
//! A *slot* is a position in the stock, followed from place to place. When its item is seen, the
//! item is followed instead, and the slot stays behind. An unseen pass from a place whose contents
//! are not all alike splits the history into *cases*, one for each kind of thing that it may move.

use super::counting::Matchings;
use super::facts::{ByPlace, Fact, Limit, STOCK};
use super::{Patience, TooHard, pick_one, pick_share};
use crate::Draws;
use crate::game::bits::ones;
use alloc::vec::Vec;

/// What a case costs to copy and to prepare for counting, in steps.
const CASE_COST: usize = 200;

/// What an unseen move moved.
#[derive(Clone, Copy)]
enum Moved {
    Slot(u8),
    Item(u8),
}

#[derive(Clone)]
struct Case<'a> {
    /// How many facts it has taken in.
    heard: usize,
    /// How many alike cases it stands for, which a long log can make infinite.
    copies: f64,
    slots: ByPlace,
    seen: ByPlace,
    unseen: u64,
    /// The items that were not seen as they were dealt, and their slots, which are to be matched.
    unmatched: u64,
    free: u64,
    /// For each item, the slots that it can have come from.
    allowed: [u64; 64],
    /// The limits that `allowed` cannot express, each on some slots.
    limits: Vec<(u64, Limit<'a>)>,
    moved: Vec<Moved>,
}

/// The items of the unseen moves; `None` if no deal fits.
pub(super) fn deal(
    pack: u64,
    facts: &[Fact<'_>],
    patience: &mut Patience,
    draws: &mut Draws,
) -> Result<Option<Vec<usize>>, TooHard> {
    let (mut waiting, mut counted, mut total) = (Vec::new(), Vec::new(), 0.0);
    let mut next = Some(Case::new(pack));
    while let Some(mut case) = next {
        if case.hear_all(facts, &mut waiting, patience, draws)? {
            let matchings = Matchings::count(case.unmatched, case.free, &case.allowed, patience)?;
            if matchings.total() > 0.0 {
                total += case.copies * matchings.total();
                counted.push((total, case, matchings));
            }
        }
        next = waiting.pop();
    }
    if total.is_infinite() && counted.len() > 1 {
        return Err(TooHard);
    }
    let Some(last) = counted.len().checked_sub(1) else { return Ok(None) };
    // Turning down the deals that break a limit leaves the others equally likely.
    loop {
        let share = pick_share(total, draws);
        let chosen = counted[..last].partition_point(|(running, ..)| *running <= share);
        let (_, case, matchings) = &mut counted[chosen];
        patience.spend(case.limits.len() + 4 * case.unmatched.count_ones() as usize + 1)?;
        let order = matchings.pick(draws)?;
        let items_in = |slots: u64| ones(slots).fold(0, |items, slot| items | 1 << order[slot]);
        if case.limits.iter().all(|(slots, limit)| limit.weigh(items_in(*slots)) <= limit.most) {
            let item = |moved: &Moved| match *moved {
                Moved::Slot(slot) => usize::from(order[usize::from(slot)]),
                Moved::Item(item) => item.into(),
            };
            return Ok(Some(case.moved.iter().map(item).collect()));
        }
    }
}

impl<'a> Case<'a> {
    fn new(pack: u64) -> Self {
        // Any bits will do for the slots, if they are as many as the items.
        let slots = pack;
        Self {
            heard: 0,
            copies: 1.0,
            slots: ByPlace::in_stock(slots),
            seen: ByPlace::default(),
            unseen: pack,
            unmatched: pack,
            free: slots,
            allowed: [slots; 64],
            limits: Vec::new(),
            moved: Vec::with_capacity(64),
        }
    }

    /// Takes in the rest of `facts`, and adds the cases that split off to `waiting`. Tells whether
    /// this one may still fit.
    fn hear_all(
        &mut self,
        facts: &[Fact<'a>],
        waiting: &mut Vec<Self>,
        patience: &mut Patience,
        draws: &mut Draws,
    ) -> Result<bool, TooHard> {
        while let Some(fact) = facts.get(self.heard) {
            self.heard += 1;
            let fits = match *fact {
                Fact::Deals { to, item } => self.deals(to, item),
                Fact::Limits { places, ref limit } => self.limits(places, limit),
                Fact::Passes { from, to, item: Some(item) } => self.passes_openly(from, to, item),
                Fact::Passes { from, to, item: None } => {
                    patience.spend(self.unmatched.count_ones() as usize + self.limits.len())?;
                    let mut choices = self.choices(from, draws);
                    let own = choices.pop();
                    for choice in choices {
                        patience.spend(CASE_COST + facts.len())?;
                        waiting.push_mut(self.clone()).passes_unseen(from, to, choice);
                    }
                    own.and_then(|choice| self.passes_unseen(from, to, choice))
                }
            };
            if fits.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn deals(&mut self, to: u8, item: Option<u8>) -> Option<()> {
        let slot = ones(self.slots.at(STOCK)).next()?;
        let Some(item) = item else {
            self.moved.push(Moved::Slot(slot as u8));
            return self.slots.shift(STOCK, to, 1 << slot);
        };
        (self.unseen >> item & self.allowed[usize::from(item)] >> slot & 1 == 1).then_some(())?;
        // The slot and its item leave the matching, so the limits so far must allow for them.
        for (slots, limit) in &mut self.limits {
            *limit = limit.given(1 << item, (*slots >> slot & 1) << item)?;
            *slots &= !(1 << slot);
        }
        self.unseen ^= 1 << item;
        self.unmatched ^= 1 << item;
        self.free ^= 1 << slot;
        self.seen.add(to, 1 << item);
        self.slots.take(STOCK, 1 << slot)
    }

    fn passes_openly(&mut self, from: u8, to: u8, item: u8) -> Option<()> {
        if self.unseen >> item & 1 == 0 {
            return self.seen.shift(from, to, 1 << item);
        }
        self.unseen ^= 1 << item;
        self.seen.add(to, 1 << item);
        let slots = &mut self.allowed[usize::from(item)];
        *slots &= self.slots.at(from);
        // A slot that is known to be spent would only split off cases that cannot fit.
        if slots.is_power_of_two() { self.slots.take(from, *slots) } else { Some(()) }
    }

    /// One thing of each kind at `place`, and how many there are of its kind.
    fn choices(&self, place: u8, draws: &mut Draws) -> Vec<(Moved, u32)> {
        let (seen, mut slots) = (self.seen.at(place), self.slots.at(place));
        let mut choices: Vec<_> = ones(seen).map(|item| (Moved::Item(item as u8), 1)).collect();
        while let Some(slot) = pick_one(slots, draws) {
            let sets = ones(self.unmatched).map(|item| self.allowed[item]);
            let sets = sets.chain(self.limits.iter().map(|(slots, _)| *slots));
            let alike = sets
                .fold(slots, |alike, set| alike & if set >> slot & 1 == 1 { set } else { !set });
            choices.push((Moved::Slot(slot as u8), alike.count_ones()));
            slots ^= alike;
        }
        choices
    }

    fn passes_unseen(&mut self, from: u8, to: u8, (moved, alike): (Moved, u32)) -> Option<()> {
        self.moved.push(moved);
        self.copies *= f64::from(alike);
        match moved {
            Moved::Item(item) => self.seen.shift(from, to, 1 << item),
            Moved::Slot(slot) => {
                let have_left = self.unmatched & !self.unseen;
                ones(have_left).for_each(|item| self.allowed[item] &= !(1 << slot));
                self.slots.shift(from, to, 1 << slot)
            }
        }
    }

    fn limits(&mut self, places: u32, limit: &Limit<'a>) -> Option<()> {
        let slots = self.slots.at_any(places);
        let mut limit = limit.given(!self.unseen, self.seen.at_any(places))?;
        if limit.most > 0 {
            let (mut inside, mut outside) = (0, 0);
            for item in ones(limit.items) {
                inside |= u64::from(self.allowed[item] & !slots == 0) << item;
                outside |= u64::from(self.allowed[item] & slots == 0) << item;
            }
            limit = limit.given(inside | outside, inside)?;
        }
        for item in ones(limit.items) {
            if limit.weight(item) > limit.most {
                self.allowed[item] &= !slots;
                limit.items ^= 1 << item;
            }
        }
        if limit.can_break() {
            self.limits.push((slots, limit));
        }
        Some(())
    }
}
