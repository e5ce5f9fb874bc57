//! Yacht and Yatzy: up to three throws of five dice, and then a box of the sheet is filled.

use super::categories::Category::{self, *};
use super::categories::FIVE_ALIKE;
use super::choices::{Choices, Offer};
use super::entries::SHEET_PLAYERS;
use super::form::{Form, ensure_each, ensure_rounds};
use super::handful::Handful;
use super::keeping::{self, Hand, KEEP_A_DIE};
use super::moves::DiceMove::{self, Score};
use super::refusals::{box_filled, dice_not_there, no_throws_left, nothing_to_throw};
use super::rules::{DiceGame, Mechanism};
use super::sets::{BySeat, Set};
use super::state::{Next, Table};
use super::view::{Sheet, paper, seat_name};
use crate::kit::fields::ensure;
use crate::view::{CellShape, Colour, Piece, PieceShape};
use crate::{BadPosition, Effect, OptionInfo, Outcome, Refusal, Secrets};
use alloc::format;
use alloc::string::ToString;
use core::fmt;
use core::str::FromStr;

/// The games in which five dice fill the boxes of a score sheet, for 1 to 8 players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Filling {
    /// The moves that fill the boxes, from the top of the sheet. The six faces come first.
    boxes: &'static [DiceMove],
    /// The worth of the small and of the large straight.
    straights: [u8; 2],
    /// What is added once the boxes of the faces total [`BONUS_FROM`].
    bonus: u8,
}

impl Filling {
    /// The classic twelve boxes.
    pub const YACHT: Self = Self {
        boxes: &[
            Score(Ones),
            Score(Twos),
            Score(Threes),
            Score(Fours),
            Score(Fives),
            Score(Sixes),
            Score(FullHouse),
            Score(FourOfAKind),
            Score(SmallStraight),
            Score(LargeStraight),
            Score(Choice),
            Score(Yacht),
        ],
        straights: [30, 30],
        bonus: 0,
    };

    /// The Scandinavian fifteen boxes, with a bonus.
    pub const YATZY: Self = Self {
        boxes: &[
            Score(Ones),
            Score(Twos),
            Score(Threes),
            Score(Fours),
            Score(Fives),
            Score(Sixes),
            Score(OnePair),
            Score(TwoPairs),
            Score(ThreeOfAKind),
            Score(FourOfAKind),
            Score(SmallStraight),
            Score(LargeStraight),
            Score(FullHouse),
            Score(Chance),
            Score(Yatzy),
        ],
        straights: [15, 20],
        bonus: 50,
    };
}

const DICE: u8 = 5;
const THROWS: u8 = 3;
const MOST_BOXES: usize = 15;
const FACE_BOXES: usize = 6;
const BONUS_FROM: i32 = 63;

/// What is written in a box: its points, or `-` while it is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Hash)]
pub struct Entry(Option<u8>);

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(points) => points.fmt(f),
            None => f.write_str("-"),
        }
    }
}

impl FromStr for Entry {
    type Err = core::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (text != "-").then(|| text.parse()).transpose().map(Self)
    }
}

#[inline(never)]
fn sum_of(entries: &[Entry]) -> i32 {
    entries.iter().filter_map(|entry| entry.0).map(i32::from).sum()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    sheets: BySeat<[Entry; MOST_BOXES]>,
    hand: Hand,
    /// Those that the turn has had.
    throws: u8,
}

impl Filling {
    #[inline]
    fn rounds(&self) -> u16 {
        self.boxes.len() as u16
    }

    fn categories(&self) -> impl Iterator<Item = Category> {
        self.boxes
            .iter()
            .filter_map(|&mv| if let Score(category) = mv { Some(category) } else { None })
    }

    #[inline]
    fn place_of(&self, mv: DiceMove) -> Option<usize> {
        self.boxes.iter().position(|&listed| listed == mv)
    }

    /// What each throw is worth in a box.
    fn worths(&self, category: Category) -> impl Iterator<Item = u8> {
        Handful::throws(DICE).iter().map(move |&dice| category.worth(dice, self.straights))
    }

    fn earned_bonus(&self, entries: &[Entry]) -> Option<u8> {
        (self.bonus > 0 && sum_of(&entries[..FACE_BOXES]) >= BONUS_FROM).then_some(self.bonus)
    }

