//! Each seat throws on or stands, and the highest sum that has not gone bust is best.

use super::choices::Choices;
use super::entries::ROUNDS;
use super::form::{Form, can_make, ensure_each, ensure_rounds};
use super::moves::DiceMove;
use super::rules::{DiceGame, Mechanism};
use super::sets::BySeat;
use super::state::{Next, Table};
use super::view::Sheet;
use crate::kit::fields::ensure;
use crate::{BadPosition, Error, Outcome, Secrets};

/// The games in which a seat stands on its sum or risks it on another throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standing {
    bust: Bust,
    /// The throws before the seat may stand.
    compulsory: u8,
    /// With a number of rounds, the rounds won are the score.
    rounds: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Bust {
    On(u8),
    Over { limit: u16, most_throws: u8 },
}

impl Standing {
    /// Throw as long as you dare: a 3 loses all.
    pub const CURSED_THREE: Self = Self { bust: Bust::On(3), compulsory: 1, rounds: None };
    /// As near to 21 as five throws will go.
    pub const TWENTY_ONE: Self =
        Self { bust: Bust::Over { limit: 21, most_throws: 5 }, compulsory: 1, rounds: None };

    /// As near to 12 as three or four throws will go, for 1 to 100 rounds.
    pub fn macao(rounds: i32) -> Result<Self, Error> {
        let rounds = Some(ROUNDS.check(rounds)?);
        Ok(Self { bust: Bust::Over { limit: 12, most_throws: 4 }, compulsory: 3, rounds })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// Of this round; 0 after going bust.
    sums: BySeat<u16>,
    wins: BySeat<u8>,
    /// Of the turn in progress, where they are limited.
    thrown: u8,
}

impl Standing {
    #[inline]
    fn last_round(&self) -> u16 {
        self.rounds.unwrap_or(1)
    }

    #[inline]
    fn throw(&self, table: &mut Table, tally: &mut Tally, face: u8) {
        let sum = tally.sums[table.seat].saturating_add(face.into());
        let (is_bust, may_stand, must_stand) = match self.bust {
            Bust::On(cursed) => (face == cursed, true, false),
            Bust::Over { limit, most_throws } => {
                tally.thrown += 1;
                let may_stand = tally.thrown >= self.compulsory;
                (sum > limit, may_stand, may_stand && sum == limit || tally.thrown == most_throws)
            }
        };
        tally.sums[table.seat] = if is_bust { 0 } else { sum };
        if is_bust || must_stand {
            self.end_turn(table, tally);
        } else if may_stand {
            table.ask();
        }
    }

    fn end_turn(&self, table: &mut Table, tally: &mut Tally) {
        let wins_are_due = self.rounds.is_some() && table.closes_the_round();
        tally.thrown = 0;
        table.end_turn(self.last_round());
        if wins_are_due {
            let best = tally.sums.0.into_iter().max().filter(|&best| best > 0);
            for seat in table.seats() {
                tally.wins[seat] += u8::from(Some(tally.sums[seat]) == best);
            }
            if !table.is_over() {
                tally.sums = BySeat::default();
            }
        }
    }

    /// Whether the turn in progress can be at `sum`.
    fn can_be_at(&self, table: &Table, thrown: u8, sum: u16) -> bool {
        let is_asked = table.next == Next::Choose;
        match self.bust {
            Bust::On(_) => sum > 0 || !is_asked,
            Bust::Over { .. } if thrown < self.compulsory => can_make(thrown, sum) && !is_asked,
            Bust::Over { limit, .. } => can_make(thrown, sum) && sum < limit,
        }
    }
}

impl Mechanism for Standing {
    type Tally = Tally;

    #[inline]
    fn vocabulary(&self, _: u8) -> impl IntoIterator<Item = Choices> {
        [Choices::ROLL_OR_STOP]
    }

    #[inline]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        match mv {
            DiceMove::Face(face) => self.throw(table, tally, face),
            DiceMove::Stop => self.end_turn(table, tally),
            _ => table.next = Next::Throw,
        }
    }

    fn withdraw(&self, table: &mut Table, tally: &mut Tally, leaver: u8) {
        tally.sums[leaver] = 0;
        if leaver == table.seat {
            self.end_turn(table, tally);
        }
    }

    fn score(&self, _: &Table, tally: &Tally, seat: u8) -> i32 {
        if self.rounds.is_some() { tally.wins[seat].into() } else { tally.sums[seat].into() }
    }

    fn result(&self, table: &Table, tally: &Tally) -> Outcome {
        table.best("highest_score", |seat| self.score(table, tally, seat))
    }

    fn fields(&self, table: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        form.round(table, self.last_round());
        let highest = match self.bust {
            Bust::On(_) => u16::MAX,
            Bust::Over { limit, most_throws } => {
                form.number("thrown", &mut tally.thrown, 0..=most_throws - 1);
                limit
            }
        };
        form.by_seat("sums", &mut tally.sums, 0..=highest);
        if let Some(rounds) = self.rounds {
            form.by_seat("wins", &mut tally.wins, 0..=rounds as u8);
        }
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        ensure_rounds(table, self.last_round())?;
        ensure(!table.is_over() || tally.thrown == 0, "a finished game has no turn in progress")?;
        let rounds_played = table.turns_of(table.players - 1);
        ensure_each(table, "so many wins", &|seat| u16::from(tally.wins[seat]) <= rounds_played)?;
        ensure_each(table, "this sum", &|seat| match tally.sums[seat] {
            _ if table.has_played(seat) => true,
            sum if seat == table.seat => self.can_be_at(table, tally.thrown, sum),
            sum => sum == 0,
        })
    }

    fn draw(&self, _: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        sheet.column("sum", 21, |seat| tally.sums[seat]);
        if let Some(rounds) = self.rounds {
            sheet.column("rounds_won", rounds.into(), |seat| tally.wins[seat]);
            sheet.round(rounds);
        }
        if let Bust::Over { limit, most_throws } = self.bust {
            sheet.throws(&[1, 2, 3, 4, 5][..most_throws.into()], tally.thrown);
            sheet.count("limit", limit, limit);
        }
    }
}

impl Secrets for DiceGame<Standing> {}
