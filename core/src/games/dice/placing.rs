//! Each throw is put on a free place, and scores its face times the place's weight.

use super::choices::Choices;
use super::entries::ROUNDS;
use super::form::{Form, ensure_each};
use super::moves::DiceMove::{self, Place};
use super::refusals::place_taken;
use super::rules::{DiceGame, Mechanism};
use super::sets::{BySeat, Set};
use super::state::{Next, Table};
use super::view::Sheet;
use crate::kit::fields::ensure;
use crate::view::CellShape;
use crate::{BadPosition, Error, Outcome, Refusal, ScoreRule, Secrets};

/// The games in which each throw is put on a place of the seat's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placing {
    places: &'static [DiceMove],
    throws_a_turn: u8,
    rounds: u16,
    lowest_wins: bool,
    /// Whether a row of sixes wins at once.
    has_general: bool,
}

const MOST_PLACES: usize = 10;
const ONE_TO_TEN: [DiceMove; MOST_PLACES] = {
    let (mut places, mut index) = ([Place(1); MOST_PLACES], 0);
    while index < MOST_PLACES {
        places[index] = Place(index as u16 + 1);
        index += 1;
    }
    places
};

impl Placing {
    /// The highest number of three digits wins.
    pub const HIGH_HOUSE_NUMBER: Self = Self {
        places: &[Place(100), Place(10), Place(1)],
        throws_a_turn: 3,
        rounds: 1,
        lowest_wins: false,
        has_general: false,
    };
    /// The lowest number of three digits wins.
    pub const LOW_HOUSE_NUMBER: Self = Self { lowest_wins: true, ..Self::HIGH_HOUSE_NUMBER };
    /// Ten rounds of one throw, on the places 1 to 10.
    pub const MULTIPLIERS: Self =
        Self { places: &ONE_TO_TEN, throws_a_turn: 1, rounds: 10, ..Self::HIGH_HOUSE_NUMBER };

    /// House numbers added up over 1 to 100 rounds, in which 666 wins at once.
    pub fn general(rounds: i32) -> Result<Self, Error> {
        Ok(Self { rounds: ROUNDS.check(rounds)?, has_general: true, ..Self::HIGH_HOUSE_NUMBER })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// The face on each place; 0 where it is free.
    rows: BySeat<[u8; MOST_PLACES]>,
    /// The sum of the rows of earlier rounds.
    earlier: BySeat<i32>,
    /// The face that is to be placed.
    die: u8,
}

#[inline]
fn weight(place: DiceMove) -> u16 {
    place.parts().1.unwrap_or(0)
}

impl Placing {
    #[inline]
    fn row<'a>(&self, tally: &'a Tally, seat: u8) -> &'a [u8] {
        &tally.rows[seat][..self.places.len()]
    }

    #[inline]
    fn free(&self, tally: &Tally, seat: u8) -> Set {
        (0..).zip(self.row(tally, seat)).filter(|(_, face)| **face == 0).map(|(at, _)| at).collect()
    }

    #[inline]
    fn filled(&self, tally: &Tally, seat: u8) -> u8 {
        self.row(tally, seat).iter().filter(|&&face| face > 0).count() as u8
    }

    /// Whether every round has rows of its own.
    #[inline]
    fn fills_a_row_a_turn(&self) -> bool {
        usize::from(self.throws_a_turn) == self.places.len()
    }

    #[inline]
    fn is_general(&self, tally: &Tally, seat: u8) -> bool {
        self.has_general && self.row(tally, seat).iter().all(|&face| face == 6)
    }

    fn end_turn(&self, table: &mut Table, tally: &mut Tally) {
        if self.is_general(tally, table.seat) {
            return table.finish();
        }
        let round = table.round;
        table.end_turn(self.rounds);
        if table.round > round && self.fills_a_row_a_turn() {
            for seat in table.seats() {
                tally.earlier[seat] = self.score(table, tally, seat);
            }
            tally.rows = BySeat::default();
        }
    }

    fn check_rows(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let (rounds_past, per_turn) = (i32::from(table.round) - 1, i32::from(self.throws_a_turn));
        let (rows_past, kept) =
            if self.fills_a_row_a_turn() { (rounds_past, 0) } else { (0, rounds_past) };
        ensure_each(table, "so many digits", &|seat| match i32::from(self.filled(tally, seat))
            - kept
        {
            placed if seat > table.seat => placed == 0,
            placed if table.has_played(seat) => placed == per_turn,
            placed => (0..per_turn).contains(&placed),
        })?;
        let is_possible = |seat| !table.has_left(seat) || tally.earlier[seat] <= 666 * rows_past;
        ensure(table.seats().all(is_possible), "a seat that has withdrawn has too high a total")?;
        let totals = 111 * rows_past..=665 * rows_past;
        ensure_each(table, "this earlier total", &|seat| totals.contains(&tally.earlier[seat]))
    }
}

