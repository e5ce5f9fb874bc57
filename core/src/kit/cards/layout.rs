//! The card table: a cell for each place, and a piece for each card.

use super::arrangement::{Area, Arrangement};
use super::{Card, Look, Place, Setup, Spot};
use crate::Seat;
use crate::view::{Cell, CellShape, Colour, Layout, Piece, PieceShape};
use alloc::format;
use alloc::string::{String, ToString};

impl Setup {
    /// The pieces are the cards of the pack in order, and then their back.
    pub(super) fn piece_of(&self, card: Card) -> usize {
        self.pack.count_before(card)
    }

    pub(super) fn back(&self) -> usize {
        self.pack.len()
    }

    /// The places that have a cell of their own, in order.
    pub(super) fn laid_out(&self) -> impl Iterator<Item = Place> {
        let others = self.places().filter(|&place| self.spot(place).look != Look::OnTop);
        [Place::STOCK].into_iter().chain(others)
    }

    /// The cells are those of the places, then the picked cards, and then the plates.
    pub(super) fn cell_of(&self, place: Place) -> usize {
        self.laid_out().take_while(|it| it.index() <= place.index()).count() - 1
    }

    pub(super) fn picked_cell(&self) -> usize {
        self.laid_out().count()
    }

    /// The plate of a seat of the match, or that of the whole table.
    pub(super) fn plate_of(&self, seat: Option<Seat>) -> usize {
        self.picked_cell() + usize::from(self.has_pending_moves()) + seat.map_or(0, |seat| seat + 1)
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
        self.add_cells(&mut layout);
        layout.invariance.seat_actions = self.seat_actions();
        layout
    }

    fn add_cells(&self, layout: &mut Layout) {
        let table = Arrangement::of(self);
        for place in self.laid_out() {
            let Spot { name, look, .. } = self.spot(place);
            let shape = if matches!(look, Look::Fan(_)) { CellShape::Fan } else { CellShape::Pile };
            let cell = cell(self.name_of(place), shape, table.area_of(place));
            let cell = cell.labelled(label_of(name));
            layout.add_cell(place.seat().into_iter().fold(cell, Cell::of_seat));
        }
        if self.has_pending_moves() {
            layout.add_cell(cell("picked".into(), CellShape::Fan, table.picked));
        }
        layout.add_cell(cell("notice".into(), CellShape::Plate, table.notice));
        for (seat, (name, _)) in Colour::SEATS.into_iter().enumerate().take(self.seats) {
            let plate = cell(format!("seat_{seat}"), CellShape::Plate, table.plates[seat]);
            layout.add_cell(plate.labelled(name).of_seat(seat));
        }
    }
}

fn label_of(name: &str) -> String {
    let mut label = name.replace('_', " ");
    label.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    label
}

fn cell(name: String, shape: CellShape, Area { x, y, width, height }: Area) -> Cell {
    let cell = Cell::new(name, shape, x + width / 2.0, y + height / 2.0);
    cell.sized(width, height).coloured(Colour::Felt)
}
