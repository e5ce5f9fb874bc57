//! Each seat throws until a number comes, and the series are compared.

use super::choices::Choices;
use super::form::{Form, can_make, ensure_each};
use super::moves::DiceMove;
use super::rules::{DiceGame, Mechanism};
use super::sets::{BySeat, Set};
use super::state::{Next, Table};
use super::view::Sheet;
use crate::kit::fields::ensure;
use crate::{BadPosition, Message, Outcome, ScoreRule, Secrets};

/// The games in which each seat throws until a number comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Waiting(Contest);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Contest {
    Fleas,
    Trump,
    QuickLoss,
    SlowPeter,
}

impl Waiting {
    /// The fewest throws to a 1 win.
    pub const FLEAS: Self = Self(Contest::Fleas);
    /// The lowest sum up to a thrown trump wins.
    pub const TRUMP: Self = Self(Contest::Trump);
    /// Escaping a thrown number wins, and meeting it soonest loses.
    pub const QUICK_LOSS: Self = Self(Contest::QuickLoss);
    /// The most throws to a number of one's own choice lose.
    pub const SLOW_PETER: Self = Self(Contest::SlowPeter);
}

/// The throws in a series, in all but Slow Peter.
const LIMIT: u8 = 10;
const THROWS: [u8; LIMIT as usize] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    scores: BySeat<u16>,
    /// The number that ends a series; 0 until it is thrown or named.
    number: u8,
    /// The misses of the series in progress, where they are limited.
    thrown: u8,
    /// The seats that never threw the trump.
    missed: Set,
}

impl Waiting {
    #[inline]
    fn is_named(&self) -> bool {
        self.0 == Contest::SlowPeter
    }

    #[inline(always)]
    fn throw(&self, table: &mut Table, tally: &mut Tally, face: u8) {
        let is_hit = face == tally.number;
        tally.thrown += u8::from(!self.is_named());
        let gives_up = !is_hit && tally.thrown == LIMIT;
        let points = match self.0 {
            Contest::Fleas => 1 + u8::from(gives_up),
            Contest::Trump => face,
            Contest::QuickLoss => u8::from(!is_hit),
            Contest::SlowPeter => 1,
        };
        tally.scores[table.seat] = tally.scores[table.seat].saturating_add(points.into());
        if gives_up && self.0 == Contest::Trump {
            tally.missed.toggle(table.seat);
        }
        if is_hit || gives_up {
            self.end_turn(table, tally);
        }
    }

    #[inline]
    fn end_turn(&self, table: &mut Table, tally: &mut Tally) {
        tally.thrown = 0;
        table.end_turn(1);
        if self.is_named() {
            tally.number = 0;
            table.ask();
        }
    }

    /// Whether `score` can be that of a whole series.
    fn can_end_with(&self, score: u16) -> bool {
        match self.0 {
            Contest::Fleas => (1..=11).contains(&score),
            Contest::Trump => (1..=60).contains(&score),
            Contest::QuickLoss => score <= 10,
            Contest::SlowPeter => score > 0,
        }
    }

    /// Whether `score` can be that of the series in progress.
    fn can_be_at(&self, tally: &Tally, score: u16) -> bool {
        match self.0 {
            Contest::Fleas | Contest::QuickLoss => score == u16::from(tally.thrown),
            Contest::Trump => can_make(tally.thrown, score),
            Contest::SlowPeter => score == 0 || tally.number > 0,
        }
    }
}

impl Mechanism for Waiting {
    type Tally = Tally;

    fn set_up(&self, table: &mut Table, tally: &mut Tally) {
        match self.0 {
            Contest::Fleas => tally.number = 1,
            Contest::SlowPeter => table.ask(),
            Contest::Trump | Contest::QuickLoss => {}
        }
    }

    #[inline]
    fn vocabulary(&self, _: u8) -> impl IntoIterator<Item = Choices> {
        self.is_named().then_some(Choices::NAME_A_FACE)
    }

