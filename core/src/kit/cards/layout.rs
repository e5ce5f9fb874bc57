//! The card table: a cell for each place, and a piece for each card.

use super::{Card, Look, Place, Setup};
use crate::view::{Cell, CellShape, Colour, Layout, Piece, PieceShape};
use alloc::string::ToString;

impl Setup {
    /// The pieces are the cards of the pack in order, and then their back.
    pub(super) fn piece_of(&self, card: Card) -> usize {
        self.pack.count_before(card)
    }

    pub(super) fn back(&self) -> usize {
        self.pack.len()
    }

    /// The cells are the stock, the other places in order, and then the picked cards.
    pub(super) fn cell_of(&self, place: Place) -> usize {
        self.places().position(|it| it == place).map_or(0, |at| at + 1)
    }

    pub(super) fn picked_cell(&self) -> usize {
        self.places().count() + 1
    }

    /// Whether some move takes several actions.
    pub(super) fn has_pending_moves(&self) -> bool {
        self.words.iter().any(|word| word.cards + u8::from(word.is_clicked) > 1)
    }

    pub(super) fn layout(&self) -> Layout {
        let mut layout = Layout::new(Colour::Felt);
        for (name, colour) in Colour::SEATS.into_iter().take(self.seats) {
            layout.add_seat(name, colour, 0);
        }
        let shape = if self.is_german { PieceShape::GermanCard } else { PieceShape::FrenchCard };
        for name in self.pack.iter().map(|card| card.to_string()) {
            layout.add_piece(Piece::new(&name, shape, Colour::White).labelled(name));
        }
        layout.add_piece(Piece::new("card", shape, Colour::White));
        for place in [Place::STOCK].into_iter().chain(self.places()) {
            let (x, y, width) = match place.seat() {
                None => (1.5 + 2.5 * place.index() as f32, 1.0, 2.2),
                Some(seat) if place == Place::hand(seat) => (4.0, 3.0 + 2.0 * seat as f32, 7.2),
                Some(seat) if place == Place::front(seat) => (9.0, 3.0 + 2.0 * seat as f32, 2.2),
                Some(seat) => (11.5, 3.0 + 2.0 * seat as f32, 2.2),
            };
            let is_fan = matches!(self.spot(place).look, Look::Fan(_));
            let shape = if is_fan { CellShape::Fan } else { CellShape::Pile };
            let cell = Cell::new(self.name_of(place), shape, x, y);
            layout.add_cell(
                cell.sized(width, 1.6).coloured(Colour::Felt).labelled(self.spot(place).name),
            );
        }
        if self.has_pending_moves() {
            let cell = Cell::new("picked", CellShape::Fan, 4.0, 3.0 + 2.0 * self.seats as f32);
            layout.add_cell(cell.sized(3.0, 1.6).coloured(Colour::Felt));
        }
        layout
    }
}
