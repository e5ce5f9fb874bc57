//! Backgammon's board, with its cube.

use super::stakes::TOP_FACE;
use super::{Backgammon, BackgammonState, MAX_DOUBLINGS, MOVEMENT, Phase};
use crate::games::tables::moves::TablesMove;
use crate::games::tables::notation::steps_as_written;
use crate::games::tables::view::{self, Effects, HALVES};
use crate::view::{
    Cell, CellShape, Colour, Counter, Facing, Layout, Motions, Piece, PieceShape, Scene,
};
use crate::{Effect, Seat, Views};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

/// The cube's cell while nobody owns it. Each seat's follows.
const MIDDLE_CUBE_CELL: usize = 28;
const CUBE_X: f32 = -1.0;
/// The piece of the cube at 1. Each higher value follows.
const FIRST_CUBE_PIECE: usize = 2;

impl Views for Backgammon {
    /// The cube is there under any options, since a position may bring it.
    fn layout(&self) -> Layout {
        let mut layout = view::layout(MOVEMENT);
        let middle = Cell::new("cube", CellShape::Column, CUBE_X, (HALVES[0] + HALVES[1]) / 2.0);
        layout.add_cell(middle.sized(1.0, 2.0).coloured(Colour::Felt).labelled("Cube"));
        for (seat, y) in HALVES.into_iter().enumerate() {
            let owned = view::column(seat, "cube", CUBE_X, y);
            layout.add_cell(owned.sized(1.0, 2.0).coloured(Colour::Felt));
        }
        for value in (0..=MAX_DOUBLINGS).map(|doublings| 1 << doublings) {
            let cube = Piece::new(format!("cube_{value}"), PieceShape::Cube, Colour::Paper);
            layout.add_piece(cube.labelled(value.to_string()));
        }
        let longest = i32::from(self.match_length.max(1));
        let of_match = |name, scale| match self.match_length {
            0 => Counter::new(name, scale).undrawn(),
            _ => Counter::new(name, scale),
        };
        layout.add_seat_counters(Counter::new("pips", self.start.sides[0].pips(0)));
        layout.add_seat_counters(Counter::new("score", longest));
        layout.add_counter(of_match("match_length", longest));
        layout.add_counter(Counter::new("cube", TOP_FACE.into()).undrawn());
        for flag in ["may_double", "double_offered", "crawford_game", "jacoby_rule"] {
            layout.add_counter(Counter::new(flag, 1).undrawn());
        }
        if self.beavers {
            layout.add_counter(Counter::new("redoubles", 2).undrawn());
        }
        layout.invariance.seat_actions = self.actions().steps();
        layout.invariance.facing = Facing::Mirrored;
        layout.blind_to(Motions::None, true)
    }

    fn scene(&self, state: &BackgammonState, _: Option<Seat>, scene: &mut Scene) {
        view::put_checkers(MOVEMENT, &state.board, scene);
        self.put_cube_dice_and_counters(state, scene);
    }

    fn effects_along(
        &self,
        state: &BackgammonState,
        mv: TablesMove,
        text: &str,
    ) -> Option<Vec<Effect<usize>>> {
        let TablesMove::Play(play) = mv else { return None };
        let written = steps_as_written(&state.partial_play(), play, text)?;
        Some(self.effects(state, TablesMove::Play(written), None))
    }

    fn effects(
        &self,
        state: &BackgammonState,
        mv: TablesMove,
        _: Option<Seat>,
    ) -> Vec<Effect<usize>> {
        Effects::of(MOVEMENT, state.board, state.on_roll(), mv).completed(self, state, mv)
    }
}

impl Backgammon {
    pub(super) fn put_cube_dice_and_counters(&self, state: &BackgammonState, scene: &mut Scene) {
        let (stakes, is_offered) = (&state.stakes, state.is_offered());
        if stakes.has_cube {
            // A cube on offer lies in the middle, already turned.
            let place = state.cube_owner().filter(|_| !is_offered).map_or(0, |seat| seat + 1);
            let face = usize::from(stakes.doublings) + usize::from(is_offered);
            scene.put(MIDDLE_CUBE_CELL + place, FIRST_CUBE_PIECE + face);
        }
        if let Some(throw) = state.dice() {
            view::put_dice(throw, state.partial_play().dice.left, scene);
        }
        view::pips(MOVEMENT, &state.board).for_each(|pips| scene.count(pips));
        for number in [stakes.scores[0], stakes.scores[1], stakes.match_length, stakes.cube()] {
            scene.count(number);
        }
        for flag in
            [state.phase == Phase::Cube, is_offered, stakes.is_crawford, stakes.is_under_jacoby()]
        {
            scene.count(flag);
        }
        if self.beavers {
            scene.count(state.redoubles());
        }
    }
}
