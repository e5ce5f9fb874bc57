//! Stones on hexagons, with the borders that they are to join in colour.

use super::geometry::{OWN_SIDES, SIDES};
use super::{Cells, Connection, ConnectionMove, ConnectionState, Shape};
use crate::kit::Surface;
use crate::view::{Colour, Facing, Layout, Motions, Scene, with_consequences};
use crate::{Effect, Seat, Views};
use alloc::vec::Vec;

const ROW_HEIGHT: f32 = 0.866;

impl Shape {
    fn colour_of(self, borders: u16) -> Colour {
        match self {
            _ if borders == 0 => Colour::Light,
            Self::Rhombus if borders & OWN_SIDES[1] == 0 => Colour::Red,
            Self::Rhombus if borders & OWN_SIDES[0] == 0 => Colour::Blue,
            Self::Rhombus => Colour::Violet,
            _ if borders & !SIDES != 0 || borders.count_ones() > 1 => Colour::Orange,
            _ => {
                [Colour::Green, Colour::Blue, Colour::Violet][borders.trailing_zeros() as usize % 3]
            }
        }
    }
}

impl Connection {
    /// Each seat's stones, as far as `viewer` knows of them.
    fn visible(&self, state: &ConnectionState, viewer: Option<Seat>) -> [Cells; 2] {
        [0, 1].map(|owner| match viewer {
            _ if !self.rules.dark || viewer == Some(owner) => state.stones[owner],
            Some(_) => self.seen_by(state, owner as u8 ^ 1),
            None => Cells::EMPTY,
        })
    }
}

impl Views for Connection {
    fn layout(&self) -> Layout {
        let shape = self.rules.board;
        let seats = match shape {
            Shape::Rhombus => [("Red", Colour::Red), ("Blue", Colour::Blue)],
            _ => [("White", Colour::White), ("Black", Colour::Black)],
        };
        let mut layout = self.board.with_stones(Surface::Hexagons, &seats);
        for (cell, number) in layout.cells.iter_mut().zip(self.board.cells().iter()) {
            let (column, row) = self.board.coordinates(number);
            let indent = match shape {
                Shape::Hexagon => f32::from(self.rules.size - 1) - row as f32,
                _ => row as f32,
            };
            (cell.x, cell.y) =
                (column as f32 + 0.5 + indent / 2.0, (row as f32 + 0.5) * ROW_HEIGHT);
            cell.colour = shape.colour_of(self.sites[number].borders);
        }
        let (motions, facing) = match shape {
            Shape::Rhombus => (Motions::HalfTurn, Facing::Transposed),
            _ => (Motions::All, Facing::Unmoved),
        };
        layout.invariance.facing = facing;
        layout.blind_to(motions, !self.rules.swap)
    }

    fn scene(&self, state: &ConnectionState, viewer: Option<Seat>, scene: &mut Scene) {
        for (owner, cells) in self.visible(state, viewer).into_iter().enumerate() {
            cells.iter().for_each(|cell| scene.put(self.index_of(cell), owner));
        }
    }

    fn effects(
        &self,
        state: &ConnectionState,
        mv: ConnectionMove,
        viewer: Option<Seat>,
    ) -> Vec<Effect<usize>> {
        match mv {
            ConnectionMove::Place(cell) if !self.rules.dark => {
                alloc::vec![Effect::added(state.seat.into(), self.index_of(cell.into()))]
            }
            _ => with_consequences(self, state, mv, viewer, Vec::new()),
        }
    }
}
