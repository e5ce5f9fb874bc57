//! What a player sees of Triangles.

use super::{Triangles, TrianglesState};
use crate::kit::Surface;
use crate::view::{Colour, Counter, Layout, Motions, Scene};
use crate::{Game, Seat, Views};

/// About the most that a seat scores against a careless opponent.
const HIGH_SCORE: i32 = 300;

impl Views for Triangles {
    fn layout(&self) -> Layout {
        let mut layout = self.board.with_stones(Surface::Holes, &Colour::SEATS[..self.seats()]);
        self.board.paint(&mut layout, self.board.cells() - self.playable, Colour::Black);
        layout.add_seat_counters(Counter::new("triangles", HIGH_SCORE));
        layout.blind_to(Motions::All, true)
    }

    fn scene(&self, state: &TrianglesState, _: Option<Seat>, scene: &mut Scene) {
        self.board.put_stones(scene, &state.pieces);
        self.scores(state).into_iter().for_each(|score| scene.count(score));
    }
}
