//! The board as it is seen.

use super::{BLACK, KnightChase, KnightChaseMove, KnightChaseState, PLIES, WHITE};
use crate::kit::Surface;
use crate::view::{Colour, Counter, Layout, Motions, Piece, PieceShape, Scene};
use crate::{Effect, Game, Seat, Views};
use alloc::vec;
use alloc::vec::Vec;

/// The piece after the two knights.
const MARKER: usize = 2;

impl Views for KnightChase {
    fn layout(&self) -> Layout {
        let mut layout = self.board.layout(Surface::Chequered);
        layout.add_seat("Black", Colour::Black, 0);
        layout.add_seat("White", Colour::White, 180);
        for seat in [BLACK, WHITE] {
            layout.add_seat_piece(seat, "knight", PieceShape::Knight);
        }
        layout.add_piece(Piece::new("marker", PieceShape::Disc, Colour::Red));
        layout.add_counter(Counter::new("turns_left", (PLIES / 2).into()));
        layout.blind_to(Motions::All, false)
    }

    fn scene(&self, state: &KnightChaseState, _: Option<Seat>, scene: &mut Scene) {
        for seat in [BLACK, WHITE] {
            state.knight(seat).into_iter().for_each(|square| scene.put(square.into(), seat));
        }
        self.board.put(scene, state.markers, MARKER);
        scene.count(PLIES / 2 - state.plies / 2);
    }

    fn effects(
        &self,
        state: &KnightChaseState,
        mv: KnightChaseMove,
        _: Option<Seat>,
    ) -> Vec<Effect<usize>> {
        let (from, to, mut after) = (state.own(), mv.to.into(), *state);
        self.apply(&mut after, mv);
        let mut effects = vec![Effect::moved(state.mover(), from, to)];
        effects.extend(after.is_caught().then(|| Effect::removed(BLACK, to)));
        effects.extend(after.markers.contains(from).then(|| Effect::added(MARKER, from)));
        effects.extend(mv.marker.map(|square| Effect::added(MARKER, square.into())));
        effects
    }
}
