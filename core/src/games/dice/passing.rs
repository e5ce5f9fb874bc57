//! Throws move tokens between the seats and the middle of the table.

use super::choices::Choices;
use super::entries::PIECES;
use super::form::{Form, ensure_ending};
use super::moves::DiceMove;
use super::rules::{DiceGame, Mechanism};
use super::sets::{BySeat, Set};
use super::state::{Next, Table};
use super::view::Sheet;
use crate::kit::fields::ensure;
use crate::view::Colour;
use crate::{BadPosition, Error, Outcome, ScoreRule, Secrets};

/// The games in which throws pass tokens around.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Passing {
    /// What each seat starts with.
    tokens: u8,
    flow: Flow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Flow {
    /// The faces from `first_cell` to 5 have a cell, and the others feed the gondola.
    Airship {
        first_cell: u8,
        winner_takes_cells: bool,
    },
    /// Three faces move a token, until only `left_over` are outside the middle.
    Neighbours {
        left: u8,
        right: u8,
        middle: u8,
        left_over: u8,
    },
    ByNumbers,
    Sultan,
    Chocolate {
        pieces: u8,
    },
}

impl Passing {
    /// Fill and empty five cells; the last seat with tokens takes the gondola.
    pub const AIRSHIP: Self =
        Self { tokens: 6, flow: Flow::Airship { first_cell: 1, winner_takes_cells: false } };
    /// Airship with four cells, which the winner takes too.
    pub const ZEPPELIN: Self =
        Self { tokens: 6, flow: Flow::Airship { first_cell: 2, winner_takes_cells: true } };
    /// Put the last token into the middle.
    pub const BORDER: Self =
        Self { tokens: 6, flow: Flow::Neighbours { left: 1, right: 2, middle: 3, left_over: 0 } };
    /// Do not be left with the last token.
    pub const ONE_TO_THE_RIGHT: Self =
        Self { tokens: 5, flow: Flow::Neighbours { right: 1, left: 2, middle: 6, left_over: 1 } };
    /// Throw an amount, and then who pays it.
    pub const PAY_BY_NUMBERS: Self = Self { tokens: 20, flow: Flow::ByNumbers };
    /// Everyone pays the last seat that threw a 6.
    pub const SULTAN: Self = Self { tokens: 8, flow: Flow::Sultan };

    /// The last seat that threw a 6 eats from a bar of 6 to 100 pieces.
    pub fn chocolate(pieces: i32) -> Result<Self, Error> {
        Ok(Self { tokens: 0, flow: Flow::Chocolate { pieces: PIECES.check(pieces)? } })
    }
}

const LUCKY_NUMBERS: Choices = Choices::Numbers(DiceMove::Name, 1, 5);
const THROWS_FOR_CHOCOLATE: [u8; 3] = [1, 2, 3];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    tokens: BySeat<u8>,
    /// The airship's cells that hold a token.
    cells: Set,
    /// The sultan or the eater, whose turns are skipped.
    holder: Option<u8>,
    /// The amount that is to be paid, or the lucky number; 0 while there is none.
    number: u8,
    /// The throws made in this turn for the chocolate.
    thrown: u8,
}

impl Tally {
    /// A seat that owes more than it has pays what it has.
    #[inline]
    fn pay(&mut self, payer: u8, payee: u8, amount: u8) {
        let paid = amount.min(self.tokens[payer]);
        self.tokens[payer] -= paid;
        self.tokens[payee] += paid;
    }

    #[inline]
    fn solvent(&self) -> u8 {
        self.tokens.0.iter().map(|&tokens| u8::from(tokens > 0)).sum()
    }

    // Each of these makes a throw for `seat`. Those that return a flag say whether the turn ends.

    #[inline]
    fn board_airship(&mut self, seat: u8, face: u8, first_cell: u8) {
        match self.cells.contains(face) {
            true => self.tokens[seat] += 1,
            false => self.tokens[seat] -= 1,
        }
        if (first_cell..6).contains(&face) {
            self.cells.toggle(face);
        }
    }

    #[inline]
    fn collect_by_number(&mut self, table: &Table, face: u8) -> bool {
        let amount = core::mem::take(&mut self.number);
        if amount == 0 {
            self.number = face;
            return false;
        }
        for owner in table.seats().filter(|&seat| own_number(seat) == face && !table.has_left(seat))
        {
            self.pay(owner, table.seat, amount);
        }
        true
    }

    #[inline]
    fn serve_sultan(&mut self, table: &mut Table, mv: DiceMove) -> bool {
        match (mv, self.holder) {
            (DiceMove::Name(number), _) => self.number = number as u8,
            (DiceMove::Face(6), _) => {
                (self.holder, self.number, table.next) = (Some(table.seat), 0, Next::Choose);
                return false;
            }
            (_, Some(sultan)) => {
                self.pay(table.seat, sultan, if mv.pips() == self.number { 5 } else { 2 });
            }
            (_, None) => {}
        }
        true
    }

