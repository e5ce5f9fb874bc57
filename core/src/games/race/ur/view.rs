//! The picture of the royal game of Ur. The cells are seat 0's places, and then those that only
//! seat 1 has.

use super::{MOST_PIPS, OFF, ROSETTES, SHARED, Ur, UrMove, UrState, WAITING};
use crate::games::race::routes::{between, with_victims};
use crate::view::{Cell, CellShape, Colour, Counter, Facing, Layout, Motions, PieceShape, Scene};
use crate::{Actions, Effect, Seat, Views};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

const SEATS: [(&str, Colour); 2] = [("White", Colour::White), ("Black", Colour::Black)];

fn is_shared(place: u8) -> bool {
    SHARED >> place & 1 == 1
}

pub(super) fn cell(seat: Seat, place: u8) -> usize {
    match seat == 0 || is_shared(place) {
        true => place.into(),
        false => usize::from(OFF) + 1 + (0..place).filter(|&it| !is_shared(it)).count(),
    }
}

impl Ur {
    /// A seat enters along its own row towards the left, runs to the right along the middle one,
    /// and turns back into its own. Seat 0's row is at the bottom.
    fn place(&self, seat: Seat, place: u8) -> Cell {
        let (owner, outwards) = (SEATS[seat].0, 1.0 - 2.0 * seat as f32);
        let own_name = |name: &str| format!("{}_{name}", owner.to_ascii_lowercase());
        let tray = |name, x| {
            let tray = Cell::new(own_name(name), CellShape::Row, x, 2.5 * outwards).owned_by(seat);
            tray.sized(3.9, 1.7).coloured(Colour::Dark).labelled(format!("{owner} {name}"))
        };
        let number = place.to_string();
        let (name, column, y) = match place {
            WAITING => return tray("waiting", 1.95),
            OFF => return tray("off", 6.05),
            1..=4 => (own_name(&number), 4 - place, outwards),
            13.. => (own_name(&number), 20 - place, outwards),
            _ => (number.clone(), place - 5, 0.0),
        };
        let square = Cell::new(name, CellShape::Square, f32::from(column) + 0.5, y);
        let square = square.labelled(number);
        match ROSETTES >> place & 1 == 1 {
            true if self.again_on_rosette => square.coloured(Colour::Red).badged("again"),
            true => square.coloured(Colour::Red),
            false => square,
        }
    }
}

impl Views for Ur {
    fn layout(&self) -> Layout {
        let mut layout = Layout::new(Colour::Wood);
        layout.dice = 1;
        for (seat, (name, colour)) in SEATS.into_iter().enumerate() {
            layout.add_seat(name, colour, 180 * seat as u16);
            layout.add_seat_piece(seat, "stone", PieceShape::Disc);
            for place in (WAITING..=OFF).filter(|&place| seat == 0 || !is_shared(place)) {
                layout.add_cell(self.place(seat, place));
            }
        }
        // No die has a face for a throw of 0.
        layout.add_counter(Counter::new("throw", MOST_PIPS.into()));
        layout.invariance.seat_actions = 1..self.action_count();
        layout.invariance.facing = Facing::Mirrored;
        layout.blind_to(Motions::None, true)
    }

    fn scene(&self, state: &UrState, _: Option<Seat>, scene: &mut Scene) {
        for seat in 0..2 {
            scene.put_many(cell(seat, WAITING), seat, state.waiting[seat].into());
            state.squares(seat).for_each(|square| scene.put(cell(seat, square), seat));
            scene.put_many(cell(seat, OFF), seat, (self.pieces - state.in_play(seat)).into());
        }
        if state.pips() > 0 {
            scene.add_die(state.pips(), false);
        }
        scene.count(state.pips());
    }

    fn effects(&self, state: &UrState, mv: UrMove, _: Option<Seat>) -> Vec<Effect<usize>> {
        let UrMove::Advance(from) = mv else { return Vec::new() };
        let (seat, to) = (state.mover(), from + state.pips());
        let passed = between(from, to).map(|square| cell(seat, square));
        let step = Effect::moved(seat, cell(seat, from), cell(seat, to)).via(passed);
        with_victims(self, state, mv, step)
    }
}
