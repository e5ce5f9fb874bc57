//! The fields of a position that belong to an engine, named once for writing and for reading.

use super::{Card, Cards, Suit};
use crate::kit::fields::{Fields, read_list, read_number, refuse, write_list};
use crate::{BadPosition, quote};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use arrayvec::ArrayVec;
use core::ops::RangeInclusive;

/// Writes each part of a deal that it is shown, or overwrites it with what a position says. A field
/// that a position leaves out keeps the value with which a deal begins.
pub struct DealFields<'a> {
    pack: Cards,
    given: Option<&'a Fields<'a>>,
    written: Vec<(&'static str, String)>,
    fault: Option<BadPosition>,
}

impl<'a> DealFields<'a> {
    pub(super) fn new(pack: Cards, given: Option<&'a Fields<'a>>) -> Self {
        Self { pack, given, written: Vec::new(), fault: None }
    }

    /// The names and texts of the fields as they were, or the first fault in the given ones.
    pub(super) fn finish(self) -> Result<Vec<(&'static str, String)>, BadPosition> {
        self.fault.map_or(Ok(self.written), Err)
    }

    /// Any field: it is written as `text`, and `read` is called with what a position gives.
    pub fn field(
        &mut self,
        name: &'static str,
        text: String,
        read: &mut dyn FnMut(&str) -> Result<(), BadPosition>,
    ) {
        self.written.push((name, text));
        if let (Some(given), None) = (self.given.and_then(|it| it.optional(name)), &self.fault) {
            self.fault = read(given).err();
        }
    }

    /// A number, which is refused outside `range`.
    pub fn number<T>(&mut self, name: &'static str, value: &mut T, range: RangeInclusive<i32>)
    where
        T: Copy + Into<i32> + TryFrom<i32>,
    {
        self.numbers(name, core::slice::from_mut(value), range);
    }

    /// A list of exactly so many numbers.
    pub fn numbers<T>(&mut self, name: &'static str, values: &mut [T], range: RangeInclusive<i32>)
    where
        T: Copy + Into<i32> + TryFrom<i32>,
    {
        let mut wide: Vec<_> = values.iter().map(|&value| Some(value.into())).collect();
        self.wide(name, &mut wide, range, false);
        for (value, wide) in values.iter_mut().zip(wide) {
            *value = wide.and_then(|wide| wide.try_into().ok()).unwrap_or(*value);
        }
    }

    /// A list of exactly so many numbers, with `-` for each that is not there.
    pub fn optional_numbers(
        &mut self,
        name: &'static str,
        values: &mut [Option<u8>],
        range: RangeInclusive<i32>,
    ) {
        let mut wide: Vec<_> = values.iter().map(|value| value.map(i32::from)).collect();
        self.wide(name, &mut wide, range, true);
        values.iter_mut().zip(wide).for_each(|(value, wide)| *value = wide.map(|it| it as u8));
    }

    /// A number, or `-`.
    pub fn optional(
        &mut self,
        name: &'static str,
        value: &mut Option<u8>,
        range: RangeInclusive<i32>,
    ) {
        self.optional_numbers(name, core::slice::from_mut(value), range);
    }

    #[inline(never)]
    fn wide(
        &mut self,
        name: &'static str,
        values: &mut [Option<i32>],
        range: RangeInclusive<i32>,
        may_lack: bool,
    ) {
        let text = write_list(values.iter().map(|it| it.map_or("-".into(), |it| format!("{it}"))));
        self.field(name, text, &mut |given| {
            if given.split(',').count() != values.len().max(1) {
                return refuse(format!("{name} needs {} numbers", values.len()));
            }
            for (value, item) in values.iter_mut().zip(given.split(',')) {
                let is_lacking = may_lack && item == "-";
                *value = if is_lacking { None } else { Some(read_number(name, item, &range)?) };
            }
            Ok(())
        });
    }

    /// `no` or `yes`.
    pub fn flag(&mut self, name: &'static str, value: &mut bool) {
        self.choice(name, value, &[("no", false), ("yes", true)]);
    }

    /// One of several words, and what each stands for.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        name: &'static str,
        value: &mut T,
        words: &[(&str, T)],
    ) {
        let at = words.iter().position(|(_, meant)| meant == value).unwrap_or(0);
        let names: Vec<_> = words.iter().map(|&(word, _)| word).collect();
        *value = words[self.place_among(name, at, &names)].1;
    }

    #[inline(never)]
    fn place_among(&mut self, name: &'static str, mut at: usize, words: &[&str]) -> usize {
        let (given, places): (_, Vec<_>) = (self.given, words.iter().copied().zip(0..).collect());
        self.field(name, words[at].into(), &mut |_| {
            at = given.map_or(Ok(at), |given| given.choice(name, &places))?;
            Ok(())
        });
        at
    }

    /// A suit's letter, or `-`.
    pub fn suit(&mut self, name: &'static str, value: &mut Option<Suit>) {
        let suits = Suit::ALL.map(|suit| (Suit::NAMES[suit.index()], Some(suit)));
        self.choice(name, value, &[&[("-", None)], &suits[..]].concat());
    }

    /// A card of the pack, or `-`.
    pub fn card(&mut self, name: &'static str, value: &mut Option<Card>) {
        *value = self.list(name, value.as_slice(), 1).pop();
    }

    /// A set of cards of the pack.
    pub fn cards(&mut self, name: &'static str, value: &mut Cards) {
        let listed: Vec<_> = value.iter().collect();
        *value = self.list(name, &listed, self.pack.len()).into_iter().collect();
    }

    /// Cards of the pack in order, where one may come twice.
    pub fn row<const N: usize>(&mut self, name: &'static str, value: &mut ArrayVec<Card, N>) {
        *value = self.list(name, value, N).into_iter().collect();
    }

    #[inline(never)]
    fn list(&mut self, name: &'static str, cards: &[Card], most: usize) -> Vec<Card> {
        let (pack, mut cards) = (self.pack, cards.to_vec());
        self.field(name, write_list(&cards), &mut |given| {
            let read = read_row(given, pack)?;
            if read.len() > most {
                return refuse(format!("{name} has room for {most} cards, not {}", read.len()));
            }
            cards = read;
            Ok(())
        });
        cards
    }
}

pub(super) fn read_row(list: &str, pack: Cards) -> Result<Vec<Card>, BadPosition> {
    let read = |text| {
        let card = Card::read(text).filter(|&card| pack.contains(card));
        card.ok_or_else(|| BadPosition::new(format!("{} is no card of this pack", quote(text))))
    };
    read_list(list).map(read).collect()
}
