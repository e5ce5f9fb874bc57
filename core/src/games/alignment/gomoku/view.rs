//! What a player sees of the games of placing stones in a row.

use super::rules::Look;
use super::{Gomoku, GomokuState};
use crate::games::alignment::paper;
use crate::kit::stones::StoneMove;
use crate::kit::{Direction, Surface};
use crate::view::{CellShape, Colour, Counter, Grid, Layout, Motions, Scene};
use crate::{Effect, Seat, Views};
use alloc::string::ToString;
use alloc::vec::Vec;

impl Gomoku {
    fn crossings(&self) -> Layout {
        let seats = [("Black", Colour::Black), ("White", Colour::White)];
        let mut layout = self.board.with_stones(Surface::Crossings, &seats);
        let size = self.rules.columns;
        if size == self.rules.rows && size >= 13 && size % 2 == 1 {
            let (low, middle, high) = (3, size / 2, size - 4);
            for (file, rank) in
                [(low, low), (low, high), (high, low), (high, high), (middle, middle)]
            {
                layout.cells[rank * size + file].shape = CellShape::StarPoint;
            }
        }
        layout
    }

    fn rack(&self) -> Layout {
        let seats = [("Red", Colour::Red), ("Yellow", Colour::Yellow)];
        let mut layout = self.board.with_stones(Surface::Holes, &seats);
        self.board.paint(&mut layout, self.board.cells(), Colour::Paper);
        layout.surface = Colour::Blue;
        layout
    }

    fn has_long_turns(&self) -> bool {
        self.rules.stones.max(self.rules.first_stones) > 1
    }
}

impl Views for Gomoku {
    fn layout(&self) -> Layout {
        let (rules, columns) = (&self.rules, self.rules.columns);
        let mut layout = match rules.look {
            Look::Crossings => self.crossings(),
            Look::Paper => paper::layout(&self.board),
            Look::Rack => self.rack(),
        };
        layout.grid = Some(Grid { files: columns, ranks: rules.rows });
        if rules.gravity {
            layout.coordinates = false;
            for (column, top) in layout.cells[(rules.rows - 1) * columns..].iter_mut().enumerate() {
                top.labels.push((column + 1).to_string());
            }
        }
        if self.has_long_turns() {
            let most = rules.stones.max(rules.first_stones);
            layout.add_counter(Counter::new("moves_left", most.into()));
        }
        let seats_alike = rules.overline[0] == rules.overline[1]
            && rules.bans_double_four[0] == rules.bans_double_four[1]
            && rules.bans_double_three[0] == rules.bans_double_three[1];
        layout.blind_to(if rules.gravity { Motions::Mirror } else { Motions::All }, seats_alike)
    }

    fn scene(&self, state: &GomokuState, _: Option<Seat>, scene: &mut Scene) {
        self.board.put_stones(scene, &state.stones);
        if self.has_long_turns() {
            scene.count(state.left);
        }
    }

    fn effects(&self, state: &GomokuState, mv: StoneMove, _: Option<Seat>) -> Vec<Effect<usize>> {
        let (Some(point), piece) = (mv.target(), state.mover()) else { return Vec::new() };
        let above = self.board.ray(point, Direction::North).filter(|_| self.rules.gravity);
        let mut fall: Vec<usize> = above.map(|it| self.board.layout_index(it)).collect();
        let target = self.board.layout_index(point);
        match fall.pop() {
            None => [Effect::added(piece, target)].into(),
            Some(top) => {
                let falling = Effect::moved(piece, top, target).via(fall.into_iter().rev());
                [Effect::added(piece, top), falling].into()
            }
        }
    }
}
