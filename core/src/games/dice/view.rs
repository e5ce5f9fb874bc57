//! The score sheet that dice games are drawn as.
//!
//! A game draws its sheet in one method. Run on the start, that method gives the layout; run on any
//! position, it gives the scene, and then builds no names or shapes.

use super::drawings::Drawing;
use super::moves::DiceMove;
use super::rules::{DiceGame, Mechanism};
use super::sets::Set;
use super::state::{DiceState, Table};
use crate::view::{
    Cell, CellShape, Colour, Counter, Layout, Piece, PieceShape, Scene, with_consequences,
};
use crate::{Effect, Game, Seat, Views};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::Display;

/// The width of the trays, side by side.
pub const WIDTH: f32 = 10.0;
pub const GAP: f32 = 0.15;
pub const TRAY_HEIGHT: f32 = 1.6;
/// More tokens than this need a tray of the whole width.
const FEW_TOKENS: u16 = 10;
const PAPER_SIZE: f32 = 3.2;
const PAPERS_ABREAST: u8 = 4;
const CROSS: &str = "M-30-30L30 30M30-30L-30 30";
const RING: &str = "M0-33a33 33 0 0 0 0 66a33 33 0 0 0 0-66M0-30a30 30 0 0 0 0 60a30 30 0 0 0 0-60";
const MATCH: &str = "M-2 44V-28H2V44ZM0-44a5 8 0 0 0 0 16a5 8 0 0 0 0-16v16";
const TRACK_WIDTH: u16 = 10;

enum Output<'a> {
    Layout(&'a mut Layout),
    Scene(&'a mut Scene),
}

/// A sheet that is being drawn, from the top down.
pub struct Sheet<'a> {
    output: Output<'a>,
    table: Table,
    pub viewer: Option<Seat>,
    cells: usize,
    pieces: usize,
    top: f32,
}

fn style(seat: u8) -> (&'static str, Colour) {
    Colour::SEATS[usize::from(seat)]
}

pub fn seat_name(seat: u8) -> impl Display {
    style(seat).0.to_ascii_lowercase()
}

/// A piece in the name and the colour of a seat.
fn owned(seat: u8, kind: impl Display, shape: PieceShape) -> Piece {
    let piece = Piece::new(format!("{}_{kind}", seat_name(seat)), shape, style(seat).1);
    Piece { seat: Some(seat.into()), ..piece }
}

/// A cell of paper with its corner at `left`, `top`.
pub fn paper(name: impl Display, shape: CellShape, [left, top]: [f32; 2], size: [f32; 2]) -> Cell {
    let cell = Cell::new(name.to_string(), shape, left + size[0] / 2.0, top + size[1] / 2.0);
    cell.sized(size[0], size[1]).coloured(Colour::Paper)
}

impl<'a> Sheet<'a> {
    fn new(output: Output<'a>, table: Table, viewer: Option<Seat>) -> Self {
        Self { output, table, viewer, cells: 0, pieces: 0, top: 0.0 }
    }

    /// Adds a cell, and returns its index.
    pub fn cell(&mut self, make: impl FnOnce() -> Cell) -> usize {
        if let Output::Layout(layout) = &mut self.output {
            layout.add_cell(make());
        }
        self.cells += 1;
        self.cells - 1
    }

    /// Adds a kind of piece, and returns its index.
    pub fn piece(&mut self, make: impl FnOnce() -> Piece) -> usize {
        if let Output::Layout(layout) = &mut self.output {
            layout.add_piece(make());
        }
        self.pieces += 1;
        self.pieces - 1
    }

    /// Takes `height` of the sheet, and returns where that begins.
    pub fn take(&mut self, height: f32) -> f32 {
        self.top += height;
        self.top - height
    }

    pub fn put(&mut self, cell: usize, piece: usize, count: impl Into<usize>) {
        if let Output::Scene(scene) = &mut self.output {
            scene.put_many(cell, piece, count.into());
        }
    }

    /// Keeps a die in view, unless `face` is 0.
    pub fn die(&mut self, face: u8) {
        if let (Output::Scene(scene), 1..) = (&mut self.output, face) {
            scene.add_die(face, false);
        }
    }

