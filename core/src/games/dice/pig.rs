//! Pig: throw on to add to the turn's sum, or stop and bank it before a 1 wipes it out.

use super::choices::Choices;
use super::entries::TARGET;
use super::form::Form;
use super::moves::DiceMove;
use super::rules::{DiceGame, Mechanism};
use super::sets::BySeat;
use super::state::{DiceState, Next, Table};
use super::view::Sheet;
use crate::kit::fields::ensure;
use crate::{BadPosition, Error, Outcome, Seat, Secrets};
use alloc::format;

/// Pig, or with [`Banking::ALL_OR_NOTHING`] its relative.
pub type Pig = DiceGame<Banking>;
/// A position of Pig.
pub type PigState = DiceState<Banking>;

/// The games in which a turn's sum is banked, or lost to a 1, on the way to a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Banking {
    target: u16,
    /// What each face adds to the turn's sum.
    points: [u16; 6],
}

impl Banking {
    /// A 5 counts 50, and more than 301 wins.
    pub const ALL_OR_NOTHING: Self = Self { target: 302, points: [0, 2, 3, 4, 50, 6] };
}

impl Pig {
    /// Pig for 2 to 8 players, to a target from 10 to 1000.
    pub fn new(players: i32, target: i32) -> Result<Self, Error> {
        Self::with_rules(
            Banking { target: TARGET.check(target)?, points: [0, 2, 3, 4, 5, 6] },
            players,
        )
    }
}

impl PigState {
    /// The points that `seat` has banked.
    pub fn bank(&self, seat: Seat) -> u16 {
        self.tally.banks.0.get(seat).copied().unwrap_or(0)
    }

    /// The points at stake in this turn.
    pub fn turn_sum(&self) -> u16 {
        self.tally.sum
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    banks: BySeat<u16>,
    sum: u16,
}

impl Tally {
    #[inline]
    fn bank_sum(&mut self, seat: u8) {
        self.banks[seat] += core::mem::take(&mut self.sum);
    }
}

impl Mechanism for Banking {
    type Tally = Tally;

    #[inline]
    fn vocabulary(&self, _: u8) -> impl IntoIterator<Item = Choices> {
        [Choices::ROLL_OR_STOP]
    }

    #[inline(always)]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        match mv {
            DiceMove::Face(1) => {
                tally.sum = 0;
                table.pass_the_die();
            }
            DiceMove::Face(face) => {
                tally.sum += self.points[usize::from(face) - 1];
                table.next = Next::Choose;
                if tally.banks[table.seat] + tally.sum >= self.target {
                    tally.bank_sum(table.seat);
                    table.finish();
                }
            }
            DiceMove::Stop => {
                tally.bank_sum(table.seat);
                table.pass_the_die();
            }
            _ => table.next = Next::Throw,
        }
    }

    fn withdraw(&self, table: &mut Table, tally: &mut Tally, leaver: u8) {
        if leaver == table.seat {
            tally.sum = 0;
            table.pass_the_die();
        }
    }

    fn score(&self, _: &Table, tally: &Tally, seat: u8) -> i32 {
        tally.banks[seat].into()
    }

    fn result(&self, table: &Table, _: &Tally) -> Outcome {
        table.won("target_reached")
    }

    fn fields(&self, _: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        let highest = self.target - 1 + self.points.into_iter().max().unwrap_or(0);
        form.number("sum", &mut tally.sum, 0..=self.target);
        form.by_seat("banks", &mut tally.banks, 0..=highest);
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        for seat in table.seats() {
            let is_thrower = seat == table.seat;
            let points = tally.banks[seat] + if is_thrower { tally.sum } else { 0 };
            if (points >= self.target) != (is_thrower && table.is_over()) {
                return Err(BadPosition::new(format!(
                    "seat {seat} has {points} points, but the game is over exactly when the seat \
                     on turn has {}",
                    self.target
                )));
            }
        }
        let has_thrown = tally.sum > 0 || table.next == Next::Choose;
        ensure(!has_thrown || tally.sum >= 2, "a sum that was thrown is at least 2")?;
        ensure(!has_thrown || !table.is_over(), "a finished game has no sum at stake")
    }

    fn draw(&self, _: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        sheet.column("bank", self.target.into(), |seat| tally.banks[seat]);
        sheet.column_of_turn("turn_sum", self.target.into(), tally.sum);
        sheet.count("target", self.target, self.target);
    }
}

impl Secrets for Pig {}
