//! Sixteen: stay below 16 in pairs of throws, or take a match.

use super::choices::Choices;
use super::form::{Form, ensure_each, ensure_ending};
use super::moves::DiceMove;
use super::rules::{DiceGame, Mechanism};
use super::sets::BySeat;
use super::state::{Next, Table};
use super::view::Sheet;
use crate::kit::fields::ensure;
use crate::{BadPosition, Outcome, ScoreRule, Secrets};

/// The rules of Sixteen, in which the seat that ends up with all the matches loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Sixteen;

impl Sixteen {
    /// The game, which has no options.
    pub const RULES: Self = Self;
}

const LIMIT: u8 = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    matches: BySeat<u8>,
    /// Of this round; 0 for a seat that has not thrown.
    sums: BySeat<u8>,
    starter: u8,
    /// Whether the second throw of a pair is due.
    is_half_done: bool,
}

#[inline]
fn all_matches(table: &Table) -> u8 {
    2 * table.players + 1
}

impl Tally {
    #[inline]
    fn pool(&self, table: &Table) -> i32 {
        i32::from(all_matches(table)) - self.matches.total()
    }

    /// The seats that play this round, in their order.
    #[inline]
    fn order(&self, table: &Table) -> impl Iterator<Item = u8> + Clone + use<> {
        let (all_play, matches) = (self.pool(table) > 0, self.matches);
        table.starting_with(self.starter).filter(move |&seat| all_play || matches[seat] > 0)
    }

    fn successor(&self, table: &Table) -> Option<u8> {
        self.order(table).skip_while(|&seat| seat != table.seat).nth(1)
    }

    #[inline]
    fn throw(&mut self, table: &mut Table, face: u8) {
        self.sums[table.seat] += face;
        self.is_half_done = !self.is_half_done;
        match self.sums[table.seat] {
            sum if sum > LIMIT => self.end_round(table, table.seat),
            _ if self.is_half_done => {}
            LIMIT => self.stand(table),
            _ => table.ask(),
        }
    }

    fn stand(&mut self, table: &mut Table) {
        match self.successor(table) {
            Some(seat) => table.give_the_die(seat),
            None => {
                let lowest = self.order(table).min_by_key(|&seat| self.sums[seat]);
                self.end_round(table, lowest.unwrap_or(table.seat));
            }
        }
    }

    fn end_round(&mut self, table: &mut Table, loser: u8) {
        if self.pool(table) == 0 {
            // The last of equal sums wins. If nobody has stood, the next to play does.
            let stood = self.order(table).filter(|&seat| seat != loser && self.sums[seat] > 0);
            let winner = stood.max_by_key(|&seat| self.sums[seat]).or(self.successor(table));
            self.matches[winner.unwrap_or(loser)] -= 1;
        }
        self.matches[loser] += 1;
        *self = Self { matches: self.matches, starter: loser, ..Self::default() };
        table.give_the_die(loser);
        if self.matches[loser] == all_matches(table) {
            table.finish();
        }
    }

    /// Whether the turn in progress can be at `sum`.
    fn can_be_at(&self, table: &Table, sum: u8) -> bool {
        match (table.next, self.is_half_done) {
            (Next::Throw, true) => sum > 0,
            (Next::Throw, false) => sum != 1 && sum < LIMIT,
            (Next::Choose, false) => (2..LIMIT).contains(&sum),
            (Next::Over, false) => sum == 0,
            _ => false,
        }
    }
}

impl Mechanism for Sixteen {
    type Tally = Tally;

    #[inline]
    fn vocabulary(&self, _: u8) -> impl IntoIterator<Item = Choices> {
        [Choices::ROLL_OR_STOP]
    }

    #[inline]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        match mv {
            DiceMove::Face(face) => tally.throw(table, face),
            DiceMove::Stop => tally.stand(table),
            _ => table.next = Next::Throw,
        }
    }

    fn withdraw(&self, table: &mut Table, tally: &mut Tally, leaver: u8) {
        let has_begun = leaver == table.seat || leaver == tally.starter || tally.sums[leaver] > 0;
        if core::mem::take(&mut tally.matches[leaver]) > 0 || has_begun {
            let starter = table.starting_with(tally.starter).next().unwrap_or(table.seat);
            *tally = Tally { matches: tally.matches, starter, ..Tally::default() };
            table.give_the_die(starter);
        }
    }

    fn score(&self, _: &Table, tally: &Tally, seat: u8) -> i32 {
        tally.matches[seat].into()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::LOWEST_WINS)
    }

    fn result(&self, table: &Table, _: &Tally) -> Outcome {
        table.lost("all_matches")
    }

    fn fields(&self, table: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        form.seat("starter", &mut tally.starter);
        form.word("throw", &mut tally.is_half_done, &[("first", false), ("second", true)]);
        form.by_seat("sums", &mut tally.sums, 0..=LIMIT);
        form.by_seat("matches", &mut tally.matches, 0..=all_matches(table));
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        ensure(tally.pool(table) >= 0, "the seats hold more matches than there are")?;
        let plays = |seat| tally.order(table).any(|other| other == seat);
        ensure(plays(tally.starter) && plays(table.seat), "a seat without matches sits out")?;
        let has_lost = tally.matches[table.seat] == all_matches(table);
        ensure_ending(table, has_lost, "the seat on turn holds all the matches")?;
        let have_stood = tally.order(table).take_while(|&seat| seat != table.seat);
        ensure_each(table, "this sum", &|seat| match tally.sums[seat] {
            sum if seat == table.seat => tally.can_be_at(table, sum),
            sum if have_stood.clone().any(|other| other == seat) => sum >= 2,
            sum => sum == 0,
        })
    }

    fn draw(&self, table: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        let (token, pool) = (sheet.matchstick(), sheet.tray("pool", "Pool"));
        sheet.put(pool, token, tally.pool(table) as usize);
        sheet.holdings("matches", token, all_matches(table).into(), &|seat| {
            tally.matches[seat].into()
        });
        sheet.column("sum", LIMIT.into(), |seat| tally.sums[seat]);
        sheet.count("throw_of_the_pair", 2, 1 + u8::from(tally.is_half_done));
    }
}

impl Secrets for DiceGame<Sixteen> {}