    #[inline(never)]
    fn end_turn(&self, table: &mut Table, tally: &mut Tally) {
        (tally.hand, tally.throws) = Default::default();
        table.end_turn(self.rounds());
    }
}

impl Mechanism for Filling {
    type Tally = Tally;

    const PLAYERS: OptionInfo = SHEET_PLAYERS;

    #[inline]
    fn dice_due(&self, _: &Table, tally: &Tally) -> u8 {
        DICE - tally.hand.kept.len()
    }

    fn vocabulary(&self, _: u8) -> impl IntoIterator<Item = Choices> {
        [KEEP_A_DIE, Choices::All(&[DiceMove::Roll]), Choices::All(self.boxes)]
    }

    #[inline(never)]
    fn offer(&self, table: &Table, tally: &Tally) -> Offer {
        // The last selection is that of all five dice.
        let keeps = if tally.throws < THROWS { tally.hand.dice.parts() - 1 } else { 0 };
        let is_open = |&place: &u8| tally.sheets[table.seat][usize::from(place)].0.is_none();
        let open: Set = (0..self.boxes.len() as u8).filter(is_open).collect();
        Offer(Choices::Keeps(tally.hand.dice, (1 << keeps) - 1), Choices::Among(self.boxes, open))
    }

    fn read(&self, text: &str) -> Option<DiceMove> {
        keeping::read(text)
    }

    fn effect_of(&self, step: DiceMove) -> Option<Effect<usize>> {
        keeping::effect_of(step)
    }

    fn cell_of(&self, choice: DiceMove) -> Option<usize> {
        self.place_of(choice).map(|place| FIRST_LABEL + place)
    }

    fn explain(&self, _: &Table, tally: &Tally, choice: DiceMove) -> Option<Refusal> {
        Some(match choice {
            DiceMove::Keep(_) if tally.throws == THROWS => no_throws_left(),
            DiceMove::Keep(dice) if dice == tally.hand.dice => nothing_to_throw(),
            DiceMove::Keep(_) => dice_not_there(tally.hand.dice),
            _ => box_filled(),
        })
    }

    #[inline(never)]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        match mv {
            DiceMove::Keep(kept) => {
                tally.hand = Hand { dice: Handful::NONE, kept };
                table.next = Next::Throw;
            }
            Score(category) => {
                let points = category.worth(tally.hand.dice, self.straights);
                tally.sheets[table.seat][self.place_of(mv).unwrap_or(0)] = Entry(Some(points));
                self.end_turn(table, tally);
            }
            _ => {
                tally.hand = Hand { dice: tally.hand.kept.with(mv.dice()), kept: Handful::NONE };
                tally.throws += 1;
                table.ask();
            }
        }
    }

    fn withdraw(&self, table: &mut Table, tally: &mut Tally, leaver: u8) {
        if leaver == table.seat {
            self.end_turn(table, tally);
        }
    }

    #[inline(never)]
    fn score(&self, _: &Table, tally: &Tally, seat: u8) -> i32 {
        let entries = &tally.sheets[seat];
        sum_of(entries) + self.earned_bonus(entries).map_or(0, i32::from)
    }

    fn result(&self, table: &Table, tally: &Tally) -> Outcome {
        table.best("rounds_played", |seat| self.score(table, tally, seat))
    }

    fn payoffs(&self, players: u8) -> Option<(i32, i32)> {
        let most = |category| self.worths(category).max().map_or(0, i32::from);
        (players == 1)
            .then(|| (0, self.categories().map(most).sum::<i32>() + i32::from(self.bonus)))
    }

    fn fields(&self, table: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        form.round(table, self.rounds());
        form.number("throws", &mut tally.throws, 0..=THROWS);
        tally.hand.fields(form);
        let entries = Entry(None)..=Entry(Some(FIVE_ALIKE));
        form.rows("boxes", &mut tally.sheets, self.boxes.len(), entries);
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let fits = match (table.next, tally.throws, tally.hand.dice.len(), tally.hand.kept.len()) {
            (Next::Choose, throws, DICE, 0) => throws > 0,
            (Next::Throw, 1..THROWS, 0, kept) => kept < DICE,
            (Next::Throw | Next::Over, 0, 0, 0) => true,
            _ => false,
        };
        ensure(fits, "the dice and the kept dice do not fit the throws of the turn")?;
        ensure_rounds(table, self.rounds())?;
        for seat in table.seats() {
            for (category, entry) in self.categories().zip(tally.sheets[seat]) {
                let can_be = |points| self.worths(category).any(|worth| worth == points);
                let name = category.name();
                ensure(entry.0.is_none_or(can_be), format_args!("no dice make {entry} in {name}"))?;
            }
        }
        let filled = |seat| tally.sheets[seat].iter().filter(|entry| entry.0.is_some()).count();
        ensure_each(table, "this many boxes filled", &|seat| {
            filled(seat) == usize::from(table.turns_of(seat))
        })
    }

    fn draw(&self, table: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        let width = LABEL_WIDTH + BOX_WIDTH * f32::from(table.players);
        tally.hand.draw(sheet, width + 0.4, TRAY_WIDTH);
        self.draw_sheets(table, tally, sheet);
        if self.bonus > 0 {
            sheet.column("upper_sum", BONUS_FROM, |seat| sum_of(&tally.sheets[seat][..FACE_BOXES]));
        }
        sheet.column("total", 300, |seat| self.score(table, tally, seat));
        sheet.count("throws_left", THROWS, if table.is_over() { 0 } else { THROWS - tally.throws });
        sheet.round(self.rounds());
    }
}