    /// A counter of the table, with its usual largest value.
    pub fn count(&mut self, name: &str, scale: impl Into<i32>, value: impl Into<i32>) {
        self.number(name, scale.into(), value.into());
    }

    #[inline(never)]
    fn number(&mut self, name: &str, scale: i32, value: i32) {
        match &mut self.output {
            Output::Layout(layout) => layout.add_counter(Counter::new(name, scale)),
            Output::Scene(scene) => scene.count(value),
        }
    }

    /// A counter for each seat.
    pub fn column<T: Into<i32>>(&mut self, name: &str, scale: i32, value: impl Fn(u8) -> T) {
        self.numbers(name, scale, &|seat| value(seat).into());
    }

    #[inline(never)]
    fn numbers(&mut self, name: &str, scale: i32, value: &dyn Fn(u8) -> i32) {
        match &mut self.output {
            Output::Layout(layout) => layout.add_seat_counters(Counter::new(name, scale)),
            Output::Scene(scene) => self.table.seats().for_each(|seat| scene.count(value(seat))),
        }
    }

    /// A column that is 0 but for the seat on turn.
    pub fn column_of_turn(&mut self, name: &str, scale: i32, value: impl Into<i32>) {
        let (on_turn, value) = (self.table.seat, value.into());
        self.column(name, scale, |seat| if seat == on_turn { value } else { 0 });
    }

    /// The round, if there are several.
    #[inline(never)]
    pub fn round(&mut self, rounds: u16) {
        if rounds > 1 {
            self.count("round", rounds, self.table.round);
            self.count("last_round", rounds, rounds);
        }
    }

    /// The kind of piece that is passed from tray to tray.
    #[inline(never)]
    pub fn token(&mut self, name: &str, colour: Colour) -> usize {
        self.piece(|| Piece::new(name, PieceShape::Disc, colour))
    }

    /// A token in the colour of each seat. Returns that of seat 0; the others follow it.
    #[inline(never)]
    pub fn seat_tokens(&mut self, kind: &str) -> usize {
        let first = self.pieces;
        for seat in self.table.seats() {
            self.piece(|| owned(seat, kind, PieceShape::Disc));
        }
        first
    }

    /// The dice that lie on cells. Returns the covered one; the faces 1 to 6 follow it.
    #[inline(never)]
    pub fn faces(&mut self) -> usize {
        let covered = self.piece(|| Piece::new("covered_die", PieceShape::Face, Colour::Black));
        for face in 1..=6 {
            let die = || Piece::new(format!("die_{face}"), PieceShape::Face, Colour::White);
            self.piece(|| die().with_pips(face, 0));
        }
        covered
    }

    /// Trays side by side, each with a name and a label. Returns the first; the others follow it.
    #[inline(never)]
    pub fn trays<const N: usize>(&mut self, trays: [(&str, &str); N]) -> usize {
        let (first, top, width) =
            (self.cells, self.take(TRAY_HEIGHT + GAP), (WIDTH + GAP) / N as f32);
        for (index, (name, label)) in trays.into_iter().enumerate() {
            let (corner, size) = ([index as f32 * width, top], [width - GAP, TRAY_HEIGHT]);
            self.cell(|| paper(name, CellShape::Row, corner, size).labelled(label));
        }
        first
    }

    /// A tray of the whole width.
    pub fn tray(&mut self, name: &str, label: &str) -> usize {
        self.trays([(name, label)])
    }

    /// A tray for each seat, in its colour. Returns that of seat 0; the others follow it.
    #[inline(never)]
    pub fn seat_trays(&mut self, abreast: u8) -> usize {
        let (first, width) = (self.cells, (WIDTH + GAP) / f32::from(abreast));
        let mut top = 0.0;
        for seat in self.table.seats() {
            if seat % abreast == 0 {
                top = self.take(TRAY_HEIGHT + GAP);
            }
            let (corner, (label, colour)) = ([f32::from(seat % abreast) * width, top], style(seat));
            let tray =
                || paper(seat_name(seat), CellShape::Row, corner, [width - GAP, TRAY_HEIGHT]);
            self.cell(|| tray().owned_by(seat.into()).coloured(colour).labelled(label));
        }
        first
    }

