//! The seats throw against each other, again and again, and the first to shed its tokens wins.

use super::form::{Form, can_make, ensure_each, ensure_ending};
use super::moves::DiceMove;
use super::rules::{DiceGame, Mechanism};
use super::sets::{BySeat, Set};
use super::state::Table;
use super::view::Sheet;
use crate::kit::fields::ensure;
use crate::view::Colour;
use crate::{BadPosition, Outcome, ScoreRule, Secrets};

/// The games in which contests of throws move one token at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Contests(Stake);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stake {
    Kitty,
    Dots,
}

impl Contests {
    /// The highest sum of three throws pays a token; the first to pay its last takes them all.
    pub const KITTY: Self = Self(Stake::Kitty);
    /// High throws gain ten dots, and low throws erase them.
    pub const ERASE_THE_DOT: Self = Self(Stake::Dots);
}

const KITTY_TOKENS: u8 = 5;
const THROWS_FOR_KITTY: [u8; 3] = [1, 2, 3];
const DOTS: u8 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// Tokens or dots.
    tokens: BySeat<u8>,
    /// What each has thrown in this contest.
    sums: BySeat<u8>,
    contenders: Set,
    /// The throws made in this turn.
    thrown: u8,
    is_erasing: bool,
}

impl Tally {
    /// The contenders that threw the highest sum, or while erasing the lowest.
    fn leaders(&self) -> Set {
        let sums = self.contenders.iter().map(|seat| self.sums[seat]);
        let best = if self.is_erasing { sums.min() } else { sums.max() };
        self.contenders.iter().filter(|&seat| Some(self.sums[seat]) == best).collect()
    }

    /// The seats that take part in a new contest.
    fn entrants(&self, table: &Table) -> Set {
        table.those(|seat| !self.is_erasing || self.tokens[seat] > 0)
    }

    /// Gives `seat` a dot or erases one, and says whether it has won.
    fn mark(&mut self, seat: u8) -> bool {
        if self.is_erasing {
            self.tokens[seat] -= 1;
        } else {
            self.tokens[seat] += 1;
            self.is_erasing = self.tokens.total() == i32::from(DOTS);
            // With all ten it has no rival, and so erases them without a throw.
            self.tokens[seat] %= DOTS;
        }
        self.tokens[seat] == 0
    }

    fn kitty(&self, table: &Table) -> i32 {
        i32::from(KITTY_TOKENS * table.players) - self.tokens.total()
    }

    fn spent(&self, table: &Table) -> Set {
        table.those(|seat| self.tokens[seat] == 0)
    }
}

impl Contests {
    #[inline]
    fn throws_a_turn(&self) -> u8 {
        if self.0 == Stake::Kitty { THROWS_FOR_KITTY.len() as u8 } else { 1 }
    }

    #[inline]
    fn end_turn(&self, table: &mut Table, tally: &mut Tally) {
        tally.thrown = 0;
        match tally.contenders.without(Set::span(0, table.seat)).iter().next() {
            Some(seat) => table.give_the_die(seat),
            None => self.settle(table, tally),
        }
    }

    fn settle(&self, table: &mut Table, tally: &mut Tally) {
        let leaders = tally.leaders();
        let first = leaders.iter().next().unwrap_or(table.seat);
        tally.sums = BySeat::default();
        let is_won = match self.0 {
            Stake::Kitty => {
                leaders.iter().for_each(|seat| tally.tokens[seat] -= 1);
                tally.spent(table) != Set::EMPTY
            }
            Stake::Dots if leaders.len() > 1 => {
                tally.contenders = leaders;
                return table.give_the_die(first);
            }
            Stake::Dots => tally.mark(first),
        };
        tally.contenders = tally.entrants(table);
        if is_won {
            table.seat = first;
            table.finish();
        } else {
            table.give_the_die(tally.contenders.iter().next().unwrap_or(0));
        }
    }

    fn check_dots(table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let most = i32::from(DOTS) - i32::from(!tally.is_erasing);
        ensure(
            tally.tokens.total() <= most,
            "there are ten dots, and the tenth starts the erasing",
        )?;
        let is_won = tally.is_erasing && tally.tokens[table.seat] == 0;
        ensure_ending(table, is_won, "the seat on turn has erased its dots")?;
        let is_contest = tally.contenders.len() > 1 && tally.contenders.contains(table.seat);
        ensure(is_contest || is_won, "a contest needs the seat on turn and another")?;
        let strangers = tally.contenders.without(tally.entrants(table));
        ensure(strangers == Set::EMPTY, "a seat without dots takes no part in the erasing")
    }
}

