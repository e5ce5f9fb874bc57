//! A turn is a fixed series of throws and a formula, and the turns add up.

use super::choices::Choices;
use super::entries::ROUNDS;
use super::form::{Form, ensure_each, ensure_rounds};
use super::moves::DiceMove;
use super::rules::{DiceGame, Mechanism};
use super::sets::BySeat;
use super::state::{Next, Table};
use super::view::Sheet;
use crate::kit::fields::ensure;
use crate::{BadPosition, Error, Message, Outcome, ScoreRule, Secrets};
use alloc::collections::BTreeSet;
use alloc::vec;

/// The games in which a turn is a series of throws that a formula scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Series {
    /// One for each throw of a turn.
    signs: &'static [char],
    rounds: u16,
    formula: Formula,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Formula {
    Signs,
    /// The same, but a total below 0 is out.
    StayAboveZero,
    /// The same, but the lowest wins, and a result below 1 or a remainder is out.
    WholeAndLow,
    Twos,
    UntilAOne,
    Runs,
    TopAndBottom,
    /// The throw goes to the left neighbour. A 1 costs one of the two a point.
    Gift {
        thrower_pays: bool,
    },
    /// A throw counts if it is even or odd as announced.
    Announced,
}

impl Series {
    /// Five rounds of seven throws, of which three are subtracted.
    pub const SEVEN_THROWS: Self =
        Self::of(&['+', '+', '-', '+', '-', '+', '-'], 5, Formula::Signs);
    /// Nine throws, of which every third is subtracted.
    pub const PLUS_MINUS: Self =
        Self::of(&['+', '+', '-', '+', '+', '-', '+', '+', '-'], 1, Formula::Signs);
    /// The lowest whole (a + b - c) × d ÷ e wins.
    pub const ARITHMETIC: Self = Self::of(&['+', '+', '-', '*', '/'], 1, Formula::WholeAndLow);
    /// Three throws, of which only the twos count.
    pub const TWOS: Self = Self::of(&['2'; 3], 1, Formula::Twos);
    /// Five throws, unless a 1 comes first.
    pub const BAD_ONE: Self = Self::of(&['+'; 5], 1, Formula::UntilAOne);
    /// Six throws, of which those in rising runs count.
    pub const NUMBER_RUN: Self = Self::of(&['1', '2', '3', '4', '5', '6'], 1, Formula::Runs);
    /// Five rounds of throwing for the left neighbour.
    pub const EMBER: Self = Self::of(&['+'], 5, Formula::Gift { thrower_pays: false });
    /// Ten rounds of five throws, each announced as even or odd.
    pub const MAGICIAN: Self = Self::of(&['?'; 5], 10, Formula::Announced);

    /// Seven Throws for 1 to 100 rounds, in which a total below 0 is out.
    pub fn up_and_down(rounds: i32) -> Result<Self, Error> {
        Ok(Self::of(Self::SEVEN_THROWS.signs, ROUNDS.check(rounds)?, Formula::StayAboveZero))
    }

    /// From 1 to 100 rounds of two dice, whose tops are tens and whose bottoms are units.
    pub fn heaven_and_hell(rounds: i32) -> Result<Self, Error> {
        Ok(Self::of(&['+'], ROUNDS.check(rounds)?, Formula::TopAndBottom))
    }

    /// Ember for 1 to 100 rounds, in which a 1 costs the thrower.
    pub fn bare_sparrow(rounds: i32) -> Result<Self, Error> {
        Ok(Self::of(&['+'], ROUNDS.check(rounds)?, Formula::Gift { thrower_pays: true }))
    }

    const fn of(signs: &'static [char], rounds: u16, formula: Formula) -> Self {
        Self { signs, rounds, formula }
    }
}

const EVEN_OR_ODD: Choices = Choices::All(&[DiceMove::Even, DiceMove::Odd]);
const CALLS: [(&str, Option<DiceMove>); 3] =
    [("-", None), ("even", Some(DiceMove::Even)), ("odd", Some(DiceMove::Odd))];

