//! The green board, and a click for each square.

use super::{Reversi, ReversiState, SQUARES};
use crate::kit::Surface;
use crate::kit::stones::StoneMove;
use crate::view::{Colour, Counter, Layout, Motions, Scene};
use crate::{Action, ActionId, Actions, Effect, Game, Seat, Views};
use alloc::vec::Vec;

const PASS: ActionId = SQUARES;

impl Views for Reversi {
    fn layout(&self) -> Layout {
        let seats = [("Black", Colour::Black), ("White", Colour::White)];
        let mut layout = self.board.with_stones(Surface::Squares, &seats);
        for cell in &mut layout.cells {
            (cell.y, cell.colour) = (self.board.ranks() as f32 - cell.y, Colour::Felt);
        }
        layout.add_seat_counters(Counter::new("pieces", SQUARES as i32));
        layout.blind_to(Motions::All, true)
    }

    fn scene(&self, state: &ReversiState, _: Option<Seat>, scene: &mut Scene) {
        let sides = [0, 1].map(|seat| state.discs(seat));
        self.board.put_stones(scene, &sides);
        sides.iter().for_each(|discs| scene.count(discs.len() as i32));
    }

    fn effects(&self, state: &ReversiState, mv: StoneMove, _: Option<Seat>) -> Vec<Effect<usize>> {
        let (seat, mut after) = (usize::from(state.seat), *state);
        self.apply(&mut after, mv);
        self.board.turning(mv, seat, state.discs(seat ^ 1) & after.discs(seat))
    }
}

impl Actions for Reversi {
    fn action_count(&self) -> usize {
        PASS + 1
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        if id == PASS { Action::new("pass") } else { Action::new(self.board.name(id)).to(id) }
    }

    fn actions_of(&self, _: &ReversiState, mv: StoneMove, out: &mut Vec<ActionId>) {
        out.push(mv.target().unwrap_or(PASS));
    }
}
