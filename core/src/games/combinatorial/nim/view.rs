//! What a player sees and clicks in nim. A heap is a row of matches, each on a cell of its own, and
//! a click takes a match with all that lie to its right.

use super::{Nim, NimState, Take};
use crate::view::{Cell, CellShape, Colour, Layout, Motions, Piece, PieceShape, Scene};
use crate::{Action, ActionId, Actions, Seat, Views};
use alloc::format;
use alloc::vec::Vec;

const MATCH: usize = 0;

impl Nim {
    /// Each cell as its heap and the number of matches to its left.
    fn places(&self) -> impl Iterator<Item = (usize, u8)> {
        let heaps = self.heaps.iter().enumerate();
        heaps.flat_map(|(heap, &size)| (0..size).map(move |place| (heap, place)))
    }

    fn first_cell(&self, heap: usize) -> usize {
        self.heaps[..heap].iter().map(|&size| usize::from(size)).sum()
    }
}

impl Views for Nim {
    fn layout(&self) -> Layout {
        let mut layout = Layout::new(Colour::Felt);
        Colour::SEATS[..2].iter().for_each(|&(name, colour)| layout.add_seat(name, colour, 0));
        for (heap, place) in self.places() {
            let (x, y) = (f32::from(place) + 0.5, heap as f32 + 0.5);
            let name = format!("{}.{}", heap + 1, place + 1);
            let cell = Cell::new(name, CellShape::Square, x, y).coloured(Colour::Felt);
            layout.add_cell(if place == 0 { cell.labelled(format!("{}", heap + 1)) } else { cell });
        }
        let stick =
            "M-3 40V-26M0 40V-26M3 40V-26M-6 -24V-38M-3 -22V-41M0 -22V-42M3 -22V-41M6 -24V-38";
        let piece = Piece::new("match", PieceShape::Sketch, Colour::Yellow);
        layout.add_piece(piece.labelled("I").with_path(stick));
        layout.blind_to(Motions::None, true)
    }

    fn scene(&self, state: &NimState, _: Option<Seat>, scene: &mut Scene) {
        for (cell, (heap, place)) in self.places().enumerate() {
            scene.put_many(cell, MATCH, usize::from(place < state.heaps[heap]));
        }
    }
}

impl Actions for Nim {
    fn action_count(&self) -> usize {
        self.first_cell(self.heaps.len())
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        let (heap, left) = self.places().nth(id).unwrap_or_default();
        Action::new(format!("{}={left}", heap + 1)).from(id)
    }

    fn actions_of(&self, state: &NimState, Take { heap, count }: Take, out: &mut Vec<ActionId>) {
        out.push(self.first_cell(heap.into()) + usize::from(state.heap(heap.into()) - count));
    }
}
