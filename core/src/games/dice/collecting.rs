//! Each seat collects a set of items, throw by throw, and the first with all of them wins.

use super::choices::Choices;
use super::drawings::{self, Drawing};
use super::entries::ROUND_LIMIT;
use super::form::{Form, ensure_each};
use super::moves::DiceMove;
use super::rules::{DiceGame, Mechanism};
use super::sets::{BySeat, Set};
use super::state::{Next, Table};
use super::view::Sheet;
use crate::kit::fields::ensure;
use crate::{BadPosition, Error, Outcome, Secrets};

/// The games in which the first seat to complete a set wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Collecting {
    items: Items,
    picture: Picture,
    /// Whether the round in which a seat finishes is played to its end.
    completes_the_round: bool,
    /// 0 for no limit.
    rounds: u16,
}

/// Which throw earns which item. Items are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Items {
    /// Each face earns its own number.
    Faces(Repeat),
    /// From 1 up to 6 and down again.
    UpAndDown,
    /// The seat's own number earns the next part.
    OwnNumber { is_named: bool },
    /// Each face earns parts of one kind, and the body comes first.
    BeetleParts,
    /// With two dice, a seven earns the first and a double the second.
    Titles,
}

/// What a face does that the thrower has already.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Repeat {
    IsLost,
    /// The seat throws on until then.
    EndsTheTurn,
    GoesLeft,
    Undoes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Picture {
    CrossedOff(&'static [&'static str]),
    Drawn(&'static Drawing),
    TakenAway(&'static Drawing),
}

const SIX_NUMBERS: Picture = Picture::CrossedOff(&["1", "2", "3", "4", "5", "6"]);
const UP_AND_DOWN: Picture =
    Picture::CrossedOff(&["1", "2", "3", "4", "5", "6", "6", "5", "4", "3", "2", "1"]);
const TAIL: Picture = Picture::TakenAway(&drawings::TAIL);
const THROWN_NUMBER: Items = Items::OwnNumber { is_named: false };
const BODY: u8 = 1;
/// By face: the body, the head, six legs, two eyes, two feelers and the tail.
const BEETLE_PARTS: [Set; 6] = [
    Set::span(BODY, BODY),
    Set::span(2, 2),
    Set::span(3, 8),
    Set::span(9, 10),
    Set::span(11, 12),
    Set::span(13, 13),
];

impl Collecting {
    /// Take away six rows of matches.
    pub const COWS_TAIL: Self = Self::race(Items::Faces(Repeat::IsLost), TAIL);
    /// Cross off six numbers; a new one earns another throw.
    pub const DOUBLE_LOVE: Self = Self::race(Items::Faces(Repeat::EndsTheTurn), SIX_NUMBERS);
    /// Write six numbers into a heart; a repeat goes to another seat.
    pub const BIG_HEART: Self =
        Self::race(Items::Faces(Repeat::GoesLeft), Picture::Drawn(&drawings::HEART));
    /// Big Heart with the matches of Cow's Tail.
    pub const OXTAIL: Self = Self { picture: TAIL, ..Self::BIG_HEART };
    /// Cross off six numbers; a repeat puts its number back.
    pub const BACK_AND_FORTH: Self = Self::race(Items::Faces(Repeat::Undoes), SIX_NUMBERS);
    /// Throw 1 to 6 and back, in order.
    pub const JULIE: Self = Self::race(Items::UpAndDown, UP_AND_DOWN);
    /// Throw your own number 13 times.
    pub const LOUSE: Self = Self::race(THROWN_NUMBER, Picture::Drawn(&drawings::LOUSE));
    /// Louse with another picture.
    pub const HANGMAN_OR_MOUSE: Self =
        Self::race(THROWN_NUMBER, Picture::Drawn(&drawings::HANGMAN));
    /// Louse with 15 parts.
    pub const LADYBIRD: Self = Self::race(THROWN_NUMBER, Picture::Drawn(&drawings::LADYBIRD));
    /// Louse with a number that is named.
    pub const DRAW_THE_HOUSE: Self =
        Self::race(Items::OwnNumber { is_named: true }, Picture::Drawn(&drawings::HOUSE));
    /// Draw a beetle, body first.
    pub const BEETLE: Self = Self::race(Items::BeetleParts, Picture::Drawn(&drawings::BEETLE));
    /// Throw a seven.
    pub const XANTHIPPE: Self = Self::race(Items::Titles, Picture::CrossedOff(&["7"]));
    /// Throw a seven and a double.
    pub const FOOL_AND_XANTHIPPE: Self =
        Self::race(Items::Titles, Picture::CrossedOff(&["7", "pair"]));

    /// Julie with the last round completed, and at most `rounds` rounds: up to 500, or 0 for any.
    pub fn silent_julie(rounds: i32) -> Result<Self, Error> {
        Ok(Self { completes_the_round: true, rounds: ROUND_LIMIT.check(rounds)?, ..Self::JULIE })
    }

    const fn race(items: Items, picture: Picture) -> Self {
        Self { items, picture, completes_the_round: false, rounds: 0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    held: BySeat<Set>,
    /// Each seat's own number; 0 until it has one.
    numbers: BySeat<u8>,
}

impl Collecting {
    #[inline]
    fn size(&self) -> u8 {
        match self.picture {
            Picture::CrossedOff(labels) => labels.len() as u8,
            Picture::Drawn(drawing) | Picture::TakenAway(drawing) => drawing.parts.len() as u8,
        }
    }

    #[inline]
    fn whole(&self) -> Set {
        Set::span(1, self.size())
    }

    #[inline]
    fn has_own_numbers(&self) -> bool {
        matches!(self.items, Items::OwnNumber { .. })
    }

    #[inline]
    fn is_named(&self) -> bool {
        self.items == Items::OwnNumber { is_named: true }
    }

    fn finishers(&self, table: &Table, tally: &Tally) -> Set {
        table.those(|seat| tally.held[seat] == self.whole())
    }

    /// The item that `throw` earns for `seat`.
    #[inline]
    fn earned(&self, tally: &Tally, seat: u8, throw: DiceMove) -> Option<u8> {
        let (held, pips) = (tally.held[seat], throw.pips());
        let next = || self.whole().without(held).iter().next();
        let item = match (self.items, throw) {
            (Items::Faces(_), _) => Some(pips),
            (Items::UpAndDown, _) => next().filter(|&step| pips == step.min(13 - step)),
            (Items::OwnNumber { .. }, _) => next().filter(|_| pips == tally.numbers[seat]),
            (Items::BeetleParts, _) if !held.contains(BODY) => (pips == 1).then_some(BODY),
            (Items::BeetleParts, _) => {
                BEETLE_PARTS[usize::from(pips) - 1].without(held).iter().next()
            }
            (Items::Titles, DiceMove::Pair(dice)) if dice.is_double() => Some(2),
            (Items::Titles, _) => (pips == 7).then_some(1),
        };
        item.filter(|&item| self.whole().without(held).contains(item))
    }

    #[inline(always)]
    fn throw(&self, table: &mut Table, tally: &mut Tally, throw: DiceMove) {
        let (earned, face) = (self.earned(tally, table.seat, throw), throw.pips());
        let change = match (earned, self.items) {
            (Some(item), _) => Some((table.seat, item)),
            (None, Items::Faces(Repeat::Undoes)) => Some((table.seat, face)),
            (None, Items::Faces(Repeat::GoesLeft)) => {
                table.first_to_the_left(|seat| !tally.held[seat].contains(face)).zip(Some(face))
            }
            (None, _) => None,
        };
        if let Some((seat, item)) = change {
            tally.held[seat].toggle(item);
            if tally.held[seat] == self.whole() && !self.completes_the_round {
                return table.finish();
            }
        }
        if earned.is_none() || self.items != Items::Faces(Repeat::EndsTheTurn) {
            self.end_turn(table, tally);
        }
    }

    #[inline(always)]
    fn end_turn(&self, table: &mut Table, tally: &Tally) {
        let may_end = self.completes_the_round && table.closes_the_round();
        if may_end && self.finishers(table, tally) != Set::EMPTY {
            table.finish();
        } else if self.rounds > 0 {
            table.end_turn(self.rounds);
        } else {
            table.pass_the_die();
        }
    }

    fn take_number(&self, table: &mut Table, tally: &mut Tally, number: u8) {
        tally.numbers[table.seat] = number;
        table.pass_the_die();
        self.ask_for_number(table, tally);
    }

    fn ask_for_number(&self, table: &mut Table, tally: &Tally) {
        if self.is_named() && tally.numbers[table.seat] == 0 {
            table.ask();
        }
    }

    fn check_numbers(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let lacking = table.those(|seat| tally.numbers[seat] == 0);
        let is_opening = lacking != Set::EMPTY;
        let is_in_order = lacking == table.those(|seat| seat >= table.seat)
            && table.seats().all(|seat| tally.held[seat] == Set::EMPTY);
        ensure(is_in_order || !is_opening, "the seats get their numbers first, in order")?;
        let is_asked = is_opening && self.is_named();
        ensure(is_asked == (table.next == Next::Choose), "only a missing number is chosen")
    }
}

impl Mechanism for Collecting {
    type Tally = Tally;

    fn set_up(&self, table: &mut Table, _: &mut Tally) {
        if self.is_named() {
            table.ask();
        }
    }

    #[inline]
    fn dice_due(&self, _: &Table, _: &Tally) -> u8 {
        1 + u8::from(self.items == Items::Titles)
    }

    #[inline]
    fn vocabulary(&self, _: u8) -> impl IntoIterator<Item = Choices> {
        self.is_named().then_some(Choices::NAME_A_FACE)
    }

    #[inline(always)]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        match mv {
            DiceMove::Name(number) => self.take_number(table, tally, number as u8),
            DiceMove::Face(face) if self.has_own_numbers() && tally.numbers[table.seat] == 0 => {
                self.take_number(table, tally, face);
            }
            throw => self.throw(table, tally, throw),
        }
    }

    fn withdraw(&self, table: &mut Table, tally: &mut Tally, leaver: u8) {
        if leaver == table.seat {
            self.end_turn(table, tally);
            self.ask_for_number(table, tally);
        }
    }

    fn score(&self, _: &Table, tally: &Tally, seat: u8) -> i32 {
        tally.held[seat].len().into()
    }

    fn result(&self, table: &Table, tally: &Tally) -> Outcome {
        let is_cut_short = self.finishers(table, tally) == Set::EMPTY;
        let reason = if is_cut_short { "round_limit" } else { "set_complete" };
        table.best(reason, |seat| tally.held[seat].len())
    }

    fn fields(&self, table: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        form.round(table, self.rounds);
        if self.has_own_numbers() {
            form.by_seat("numbers", &mut tally.numbers, 0..=6);
        }
        if self.has_own_numbers() || self.items == Items::UpAndDown {
            let mut steps = BySeat(tally.held.0.map(Set::len));
            form.by_seat("steps", &mut steps, 0..=self.size());
            tally.held = BySeat(steps.0.map(|steps| Set::span(1, steps)));
        } else {
            form.sets("items", &mut tally.held, 1..=self.size());
        }
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        if self.has_own_numbers() {
            self.check_numbers(table, tally)?;
        }
        if self.items == Items::BeetleParts {
            let has_body = |held: Set| held == Set::EMPTY || held.contains(BODY);
            ensure_each(table, "parts without a body", &|seat| has_body(tally.held[seat]))?;
        }
        let finishers = self.finishers(table, tally);
        let may_have_finished = |seat| match self.completes_the_round {
            true => table.has_played(seat),
            false => table.is_over() && finishers.len() == 1,
        };
        ensure_each(table, "finished", &|seat| {
            !finishers.contains(seat) || may_have_finished(seat)
        })?;
        let may_end = finishers != Set::EMPTY || table.round == self.rounds;
        ensure(may_end || !table.is_over(), "the game is not over before a set is complete")
    }

    fn draw(&self, _: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        let held = |seat| tally.held[seat];
        match self.picture {
            Picture::CrossedOff(labels) => sheet.lists(labels, &held),
            Picture::Drawn(drawing) => sheet.drawings(drawing, &held),
            Picture::TakenAway(rows) => {
                sheet.drawings(rows, &|seat| self.whole().without(held(seat)))
            }
        }
        if self.has_own_numbers() {
            sheet.column("number", 6, |seat| tally.numbers[seat]);
        }
        sheet.column("done", self.size().into(), |seat| held(seat).len());
        sheet.count("needed", self.size(), self.size());
        sheet.round(self.rounds);
    }
}

impl Secrets for DiceGame<Collecting> {}
