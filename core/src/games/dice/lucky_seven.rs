//! Lucky Seven: the seats stake on a board, and the banker throws two dice.

use super::choices::Choices;
use super::entries::{MAX_THROWS, STAKE_TOKENS};
use super::form::{Form, ensure_each, ensure_ending};
use super::moves::DiceMove;
use super::refusals::{not_enough_tokens, stake_out_of_order};
use super::rules::{DiceGame, Mechanism};
use super::sets::{BySeat, Set};
use super::state::{Next, Table};
use super::view::Sheet;
use crate::kit::fields::ensure;
use crate::view::Colour;
use crate::{BadPosition, Error, Outcome, Refusal, Secrets};

/// The rules of Lucky Seven, a betting game against a banker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LuckySeven {
    tokens: u16,
    max_turns: u16,
}

impl LuckySeven {
    /// The game with 1 to 50 tokens each, for at most 1 to 10,000 throws.
    pub fn new(tokens: i32, max_turns: i32) -> Result<Self, Error> {
        Ok(Self { tokens: STAKE_TOKENS.check(tokens)?, max_turns: MAX_THROWS.check(max_turns)? })
    }
}

/// A part of the board that takes stakes.
struct Field {
    name: &'static str,
    label: &'static str,
    stake: fn(u16) -> DiceMove,
}

/// In the order of staking.
const FIELDS: [Field; 3] = [
    Field { name: "left", label: "Left 2 4 6 9 11", stake: DiceMove::Left },
    Field { name: "seven", label: "Seven", stake: DiceMove::Seven },
    Field { name: "right", label: "Right 3 5 8 10 12", stake: DiceMove::Right },
];

