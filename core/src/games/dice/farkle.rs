//! Farkle: set aside the dice that score and throw on, or bank before a throw is worth nothing.

use super::choices::{Choices, Offer};
use super::entries::{FARKLE_TARGET, MAX_TURNS, MIN_BANK};
use super::form::{Form, ensure_each, ensure_ending};
use super::handful::{Handful, MOST_DICE};
use super::keeping::{self, Hand, KEEP_A_DIE};
use super::moves::DiceMove;
use super::refusals::{bank_too_small, dice_not_there, die_does_not_score, nothing_kept};
use super::rules::{DiceGame, Mechanism};
use super::sets::BySeat;
use super::state::{Next, Table};
use super::view::{Sheet, WIDTH};
use crate::kit::dice::FACES;
use crate::kit::fields::ensure;
use crate::{BadPosition, Effect, Error, Outcome, Refusal, Secrets};

/// Farkle, or ten thousand, with the values of the Czech *kostky*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Farkle {
    target: i32,
    min_bank: i32,
    max_turns: i32,
}

impl Farkle {
    /// To a target of 500 to 100,000, with turns of at least 0 to 1000 points, and for at most 2 to
    /// 100,000 turns.
    pub fn new(target: i32, min_bank: i32, max_turns: i32) -> Result<Self, Error> {
        Ok(Self {
            target: FARKLE_TARGET.check(target)?,
            min_bank: MIN_BANK.check(min_bank)?,
            max_turns: MAX_TURNS.check(max_turns)?,
        })
    }
}

/// A turn has no end of its own, so its points stop here.
const MOST_IN_A_TURN: i32 = 1_000_000_000;

/// The worth of all six faces or of three pairs, in which every die scores.
#[inline]
fn figure(dice: Handful) -> Option<i32> {
    let is_all = |count| FACES.into_iter().all(|face| [0, count].contains(&dice.count(face)));
    match dice.len() {
        MOST_DICE if is_all(1) => Some(1500),
        MOST_DICE if is_all(2) => Some(750),
        _ => None,
    }
}

/// The worth of the dice of one face.
#[inline]
fn worth_of_face(dice: Handful, face: u8) -> i32 {
    match (face, i32::from(dice.count(face))) {
        (1, count @ 3..) => 1000 << (count - 3),
        (_, count @ 3..) => (100 * i32::from(face)) << (count - 3),
        (1, count) => 100 * count,
        (5, count) => 50 * count,
        _ => 0,
    }
}

/// The most that dice of one throw are worth.
#[inline(never)]
fn worth(dice: Handful) -> i32 {
    figure(dice).unwrap_or_else(|| FACES.map(|face| worth_of_face(dice, face)).sum())
}

/// Those of the dice that add to their worth.
#[inline(never)]
fn scoring(dice: Handful) -> Handful {
    if figure(dice).is_some() {
        return dice;
    }
    let faces = FACES.filter(|&face| worth_of_face(dice, face) > 0);
    faces.fold(Handful::NONE, |all, face| all.with(Handful::of(face, dice.count(face))))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    banks: BySeat<i32>,
    hand: Hand,
    /// The points of the dice that have been set aside in this turn.
    sum: i32,
    /// Those that are finished, of all seats.
    turns: i32,
}

impl Tally {
    #[inline]
    fn sum_with(&self, dice: Handful) -> i32 {
        (self.sum + worth(dice)).min(MOST_IN_A_TURN)
    }
}

impl Farkle {
    /// Whether the turn that has just ended completes a round in which the target was reached.
    #[inline(never)]
    fn is_decided(&self, table: &Table, tally: &Tally) -> bool {
        table.closes_the_round() && table.staying().any(|seat| tally.banks[seat] >= self.target)
    }

    #[inline(never)]
    fn end_turn(&self, table: &mut Table, tally: &mut Tally) {
        (tally.hand, tally.sum) = Default::default();
        tally.turns += 1;
        if tally.turns == self.max_turns || self.is_decided(table, tally) {
            table.finish();
        } else {
            table.pass_the_die();
        }
    }
}

impl Mechanism for Farkle {
    type Tally = Tally;

    #[inline]
    fn dice_due(&self, _: &Table, tally: &Tally) -> u8 {
        MOST_DICE - tally.hand.kept.len()
    }

    fn vocabulary(&self, _: u8) -> impl IntoIterator<Item = Choices> {
        [KEEP_A_DIE, Choices::All(&[DiceMove::Roll, DiceMove::Bank])]
    }

