//! What a player sees and clicks in ultimate tic-tac-toe.

use super::state::{WHOLE_BOARD, cells_of};
use super::{Mark, Ultimate, UltimateState};
use crate::games::alignment::paper;
use crate::view::{Counter, Layout, LineStyle, Motions, PieceShape, Scene};
use crate::{Action, ActionId, Actions, Seat, Views};
use alloc::vec::Vec;

/// The stones that fill the rest of a won board follow the two marks among the layout's pieces.
const FILLINGS: usize = 2;
/// Between two small boards, across and down: in text, a space but no blank line.
const GAP: [f32; 2] = [0.25, 0.24];

impl Views for Ultimate {
    fn layout(&self) -> Layout {
        let mut layout = paper::layout(&self.board);
        for (number, cell) in layout.cells.iter_mut().enumerate() {
            cell.x += GAP[0] * (number % 9 / 3) as f32;
            cell.y += GAP[1] * (2 - number / 27) as f32;
        }
        for seat in 0..2 {
            layout.add_seat_piece(seat, "stone", PieceShape::Disc);
        }
        layout.add_counter(Counter::new("next_board", 9).naming_blocks(3));
        layout.blind_to(Motions::All, true)
    }

    fn scene(&self, state: &UltimateState, _: Option<Seat>, scene: &mut Scene) {
        let marks = state.marks.map(cells_of);
        for (seat, won) in state.won.into_iter().enumerate() {
            let won = cells_of(core::array::from_fn(|board| (won >> board & 1) * WHOLE_BOARD));
            self.board.put(scene, marks[seat], seat);
            self.board.put(scene, won - marks[0] - marks[1], FILLINGS + seat);
        }
        let next = self.sent_to(state);
        if let Some(board) = next {
            let [first, last] = [0, 8].map(|place| Mark { board, place }.cell());
            scene.add_line(first, last, LineStyle::Frame);
        }
        scene.count(next.map_or(0, |board| board + 1));
    }
}

impl Actions for Ultimate {
    fn action_count(&self) -> usize {
        81
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        Action::new(self.board.name(id)).to(id)
    }

    fn actions_of(&self, _: &UltimateState, mark: Mark, out: &mut Vec<ActionId>) {
        out.push(mark.cell());
    }
}