/// The turn in progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Hand {
    thrown: u8,
    sum: i16,
    /// Where runs count: the last face, whether it is in a run, and how many dice are.
    last: u8,
    is_running: bool,
    in_runs: u8,
    /// The dice in the run that the last face is in, and in the longest run so far.
    run: u8,
    longest: u8,
}

impl Hand {
    fn extend_run(&mut self, face: u8) {
        let rises = self.last > 0 && face == self.last + 1;
        if rises {
            let (dice, pips) = if self.is_running { (1, face) } else { (2, face + self.last) };
            self.in_runs += dice;
            self.sum += i16::from(pips);
            self.run += dice;
            self.longest = self.longest.max(self.run);
        } else {
            self.run = 0;
        }
        (self.last, self.is_running) = (face, rises);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    totals: BySeat<i16>,
    hand: Hand,
    /// The dice in each seat's runs, and in its longest, which breaks a tie.
    in_runs: BySeat<u8>,
    longest: BySeat<u8>,
    call: Option<DiceMove>,
}

impl Series {
    /// Works a throw into the hand, and says whether the turn goes on.
    #[inline(always)]
    fn throw(&self, hand: &mut Hand, pips: u8) -> bool {
        let (sum, value) = (hand.sum, i16::from(pips));
        let sign = self.signs[usize::from(hand.thrown)];
        hand.thrown += 1;
        match (self.formula, sign) {
            (Formula::UntilAOne, _) if pips == 1 => return false,
            (Formula::WholeAndLow, '-') if sum <= value => {
                hand.sum = 0;
                return false;
            }
            (Formula::Runs, _) => hand.extend_run(pips),
            (Formula::Twos, _) if pips != 2 => {}
            (Formula::Twos, _) => hand.sum = if sum == 2 { 8 } else { (2 * sum).max(2) },
            // Each die is ten times its top, and 7 less its top.
            (Formula::TopAndBottom, _) => hand.sum = 9 * value + 2 * 7,
            (Formula::Gift { .. }, _) if pips == 1 => hand.sum = -1,
            (_, '-') => hand.sum -= value,
            (_, '*') => hand.sum *= value,
            (_, '/') => hand.sum = if sum % value == 0 { sum / value } else { 0 },
            _ => hand.sum += value,
        }
        usize::from(hand.thrown) < self.signs.len()
    }

    /// The seat whose total gets the `sum` that `thrower` made.
    #[inline]
    fn payee(&self, table: &Table, thrower: u8, sum: i16) -> u8 {
        match self.formula {
            Formula::Gift { thrower_pays } if sum > 0 || !thrower_pays => table.left_of(thrower),
            _ => thrower,
        }
    }

    #[inline]
    fn puts_out(&self, total: i16) -> bool {
        self.formula == Formula::StayAboveZero && total < 0
    }

    fn is_deserted(&self, table: &Table, tally: &Tally) -> bool {
        self.formula == Formula::StayAboveZero
            && table.those(|seat| tally.totals[seat] >= 0).len() < 2
    }

    #[inline(always)]
    fn end_turn(&self, table: &mut Table, tally: &mut Tally) {
        let hand = core::mem::take(&mut tally.hand);
        tally.totals[self.payee(table, table.seat, hand.sum)] += hand.sum;
        (tally.in_runs[table.seat], tally.longest[table.seat]) = (hand.in_runs, hand.longest);
        loop {
            if table.closes_the_round() && self.is_deserted(table, tally) {
                return table.finish();
            }
            table.end_turn(self.rounds);
            if table.is_over() || !self.puts_out(tally.totals[table.seat]) {
                return;
            }
        }
    }