    /// A tray for each seat with the tokens that it holds, usually about `usual`, and their number.
    #[inline(never)]
    pub fn holdings(&mut self, name: &str, token: usize, usual: u16, held: &dyn Fn(u8) -> u16) {
        let first = self.seat_trays(if usual > FEW_TOKENS { 1 } else { 2 });
        for seat in self.table.seats() {
            self.put(first + usize::from(seat), token, held(seat));
        }
        self.column(name, 2 * i32::from(usual), held);
    }

    /// A line of round fields, the first `indent` cells from the edge. Each is a number, which
    /// follows `name` in its cell's name, and a label. Returns the first; the others follow it.
    #[inline(never)]
    pub fn fields<D: Display>(
        &mut self,
        name: &str,
        indent: f32,
        fields: &mut dyn Iterator<Item = (u16, D)>,
    ) -> usize {
        let (first, top) = (self.cells, self.take(1.0));
        for (index, (number, label)) in fields.enumerate() {
            let corner = [indent + index as f32, top];
            let field = || paper(format!("{name}_{number}"), CellShape::Circle, corner, [1.0; 2]);
            self.cell(|| field().labelled(label.to_string()));
        }
        first
    }

    /// Leaves a little room under a line of fields.
    pub fn gap(&mut self) {
        self.take(GAP);
    }

    /// A line of cells for each seat, behind a disc of its colour. `content` gives what lies on the
    /// cell of a seat and an index.
    #[inline(never)]
    pub fn lines(
        &mut self,
        shape: CellShape,
        length: usize,
        label: &dyn Fn(usize) -> Option<&'static str>,
        content: &dyn Fn(u8, usize) -> Option<usize>,
    ) {
        let markers = self.seat_tokens("marker");
        for seat in self.table.seats() {
            let top = self.take(1.0);
            let head = || paper(seat_name(seat), CellShape::Dot, [0.1, top + 0.1], [0.8; 2]);
            let head = self.cell(|| head().owned_by(seat.into()));
            self.put(head, markers + usize::from(seat), true);
            for index in 0..length {
                let cell = self.cell(|| {
                    let name = format!("{}_{}", seat_name(seat), index + 1);
                    let cell = paper(name, shape, [index as f32 + 1.0, top], [1.0; 2]);
                    label(index).into_iter().fold(cell.owned_by(seat.into()), Cell::labelled)
                });
                if let Some(piece) = content(seat, index) {
                    self.put(cell, piece, true);
                }
            }
        }
    }

    /// A kind of piece that is pen `strokes` in a picture and `letter` in text.
    #[inline(never)]
    pub fn sketch(&mut self, name: &str, colour: Colour, strokes: &str, letter: &str) -> usize {
        let sketch = || Piece::new(name, PieceShape::Sketch, colour);
        self.piece(|| sketch().with_path(strokes).labelled(letter))
    }

    pub fn cross(&mut self) -> usize {
        self.sketch("cross", Colour::Red, CROSS, "x")
    }

    pub fn ring(&mut self) -> usize {
        self.sketch("ring", Colour::Blue, RING, "@")
    }

    /// A token that looks like a match.
    pub fn matchstick(&mut self) -> usize {
        self.sketch("match", Colour::Black, MATCH, "|")
    }

    /// The numbers from 1 to `last`, with a ring round `count`. Returns the cell of the 1; the
    /// others follow it.
    #[inline(never)]
    pub fn track(&mut self, last: u8, count: u8) -> usize {
        let (ring, first) = (self.ring(), self.cells);
        for start in (1..=last.into()).step_by(TRACK_WIDTH.into()) {
            let numbers = (start..=last.into()).take(TRACK_WIDTH.into());
            self.fields("count", 0.0, &mut numbers.map(|number| (number, number)));
        }
        if (1..=last).contains(&count) {
            self.put(first + usize::from(count) - 1, ring, true);
        }
        first
    }

