//! The relatives' board, with its towers and tallies.

use super::towers::TowerWork;
use super::{MARKS_IN_A_ROUND, Phase, Tables, TablesState};
use crate::games::tables::fox;
use crate::games::tables::moves::TablesMove;
use crate::games::tables::notation::steps_as_written;
use crate::games::tables::rules::{Goal, Rules};
use crate::games::tables::trictrac::BASKET;
use crate::games::tables::view::{self, Effects};
use crate::view::{Colour, Counter, Layout, PieceShape, Scene};
use crate::{Effect, Game, Seat, Views};
use alloc::vec::Vec;

/// The piece of seat 0's checkers that lie on top of another. Seat 1's follows.
const FIRST_STACKED_PIECE: usize = 2;

impl Tables {
    /// Visits each counter that follows the pips, with its value for each seat or for the table.
    fn tallies(&self, state: &TablesState, visit: &mut dyn FnMut(Tally, &[i32])) {
        let (scores, Rules { target, rounds, quiet_turns, .. }) = (self.scores(state), self.rules);
        if self.rules.towers != TowerWork::None {
            visit(("stage", 2, false), &state.towers.map(|towers| towers.stage as i32));
        }
        if self.entry_turns() > 0 {
            visit(("entry_turns", self.entry_turns().into(), false), &[state.entry_turns.into()]);
        }
        match self.rules.goal {
            Goal::Win => {}
            Goal::Gammons => visit(("score", 3, true), &scores),
            Goal::Points => {
                visit(("score", target.into(), true), &scores);
                visit(("target", target.into(), true), &[target.into()]);
            }
            Goal::Marks => {
                visit(("marks", MARKS_IN_A_ROUND.into(), true), &state.marks.map(i32::from));
                visit(("score", 4 * i32::from(rounds), true), &scores);
                let left = rounds - state.rounds_played;
                visit(("rounds_left", rounds.into(), true), &[left.into()]);
            }
            Goal::Captures => {
                visit(
                    ("checkers", self.start.in_play()[0].into(), true),
                    &state.board.in_play().map(i32::from),
                );
                visit(("quiet_turns", quiet_turns as i32, false), &[state.quiet_turns as i32]);
                visit(("captured_this_turn", 1, false), &[state.has_captured.into()]);
            }
        }
    }
}

/// A counter's name, its scale, and whether it is drawn.
type Tally = (&'static str, i32, bool);

impl Views for Tables {
    fn layout(&self) -> Layout {
        let movement = self.rules.movement;
        let mut layout = view::layout(movement);
        layout.invariance.seat_actions = self.actions().steps();
        let special_points: &[u8] = match movement {
            _ if movement.fox => &fox::CORNERS,
            _ if movement.baskets => &[BASKET, movement.facing(BASKET)],
            _ => &[],
        };
        for &point in special_points {
            layout.cells[view::cell(movement, 0, point)].colour = Colour::Red;
        }
        if self.rules.towers != TowerWork::None {
            for seat in 0..2 {
                layout.add_seat_piece(seat, "stacked_checker", PieceShape::CrownedDisc);
            }
        }
        if let Some(pips) = view::pips(movement, &self.start).next() {
            layout.add_seat_counters(Counter::new("pips", pips));
        }
        self.tallies(&self.start(), &mut |(name, scale, drawn), values| {
            let counter = Counter { drawn, ..Counter::new(name, scale) };
            match values {
                [_] => layout.add_counter(counter),
                _ => layout.add_seat_counters(counter),
            }
        });
        layout
    }

    fn scene(&self, state: &TablesState, _: Option<Seat>, scene: &mut Scene) {
        let (movement, mut lying) = (self.rules.movement, state.board);
        let stacks = |seat: Seat| state.towers[seat].stacked.stacks().map(move |s| (seat, s));
        for (seat, (point, count)) in (0..2).flat_map(stacks) {
            lying.sides[seat].put(point, state.checkers(seat, point) - count);
        }
        view::put_checkers(movement, &lying, scene);
        for (seat, (point, count)) in (0..2).flat_map(stacks) {
            let cell = view::cell(movement, seat, point);
            scene.put_many(cell, FIRST_STACKED_PIECE + seat, count.into());
        }
        match state.phase {
            Phase::Play(throw) if state.tower_move().is_some() => view::put_dice(throw, 2, scene),
            Phase::Play(throw) => view::put_dice(throw, self.partial_play(state).dice.left, scene),
            Phase::Choose(throw) => {
                [throw.high, throw.low].into_iter().for_each(|face| scene.add_die(face, true))
            }
            Phase::Opening | Phase::Throw | Phase::Over => {}
        }
        scene.counters.extend(view::pips(movement, &state.board));
        self.tallies(state, &mut |_, values| scene.counters.extend(values));
    }

    fn effects_along(
        &self,
        state: &TablesState,
        mv: TablesMove,
        text: &str,
    ) -> Option<Vec<Effect<usize>>> {
        let TablesMove::Play(play) = mv else { return None };
        let written = steps_as_written(&self.partial_play(state), play, text)?;
        Some(self.effects(state, TablesMove::Play(written), None))
    }

    fn effects(&self, state: &TablesState, mv: TablesMove, _: Option<Seat>) -> Vec<Effect<usize>> {
        let mut effects = Effects::of(self.rules.movement, state.board, state.mover(), mv);
        if self.rules.movement.fox {
            for seat in [1 - state.mover(), state.mover()] {
                if let Some(step) = fox::flight(&effects.board, seat, self.rules.movement) {
                    effects.step(seat, step);
                }
            }
        }
        effects.completed(self, state, mv)
    }
}