    /// Every hand that a turn can be at, and every sum that it can end with.
    fn possible_turns(&self) -> (BTreeSet<Hand>, BTreeSet<i16>) {
        let throws = match self.formula {
            Formula::TopAndBottom => 2..=12,
            Formula::Announced => 0..=6,
            _ => 1..=6,
        };
        let mut open = vec![Hand::default()];
        let (mut hands, mut sums) = (BTreeSet::from([open[0]]), BTreeSet::from([0]));
        while let Some(before) = open.pop() {
            for pips in throws.clone() {
                let mut hand = before;
                let goes_on = self.throw(&mut hand, pips);
                if goes_on && hands.insert(hand) {
                    open.push(hand);
                }
                if !goes_on || self.puts_out(hand.sum) {
                    sums.insert(hand.sum);
                }
            }
        }
        (hands, sums)
    }

    /// Whether the turns so far, each worth one of `sums`, leave room for the total of `seat`.
    fn can_total(&self, table: &Table, sums: &BTreeSet<i16>, seat: u8, total: i16) -> bool {
        let (mut least, mut most) = (0, 0);
        for thrower in table.staying() {
            let turns = match thrower != seat && !table.withdrawn.is_empty() {
                // Its neighbour may have changed, but a gift only ever comes just before its turn.
                true => table.turns_of(seat) + u16::from(seat == table.seat || table.is_over()),
                false => table.turns_of(thrower),
            } as i16;
            let credits = sums.iter().filter(|&&sum| self.payee(table, thrower, sum) == seat);
            least += turns * credits.clone().min().map_or(0, |&sum| sum.min(0));
            most += turns * credits.max().map_or(0, |&sum| sum.max(0));
        }
        (least..=most).contains(&total)
    }

    /// Runs whose lengths a position leaves out are as long as its other fields allow.
    fn run_fields(&self, tally: &mut Tally, form: &mut Form<'_>) {
        let hand = &mut tally.hand;
        form.number("last", &mut hand.last, 0..=6);
        form.word("running", &mut hand.is_running, &[("no", false), ("yes", true)]);
        form.number("in_runs", &mut hand.in_runs, 0..=5);
        form.by_seat("run_dice", &mut tally.in_runs, 0..=6);
        if form.leaves_out("run") && form.leaves_out("longest") {
            let fits = |other: &Hand| Hand { run: 0, longest: 0, ..*other } == *hand;
            *hand = self.possible_turns().0.into_iter().rfind(fits).unwrap_or(*hand);
        }
        form.number("run", &mut hand.run, 0..=5);
        form.number("longest", &mut hand.longest, 0..=5);
        if form.leaves_out("longest_runs") {
            tally.longest = tally.in_runs;
        } else {
            form.by_seat("longest_runs", &mut tally.longest, 0..=6);
        }
    }
}

impl Mechanism for Series {
    type Tally = Tally;

    #[inline]
    fn set_up(&self, table: &mut Table, _: &mut Tally) {
        if self.formula == Formula::Announced {
            table.ask();
        }
    }

    #[inline]
    fn dice_due(&self, _: &Table, _: &Tally) -> u8 {
        1 + u8::from(self.formula == Formula::TopAndBottom)
    }

    #[inline]
    fn vocabulary(&self, _: u8) -> impl IntoIterator<Item = Choices> {
        (self.formula == Formula::Announced).then_some(EVEN_OR_ODD)
    }

