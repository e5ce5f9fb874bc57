//! The board of lines, and what a move does on it.

use super::movegen::Hop;
use super::{Fanorona, FanoronaMove, FanoronaState};
use crate::kit::stones::view::WHITE_AND_BLACK;
use crate::kit::{CellSet, Direction, Surface};
use crate::view::{Counter, Layout, Motions, Scene};
use crate::{Effect, Seat, Views};
use alloc::vec::Vec;

impl Fanorona {
    /// Each step of a legal route, and then the stones that it takes.
    pub(super) fn animate(&self, state: &FanoronaState, route: &[Hop]) -> Vec<Effect<usize>> {
        let (seat, mut effects) = (usize::from(state.seat), Vec::new());
        let Some(first) = route.first() else { return effects };
        let mut stage = self.first_stage(state, first.from);
        for &hop in route {
            let next = self.after(&stage, hop).unwrap_or(stage);
            effects.push(Effect::moved(seat, hop.from.into(), hop.to.into()));
            effects.extend(self.board.losses(1 - seat, CellSet([stage.foe ^ next.foe])));
            stage = next;
        }
        effects
    }
}

impl Views for Fanorona {
    fn layout(&self) -> Layout {
        let mut layout = self.board.with_stones(Surface::Points, &WHITE_AND_BLACK);
        let diagonals = [Direction::NorthEast, Direction::NorthWest];
        self.board.join(&mut layout, self.board.dark_cells(), &diagonals);
        layout.add_counter(Counter::new("quiet_turns", self.rules.quiet_turns.into()).undrawn());
        layout.blind_to(Motions::All, true)
    }

    fn scene(&self, state: &FanoronaState, _: Option<Seat>, scene: &mut Scene) {
        self.board.put_stones(scene, &state.sides().map(|side| CellSet([side])));
        scene.count(state.quiet);
    }

    fn effects(
        &self,
        state: &FanoronaState,
        mv: FanoronaMove,
        _: Option<Seat>,
    ) -> Vec<Effect<usize>> {
        self.animate(state, &self.route(state, mv))
    }
}
