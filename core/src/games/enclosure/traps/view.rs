//! What a player sees of the games of traps.

use super::{Traps, TrapsState};
use crate::kit::Surface;
use crate::kit::stones::StoneMove;
use crate::kit::stones::view::WHITE_AND_BLACK;
use crate::view::{Counter, Layout, Motions, Scene};
use crate::{Effect, Game, Seat, Views};
use alloc::vec::Vec;

impl Views for Traps {
    fn layout(&self) -> Layout {
        let mut layout = self.board.with_stones(Surface::Chequered, &WHITE_AND_BLACK);
        layout.seats[1].turn_by = 180;
        layout.add_seat_counters(Counter::new("pieces", self.start().own().len() as i32));
        if let Some(limit) = self.rules.limit {
            layout.add_counter(Counter::new("turns_left", limit.turns.into()));
        }
        layout.blind_to(Motions::Mirror, self.rules.limit.is_none_or(|limit| limit.is_quiet))
    }

    fn scene(&self, state: &TrapsState, _: Option<Seat>, scene: &mut Scene) {
        self.board.put_stones(scene, &state.pieces);
        state.pieces.iter().for_each(|pieces| scene.count(pieces.len() as i32));
        if let Some(limit) = self.rules.limit {
            scene.count(limit.turns.saturating_sub(state.clock));
        }
    }

    fn effects(&self, state: &TrapsState, mv: StoneMove, _: Option<Seat>) -> Vec<Effect<usize>> {
        let (seat, mut after) = (usize::from(state.seat), *state);
        self.apply(&mut after, mv);
        let capture = |square| match after.pieces[seat].contains(square) {
            true => Effect::changed(seat ^ 1, seat, square),
            false => Effect::removed(seat ^ 1, square),
        };
        let captives = state.enemy() - after.own();
        self.board.arrival(mv, seat).into_iter().chain(captives.iter().map(capture)).collect()
    }
}
