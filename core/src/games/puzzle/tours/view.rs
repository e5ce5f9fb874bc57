//! What a player sees of a tour.

use super::{Tour, TourState};
use crate::games::puzzle::seated;
use crate::kit::Surface;
use crate::view::{Colour, Counter, Layout, LineStyle, Motions, Piece, PieceShape, Scene};
use crate::{Seat, Views};

const TRAVELLER: usize = 0;
const COVERED: usize = 1;
const START: usize = 2;

impl Views for Tour {
    fn layout(&self) -> Layout {
        let mut layout = seated(self.board.layout(Surface::Chequered));
        match self.queen_moves {
            None => layout.add_seat_piece(0, "knight", PieceShape::Knight),
            Some(_) => layout.add_seat_piece(0, "queen", PieceShape::Queen),
        };
        let mark = |name, label, path| {
            Piece::new(name, PieceShape::Sketch, Colour::Black).labelled(label).with_path(path)
        };
        layout.add_piece(mark("covered", "x", "M-14-14L14 14M14-14L-14 14"));
        layout.add_piece(mark("start", "o", "M-20 0a20 20 0 1 0 40 0a20 20 0 1 0-40 0"));
        layout.add_counter(Counter::new("cells_left", self.board.cells().len() as i32));
        if let Some(moves) = self.queen_moves {
            layout.add_counter(Counter::new("moves_left", moves as i32));
        }
        layout.blind_to(Motions::All, false)
    }

    fn scene(&self, state: &TourState, _: Option<Seat>, scene: &mut Scene) {
        for cell in state.covered.iter() {
            let mark = if state.route.first() == Some(&(cell as u8)) { START } else { COVERED };
            scene.put(cell, if state.here() == Some(cell) { TRAVELLER } else { mark });
        }
        for leg in state.route.windows(2) {
            scene.add_line(leg[0].into(), leg[1].into(), LineStyle::Arrow);
        }
        scene.count((self.board.cells() - state.covered).len() as i32);
        if let Some(moves) = self.queen_moves {
            scene.count((moves + 1 - state.route.len().max(1)) as i32);
        }
    }
}
