//! What a player sees of the games of rows.

use super::rules::Shape;
use super::{Rows, RowsState};
use crate::kit::stones::StoneMove;
use crate::kit::stones::view::{WHITE_AND_BLACK, add_seats};
use crate::view::{Colour, Counter, Layout, Motions, PieceShape, Scene, with_consequences};
use crate::{Effect, Game, Seat, Views};
use alloc::format;
use alloc::vec::Vec;

/// The knights follow the two sides' pawns among the layout's pieces.
const KNIGHTS: usize = 2;

impl Rows {
    pub(super) fn arrival(&self, state: &RowsState, mv: StoneMove) -> Option<Effect<usize>> {
        let is_knight = mv.origin().is_some() && mv.origin() == state.knight(state.side());
        self.board.arrival(mv, state.side() + if is_knight { KNIGHTS } else { 0 })
    }
}

impl Views for Rows {
    fn layout(&self) -> Layout {
        let (rules, mut layout) = (&self.rules, self.board.layout(self.rules.surface()));
        if rules.shape == Shape::Cross {
            // A light hole would pass for a white piece.
            self.board.paint(&mut layout, self.board.cells(), Colour::Dark);
        }
        if rules.has_knights() {
            WHITE_AND_BLACK.into_iter().for_each(|(name, colour)| layout.add_seat(name, colour, 0));
            for (kind, shape) in [("pawn", PieceShape::Pawn), ("knight", PieceShape::Knight)] {
                layout.add_seat_piece(0, kind, shape);
                layout.add_seat_piece(1, kind, shape);
            }
        } else {
            add_seats(&mut layout, &WHITE_AND_BLACK);
        }
        for (name, colour) in WHITE_AND_BLACK.into_iter().take(self.seats() - 2) {
            layout.add_seat(format!("{name}'s partner"), colour, 0);
        }
        if rules.in_hand > 0 {
            layout.add_seat_counters(Counter::new("in_hand", rules.hand().into()));
        }
        layout.add_counter(Counter::new("quiet_turns", rules.quiet_turns.into()).undrawn());
        layout.blind_to(Motions::All, self.seats() == 2)
    }

    fn scene(&self, state: &RowsState, _: Option<Seat>, scene: &mut Scene) {
        for side in 0..2 {
            self.board.put(scene, state.pawns(side), side);
            self.board.put(scene, state.pieces[side] - state.pawns(side), KNIGHTS + side);
        }
        if self.rules.in_hand > 0 {
            state.hands[..self.seats()].iter().for_each(|&hand| scene.count(hand));
        }
        scene.count(state.quiet);
    }

    fn effects(&self, state: &RowsState, mv: StoneMove, _: Option<Seat>) -> Vec<Effect<usize>> {
        with_consequences(self, state, mv, None, self.arrival(state, mv).into_iter().collect())
    }
}