    #[inline(always)]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        if table.next == Next::Choose {
            (tally.call, table.next) = (Some(mv), Next::Throw);
            return;
        }
        let (pips, call) = (mv.pips(), tally.call.take());
        let counts =
            call.is_none_or(|call| matches!(call, DiceMove::Even) == pips.is_multiple_of(2));
        let goes_on = self.throw(&mut tally.hand, if counts { pips } else { 0 });
        if !goes_on || self.puts_out(tally.totals[table.seat] + tally.hand.sum) {
            self.end_turn(table, tally);
        }
        if call.is_some() {
            table.ask();
        }
    }

    fn withdraw(&self, table: &mut Table, tally: &mut Tally, leaver: u8) {
        if leaver == table.seat {
            (tally.hand, tally.call) = (Hand::default(), None);
            self.end_turn(table, tally);
            self.set_up(table, tally);
        }
    }

    fn score(&self, table: &Table, tally: &Tally, seat: u8) -> i32 {
        let counts_at_once = self.formula == Formula::StayAboveZero && seat == table.seat;
        (tally.totals[seat] + if counts_at_once { tally.hand.sum } else { 0 }).into()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::lowest_wins_if(self.formula == Formula::WholeAndLow))
    }

    fn result(&self, table: &Table, Tally { totals, longest, .. }: &Tally) -> Outcome {
        match self.formula {
            Formula::WholeAndLow => {
                table.best("lowest_score", |seat| (totals[seat] > 0).then_some(-totals[seat]))
            }
            _ => table.best("highest_score", |seat| {
                (!self.puts_out(totals[seat])).then_some((totals[seat], longest[seat]))
            }),
        }
    }

    fn fields(&self, table: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        let hand = &mut tally.hand;
        form.round(table, self.rounds);
        if self.signs.len() > 1 {
            form.number("thrown", &mut hand.thrown, 0..=self.signs.len() as u8 - 1);
            form.number("sum", &mut hand.sum, -99..=99);
        }
        if self.formula == Formula::Announced {
            form.word("call", &mut tally.call, &CALLS);
        }
        if self.formula == Formula::Runs {
            self.run_fields(tally, form);
        }
        form.by_seat("totals", &mut tally.totals, -20_000..=20_000);
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let (hands, sums) = self.possible_turns();
        ensure(hands.contains(&tally.hand), "no throws lead to this turn's sum")?;
        let total = |seat| tally.totals[seat];
        ensure_each(table, "this total", &|seat| self.can_total(table, &sums, seat, total(seat)))?;
        ensure_each(table, "runs", &|seat| tally.in_runs[seat] == 0 || total(seat) > 0)?;
        ensure_each(table, "this longest run", &|seat| {
            let (dice, longest) = (tally.in_runs[seat], tally.longest[seat]);
            longest == dice || (longest >= 2 && longest + 2 <= dice)
        })?;
        let needs_call = self.formula == Formula::Announced && table.next == Next::Throw;
        ensure(tally.call.is_some() == needs_call, "a call stands exactly when a throw is due")?;
        if !table.is_over() {
            let lowest = total(table.seat) + tally.hand.sum.min(0);
            return ensure(!self.puts_out(lowest), "the seat on turn is out");
        }
        ensure(tally.hand.thrown == 0, "a finished game has no turn in progress")?;
        if self.is_deserted(table, tally) { Ok(()) } else { ensure_rounds(table, self.rounds) }
    }

    fn draw(&self, _: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        sheet.column("total", 40 * i32::from(self.rounds), |seat| tally.totals[seat]);
        if self.signs.len() > 1 {
            sheet.throws(self.signs, tally.hand.thrown);
            sheet.column_of_turn("turn_sum", 40, tally.hand.sum);
        }
        if self.formula == Formula::Runs {
            sheet.column("longest_run", 6, |seat| tally.longest[seat]);
            sheet.die(tally.hand.last);
        }
        if self.formula == Formula::Announced {
            sheet.column_of_turn("says_even", 1, tally.call == Some(DiceMove::Even));
            sheet.column_of_turn("says_odd", 1, tally.call == Some(DiceMove::Odd));
        }
        sheet.round(self.rounds);
    }

    fn explain_ending(&self, outcome: &Outcome) -> Option<Message> {
        (outcome.reason() == "lowest_score")
            .then(|| Message::new("dice-lowest-still-in", "lowest result of those still in"))
    }
}

impl Secrets for DiceGame<Series> {}
