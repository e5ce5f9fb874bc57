//! Shut the Box: each throw shuts tiles that add up to it, until one cannot.

use super::choices::Choices;
use super::entries::{BOX_PLAYERS, TILES};
use super::form::{Form, ensure_each};
use super::handful::Handful;
use super::moves::DiceMove::{self, Shut};
use super::notation::items_after;
use super::refusals::{tile_shut, wrong_sum};
use super::rules::{DiceGame, Mechanism};
use super::sets::{BySeat, Set};
use super::state::{Next, Table};
use super::view::{Sheet, WIDTH, paper};
use crate::kit::fields::ensure;
use crate::view::{CellShape, Colour, Piece, PieceShape};
use crate::{BadPosition, Effect, Error, OptionInfo, Outcome, Refusal, ScoreRule, Secrets};
use alloc::format;
use alloc::string::ToString;
use core::cmp::Reverse;

/// Shut the Box, for 1 to 8 players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShutTheBox {
    tiles: u8,
    one_die: bool,
}

impl ShutTheBox {
    /// With 9 to 12 tiles. With `one_die`, one die may be thrown once no tile above 6 is open.
    pub fn new(tiles: i32, one_die: bool) -> Result<Self, Error> {
        Ok(Self { tiles: TILES.check(tiles)?, one_die })
    }
}

const MOST_PIPS: usize = 12;
/// The ways in which different tiles add up to 12, which no other throw has as many of.
const MOST_WAYS: usize = 15;
const ONE_OR_TWO: Choices = Choices::Numbers(DiceMove::ThrowDice, 1, 2);

/// For each sum, the moves whose tiles add up to it. The rest of its line shuts the tile 0, which is
/// never open.
static WAYS: [[DiceMove; MOST_WAYS]; MOST_PIPS + 1] = {
    let (mut ways, mut found, mut tiles) = ([[Shut(1); _]; _], [0; MOST_PIPS + 1], 2);
    while tiles < 2 << MOST_PIPS {
        let sum = sum_of(Set::of_bits(tiles)) as usize;
        if sum <= MOST_PIPS {
            ways[sum][found[sum]] = Shut(tiles);
            found[sum] += 1;
        }
        tiles += 2;
    }
    ways
};

/// The steps that shut one tile each.
static SHUT_A_TILE: [DiceMove; MOST_PIPS] = {
    let (mut steps, mut place) = ([Shut(1); _], 0);
    while place < MOST_PIPS {
        steps[place] = Shut(2 << place);
        place += 1;
    }
    steps
};

const fn sum_of(tiles: Set) -> u8 {
    let (mut bits, mut sum) = (tiles.bits(), 0);
    while bits != 0 {
        sum += bits.trailing_zeros() as u8;
        bits &= bits - 1;
    }
    sum
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// The sum of each seat's open tiles.
    scores: BySeat<u8>,
    /// Those of the seat on turn.
    open: Set,
    /// The throw that tiles are to be shut for.
    dice: Handful,
    /// Whether the throw that is due is of one die.
    throws_one: bool,
}

impl Tally {
    #[inline(never)]
    fn ways(&self) -> Choices {
        let ways = &WAYS[usize::from(self.dice.sum())];
        let is_open = |mv| matches!(mv, Shut(tiles) if tiles & !self.open.bits() == 0);
        Choices::Among(
            ways,
            (0..).zip(ways).filter(|(_, mv)| is_open(**mv)).map(|it| it.0).collect(),
        )
    }
}

impl ShutTheBox {
    #[inline]
    fn all_tiles(&self) -> Set {
        Set::span(1, self.tiles)
    }

    #[inline]
    fn may_throw_one(&self, tally: &Tally) -> bool {
        self.one_die && tally.open.without(Set::span(1, 6)) == Set::EMPTY
    }

    #[inline(never)]
    fn end_turn(&self, table: &mut Table, tally: &mut Tally) {
        (tally.dice, tally.throws_one) = Default::default();
        table.end_turn(1);
        if !table.is_over() {
            tally.open = self.all_tiles();
        }
    }
}

impl Mechanism for ShutTheBox {
    type Tally = Tally;

    const PLAYERS: OptionInfo = BOX_PLAYERS;

    fn set_up(&self, table: &mut Table, tally: &mut Tally) {
        tally.open = self.all_tiles();
        tally.scores = BySeat::each(table, sum_of(tally.open));
    }

    #[inline]
    fn dice_due(&self, _: &Table, tally: &Tally) -> u8 {
        2 - u8::from(tally.throws_one)
    }

    fn vocabulary(&self, _: u8) -> impl IntoIterator<Item = Choices> {
        let throws = if self.one_die { ONE_OR_TWO } else { Choices::NONE };
        [Choices::All(&SHUT_A_TILE[..self.tiles.into()]), throws]
    }

    #[inline(never)]
    fn choices(&self, _: &Table, tally: &Tally) -> Choices {
        if tally.dice.is_empty() { ONE_OR_TWO } else { tally.ways() }
    }