    #[inline]
    fn reach_for_chocolate(&mut self, seat: u8, face: u8) -> bool {
        if face == 6 {
            (self.holder, self.thrown) = (Some(seat), 0);
            return true;
        }
        if let Some(eater) = self.holder {
            self.tokens[eater] += 1;
        }
        self.thrown = (self.thrown + 1) % THROWS_FOR_CHOCOLATE.len() as u8;
        self.thrown == 0
    }
}

#[inline]
fn own_number(seat: u8) -> u8 {
    seat % 6 + 1
}

impl Passing {
    #[inline]
    fn all_tokens(&self, table: &Table) -> u8 {
        if let Flow::Chocolate { pieces } = self.flow {
            pieces
        } else {
            self.tokens * table.players
        }
    }

    /// The tokens in the gondola, the middle or the bar.
    #[inline]
    fn middle(&self, table: &Table, tally: &Tally) -> i32 {
        i32::from(self.all_tokens(table)) - tally.tokens.total() - i32::from(tally.cells.len())
    }

    #[inline]
    fn throws(&self, tally: &Tally, seat: u8) -> bool {
        match self.flow {
            Flow::Chocolate { .. } | Flow::Sultan => tally.holder != Some(seat),
            _ => tally.tokens[seat] > 0,
        }
    }

    #[inline(always)]
    fn has_ended(&self, table: &Table, tally: &Tally) -> bool {
        match self.flow {
            Flow::Airship { .. } => tally.solvent() == 1,
            Flow::Neighbours { left_over, .. } => tally.tokens.total() == i32::from(left_over),
            Flow::ByNumbers | Flow::Sultan => tally.solvent() < table.players,
            Flow::Chocolate { pieces } => tally.tokens.total() == i32::from(pieces),
        }
    }

    /// Moves the tokens, and says whether the turn ends.
    #[inline(always)]
    fn enter(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) -> bool {
        let (seat, face) = (table.seat, mv.pips());
        match self.flow {
            Flow::Airship { first_cell, .. } => tally.board_airship(seat, face, first_cell),
            Flow::Neighbours { left, .. } if face == left => {
                tally.pay(seat, table.left_of(seat), 1)
            }
            Flow::Neighbours { right, .. } if face == right => {
                tally.pay(seat, table.right_of(seat), 1);
            }
            Flow::Neighbours { middle, .. } => tally.tokens[seat] -= u8::from(face == middle),
            Flow::ByNumbers => return tally.collect_by_number(table, face),
            Flow::Sultan => return tally.serve_sultan(table, mv),
            Flow::Chocolate { .. } => return tally.reach_for_chocolate(seat, face),
        }
        true
    }

    fn finish(&self, table: &mut Table, tally: &mut Tally) {
        if let Flow::Airship { winner_takes_cells, .. } = self.flow {
            if winner_takes_cells {
                tally.cells = Set::EMPTY;
            }
            let gondola = self.middle(table, tally) as u8;
            let winner = table.first_to_the_left(|seat| tally.tokens[seat] > 0);
            tally.tokens[winner.unwrap_or(table.seat)] += gondola;
        }
        table.finish();
    }

    fn draw_middle(&self, table: &Table, tally: &Tally, token: usize, sheet: &mut Sheet<'_>) {
        let tray = match self.flow {
            Flow::Airship { first_cell, .. } => {
                let mut cells = (first_cell..=5).map(|face| (face.into(), face));
                let first = sheet.fields("cell", 2.0 + f32::from(first_cell) / 2.0, &mut cells);
                for (cell, face) in (first..).zip(first_cell..=5) {
                    sheet.put(cell, token, tally.cells.contains(face));
                }
                sheet.gap();
                sheet.tray("gondola", "Gondola")
            }
            Flow::Neighbours { .. } => sheet.tray("middle", "Middle"),
            Flow::Chocolate { .. } => {
                sheet.throws(&THROWS_FOR_CHOCOLATE, tally.thrown);
                sheet.tray("bar", "Bar")
            }
            Flow::ByNumbers | Flow::Sultan => return,
        };
        sheet.put(tray, token, self.middle(table, tally) as usize);
    }
}

impl Mechanism for Passing {
    type Tally = Tally;

    fn set_up(&self, table: &mut Table, tally: &mut Tally) {
        tally.tokens = BySeat::each(table, self.tokens);
    }

    #[inline]
    fn vocabulary(&self, _: u8) -> impl IntoIterator<Item = Choices> {
        (self.flow == Flow::Sultan).then_some(LUCKY_NUMBERS)
    }

