//! The board as it is seen: points, trays and bars, the checkers on them, and how they move.

use super::board::Board;
use super::movement::Movement;
use super::moves::{Play, Step, TablesMove};
use super::side::{BAR, OFF};
use crate::kit::dice::Throw;
use crate::view::{Cell, CellShape, Colour, Layout, PieceShape, Scene, with_consequences};
use crate::{Effect, Seat, Views};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

pub(super) const SEATS: [(&str, Colour); 2] = [("White", Colour::White), ("Black", Colour::Black)];
/// The middle of each seat's own half of the board, from the top.
pub(super) const HALVES: [f32; 2] = [8.5, 2.5];
const POINT_HEIGHT: f32 = 5.0;
const FIRST_TRAY: usize = 24;
const FIRST_BAR: usize = 26;

/// The cell of a place in the numbering of `seat`. The checker of seat n is piece n.
pub(super) fn cell(movement: Movement, seat: Seat, place: u8) -> usize {
    match place {
        OFF => FIRST_TRAY + seat,
        BAR => FIRST_BAR + seat,
        _ if seat == 0 => usize::from(place) - 1,
        _ => usize::from(movement.facing(place)) - 1,
    }
}

/// The board with seat 0's home at the bottom right.
pub(super) fn layout(movement: Movement) -> Layout {
    let mut layout = Layout::new(Colour::Felt);
    layout.dice = 4;
    for (seat, (name, colour)) in SEATS.into_iter().enumerate() {
        layout.add_seat(name, colour, 180 * seat as u16);
        layout.add_seat_piece(seat, "checker", PieceShape::Disc);
    }
    for number in 1..=24 {
        layout.add_cell(point(movement, number));
    }
    let tray = if movement.is_ring { "captured" } else { "off" };
    for (seat, y) in HALVES.into_iter().enumerate() {
        layout.add_cell(column(seat, tray, 14.0, y));
    }
    if movement.refuge() == BAR {
        // A checker waits beside the far half, where it will enter.
        for (seat, y) in HALVES.into_iter().rev().enumerate() {
            layout.add_cell(column(seat, "bar", 6.5, y));
        }
    }
    layout
}

fn point(movement: Movement, number: u8) -> Cell {
    let (shape, y, from_right) = match number {
        1..=12 => (CellShape::PointUp, HALVES[0], number - 1),
        _ => (CellShape::PointDown, HALVES[1], 24 - number),
    };
    let x = 12.5 - f32::from(from_right + from_right / 6);
    Cell::new(number.to_string(), shape, x, y)
        .sized(1.0, POINT_HEIGHT)
        .coloured(if number.is_multiple_of(2) { Colour::Dark } else { Colour::Light })
        .labelled(number.to_string())
        .labelled(movement.facing(number).to_string())
}

/// An upright slot of `seat`, named like `white_bar`.
pub(super) fn column(seat: Seat, kind: &str, x: f32, y: f32) -> Cell {
    let owner = SEATS[seat].0;
    Cell::new(format!("{}_{kind}", owner.to_ascii_lowercase()), CellShape::Column, x, y)
        .owned_by(seat)
        .sized(1.0, POINT_HEIGHT)
        .coloured(Colour::Wood)
        .labelled(format!("{owner} {kind}"))
}

/// Visits each stack of checkers: its cell, its piece and its height.
pub(super) fn visit_stacks(
    movement: Movement,
    board: &Board,
    mut visit: impl FnMut(usize, usize, u8),
) {
    for (seat, side) in board.sides.into_iter().enumerate() {
        for (place, count) in side.stacks().chain([(OFF, side.count(OFF))]) {
            visit(cell(movement, seat, place), seat, count);
        }
    }
}

pub(super) fn put_checkers(movement: Movement, board: &Board, scene: &mut Scene) {
    visit_stacks(movement, board, |cell, piece, count| scene.put_many(cell, piece, count.into()));
}

/// Shows a throw that grants `steps` steps; a double that grants four is shown as four dice.
pub(super) fn put_dice(throw: Throw, steps: u8, scene: &mut Scene) {
    for face in [throw.high, throw.low].into_iter().cycle().take(steps.max(2).into()) {
        scene.add_die(face, false);
    }
}

/// The pip counts, which are the first two counters. A ring has no goal, and so none.
pub(super) fn pips(movement: Movement, board: &Board) -> impl Iterator<Item = i32> {
    let sides = board.sides.into_iter().filter(move |_| !movement.is_ring);
    sides.map(move |side| side.pips(movement.bearing.goal()))
}

/// The effects of a move, gathered step by step.
pub(super) struct Effects {
    movement: Movement,
    pub board: Board,
    pub list: Vec<Effect<usize>>,
}

impl Effects {
    pub fn new(movement: Movement, board: Board) -> Self {
        Self { movement, board, list: Vec::new() }
    }

    /// Begins with the steps of `mv`, if it has any.
    pub fn of(movement: Movement, board: Board, seat: Seat, mv: TablesMove) -> Self {
        let mut effects = Self::new(movement, board);
        if let TablesMove::Play(play) = mv {
            effects.play(seat, play);
        }
        effects
    }

    pub fn play(&mut self, seat: Seat, play: Play) {
        play.steps().for_each(|step| self.step(seat, step));
    }

    pub fn step(&mut self, seat: Seat, step: Step) {
        let (movement, enemy) = (self.movement, 1 - seat);
        let target = cell(movement, seat, step.to);
        self.list.push(Effect::moved(seat, cell(movement, seat, step.from), target));
        if self.board.step(seat, step, movement) {
            let refuge = cell(movement, enemy, movement.refuge());
            self.list.push(Effect::moved(enemy, target, refuge).as_a_victim());
        }
    }

    /// Ends with whatever else `mv` changes: the cube, the towers, a board set up again.
    pub fn completed<G: Views>(
        self,
        game: &G,
        state: &G::State,
        mv: G::Move,
    ) -> Vec<Effect<usize>> {
        with_consequences(game, state, mv, None, self.list)
    }
}
