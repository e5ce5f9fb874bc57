//! The board of tafl, and its moves as clicks.

use super::{ATTACKERS, DEFENDERS, Tafl, TaflState};
use crate::kit::Surface;
use crate::kit::stones::StoneMove;
use crate::view::{Colour, Counter, Layout, Motions, Piece, PieceShape, Scene};
use crate::{Action, ActionId, Actions, Effect, Game, Seat, Views};
use alloc::vec::Vec;

/// The kind of piece after an attacker and a defender.
const KING: usize = 2;

impl Views for Tafl {
    fn layout(&self) -> Layout {
        let mut layout = self.board.layout(Surface::Squares);
        self.board.paint(&mut layout, self.start.sides[0] | self.start.sides[1], Colour::Dark);
        self.board.paint(&mut layout, self.throne, Colour::Red);
        self.board.paint(&mut layout, self.corners, Colour::Green);
        layout.add_seat("Attackers", Colour::Black, 0);
        layout.add_seat("Defenders", Colour::White, 0);
        for (name, shape, seat) in [
            ("attacker", PieceShape::Disc, ATTACKERS),
            ("defender", PieceShape::Disc, DEFENDERS),
            ("king", PieceShape::CrownedDisc, DEFENDERS),
        ] {
            let piece = Piece::new(name, shape, layout.seats[seat].colour);
            layout.add_piece(Piece { seat: Some(seat), ..piece });
        }
        layout.add_counter(Counter::new("quiet_turns", self.rules.quiet_turns.into()).undrawn());
        layout.blind_to(Motions::All, false)
    }

    fn scene(&self, state: &TaflState, _: Option<Seat>, scene: &mut Scene) {
        self.board.put_stones(scene, &state.kinds());
        scene.count(state.quiet);
    }

    fn effects(&self, state: &TaflState, mv: StoneMove, _: Option<Seat>) -> Vec<Effect<usize>> {
        let mut after = *state;
        self.apply(&mut after, mv);
        let kind = |cell, seat| if state.king.contains(cell) { KING } else { seat };
        let step = mv.origin().and_then(|cell| self.board.arrival(mv, kind(cell, state.mover())));
        let captives = (state.enemy() - after.own()).iter();
        let losses = captives.map(|cell| Effect::removed(kind(cell, after.mover()), cell));
        step.into_iter().chain(losses).collect()
    }
}

impl Actions for Tafl {
    fn action_count(&self) -> usize {
        self.actions.len()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        self.actions.describe(&self.board, id)
    }

    fn actions_of(&self, _: &TaflState, mv: StoneMove, out: &mut Vec<ActionId>) {
        self.actions.push_ids(mv, out);
    }
}