impl Secrets for DiceGame<Filling> {}

/// The cell of the first box's label, which comes after the two trays.
const FIRST_LABEL: usize = 2;
const LABEL_WIDTH: f32 = 2.9;
const BOX_WIDTH: f32 = 0.9;
const LINE_HEIGHT: f32 = 0.62;
const TRAY_WIDTH: f32 = 5.7;
/// The most points in any box but that of five alike.
const MOST_PIPS: u8 = 30;

impl Filling {
    /// The name and the label of each line of the sheet, with its top. The bonus is listed last,
    /// and stands under the sixes.
    fn lines(&self) -> impl Iterator<Item = (&'static str, &'static str, f32)> {
        let has_bonus = self.bonus > 0;
        let top = |line: usize| (line + 1) as f32 * LINE_HEIGHT;
        let boxes = self.categories().enumerate().map(move |(place, category)| {
            let line = place + usize::from(has_bonus && place >= FACE_BOXES);
            (category.name(), category.label(), top(line))
        });
        boxes.chain(has_bonus.then(|| ("bonus", "Bonus", top(FACE_BOXES))))
    }

    fn draw_sheets(&self, table: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        for (name, label, top) in self.lines() {
            let cell = || paper(name, CellShape::Square, [0.0, top], [LABEL_WIDTH, LINE_HEIGHT]);
            sheet.cell(|| cell().labelled(label));
        }
        let mut written = |points: u8| {
            let number =
                || Piece::new(format!("points_{points}"), PieceShape::Sketch, Colour::Blue);
            sheet.piece(|| number().labelled(points.to_string()))
        };
        let (fifty, zero) = (written(FIVE_ALIKE), written(0));
        (1..=MOST_PIPS).for_each(|points| _ = written(points));
        let markers = sheet.seat_tokens("marker");
        for seat in table.seats() {
            let (left, entries) = (LABEL_WIDTH + BOX_WIDTH * f32::from(seat), &tally.sheets[seat]);
            let field = |name: &dyn fmt::Display, top| {
                paper(name, CellShape::Square, [left, top], [BOX_WIDTH, LINE_HEIGHT])
                    .owned_by(seat.into())
            };
            let head = sheet.cell(|| field(&seat_name(seat), 0.0));
            sheet.put(head, markers + usize::from(seat), true);
            let points = entries[..self.boxes.len()].iter().map(|entry| entry.0);
            for ((name, _, top), points) in
                self.lines().zip(points.chain([self.earned_bonus(entries)]))
            {
                let cell = sheet.cell(|| field(&format_args!("{}_{name}", seat_name(seat)), top));
                let piece =
                    |points| if points > MOST_PIPS { fifty } else { zero + usize::from(points) };
                sheet.put(cell, points.map_or(zero, piece), points.is_some());
            }
        }
    }
}