impl Mechanism for Contests {
    type Tally = Tally;

    fn set_up(&self, table: &mut Table, tally: &mut Tally) {
        tally.contenders = tally.entrants(table);
        if self.0 == Stake::Kitty {
            tally.tokens = BySeat::each(table, KITTY_TOKENS);
        }
    }

    #[inline]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        tally.sums[table.seat] += mv.pips();
        tally.thrown += 1;
        if tally.thrown == self.throws_a_turn() {
            self.end_turn(table, tally);
        }
    }

    fn withdraw(&self, table: &mut Table, tally: &mut Tally, leaver: u8) {
        tally.contenders = tally.contenders.without(Set::span(leaver, leaver));
        tally.sums[leaver] = 0;
        if self.0 == Stake::Dots {
            tally.tokens[leaver] = 0;
        }
        let entrants = tally.entrants(table);
        if let (1, Some(winner)) = (entrants.len(), entrants.iter().next()) {
            // It has no rival, and so erases its dots without a throw.
            (tally.tokens[winner], tally.sums, table.seat) = (0, BySeat::default(), winner);
            tally.contenders = Set::EMPTY;
            table.finish();
        } else if tally.contenders.len() == 1 {
            self.settle(table, tally);
        } else if leaver == table.seat {
            self.end_turn(table, tally);
        }
    }

    fn score(&self, table: &Table, tally: &Tally, seat: u8) -> i32 {
        match (self.0, tally.tokens[seat]) {
            (Stake::Kitty, 0) if !table.has_left(seat) => {
                tally.kitty(table) / i32::from(tally.spent(table).len())
            }
            (_, tokens) => tokens.into(),
        }
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::lowest_wins_if(matches!(self.0, Stake::Dots)))
    }

    fn result(&self, table: &Table, tally: &Tally) -> Outcome {
        match self.0 {
            Stake::Kitty => table.best("last_token_paid", |seat| tally.tokens[seat] == 0),
            Stake::Dots => table.won("dots_erased"),
        }
    }

    fn fields(&self, table: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        form.by_seat("sums", &mut tally.sums, 0..=6 * self.throws_a_turn());
        if self.0 == Stake::Kitty {
            form.number("thrown", &mut tally.thrown, 0..=self.throws_a_turn() - 1);
            form.by_seat("tokens", &mut tally.tokens, 0..=KITTY_TOKENS);
            tally.contenders = tally.entrants(table);
        } else {
            form.word("stage", &mut tally.is_erasing, &[("gaining", false), ("erasing", true)]);
            form.set("contenders", &mut tally.contenders, 0..=table.players - 1);
            form.by_seat("dots", &mut tally.tokens, 0..=DOTS - 1);
        }
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        match self.0 {
            Stake::Kitty => {
                ensure_ending(table, tally.spent(table) != Set::EMPTY, "a seat has no tokens")?;
            }
            Stake::Dots => Self::check_dots(table, tally)?,
        }
        let throws = |seat| match seat {
            _ if table.is_over() || seat > table.seat || !tally.contenders.contains(seat) => 0,
            _ if seat == table.seat => tally.thrown,
            _ => self.throws_a_turn(),
        };
        ensure_each(table, "this sum", &|seat| can_make(throws(seat), tally.sums[seat]))
    }

    fn draw(&self, table: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        let held = |seat| tally.tokens[seat].into();
        if self.0 == Stake::Kitty {
            sheet.throws(&THROWS_FOR_KITTY, tally.thrown);
            let (token, kitty) =
                (sheet.token("token", Colour::White), sheet.tray("kitty", "Kitty"));
            sheet.put(kitty, token, tally.kitty(table) as usize);
            sheet.holdings("tokens", token, KITTY_TOKENS.into(), &held);
        } else {
            let dot = sheet.token("dot", Colour::Black);
            sheet.holdings("dots", dot, DOTS.into(), &held);
            sheet.column("contending", 1, |seat| tally.contenders.contains(seat));
            let to_gain = if tally.is_erasing { 0 } else { i32::from(DOTS) - tally.tokens.total() };
            sheet.count("dots_to_gain", DOTS, to_gain);
        }
        sheet.column("thrown", 6 * i32::from(self.throws_a_turn()), |seat| tally.sums[seat]);
    }
}

impl Secrets for DiceGame<Contests> {}
