//! A cup for each seat: who sees the dice under it, and the throws that fit what a seat has seen.

use super::bluffing::Bluffing;
use super::form::Form;
use super::handful::Handful;
use super::moves::DiceMove;
use super::rules::{DiceGame, Mechanism};
use super::sets::BySeat;
use super::state::{DiceState, Table};
use super::view::Sheet;
use crate::view::Colour;
use crate::{Draws, Game, Notation, Notes, Recall, Seat, Secrets, Seen};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

const CUP: &str = "M-38 42L-27-38H27L38 42ZM-36 28H36M-29-26H29";

/// The dice that each seat has thrown. A doubt lifts all cups, and the next throw clears them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cups {
    pub dice: BySeat<Handful>,
    pub are_lifted: bool,
}

impl Cups {
    #[inline]
    pub fn cover(&mut self, seat: u8, dice: Handful) {
        if self.are_lifted {
            *self = Self::default();
        }
        self.dice[seat] = dice;
    }

    fn hides(&self, cup: u8, viewer: Option<Seat>) -> bool {
        !self.are_lifted && !self.dice[cup].is_empty() && viewer != Some(cup.into())
    }

    /// Puts other dice, as many as there were, under each cup that `seat` cannot look into.
    fn exchange(
        &mut self,
        table: &Table,
        seat: Seat,
        dice_for: &mut dyn FnMut(u8, u8) -> Option<Handful>,
    ) -> Option<()> {
        for cup in table.seats() {
            if self.hides(cup, Some(seat)) {
                self.dice[cup] = dice_for(cup, self.dice[cup].len())?;
            }
        }
        Some(())
    }

    pub fn fields(&mut self, form: &mut Form<'_>) {
        form.word("lifted", &mut self.are_lifted, &[("no", false), ("yes", true)]);
        form.handfuls("cups", &mut self.dice);
    }

    /// Draws a tray for each seat, with its cup and its dice.
    #[inline(never)]
    pub fn draw(&self, table: &Table, sheet: &mut Sheet<'_>, faces: usize) {
        let (cup, first) = (sheet.sketch("cup", Colour::Black, CUP, "cup"), sheet.seat_trays(2));
        for seat in table.seats() {
            let (tray, dice) = (first + usize::from(seat), self.dice[seat]);
            let is_hidden = self.hides(seat, sheet.viewer);
            sheet.put(tray, cup, self.hides(seat, None));
            for face in dice.faces() {
                sheet.put(tray, faces + if is_hidden { 0 } else { face.into() }, true);
            }
        }
    }
}

/// The most of each thing that one game can have.
pub struct Extent {
    pub throws: usize,
    pub choices: usize,
    /// Cups that are lifted with dice under them.
    pub showings: usize,
    /// The dice of a bid, or the higher die of a claim.
    pub first_number: usize,
}

/// The tables of an information state. The rules fix the order of their rows.
const THROWS: usize = 0;
const CHOICES: usize = 1;
const SHOWINGS: usize = 2;
const FACES: usize = 6;
/// The columns of a doubt and an acceptance, which come before those of a bid or a claim.
const ANSWERS: usize = 2;

/// Dice are noted highest first, each by its face. A bid or a claim is noted by its two numbers.
fn note(seen: &Seen<DiceMove>, players: u8, notes: &mut Notes<'_>) {
    let columns = |dice: Handful| {
        dice.faces().enumerate().map(|(die, face)| FACES * die + usize::from(face) - 1)
    };
    let numbers = |first: usize, face: usize| [ANSWERS + face - 1, ANSWERS + FACES + first - 1];
    match seen.mv {
        DiceMove::Doubt => notes.row(CHOICES, [0]),
        DiceMove::Accept => notes.row(CHOICES, [1]),
        DiceMove::Bid(bid) => notes.row(CHOICES, numbers(bid.dice.into(), bid.face.into())),
        DiceMove::Claim(value) => {
            notes.row(CHOICES, numbers((value / 10).into(), (value % 10).into()))
        }
        _ if seen.is_veiled => notes.row(THROWS, []),
        throw => notes.row(THROWS, columns(throw.dice())),
    }
    all_uncovered(seen, players).for_each(|dice| notes.row(SHOWINGS, columns(dice)));
}

/// `mv`, unless it is a throw that `viewer` does not see.
pub fn shown(table: &Table, mv: DiceMove, viewer: Option<Seat>) -> Option<DiceMove> {
    (mv.dice().is_empty() || viewer == Some(table.seat.into())).then_some(mv)
}

/// What stands in for so many dice that are not known.
fn ones(dice: u8) -> Handful {
    Handful::of(1, dice)
}

