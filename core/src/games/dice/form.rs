//! The fields of a position. A game lists them once, and that list both writes and reads them.

use super::handful::Handful;
use super::sets::{BySeat, Set};
use super::state::Table;
use crate::BadPosition;
use crate::kit::Leavers;
use crate::kit::fields::{Fields, ensure, read_list, read_number, write_list, write_lists};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;
use core::ops::RangeInclusive;
use core::str::FromStr;

/// What a field can count in.
pub trait Number: Copy + Display + FromStr + PartialOrd {}
impl<T: Copy + Display + FromStr + PartialOrd> Number for T {}

/// A position that is being written or read. In reading, what each seat has must be given, and any
/// other field that is left out keeps its value.
pub struct Form<'a> {
    players: u8,
    /// `None` in writing.
    given: Option<Fields<'a>>,
    written: Vec<(&'static str, String)>,
    fault: Option<BadPosition>,
}

impl<'a> Form<'a> {
    pub fn blank(players: u8) -> Self {
        Self { players, given: None, written: Vec::new(), fault: None }
    }

    pub fn reading(players: u8, fields: Fields<'a>) -> Self {
        Self { given: Some(fields), ..Self::blank(players) }
    }

    pub fn into_fields(self) -> Vec<(&'static str, String)> {
        self.written
    }

    /// The first fault that reading met.
    pub fn into_result(self) -> Result<(), BadPosition> {
        self.fault.map_or(Ok(()), Err)
    }

    /// Whether a position is being read that lacks this field.
    pub fn leaves_out(&self, name: &str) -> bool {
        self.given.as_ref().is_some_and(|fields| fields.optional(name).is_none())
    }

    fn field<T: ?Sized>(
        &mut self,
        name: &'static str,
        value: &mut T,
        write: impl FnOnce(&T) -> String,
        read: impl FnOnce(&Fields<'a>, &mut T) -> Result<(), BadPosition>,
    ) {
        match &self.given {
            None => self.written.push((name, write(value))),
            Some(fields) if self.fault.is_none() => self.fault = read(fields, value).err(),
            Some(_) => {}
        }
    }

    fn optional<T>(
        &mut self,
        name: &'static str,
        value: &mut T,
        write: impl FnOnce(&T) -> String,
        read: impl FnOnce(&Fields<'a>, &str) -> Result<T, BadPosition>,
    ) {
        self.field(name, value, write, |fields, value| {
            if let Some(text) = fields.optional(name) {
                *value = read(fields, text)?;
            }
            Ok(())
        });
    }

    #[inline(never)]
    pub fn number<T: Number>(&mut self, name: &'static str, value: &mut T, all: RangeInclusive<T>) {
        self.optional(name, value, T::to_string, |_, text| read_number(name, text, &all));
    }

    /// The round, if there are several.
    #[inline(never)]
    pub fn round(&mut self, table: &mut Table, rounds: u16) {
        if rounds > 1 {
            self.number("round", &mut table.round, 1..=rounds);
        }
    }

    #[inline(never)]
    pub fn seat(&mut self, name: &'static str, seat: &mut u8) {
        self.number(name, seat, 0..=self.players - 1);
    }

    /// The seats that have left, which are written only if there are any.
    pub fn withdrawn(&mut self, table: &mut Table) {
        if self.given.is_none() && table.withdrawn.is_empty() {
            return;
        }
        let (seats, on_turn) = (self.players.into(), (!table.is_over()).then_some(table.seat));
        let read = |fields: &Fields<'_>, _: &str| {
            let leavers = Leavers::read(fields, seats)?;
            on_turn.map_or(Ok(()), |seat| leavers.check_turn(seat.into())).map(|()| leavers)
        };
        self.optional(Leavers::FIELD, &mut table.withdrawn, |it| write_list(it.iter()), read);
    }

    /// A seat, or `-` for nobody.
    #[inline(never)]
    pub fn holder(&mut self, name: &'static str, holder: &mut Option<u8>) {
        let seats = 0..=self.players - 1;
        let read = |_: &Fields<'_>, text: &str| {
            (text != "-").then(|| read_number(name, text, &seats)).transpose()
        };
        self.optional(name, holder, |holder| write_list(*holder), read);
    }

    #[inline(never)]
    pub fn word<T: Copy + PartialEq>(
        &mut self,
        name: &'static str,
        value: &mut T,
        words: &[(&str, T)],
    ) {
        let write = |value: &T| write_list(words.iter().filter(|w| w.1 == *value).map(|w| w.0));
        self.optional(name, value, write, |fields, _| fields.choice(name, words));
    }

    #[inline(never)]
    pub fn set(&mut self, name: &'static str, set: &mut Set, all: RangeInclusive<u8>) {
        self.optional(
            name,
            set,
            |set| write_list(set.iter()),
            |_, text| read_set(name, text, &all),
        );
    }