    #[inline(always)]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        let turn_ends = self.enter(table, tally, mv);
        if self.has_ended(table, tally) {
            self.finish(table, tally);
        } else if turn_ends {
            table.pass_the_die_among(|seat| self.throws(tally, seat));
        }
    }

    fn withdraw(&self, table: &mut Table, tally: &mut Tally, leaver: u8) {
        match self.flow {
            Flow::Airship { .. } => tally.tokens[leaver] = 0,
            Flow::Neighbours { .. } => {
                let tokens = core::mem::take(&mut tally.tokens[leaver]);
                let heirs = table.starting_with(leaver).cycle().take(tokens.into());
                heirs.for_each(|heir| tally.tokens[heir] += 1);
            }
            Flow::ByNumbers if leaver == table.seat => tally.number = 0,
            Flow::Chocolate { .. } if leaver == table.seat => tally.thrown = 0,
            _ => {}
        }
        if tally.holder == Some(leaver) {
            (tally.holder, tally.number) = (None, 0);
        }
        if self.has_ended(table, tally) {
            self.finish(table, tally);
        } else if leaver == table.seat {
            table.pass_the_die_among(|seat| self.throws(tally, seat));
        }
    }

    fn score(&self, _: &Table, tally: &Tally, seat: u8) -> i32 {
        tally.tokens[seat].into()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::lowest_wins_if(matches!(self.flow, Flow::Neighbours { .. })))
    }

    fn result(&self, table: &Table, tally: &Tally) -> Outcome {
        let tokens = |seat| tally.tokens[seat];
        match self.flow {
            Flow::Airship { .. } => table.best("last_seat_in", tokens),
            Flow::Neighbours { left_over: 0, .. } => table.won("last_token_in"),
            Flow::Neighbours { .. } => table.best("last_token_held", |seat| tokens(seat) == 0),
            Flow::ByNumbers | Flow::Sultan => table.best("most_tokens", tokens),
            Flow::Chocolate { .. } => table.best("most_pieces", tokens),
        }
    }

    fn fields(&self, table: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        match self.flow {
            Flow::Airship { first_cell, .. } => form.set("cells", &mut tally.cells, first_cell..=5),
            Flow::Neighbours { .. } => {}
            Flow::ByNumbers => form.number("amount", &mut tally.number, 0..=6),
            Flow::Sultan => {
                form.holder("sultan", &mut tally.holder);
                form.number("lucky", &mut tally.number, 0..=5);
            }
            Flow::Chocolate { .. } => {
                form.holder("eater", &mut tally.holder);
                form.number("thrown", &mut tally.thrown, 0..=2);
            }
        }
        form.by_seat("tokens", &mut tally.tokens, 0..=self.all_tokens(table));
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let middle = self.middle(table, tally);
        ensure(middle >= 0, "there are more tokens than the game has")?;
        let (none_is_lost, ending) = match self.flow {
            Flow::Airship { .. } => (middle == 0 || tally.solvent() > 1, "one seat has tokens"),
            Flow::Neighbours { left_over: 0, .. } => (true, "all tokens are in the middle"),
            Flow::Neighbours { .. } => (true, "one token is outside the middle"),
            Flow::ByNumbers | Flow::Sultan => (middle == 0, "a seat has no tokens"),
            Flow::Chocolate { .. } => (true, "the bar is eaten"),
        };
        ensure_ending(table, self.has_ended(table, tally), ending)?;
        ensure(none_is_lost, "some tokens are missing")?;
        if self.flow == Flow::Sultan {
            let has_number = tally.holder.is_some() && table.next != Next::Choose;
            ensure((tally.number > 0) == has_number, "a lucky number goes with a sultan's reign")?;
        }
        match table.next {
            Next::Throw => ensure(self.throws(tally, table.seat), "the seat on turn is skipped"),
            Next::Choose => ensure(tally.holder == Some(table.seat), "only the sultan chooses"),
            Next::Over => Ok(()),
        }
    }

    fn draw(&self, table: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        let (token, heading, usual) = match self.flow {
            Flow::Chocolate { pieces } => {
                (sheet.token("piece", Colour::Black), "eaten", pieces / 2)
            }
            _ => (sheet.token("token", Colour::White), "tokens", self.tokens),
        };
        self.draw_middle(table, tally, token, sheet);
        sheet.holdings(heading, token, usual.into(), &|seat| tally.tokens[seat].into());
        let holds = |seat| tally.holder == Some(seat);
        match self.flow {
            Flow::ByNumbers => {
                sheet.column("number", 6, own_number);
                sheet.count("amount", 6, tally.number);
            }
            Flow::Sultan => {
                sheet.column("sultan", 1, holds);
                sheet.count("lucky_number", 5, tally.number);
            }
            Flow::Chocolate { .. } => sheet.column("eating", 1, holds),
            Flow::Airship { .. } | Flow::Neighbours { .. } => {}
        }
    }
}

impl Secrets for DiceGame<Passing> {}
