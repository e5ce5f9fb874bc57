//! A position, and the seats round the table: whose turn it is, in which round, and what is due.

use super::rules::Mechanism;
use super::sets::Set;
use crate::kit::Leavers;
use crate::{Outcome, Scores, Seat};
use alloc::string::String;
use core::ops::Range;

pub(super) const MAX_SEATS: usize = 8;

/// A position of a [`DiceGame`](super::DiceGame).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DiceState<M: Mechanism> {
    pub(super) table: Table,
    pub(super) tally: M::Tally,
}

impl<M: Mechanism> DiceState<M> {
    /// The seat that throws or chooses next.
    pub fn seat(&self) -> Seat {
        self.table.seat.into()
    }

    /// The round, from 1. It stays 1 in a game that has no set number of rounds.
    pub fn round(&self) -> u16 {
        self.table.round
    }
}

/// What is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Next {
    Throw,
    Choose,
    Over,
}

/// The part of a position that every dice game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub players: u8,
    /// The seat that throws or chooses next; in a finished game, the one that did so last.
    pub seat: u8,
    /// From 1. It stays there in a game that does not count its rounds.
    pub round: u16,
    pub next: Next,
    pub withdrawn: Leavers,
}

impl Table {
    #[inline]
    pub fn new(players: u8) -> Self {
        Self { players, seat: 0, round: 1, next: Next::Throw, withdrawn: Leavers::NONE }
    }

    /// The table at which `seat` is passed over, if it can leave. It may still be on turn.
    pub fn without(self, seat: Seat) -> Option<Self> {
        let withdrawn = self.withdrawn.joined_by(seat, self.players.into())?;
        (!self.is_over()).then_some(Self { withdrawn, ..self })
    }

    #[inline]
    pub fn has_left(&self, seat: u8) -> bool {
        self.withdrawn.contains(seat.into())
    }

    /// The seats that have not left.
    #[inline]
    pub fn staying(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        self.starting_with(0)
    }

    /// All seats, those that have left included.
    #[inline]
    pub fn seats(&self) -> Range<u8> {
        0..self.players
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.next == Next::Over
    }

    #[inline]
    pub fn left_of(&self, seat: u8) -> u8 {
        self.withdrawn.next_seat(seat, self.players)
    }

    #[inline]
    pub fn right_of(&self, seat: u8) -> u8 {
        let previous = if seat == 0 { self.players - 1 } else { seat - 1 };
        if self.withdrawn.is_empty() { previous } else { self.last_before(seat) }
    }

    /// It takes the table by value, so that a playout can keep that in registers.
    #[cold]
    #[inline(never)]
    fn last_before(self, seat: u8) -> u8 {
        self.starting_with(seat).last().unwrap_or(seat)
    }

    /// Every seat that stays, once, going left from `first`.
    #[inline]
    pub fn starting_with(&self, first: u8) -> impl Iterator<Item = u8> + Clone + use<> {
        let table = *self;
        (first..self.players).chain(0..first).filter(move |&seat| !table.has_left(seat))
    }

    /// The nearest seat to the left that `fits`; the seat on turn itself comes last.
    #[inline]
    pub fn first_to_the_left(&self, fits: impl Fn(u8) -> bool) -> Option<u8> {
        self.starting_with(self.left_of(self.seat)).find(|&seat| fits(seat))
    }

    /// The seats that stay and `fit`.
    #[inline]
    pub fn those(&self, fits: impl Fn(u8) -> bool) -> Set {
        self.seats()
            .filter(|&seat| fits(seat))
            .collect::<Set>()
            .without(Set::of_bits(self.withdrawn.bits().into()))
    }

    #[inline]
    pub fn give_the_die(&mut self, seat: u8) {
        (self.seat, self.next) = (seat, Next::Throw);
    }

    #[inline]
    pub fn pass_the_die(&mut self) {
        self.give_the_die(self.left_of(self.seat));
    }

    /// Passes the die to the nearest seat that `plays`.
    #[inline]
    pub fn pass_the_die_among(&mut self, plays: impl Fn(u8) -> bool) {
        self.give_the_die(self.first_to_the_left(plays).unwrap_or(self.seat));
    }

    /// Lets the seat on turn choose before it throws, unless the game is over.
    #[inline]
    pub fn ask(&mut self) {
        if !self.is_over() {
            self.next = Next::Choose;
        }
    }

    #[inline]
    pub fn finish(&mut self) {
        self.next = Next::Over;
    }

    /// Whether the seat on turn is the last of a round.
    #[inline]
    pub fn closes_the_round(&self) -> bool {
        self.left_of(self.seat) <= self.seat
    }

    /// Ends a turn of a game that lasts `rounds` rounds.
    #[inline]
    pub fn end_turn(&mut self, rounds: u16) {
        if self.closes_the_round() {
            if self.round == rounds {
                return self.finish();
            }
            self.round += 1;
        }
        self.pass_the_die();
    }

    /// Whether `seat` has had its turn in this round.
    pub fn has_played(&self, seat: u8) -> bool {
        seat < self.seat || self.is_over()
    }

    /// The number of turns that `seat` has had.
    pub fn turns_of(&self, seat: u8) -> u16 {
        self.round - 1 + u16::from(self.has_played(seat))
    }

    /// Of the seats that stay, those of the greatest `merit` win.
    pub fn best<T: Ord>(&self, reason: &'static str, merit: impl Fn(u8) -> T) -> Outcome {
        let merit = |seat: Seat| (!self.has_left(seat as u8)).then(|| merit(seat as u8));
        Outcome::won_by_highest(self.players.into(), merit, reason)
    }

    /// The seat that acted last wins alone.
    pub fn won(&self, reason: &'static str) -> Outcome {
        self.best(reason, |seat| seat == self.seat)
    }

    /// The seat that acted last loses alone.
    pub fn lost(&self, reason: &'static str) -> Outcome {
        self.best(reason, |seat| seat != self.seat)
    }

    /// Completes a mechanism's `result`: it names a tie, and ranks the seats that have left last.
    pub fn outcome(self, result: Outcome, scores: Scores) -> Outcome {
        let ranks = || {
            self.seats()
                .zip(result.ranks())
                .map(|(seat, &rank)| (!self.has_left(seat)).then_some(rank))
        };
        let (worst, is_limit) = (ranks().flatten().max().unwrap_or(1), result.by_added_limit());
        let result = match self.withdrawn {
            Leavers::NONE => result,
            _ => {
                let ranked = Outcome::ranked(ranks().map(|rank| rank.unwrap_or(worst + 1)), "")
                    .with_reason(String::from(result.reason()));
                if is_limit { ranked.at_added_limit() } else { ranked }
            }
        };
        let is_tie = worst == 1 && self.players > 1 && !is_limit;
        if is_tie { result.with_reason("tie") } else { result }.with_scores(scores)
    }
}
