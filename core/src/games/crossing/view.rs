//! The board as it is seen.

use super::rules::{Finish, Yard};
use super::{Crossing, CrossingMove, CrossingState, Spot};
use crate::kit::Surface;
use crate::view::{Colour, Counter, Layout, Motions, PieceShape, Scene};
use crate::{Effect, Game, Seat, Views};
use alloc::vec;
use alloc::vec::Vec;

/// The usual largest remainder and length of a solo attempt.
const SCALE: i32 = 250;

impl Crossing {
    /// The seats' plain pieces come first in the layout, and then their marked ones.
    fn piece(&self, state: &CrossingState, seat: Seat, spot: Spot) -> usize {
        seat + if state.marked[seat] == Some(spot) { self.seats() } else { 0 }
    }

    fn index(&self, spot: Spot) -> usize {
        self.packing.grid.layout_index(self.packing.cell(spot))
    }

    /// The effects of the move that goes by `route`, which has both its ends.
    fn effects_by(&self, state: &CrossingState, route: &[Spot]) -> Vec<Effect<usize>> {
        let (seat, from, to) = (state.mover(), route[0], route[route.len() - 1]);
        let piece = self.piece(state, seat, from);
        let hop = |ends: &[Spot]| Effect::moved(piece, self.index(ends[0]), self.index(ends[1]));
        let mut effects: Vec<_> = route.windows(2).map(hop).collect();

        let mut after = *state;
        self.apply(&mut after, CrossingMove::Go { from, to });
        if after.pieces[seat].is_empty() {
            let lifted = state.pieces(seat).map(|spot| if spot == from { to } else { spot });
            effects.extend(lifted.map(|spot| Effect::removed(seat, self.index(spot))));
            let next = after.mover();
            effects.extend(after.pieces(next).map(|spot| Effect::added(next, self.index(spot))));
        }
        effects
    }

    /// A yard has the colour of the seat that starts in it, or else of the seat that is bound for it.
    fn paint_yards(&self, layout: &mut Layout) {
        let (grid, camps) = (&self.packing.grid, self.courses.iter().map(|course| course.camp));
        if !self.placing.is_empty() {
            grid.paint(layout, self.packing.unpack(self.placing), Colour::Yellow);
            return camps.for_each(|camp| grid.paint(layout, camp.goal, Colour::Green));
        }
        let goals = camps.clone().enumerate().map(|(seat, camp)| {
            (
                camps.clone().position(|other| camp.goal.covers(other.home)).unwrap_or(seat),
                camp.goal,
            )
        });
        let homes = camps.clone().map(|camp| camp.home).enumerate();
        for (seat, yard) in goals.rev().chain(homes.rev()) {
            grid.paint(layout, yard, Colour::SEATS[seat].1);
            if self.rules.yard == Yard::BlackAndWhite {
                grid.paint(layout, yard & grid.dark_cells(), Colour::Wood);
            }
        }
    }
}

impl Views for Crossing {
    fn layout(&self) -> Layout {
        let mut layout = self.packing.grid.layout(self.surface);
        self.paint_yards(&mut layout);
        let shape =
            if self.surface == Surface::Hexagonal { PieceShape::Disc } else { PieceShape::Peg };
        for (seat, (course, (name, colour))) in self.courses.iter().zip(Colour::SEATS).enumerate() {
            layout.add_seat(name, colour, course.camp.turn_by);
            layout.add_seat_piece(seat, "piece", shape);
        }
        for seat in (0..self.seats()).filter(|_| self.rules.marked_piece) {
            layout.add_seat_piece(seat, "marked_piece", shape).label = Some("*".into());
        }
        layout.add_seat_counters(Counter::new("remainder", SCALE));
        if let Some(limit) = self.quiet_limit {
            layout.add_seat_counters(Counter::new("record", SCALE).undrawn());
            layout.add_counter(Counter::new("quiet_turns", limit.into()).undrawn());
        }
        if self.rules.finish == Finish::Attempts {
            layout.add_seat_counters(Counter::new("moves", SCALE));
        }
        if !self.placing.is_empty() {
            layout.add_counter(Counter::new("placing", 1).undrawn());
        }
        layout.blind_to(Motions::All, false)
    }

    fn scene(&self, state: &CrossingState, _: Option<Seat>, scene: &mut Scene) {
        let seats = self.seats();
        for seat in 0..seats {
            for spot in state.pieces(seat) {
                scene.put(self.index(spot), self.piece(state, seat, spot));
            }
            scene.count(state.remainder(seat));
        }
        if self.quiet_limit.is_some() {
            state.records[..seats].iter().for_each(|&record| scene.count(record));
            scene.count(state.quiet);
        }
        if self.rules.finish == Finish::Attempts {
            self.scores(state).into_iter().for_each(|moves| scene.count(moves));
        }
        if !self.placing.is_empty() {
            scene.count(state.is_placing);
        }
    }

    fn effects(
        &self,
        state: &CrossingState,
        mv: CrossingMove,
        _: Option<Seat>,
    ) -> Vec<Effect<usize>> {
        let seat = state.mover();
        let (from, to) = match mv {
            CrossingMove::Go { from, to } => (from, to),
            CrossingMove::Place(spot) => return vec![Effect::added(seat, self.index(spot))],
            CrossingMove::Pass => return Vec::new(),
        };
        self.effects_by(state, &self.mobility(state, seat).route(from, to))
    }

    fn effects_along(
        &self,
        state: &CrossingState,
        _: CrossingMove,
        text: &str,
    ) -> Option<Vec<Effect<usize>>> {
        let cells = self.packing.grid.read_cells(text, "").ok().filter(|cells| cells.len() > 2)?;
        let route: Vec<Spot> = cells.into_iter().map(|cell| self.packing.spot(cell)).collect();
        Some(self.effects_by(state, &route))
    }
}