    #[inline(never)]
    fn offer(&self, _: &Table, tally: &Tally) -> Offer {
        let dice = scoring(tally.hand.dice);
        let all_score = |part| scoring(part) == part;
        let keeps = (1..dice.parts()).filter(|&index| all_score(dice.part(index)));
        let may_bank = tally.sum_with(dice) >= self.min_bank;
        let bank = Choices::All(if may_bank { &[DiceMove::Bank] } else { &[] });
        Offer(Choices::Keeps(dice, keeps.map(|index| 1 << index).sum()), bank)
    }

    fn read(&self, text: &str) -> Option<DiceMove> {
        keeping::read(text)
    }

    fn effect_of(&self, step: DiceMove) -> Option<Effect<usize>> {
        keeping::effect_of(step)
    }

    fn explain(&self, _: &Table, tally: &Tally, choice: DiceMove) -> Option<Refusal> {
        let thrown = tally.hand.dice;
        match choice {
            DiceMove::Keep(Handful::NONE) => Some(nothing_kept()),
            DiceMove::Keep(dice) if !thrown.contains(dice) => Some(dice_not_there(thrown)),
            DiceMove::Keep(dice) => {
                dice.faces().find(|&face| worth_of_face(dice, face) == 0).map(die_does_not_score)
            }
            _ => Some(bank_too_small(tally.sum_with(thrown), self.min_bank)),
        }
    }

    #[inline(never)]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        match mv {
            DiceMove::Keep(dice) => {
                let kept = tally.hand.kept.with(dice);
                let kept = if kept.len() == MOST_DICE { Handful::NONE } else { kept };
                (tally.sum, tally.hand) =
                    (tally.sum_with(dice), Hand { dice: Handful::NONE, kept });
                table.next = Next::Throw;
            }
            DiceMove::Bank => {
                tally.banks[table.seat] += tally.sum_with(tally.hand.dice);
                self.end_turn(table, tally);
            }
            _ if worth(mv.dice()) == 0 => self.end_turn(table, tally),
            _ => {
                tally.hand.dice = mv.dice();
                table.ask();
            }
        }
    }

    fn withdraw(&self, table: &mut Table, tally: &mut Tally, leaver: u8) {
        if leaver == table.seat {
            self.end_turn(table, tally);
        }
    }

    fn score(&self, _: &Table, tally: &Tally, seat: u8) -> i32 {
        tally.banks[seat]
    }

    fn result(&self, table: &Table, tally: &Tally) -> Outcome {
        let bank = |seat| tally.banks[seat];
        match self.is_decided(table, tally) {
            true => table.best("target_reached", bank),
            false => table.best("turn_limit", bank).at_added_limit(),
        }
    }

    fn fields(&self, _: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        tally.hand.fields(form);
        form.number("sum", &mut tally.sum, 0..=MOST_IN_A_TURN);
        form.number("turns", &mut tally.turns, 0..=self.max_turns);
        form.by_seat("banks", &mut tally.banks, 0..=self.target + MOST_IN_A_TURN);
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let Hand { dice, kept } = tally.hand;
        let fits = match table.next {
            Next::Choose => dice.len() + kept.len() == MOST_DICE && worth(dice) > 0,
            Next::Throw => dice.is_empty() && kept.len() < MOST_DICE,
            Next::Over => dice.is_empty() && kept.is_empty() && tally.sum == 0,
        };
        ensure(fits, "a seat chooses exactly when the dice that were not kept have scored")?;
        ensure(scoring(kept) == kept, "a die that was kept does not score")?;
        ensure(tally.sum >= 50 * i32::from(kept.len()), "the sum is less than the kept dice")?;
        ensure_each(table, "reached the target", &|seat| {
            tally.banks[seat] < self.target || table.has_played(seat)
        })?;
        let is_decided = table.is_over() && self.is_decided(table, tally);
        ensure_ending(
            table,
            is_decided || tally.turns == self.max_turns,
            "a round with the target is complete or the turns are used up",
        )
    }

    fn draw(&self, _: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        tally.hand.draw(sheet, 0.0, WIDTH);
        sheet.column("bank", self.target, |seat| tally.banks[seat]);
        sheet.column_of_turn("turn_sum", 2000, tally.sum);
        sheet.column_of_turn("this_throw", 2000, worth(tally.hand.dice));
        sheet.count("target", self.target, self.target);
        sheet.count("least_to_bank", 1000, self.min_bank);
        sheet.count("turns_left", self.max_turns, self.max_turns - tally.turns);
    }
}

impl Secrets for DiceGame<Farkle> {}