/// The field whose stakes win with `sum`, and what the banker adds to each token of them.
#[inline]
fn winning_field(sum: u8) -> (usize, u16) {
    match sum {
        7 => (1, 2),
        // A number pays the side on which it does not stand.
        2 | 4 | 6 | 9 | 11 => (2, 1),
        _ => (0, 1),
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// What each has not staked.
    tokens: BySeat<u16>,
    stakes: BySeat<[u16; 3]>,
    banker: u8,
    /// The field that is staked on next.
    field: u8,
    throws: u16,
}

impl Tally {
    #[inline]
    fn wealth(&self, seat: u8) -> u16 {
        self.tokens[seat] + self.stakes[seat].iter().sum::<u16>()
    }

    fn still_in(&self, table: &Table) -> Set {
        table.those(|seat| self.wealth(seat) > 0)
    }

    /// Asks the next seat for its stakes, or gives the banker the dice.
    #[inline]
    fn call_next(&self, table: &mut Table) {
        table.pass_the_die_among(|seat| self.wealth(seat) > 0);
        if table.seat != self.banker {
            table.ask();
        }
    }

    #[inline]
    fn stake(&mut self, table: &mut Table, amount: u16) {
        self.tokens[table.seat] -= amount;
        self.stakes[table.seat][usize::from(self.field)] = amount;
        self.field = (self.field + 1) % FIELDS.len() as u8;
        if self.field == 0 {
            self.call_next(table);
        }
    }

    fn pay_out(&mut self, table: &Table, sum: u8) {
        let ((field, odds), stakes) = (winning_field(sum), core::mem::take(&mut self.stakes));
        for seat in table.seats() {
            self.tokens[self.banker] += stakes[seat].iter().sum::<u16>() - stakes[seat][field];
        }
        for seat in table.starting_with(self.banker) {
            let winnings = (odds * stakes[seat][field]).min(self.tokens[self.banker]);
            self.tokens[self.banker] -= winnings;
            self.tokens[seat] += stakes[seat][field] + winnings;
        }
    }

    /// The fields on which `seat` has had its say.
    fn fields_staked(&self, table: &Table, seat: u8) -> usize {
        let mut before = table.starting_with(self.banker).skip(1).take_while(|&s| s != table.seat);
        match table.next {
            _ if seat == self.banker || table.is_over() => 0,
            Next::Choose if seat == table.seat => self.field.into(),
            _ if before.any(|other| other == seat) => FIELDS.len(),
            _ => 0,
        }
    }
}

impl LuckySeven {
    fn has_ended(&self, table: &Table, tally: &Tally) -> bool {
        tally.throws == self.max_turns || tally.still_in(table).len() == 1
    }

    fn throw(&self, table: &mut Table, tally: &mut Tally, sum: u8) {
        tally.pay_out(table, sum);
        tally.throws += 1;
        if tally.tokens[tally.banker] == 0 {
            table.pass_the_die_among(|seat| tally.tokens[seat] > 0);
            tally.banker = table.seat;
        }
        if self.has_ended(table, tally) { table.finish() } else { tally.call_next(table) }
    }

    fn all_tokens(&self, players: u8) -> u16 {
        self.tokens * u16::from(players)
    }
}

impl Mechanism for LuckySeven {
    type Tally = Tally;

    fn set_up(&self, table: &mut Table, tally: &mut Tally) {
        tally.tokens = BySeat::each(table, self.tokens);
        tally.call_next(table);
    }

    #[inline]
    fn dice_due(&self, _: &Table, _: &Tally) -> u8 {
        2
    }

    #[inline]
    fn choices(&self, table: &Table, tally: &Tally) -> Choices {
        Choices::Numbers(FIELDS[usize::from(tally.field)].stake, 0, tally.tokens[table.seat])
    }

    fn vocabulary(&self, players: u8) -> impl IntoIterator<Item = Choices> {
        // The banker has at least one token.
        FIELDS.map(|field| Choices::Numbers(field.stake, 0, self.all_tokens(players) - 1))
    }

    fn cell_of(&self, choice: DiceMove) -> Option<usize> {
        FIELDS.iter().position(|field| field.name == choice.parts().0)
    }

    fn explain(&self, table: &Table, tally: &Tally, choice: DiceMove) -> Option<Refusal> {
        let due = &FIELDS[usize::from(tally.field)];
        Some(match choice.parts().0 == due.name {
            true => not_enough_tokens(tally.tokens[table.seat]),
            false => stake_out_of_order((due.stake)(0)),
        })
    }

    #[inline]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        match mv.parts().1 {
            Some(amount) => tally.stake(table, amount),
            None => self.throw(table, tally, mv.pips()),
        }
    }

    fn withdraw(&self, table: &mut Table, tally: &mut Tally, leaver: u8) {
        let is_void = leaver == tally.banker || self.has_ended(table, tally);
        for seat in table.seats().filter(|&seat| is_void || seat == leaver) {
            (tally.tokens[seat], tally.stakes[seat]) = (tally.wealth(seat), [0; 3]);
        }
        if is_void {
            let heir = table.starting_with(tally.banker).find(|&seat| tally.tokens[seat] > 0);
            (tally.banker, tally.field) = (heir.unwrap_or(tally.banker), 0);
            table.seat = tally.banker;
            if self.has_ended(table, tally) { table.finish() } else { tally.call_next(table) }
        } else if leaver == table.seat {
            tally.field = 0;
            tally.call_next(table);
        }
    }

    fn score(&self, _: &Table, tally: &Tally, seat: u8) -> i32 {
        tally.wealth(seat).into()
    }

    fn result(&self, table: &Table, tally: &Tally) -> Outcome {
        let tokens = |seat| tally.tokens[seat];
        match tally.still_in(table).len() {
            1 => table.best("last_seat_in", tokens),
            _ => table.best("turn_limit", tokens).at_added_limit(),
        }
    }

    fn fields(&self, table: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        let all = self.all_tokens(table.players);
        form.seat("banker", &mut tally.banker);
        form.word("field", &mut tally.field, &[0, 1, 2].map(|n| (FIELDS[usize::from(n)].name, n)));
        form.number("throws", &mut tally.throws, 0..=self.max_turns);
        form.rows("stakes", &mut tally.stakes, FIELDS.len(), 0..=all);
        form.by_seat("tokens", &mut tally.tokens, 0..=all);
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let total: u16 = table.seats().map(|seat| tally.wealth(seat)).sum();
        ensure(total == self.all_tokens(table.players), "the tokens do not add up to those dealt")?;
        let ending = "one seat has all the tokens or the throws are used up";
        ensure_ending(table, self.has_ended(table, tally), ending)?;
        let are_in =
            [tally.banker, table.seat].iter().all(|&seat| tally.still_in(table).contains(seat));
        ensure(are_in, "a seat without tokens is out")?;
        let is_staking = table.next == Next::Choose;
        ensure(
            (table.seat != tally.banker) == is_staking,
            "the banker throws, and the rest stake",
        )?;
        ensure(is_staking || tally.field == 0, "the stakes start on the left")?;
        ensure_each(table, "these stakes", &|seat| {
            tally.stakes[seat][tally.fields_staked(table, seat)..].iter().all(|&stake| stake == 0)
        })
    }

    fn draw(&self, table: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        // These come first, so that a field's index is the cell that its actions point at.
        let board = sheet.trays(FIELDS.map(|field| (field.name, field.label)));
        let token = sheet.token("token", Colour::White);
        sheet.holdings("tokens", token, self.tokens, &|seat| tally.tokens[seat]);
        for (index, field) in FIELDS.iter().enumerate() {
            let stake = |seat| tally.stakes[seat][index];
            sheet.put(board + index, token, table.seats().map(stake).sum::<u16>());
            sheet.column(field.name, self.tokens.into(), stake);
        }
        sheet.column("banker", 1, |seat| seat == tally.banker);
        sheet.count("stakes_made", 3, tally.field);
        sheet.count("throws_left", self.max_turns, self.max_turns - tally.throws);
    }
}

impl Secrets for DiceGame<LuckySeven> {}
