//! The sheet of dots. Its cells are the lines, then the boxes, then the dots.

use super::{DotsAndBoxes, DotsAndBoxesState};
use crate::view::{Cell, CellShape, Colour, Counter, Layout, Motions, Piece, PieceShape, Scene};
use crate::{Action, ActionId, Actions, Effect, Game, Seat, Views};
use alloc::format;
use alloc::vec::Vec;

/// The kind of piece after the two seats' marks.
const STROKE: usize = 2;
/// The distance between two dots.
const PITCH: f32 = 2.0;
const DOT: f32 = 0.5;

impl DotsAndBoxes {
    fn place(&self, dot: usize) -> (f32, f32) {
        let (file, rank) = self.dots.coordinates(dot);
        (file as f32 * PITCH + 0.5, (self.dots.ranks() - 1 - rank) as f32 * PITCH + 0.5)
    }

    fn cell_of_box(&self, corner: usize) -> usize {
        self.lines.len() + self.boxes.count_below(corner)
    }
}

impl Views for DotsAndBoxes {
    fn layout(&self) -> Layout {
        let (mut layout, side) = (Layout::new(Colour::Paper), PITCH - DOT / 2.0);
        layout.coordinates = true;
        for (index, line) in self.lines.iter().enumerate() {
            let [one, other] = line.ends.map(|dot| self.place(dot.into()));
            let (x, y) = ((one.0 + other.0) / 2.0, (one.1 + other.1) / 2.0);
            let (width, height) =
                if one.1 == other.1 { (side, DOT / 2.0) } else { (DOT / 2.0, side) };
            layout
                .add_cell(Cell::new(self.name(index), CellShape::Edge, x, y).sized(width, height));
        }
        for corner in self.boxes.iter() {
            let ((x, y), name) = (self.place(corner), format!("box:{}", self.dots.name(corner)));
            let cell = Cell::new(name, CellShape::Square, x + PITCH / 2.0, y - PITCH / 2.0);
            layout.add_cell(cell.sized(side, side).coloured(Colour::Paper));
        }
        for dot in self.dots.cells().iter() {
            let (x, y) = self.place(dot);
            layout.add_cell(Cell::new(self.dots.name(dot), CellShape::Dot, x, y).sized(DOT, DOT));
        }
        for (seat, &(name, colour)) in Colour::SEATS[..2].iter().enumerate() {
            layout.add_seat(name, colour, 0);
            layout.add_seat_piece(seat, "box", PieceShape::Cube).label = Some(name[..1].into());
        }
        layout.add_piece(Piece::new("line", PieceShape::Bar, Colour::Black));
        layout.add_seat_counters(Counter::new("score", self.boxes.len() as i32));
        layout.blind_to(Motions::All, true)
    }

    fn scene(&self, state: &DotsAndBoxesState, _: Option<Seat>, scene: &mut Scene) {
        let drawn = (0..self.lines.len()).filter(|&line| !state.undrawn.contains(line));
        drawn.for_each(|line| scene.put(line, STROKE));
        for (seat, boxes) in state.owned.iter().enumerate() {
            boxes.iter().for_each(|corner| scene.put(self.cell_of_box(corner), seat));
            scene.count(boxes.len() as i32);
        }
    }

    fn effects(&self, state: &DotsAndBoxesState, line: u8, _: Option<Seat>) -> Vec<Effect<usize>> {
        let (seat, mut after) = (usize::from(state.seat), *state);
        self.apply(&mut after, line);
        let closed = (after.owned[seat] - state.owned[seat]).iter();
        let marks = closed.map(|corner| Effect::added(seat, self.cell_of_box(corner)));
        [Effect::added(STROKE, line.into())].into_iter().chain(marks).collect()
    }
}

impl Actions for DotsAndBoxes {
    fn action_count(&self) -> usize {
        self.lines.len()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        Action::new(self.name(id)).to(id)
    }

    fn actions_of(&self, _: &DotsAndBoxesState, line: u8, out: &mut Vec<ActionId>) {
        out.push(line.into());
    }
}