    fn read(&self, text: &str) -> Option<DiceMove> {
        let tiles = items_after("shut", text)?.try_fold(0, |tiles: u16, item| {
            let tile: u8 = item.parse().ok().filter(|tile| (1..=self.tiles).contains(tile))?;
            (tiles >> tile & 1 == 0).then_some(tiles | 1 << tile)
        })?;
        (tiles != 0).then_some(Shut(tiles))
    }

    /// The shut tile is the first piece, and each open one has its own number.
    fn effect_of(&self, step: DiceMove) -> Option<Effect<usize>> {
        self.cell_of(step).map(|cell| Effect::changed(cell + 1, 0, cell))
    }

    fn cell_of(&self, choice: DiceMove) -> Option<usize> {
        SHUT_A_TILE.iter().position(|&step| step == choice)
    }

    fn explain(&self, _: &Table, tally: &Tally, choice: DiceMove) -> Option<Refusal> {
        let Shut(tiles) = choice else { return None };
        let shut = Set::of_bits(tiles).without(tally.open).iter().next();
        (!tally.dice.is_empty())
            .then(|| shut.map_or_else(|| wrong_sum(tally.dice.sum()), tile_shut))
    }

    #[inline(never)]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        match mv {
            DiceMove::ThrowDice(dice) => (tally.throws_one, table.next) = (dice == 1, Next::Throw),
            Shut(tiles) => {
                tally.open = tally.open.without(Set::of_bits(tiles));
                (tally.scores[table.seat], tally.dice) = (sum_of(tally.open), Handful::NONE);
                table.next = match tally.open {
                    Set::EMPTY => Next::Over,
                    _ if self.may_throw_one(tally) => Next::Choose,
                    _ => Next::Throw,
                };
            }
            _ => {
                (tally.dice, tally.throws_one) = (mv.dice(), false);
                if tally.ways().len() > 0 { table.ask() } else { self.end_turn(table, tally) }
            }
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
        Some(ScoreRule::LOWEST_WINS)
    }

    fn result(&self, table: &Table, tally: &Tally) -> Outcome {
        match (tally.open, table.players) {
            (Set::EMPTY, _) => table.won("box_shut"),
            (_, 1) => Outcome::ranked([2], "rounds_played"),
            _ => table.best("rounds_played", |seat| Reverse(tally.scores[seat])),
        }
    }

    fn fields(&self, _: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        if self.one_die {
            form.word("throw", &mut tally.throws_one, &[("2", false), ("1", true)]);
        }
        form.dice("dice", &mut tally.dice);
        form.set("open", &mut tally.open, 1..=self.tiles);
        form.by_seat("scores", &mut tally.scores, 0..=sum_of(self.all_tiles()));
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let is_shut = tally.open == Set::EMPTY;
        let has_ended =
            is_shut && !table.has_left(table.seat) || !is_shut && table.closes_the_round();
        ensure(
            if table.is_over() { has_ended } else { !is_shut },
            "the game is over exactly when the box is shut or the last seat has played",
        )?;
        let fits = match (table.next, tally.dice.len(), tally.throws_one) {
            (Next::Choose, 0, false) | (Next::Throw, 0, true) => self.may_throw_one(tally),
            (Next::Choose, 1, false) => self.may_throw_one(tally) && tally.ways().len() > 0,
            (Next::Choose, 2, false) => tally.ways().len() > 0,
            (Next::Throw | Next::Over, 0, false) => true,
            _ => false,
        };
        ensure(fits, "the dice do not fit the turn and the open tiles")?;
        ensure_each(table, "this score", &|seat| match tally.scores[seat] {
            score if seat < table.seat => score > 0,
            score if seat == table.seat => score == sum_of(tally.open),
            score => score == sum_of(self.all_tiles()),
        })
    }

    fn draw(&self, _: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        let shut = sheet.piece(|| Piece::new("shut_tile", PieceShape::Cube, Colour::Dark));
        let width = WIDTH / f32::from(self.tiles);
        for tile in 1..=self.tiles {
            let open = || Piece::new(format!("open_tile_{tile}"), PieceShape::Cube, Colour::White);
            let open = sheet.piece(|| open().labelled(tile.to_string()));
            let corner = [f32::from(tile - 1) * width, 0.0];
            let slot =
                || paper(format_args!("tile_{tile}"), CellShape::Square, corner, [width, 1.4]);
            let slot = sheet.cell(|| slot().coloured(Colour::Wood));
            sheet.put(slot, if tally.open.contains(tile) { open } else { shut }, true);
        }
        tally.dice.faces().for_each(|face| sheet.die(face));
        sheet.column("score", sum_of(self.all_tiles()).into(), |seat| tally.scores[seat]);
        if self.one_die {
            sheet.count("dice_to_throw", 2, 2 - u8::from(tally.throws_one));
        }
    }
}

impl Secrets for DiceGame<ShutTheBox> {}