    #[inline(always)]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        match mv {
            DiceMove::Name(number) => (tally.number, table.next) = (number as u8, Next::Throw),
            _ if tally.number == 0 => tally.number = mv.pips(),
            _ => self.throw(table, tally, mv.pips()),
        }
    }

    fn withdraw(&self, table: &mut Table, tally: &mut Tally, leaver: u8) {
        if leaver == table.seat {
            self.end_turn(table, tally);
        }
    }

    fn score(&self, _: &Table, tally: &Tally, seat: u8) -> i32 {
        tally.scores[seat].into()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::lowest_wins_if(self.0 != Contest::QuickLoss))
    }

    fn result(&self, table: &Table, tally: &Tally) -> Outcome {
        let score = |seat| self.score(table, tally, seat);
        let scores = table.staying().map(score);
        match self.0 {
            Contest::Fleas | Contest::Trump => table
                .best("lowest_score", |seat| (!tally.missed.contains(seat)).then(|| -score(seat))),
            Contest::SlowPeter => {
                let most = scores.max();
                table.best("most_throws", |seat| Some(score(seat)) != most)
            }
            Contest::QuickLoss => {
                let fewest = scores.clone().min();
                let class = |safe| (safe < LIMIT.into(), Some(safe) == fewest);
                let rank = |safe| {
                    let better = [(false, false), (true, false)].into_iter();
                    let occurs = |wanted: &_| scores.clone().any(|other| class(other) == *wanted);
                    1 + better.filter(|other| *other < class(safe)).filter(occurs).count() as u8
                };
                Outcome::ranked(table.seats().map(score).map(rank), "safe_throws")
            }
        }
    }

    fn fields(&self, table: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        if self.0 != Contest::Fleas {
            form.number("number", &mut tally.number, 0..=6);
        }
        if !self.is_named() {
            form.number("thrown", &mut tally.thrown, 0..=LIMIT - 1);
        }
        if self.0 == Contest::Trump {
            form.set("missed", &mut tally.missed, 0..=table.players - 1);
        }
        form.by_seat("scores", &mut tally.scores, 0..=u16::MAX);
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let has_begun = table.staying().any(|seat| table.has_played(seat)) || tally.thrown > 0;
        let is_set = match self.is_named() {
            true => (tally.number > 0) == (table.next == Next::Throw),
            false => tally.number > 0 || !has_begun,
        };
        ensure(is_set, "a number is set before a series, and lasts as long as it counts")?;
        ensure(!table.is_over() || tally.thrown == 0, "a finished game has no series in progress")?;
        ensure_each(table, "missed", &|seat| {
            table.has_played(seat) || !tally.missed.contains(seat)
        })?;
        ensure_each(table, "this score", &|seat| match tally.scores[seat] {
            score if table.has_played(seat) => self.can_end_with(score),
            score if seat == table.seat => self.can_be_at(tally, score),
            score => score == 0,
        })
    }

    fn draw(&self, _: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        let (heading, scale) = match self.0 {
            Contest::Fleas | Contest::SlowPeter => ("throws", 11),
            Contest::Trump => ("sum", 60),
            Contest::QuickLoss => ("safe_throws", 10),
        };
        sheet.column(heading, scale, |seat| tally.scores[seat]);
        if self.0 == Contest::Trump {
            sheet.column("missed", 1, |seat| tally.missed.contains(seat));
        }
        if !self.is_named() {
            sheet.throws(&THROWS, tally.thrown);
        }
        let (faces, tray) = (sheet.faces(), sheet.tray("number", "Throw until"));
        sheet.put(tray, faces + usize::from(tally.number), tally.number > 0);
    }

    fn explain_ending(&self, outcome: &Outcome) -> Option<Message> {
        (matches!(self.0, Contest::Trump) && outcome.reason() == "lowest_score").then(|| {
            Message::new("dice-lowest-with-trump", "lowest sum of those who threw the trump")
        })
    }
}

impl Secrets for DiceGame<Waiting> {}