impl Mechanism for Placing {
    type Tally = Tally;

    #[inline]
    fn choices(&self, table: &Table, tally: &Tally) -> Choices {
        Choices::Among(self.places, self.free(tally, table.seat))
    }

    fn vocabulary(&self, _: u8) -> impl IntoIterator<Item = Choices> {
        [Choices::All(self.places)]
    }

    #[inline]
    fn cell_of(&self, choice: DiceMove) -> Option<usize> {
        self.places.iter().position(|&place| place == choice)
    }

    fn explain(&self, _: &Table, _: &Tally, choice: DiceMove) -> Option<Refusal> {
        Some(place_taken(weight(choice)))
    }

    #[inline]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        if let DiceMove::Face(face) = mv {
            (tally.die, table.next) = (face, Next::Choose);
        } else if let Some(place) = self.cell_of(mv) {
            tally.rows[table.seat][place] = core::mem::take(&mut tally.die);
            table.next = Next::Throw;
            if !self.fills_a_row_a_turn() || self.filled(tally, table.seat) == self.throws_a_turn {
                self.end_turn(table, tally);
            }
        }
    }

    fn withdraw(&self, table: &mut Table, tally: &mut Tally, leaver: u8) {
        if leaver == table.seat {
            tally.die = 0;
            self.end_turn(table, tally);
        }
    }

    fn score(&self, _: &Table, tally: &Tally, seat: u8) -> i32 {
        let worth = |(&place, face): (&DiceMove, u8)| i32::from(weight(place) * u16::from(face));
        tally.earlier[seat] + self.places.iter().zip(tally.rows[seat]).map(worth).sum::<i32>()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::lowest_wins_if(self.lowest_wins))
    }

    fn result(&self, table: &Table, tally: &Tally) -> Outcome {
        if self.is_general(tally, table.seat) {
            table.won("general")
        } else if self.lowest_wins {
            table.best("lowest_score", |seat| -self.score(table, tally, seat))
        } else {
            table.best("highest_score", |seat| self.score(table, tally, seat))
        }
    }

    fn fields(&self, table: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        form.round(table, self.rounds);
        form.number("die", &mut tally.die, 0..=6);
        form.rows("digits", &mut tally.rows, self.places.len(), 0..=6);
        if self.rounds > 1 && self.fills_a_row_a_turn() {
            form.by_seat("earlier", &mut tally.earlier, 0..=666 * i32::from(self.rounds));
        }
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let is_asked = table.next == Next::Choose;
        ensure((tally.die > 0) == is_asked, "a die lies ready exactly when it is to be placed")?;
        self.check_rows(table, tally)?;
        ensure_each(table, "666", &|seat| seat == table.seat || !self.is_general(tally, seat))?;
        let is_played_out = table.round == self.rounds && table.closes_the_round();
        let may_end = is_played_out || self.is_general(tally, table.seat);
        ensure(may_end || !table.is_over(), "the game is not over before its last turn")
    }

    fn draw(&self, table: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        // These come first, so that a place's index is the cell that its action points at.
        sheet.fields(
            "place",
            1.0,
            &mut self.places.iter().map(|&place| (weight(place), weight(place))),
        );
        let faces = sheet.faces();
        let digit = |seat, place: usize| {
            Some(usize::from(tally.rows[seat][place])).filter(|&face| face > 0).map(|f| faces + f)
        };
        sheet.lines(CellShape::Square, self.places.len(), &|_| None, &digit);
        let rows = if self.fills_a_row_a_turn() { self.rounds.into() } else { 1 };
        sheet.column("total", 666 * rows, |seat| self.score(table, tally, seat));
        sheet.round(self.rounds);
        sheet.die(tally.die);
    }
}

impl Secrets for DiceGame<Placing> {}