    /// A list for each seat, with its `crossed` items (from 1) crossed out.
    #[inline(never)]
    pub fn lists(&mut self, labels: &[&'static str], crossed: &dyn Fn(u8) -> Set) {
        let cross = self.cross();
        let content = |seat, index: usize| crossed(seat).contains(index as u8 + 1).then_some(cross);
        self.lines(CellShape::Circle, labels.len(), &|index| Some(labels[index]), &content);
    }

    /// The throws of a turn, of which the first `made` are crossed out.
    #[inline(never)]
    pub fn throws(&mut self, labels: &[impl Display], made: u8) {
        let (cross, first) = (self.cross(), self.fields("throw", 0.0, &mut (1..).zip(labels)));
        (0..made.into()).for_each(|index: usize| self.put(first + index, cross, true));
        self.gap();
    }

    /// A piece of paper for each seat, with the `shown` parts (from 1) of a drawing.
    #[inline(never)]
    pub fn drawings(&mut self, drawing: &Drawing, shown: &dyn Fn(u8) -> Set) {
        let mut top = 0.0;
        for seat in self.table.seats() {
            if seat % PAPERS_ABREAST == 0 {
                top = self.take(PAPER_SIZE + GAP);
            }
            let corner = [f32::from(seat % PAPERS_ABREAST) * (PAPER_SIZE + GAP), top];
            let sheet = || paper(seat_name(seat), CellShape::Sheet, corner, [PAPER_SIZE; 2]);
            let sheet = self.cell(|| sheet().owned_by(seat.into()).labelled(style(seat).0));
            let parts = (1..).zip(drawing.parts).map(|(n, part)| (part, shown(seat).contains(n)));
            for (&(name, path), is_shown) in drawing.frame.iter().map(|f| (f, true)).chain(parts) {
                let sketch = || owned(seat, name, PieceShape::Sketch).with_path(path);
                let sketch = self.piece(|| sketch().labelled(name));
                self.put(sheet, sketch, is_shown);
            }
        }
    }
}

#[inline(never)]
fn lay_out(table: Table, dice: u8, draw: &dyn Fn(&mut Sheet<'_>)) -> Layout {
    let mut layout = Layout::new(Colour::Felt);
    for (name, colour) in table.seats().map(style) {
        layout.add_seat(name, colour, 0);
    }
    layout.dice = dice.into();
    draw(&mut Sheet::new(Output::Layout(&mut layout), table, None));
    layout
}

#[inline(never)]
fn faces_of(throw: Option<DiceMove>) -> Vec<u8> {
    throw.map(DiceMove::dice).unwrap_or_default().faces().collect()
}

#[inline(never)]
fn effects_of_steps(
    mv: DiceMove,
    effect_of: &dyn Fn(DiceMove) -> Option<Effect<usize>>,
) -> Vec<Effect<usize>> {
    let mut effects = Vec::new();
    mv.steps(&mut |step| effects.extend(effect_of(step)));
    effects
}

impl<M: Mechanism> Views for DiceGame<M> {
    fn layout(&self) -> Layout {
        let DiceState { table, tally } = self.start();
        lay_out(table, self.rules.most_dice(), &|sheet| self.rules.draw(&table, &tally, sheet))
    }

    fn scene(&self, state: &Self::State, viewer: Option<Seat>, scene: &mut Scene) {
        let mut sheet = Sheet::new(Output::Scene(scene), state.table, viewer);
        self.rules.draw(&state.table, &state.tally, &mut sheet);
    }

    fn effects(
        &self,
        state: &Self::State,
        mv: DiceMove,
        viewer: Option<Seat>,
    ) -> Vec<Effect<usize>> {
        let effects = effects_of_steps(mv, &|step| self.rules.effect_of(step));
        with_consequences(self, state, mv, viewer, effects)
    }

    fn thrown(&self, state: &Self::State, mv: DiceMove, viewer: Option<Seat>) -> Vec<u8> {
        faces_of(self.rules.shown(&state.table, &state.tally, mv, viewer))
    }
}
