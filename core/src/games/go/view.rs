//! Stones on the crossings of a wooden board.

use super::{Go, GoMove, GoState};
use crate::kit::{Board, Surface};
use crate::view::{CellShape, Colour, Counter, Layout, Motions, Scene};
use crate::{Effect, Seat, Views};
use alloc::string::ToString;
use alloc::vec::Vec;

/// Nine on the large boards, the corners and the centre on the small ones.
fn is_star_point(size: usize, column: usize, row: usize) -> bool {
    let is_corner =
        |line: usize| size >= 7 && line.min(size - 1 - line) == 2 + usize::from(size > 11);
    let is_middle = |line: usize| size >= 5 && 2 * line + 1 == size;
    let is_either = |line| is_corner(line) || is_middle(line);
    is_either(column) && is_either(row) && (size >= 15 || is_corner(column) == is_corner(row))
}

impl Views for Go {
    fn layout(&self) -> Layout {
        let size = usize::from(self.rules.size);
        let seats = [("Black", Colour::Black), ("White", Colour::White)];
        let mut layout = Board::<6>::square(size).with_stones(Surface::Crossings, &seats);
        for (index, (cell, point)) in layout.cells.iter_mut().zip(self.board.iter()).enumerate() {
            cell.name = GoMove::on(point).to_string();
            if is_star_point(size, index % size, index / size) {
                cell.shape = CellShape::StarPoint;
            }
        }
        if self.may_pass() {
            layout.add_counter(Counter::new("passes", 2).undrawn());
            layout.add_counter(
                Counter::new("ko", self.board.len() as i32).undrawn().naming_blocks(1),
            );
        }
        layout.blind_to(Motions::All, !self.may_pass() || f64::from(self.rules.komi) == 0.0)
    }

    fn scene(&self, state: &GoState, _: Option<Seat>, scene: &mut Scene) {
        for seat in 0..2 {
            state.stones(seat).for_each(|stone| scene.put(self.index_of(stone), seat));
        }
        if self.may_pass() {
            let ko = GoMove(state.ko);
            scene.count(state.passes);
            scene.count(ko.point().map_or(0, |_| self.index_of(ko) as i32 + 1));
        }
    }

    fn effects(&self, state: &GoState, mv: GoMove, _: Option<Seat>) -> Vec<Effect<usize>> {
        let Some(point) = mv.point() else { return Vec::new() };
        let mut effects = alloc::vec![Effect::added(state.seat.into(), self.index_of(mv))];
        let is_suicide = !state.breathing_points().contains(point);
        let loser = if is_suicide { state.seat } else { state.seat ^ 1 };
        let lost = state.stones.dying_at(point, loser).iter().chain(is_suicide.then_some(point));
        let cells = lost.map(|stone| self.index_of(GoMove::on(stone)));
        effects.extend(cells.map(|cell| Effect::removed(loser.into(), cell)));
        effects
    }
}
