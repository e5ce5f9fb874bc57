//! What a player sees of Tipsy.

use super::{PIECES, Tipsy, TipsyState};
use crate::kit::Surface;
use crate::kit::stones::StoneMove;
use crate::view::{Colour, Counter, Layout, Motions, Scene};
use crate::{Effect, Game, Seat, Views};
use alloc::vec::Vec;

impl Views for Tipsy {
    fn layout(&self) -> Layout {
        let mut layout = self.board.with_stones(Surface::Points, &Colour::SEATS[..self.seats()]);
        layout.add_seat_counters(Counter::new("in_hand", PIECES as i32));
        layout.add_seat_counters(Counter::new("score", PIECES as i32));
        layout.blind_to(Motions::All, false)
    }

    fn scene(&self, state: &TipsyState, _: Option<Seat>, scene: &mut Scene) {
        self.board.put_stones(scene, &state.pieces);
        (0..self.seats()).for_each(|seat| scene.count(self.in_hand(state, seat) as i32));
        self.scores(state).into_iter().for_each(|score| scene.count(score));
    }

    fn effects(&self, state: &TipsyState, mv: StoneMove, _: Option<Seat>) -> Vec<Effect<usize>> {
        let mut after = *state;
        self.apply(&mut after, mv);
        let losses = |seat| self.board.losses(seat, state.pieces(seat) - after.pieces(seat));
        let arrival = self.board.arrival(mv, self.seat(state));
        arrival.into_iter().chain((0..self.seats()).flat_map(losses)).collect()
    }
}