    /// The faces of two dice, 0 where there is none.
    #[inline(never)]
    pub fn faces(&mut self, name: &'static str, faces: &mut [u8; 2]) {
        let read = |fields: &Fields<'_>, _: &str| {
            fields.numbers(name, 2, 0..=6).map(|faces| [faces[0], faces[1]])
        };
        self.optional(name, faces, |faces| write_list(faces), read);
    }

    /// Up to six dice, by their faces.
    #[inline(never)]
    pub fn dice(&mut self, name: &'static str, dice: &mut Handful) {
        self.optional(name, dice, |dice| write_list(dice.faces()), |_, text| read_dice(name, text));
    }

    /// Up to six dice for each seat.
    #[inline(never)]
    pub fn handfuls(&mut self, name: &'static str, all: &mut BySeat<Handful>) {
        let all = &mut all.0[..self.players.into()];
        let write = |all: &[Handful]| write_lists(all.iter().map(|dice| dice.faces()));
        self.field(name, all, write, |fields, all| {
            for (list, dice) in fields.lists(name, all.len())?.into_iter().zip(all) {
                *dice = read_dice(name, list)?;
            }
            Ok(())
        });
    }

    /// A number for each seat.
    #[inline(never)]
    pub fn by_seat<T: Number>(
        &mut self,
        name: &'static str,
        values: &mut BySeat<T>,
        all: RangeInclusive<T>,
    ) {
        let values = &mut values.0[..self.players.into()];
        let read = |fields: &Fields<'_>, values: &mut [T]| {
            fields.numbers(name, values.len(), all).map(|read| values.copy_from_slice(&read))
        };
        self.field(name, values, |values| write_list(values), read);
    }

    /// A set for each seat.
    #[inline(never)]
    pub fn sets(&mut self, name: &'static str, sets: &mut BySeat<Set>, all: RangeInclusive<u8>) {
        let sets = &mut sets.0[..self.players.into()];
        let write = |sets: &[Set]| write_lists(sets.iter().map(|set| set.iter()));
        self.field(name, sets, write, |fields, sets| {
            for (list, set) in fields.lists(name, sets.len())?.into_iter().zip(sets) {
                *set = read_set(name, list, &all)?;
            }
            Ok(())
        });
    }

    /// The first `length` numbers of a row for each seat.
    #[inline(never)]
    pub fn rows<T: Number, const N: usize>(
        &mut self,
        name: &'static str,
        rows: &mut BySeat<[T; N]>,
        length: usize,
        all: RangeInclusive<T>,
    ) {
        self.grid(name, length, &mut |seat, place, text| {
            let number = &mut rows[seat][place];
            if let Some(text) = text {
                *number = read_number(name, text, &all)?;
            }
            Ok(number.to_string())
        });
    }

    /// `entry` is given a seat, a place in its row and any text to read, and writes what is there.
    #[inline(never)]
    fn grid(&mut self, name: &'static str, length: usize, entry: &mut Entry<'_>) {
        let seats = 0..self.players;
        let Some(fields) = &self.given else {
            let row = |seat| write_list((0..length).flat_map(|place| entry(seat, place, None)));
            return self.written.push((name, seats.map(row).collect::<Vec<_>>().join("/")));
        };
        let mut read = || {
            for (seat, list) in seats.clone().zip(fields.lists(name, seats.len())?) {
                let cause = format_args!("{name} needs {length} numbers for each seat");
                ensure(read_list(list).count() == length, cause)?;
                for (place, text) in read_list(list).enumerate() {
                    entry(seat, place, Some(text))?;
                }
            }
            Ok(())
        };
        self.fault = self.fault.take().or_else(|| read().err());
    }
}

type Entry<'a> = dyn FnMut(u8, usize, Option<&str>) -> Result<String, BadPosition> + 'a;

fn read_set(name: &str, list: &str, all: &RangeInclusive<u8>) -> Result<Set, BadPosition> {
    read_list(list).try_fold(Set::EMPTY, |mut set, text| {
        let number = read_number(name, text, all)?;
        ensure(!set.contains(number), format_args!("{name} has {number} twice"))?;
        set.toggle(number);
        Ok(set)
    })
}

fn read_dice(name: &str, list: &str) -> Result<Handful, BadPosition> {
    let faces: Result<Vec<u8>, _> =
        read_list(list).map(|text| read_number(name, text, &(1..=6))).collect();
    Handful::new(faces?).ok_or_else(|| BadPosition::new(format!("{name} has more than six dice")))
}

/// Refuses a position unless `what` `fits` for every seat that stays.
#[inline(never)]
pub fn ensure_each(
    table: &Table,
    what: &str,
    fits: &dyn Fn(u8) -> bool,
) -> Result<(), BadPosition> {
    match table.staying().find(|&seat| !fits(seat)) {
        Some(seat) => {
            Err(BadPosition::new(format!("seat {seat} cannot have {what} at this point")))
        }
        None => Ok(()),
    }
}

/// Refuses a position unless it is marked as over exactly if its `ending` has come.
#[inline(never)]
pub fn ensure_ending(table: &Table, has_come: bool, ending: &str) -> Result<(), BadPosition> {
    ensure(table.is_over() == has_come, format_args!("the game is over exactly when {ending}"))
}

/// Refuses a position that is marked as over before the last of its `rounds`.
pub fn ensure_rounds(table: &Table, rounds: u16) -> Result<(), BadPosition> {
    ensure(!table.is_over() || table.round == rounds, "the game is not over before its last round")
}

/// Whether `throws` dice can add up to `sum`.
pub fn can_make(throws: u8, sum: impl Into<i32>) -> bool {
    (i32::from(throws)..=6 * i32::from(throws)).contains(&sum.into())
}