/// A doubt uncovers each die: its place is the seat, and its item the face.
fn see(table: &Table, cups: &Cups, mv: DiceMove, viewer: Option<Seat>) -> Seen<DiceMove> {
    if shown(table, mv, viewer).is_none() {
        return Seen::veiled(DiceMove::throw_of(ones(mv.dice().len())));
    }
    let lifted = table.seats().filter(|_| mv == DiceMove::Doubt);
    let dice = lifted.flat_map(|cup| cups.dice[cup].faces().map(move |face| (cup, face)));
    dice.fold(Seen::open(mv), |seen, (cup, face)| seen.showing(cup.into(), face.into()))
}

fn uncovered(seen: &Seen<DiceMove>, cup: u8) -> Option<Handful> {
    let dice = seen.shown.iter().filter(|shown| shown.place == usize::from(cup));
    Handful::new(dice.map(|shown| u8::try_from(shown.item).unwrap_or(0)))
}

/// The dice of each cup that had any, from the lowest seat.
fn all_uncovered(seen: &Seen<DiceMove>, players: u8) -> impl Iterator<Item = Handful> {
    (0..players).filter_map(|cup| uncovered(seen, cup)).filter(|dice| !dice.is_empty())
}

fn write_uncovered(table: &Table, seen: &Seen<DiceMove>, out: &mut String) {
    for (index, dice) in all_uncovered(seen, table.players).enumerate() {
        out.push_str(if index == 0 { " shows " } else { " " });
        let _ = write!(out, "{dice}");
    }
}

/// So many `dice` for under a cup, given the plies that `follow`: those that a doubt uncovers, or
/// else any at their own odds. A bid or a claim proves nothing.
fn fitting(cup: u8, dice: u8, follow: &[Seen<DiceMove>], draws: &mut Draws) -> Option<Handful> {
    match follow.iter().find(|seen| matches!(seen.mv, DiceMove::Doubt | DiceMove::Accept)) {
        Some(seen) if seen.mv == DiceMove::Doubt => {
            uncovered(seen, cup).filter(|uncovered| uncovered.len() == dice)
        }
        _ => (dice > 0).then(|| Handful::pick(dice, draws.draw())),
    }
}

impl Secrets for DiceGame<Bluffing> {
    fn has_secrets(&self) -> bool {
        true
    }

    fn is_public(&self, DiceState { table, tally }: &Self::State) -> bool {
        !table.seats().any(|cup| tally.cups.hides(cup, None))
    }

    fn see(
        &self,
        state: &Self::State,
        mv: DiceMove,
        viewer: Option<Seat>,
    ) -> Option<Seen<DiceMove>> {
        Some(see(&state.table, &state.tally.cups, mv, viewer))
    }

    fn write_seen(&self, state: &Self::State, seen: &Seen<DiceMove>, out: &mut String) {
        if seen.is_veiled {
            return out.push('?');
        }
        self.write_move(state, seen.mv, out);
        write_uncovered(&state.table, seen, out);
    }

    fn recall(&self) -> Option<Recall> {
        let Extent { throws, choices, showings, first_number } =
            self.rules.calls().extent(self.players);
        let dice = FACES * usize::from(self.rules.most_dice());
        let choices = [choices, ANSWERS + FACES + first_number];
        Some(Recall::new(&[[throws, dice], choices, [showings, dice]]))
    }

    fn note(&self, seen: &Seen<DiceMove>, notes: &mut Notes<'_>) {
        note(seen, self.players, notes);
    }

    fn disguise(&self, start: &Self::State, seat: Seat) -> Self::State {
        let DiceState { table, mut tally } = *start;
        tally.cups.exchange(&table, seat, &mut |_, dice| Some(ones(dice)));
        DiceState { table, tally }
    }

    fn resample(
        &self,
        start: &Self::State,
        seat: Seat,
        log: &[Seen<DiceMove>],
        draws: &mut Draws,
    ) -> Option<(Self::State, Vec<DiceMove>)> {
        let mut first = *start;
        let dice_for = &mut |cup, dice| fitting(cup, dice, log, draws);
        first.tally.cups.exchange(&start.table, seat, dice_for)?;
        let (mut state, mut moves) = (first, Vec::with_capacity(log.len()));
        for (ply, seen) in log.iter().enumerate() {
            let mut mv = seen.mv;
            if seen.is_veiled {
                let dice = fitting(state.table.seat, mv.dice().len(), &log[ply + 1..], draws)?;
                mv = DiceMove::throw_of(dice);
            }
            if !self.is_legal(&state, mv) {
                return None;
            }
            self.apply(&mut state, mv);
            moves.push(mv);
        }
        Some((first, moves))
    }
}
