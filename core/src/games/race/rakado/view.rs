//! The picture of rakado.

use super::notation::Square;
use super::{Rakado, RakadoMove, RakadoState, SIZE};
use crate::games::race::routes::between;
use crate::view::{Colour, Counter, Layout, Motions, PieceShape, Scene, with_consequences};
use crate::{Effect, Game, Seat, Views};
use alloc::vec;
use alloc::vec::Vec;

impl Square {
    pub fn cell(self) -> usize {
        usize::from(self.rank) * SIZE + self.file
    }
}

impl Views for Rakado {
    fn layout(&self) -> Layout {
        let mut layout = Layout::chequered(SIZE, SIZE);
        layout.dice = 1;
        for (seat, &(name, colour)) in Colour::SEATS[..2].iter().enumerate() {
            layout.add_seat(name, colour, 180 * seat as u16);
            layout.add_seat_piece(seat, "peg", PieceShape::Peg);
            let goal = (1 - seat) * (SIZE - 1) * SIZE;
            layout.cells[goal..][..SIZE].iter_mut().for_each(|cell| cell.colour = colour);
        }
        layout.add_seat_counters(Counter::new("at_goal", SIZE as i32));
        // Of several pieces that could be huffed, the first in the order of the files is.
        layout.blind_to(if self.huffing { Motions::None } else { Motions::Mirror }, false)
    }

    fn scene(&self, state: &RakadoState, _: Option<Seat>, scene: &mut Scene) {
        for (seat, score) in self.scores(state).into_iter().enumerate() {
            state.squares(seat).for_each(|square| scene.put(square.cell(), seat));
            scene.count(score);
        }
        if state.face != 0 {
            scene.add_die(state.face, false);
        }
    }

    fn effects(&self, state: &RakadoState, mv: RakadoMove, _: Option<Seat>) -> Vec<Effect<usize>> {
        let RakadoMove::File(file) = mv else { return Vec::new() };
        let [from, to] = state.step(file);
        let passed = between(from.rank, to.rank).map(|rank| Square { rank, ..from }.cell());
        let step = Effect::moved(state.mover(), from.cell(), to.cell()).via(passed);
        with_consequences(self, state, mv, None, vec![step])
    }
}
