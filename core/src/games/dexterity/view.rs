//! The table as it is seen.

use super::rules::Table;
use super::{Dexterity, DexterityState};
use crate::view::{Cell, CellShape, Colour, Counter, Layout, Piece, PieceShape, Scene};
use crate::{Game, Seat, Views};
use alloc::format;

const ISLANDS: usize = 21;

impl Views for Dexterity {
    fn layout(&self) -> Layout {
        let mut layout = Layout::new(Colour::Felt);
        for (seat, &(name, colour)) in Colour::SEATS[..self.seats()].iter().enumerate() {
            layout.add_seat(name, colour, 0);
            layout.add_seat_piece(seat, "stone", PieceShape::Disc);
        }
        match self.contest.table() {
            Table::Stones => {
                for (seat, y) in [(0, 3.0), (1, 0.0)] {
                    let row =
                        Cell::new(format!("row{seat}"), CellShape::Row, 0.0, y).sized(11.0, 1.6);
                    layout.add_cell(
                        row.owned_by(seat).coloured(Colour::Felt).labelled(Colour::SEATS[seat].0),
                    );
                }
            }
            Table::Islands => {
                for island in 0..ISLANDS {
                    let (x, y) = ((island % 7) as f32, (island / 7) as f32);
                    layout.add_cell(Cell::new(
                        format!("island{}", island + 1),
                        CellShape::Circle,
                        x,
                        y,
                    ));
                }
            }
            Table::Drawn(path) => {
                layout.add_cell(
                    Cell::new("table", CellShape::Sheet, 0.0, 0.0)
                        .sized(6.0, 5.0)
                        .coloured(Colour::Felt),
                );
                layout.add_piece(
                    Piece::new("markings", PieceShape::Sketch, Colour::White).with_path(path),
                );
            }
        }
        layout.add_seat_counters(Counter::new("score", i32::from(self.size).max(10)));
        for (name, most) in self.contest.tallies(self) {
            layout.add_counter(Counter::new(name, i32::from(most).max(1)));
        }
        layout
    }

    fn scene(&self, state: &DexterityState, _: Option<Seat>, scene: &mut Scene) {
        let [red, blue] = [0, 1].map(|seat| usize::from(state.scores[seat]));
        match self.contest.table() {
            Table::Stones => [(0, red), (1, blue)]
                .into_iter()
                .for_each(|(seat, n)| scene.put_many(seat, seat, n)),
            Table::Islands => {
                (0..red).for_each(|island| scene.put(ISLANDS - 1 - island, 0));
                (0..blue).for_each(|island| scene.put(island, 1));
            }
            Table::Drawn(_) => scene.put(0, self.seats()),
        }
        self.scores(state).into_iter().for_each(|score| scene.count(score));
        state.tallies[..self.contest.tallies(self).len()]
            .iter()
            .for_each(|&tally| scene.count(tally));
    }
}
