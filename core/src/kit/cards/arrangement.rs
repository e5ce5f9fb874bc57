//! Where things lie on the card table, with seat 0 at the bottom and the others clockwise round it.
//! The table is upright and ten cells wide, which makes a hand of 13 fit a phone.

use super::piles::PLACES;
use super::{Look, MAX_SEATS, Place, Setup, Sight, Spot};
use crate::Seat;
use alloc::vec::Vec;

const WIDTH: f32 = 10.0;
/// The width of a seat at the side, and of the corners beside a trick.
const SIDE: f32 = 2.6;
const CORNER: f32 = 3.0;
const GAP: f32 = 0.14;
/// A card's height, in widths.
const TALL: f32 = 1.45;
/// The heights of a plate of one line and of two, and of the name under a place.
const LINE: f32 = 0.6;
const LINES: f32 = 1.1;
const LABEL: f32 = 0.45;

/// A rectangle, from its top left corner.
#[derive(Clone, Copy, Default)]
pub(super) struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    fn around(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// Gives up its right end, and returns that. A whole row stays in the middle.
    fn cut_end(&mut self) -> Self {
        let is_whole = self.width > WIDTH - 1.0;
        let width = if is_whole { 1.3 } else { 0.7 };
        let end = Self { x: self.x + self.width - width, width, ..*self };
        let lost = if is_whole { width + GAP } else { 0.0 };
        (self.x, self.width) = (self.x + lost, self.width - lost - width - GAP);
        end
    }

    /// Adds a row at the bottom, and returns it.
    fn grow(&mut self, height: f32) -> Self {
        let row = Self { y: self.bottom(), height, ..*self };
        self.height += height + GAP;
        row
    }
}

pub(super) struct Arrangement<'a> {
    setup: &'a Setup,
    places: [Area; PLACES],
    pub plates: [Area; MAX_SEATS],
    /// The plate of the whole table.
    pub notice: Area,
    pub picked: Area,
}

impl<'a> Arrangement<'a> {
    pub fn of(setup: &'a Setup) -> Self {
        let (places, plates, notice, picked) = Default::default();
        let mut table = Self { setup, places, plates, notice, picked };
        let others = setup.seats - 1;
        let at_a_side = (others / 3).min(2);
        let at_the_top = others - 2 * at_a_side;

        let mut top = 0.0;
        for column in 0..at_the_top {
            let pitch = (WIDTH + 2.0 * GAP) / at_the_top as f32;
            let room = Area::new(pitch * column as f32, 0.0, pitch - 2.0 * GAP, 0.0);
            top = table.seat_other(1 + at_a_side + column, room) + GAP;
        }
        let mut sides = top;
        for row in 0..at_a_side {
            table.seat_other(at_a_side - row, Area::new(0.0, sides, SIDE, 0.0));
            let right = Area::new(WIDTH - SIDE, sides, SIDE, 0.0);
            sides = table.seat_other(1 + at_a_side + at_the_top + row, right);
        }
        let bottom = match table.has_trick() {
            true => table.lay_trick(top, sides),
            false => table.lay_middle(top, sides),
        };
        table.seat_viewer(bottom);
        table
    }

    pub fn area_of(&self, place: Place) -> Area {
        self.places[place.index()]
    }

    /// How many cards lie side by side there, if the game has the place.
    fn room_of(&self, place: Place) -> Option<f32> {
        let room = match self.setup.spot(place).look {
            Look::Fan(room) => room.max(1).into(),
            Look::Pile | Look::Closed | Look::OnTop => 1.0,
        };
        self.setup.laid_out().any(|it| it == place).then_some(room)
    }

    /// Whether the seats' fronts hold a card each, and so lie together in the middle.
    fn has_trick(&self) -> bool {
        self.setup.seats > 1 && self.room_of(Place::front(0)) == Some(1.0)
    }

    /// Whether a seat's aside is a few cards, which need no row of their own.
    fn has_small_asides(&self) -> bool {
        self.room_of(Place::aside(0)).is_some_and(|room| room <= 3.0)
    }

    /// Adds a row for a place, if the game has it, with cards of about this width.
    fn add_row(&mut self, block: &mut Area, place: Place, card: f32, most_rows: f32) {
        let Some(room) = self.room_of(place) else { return };
        // Cards shrink by a tenth before they take another row.
        let in_row = libm::floorf((block.width / (0.9 * card) - 1.0) / 0.44) + 1.0;
        let rows = libm::ceilf(room / in_row).min(most_rows);
        self.places[place.index()] = block.grow(card * (TALL + 0.8 * (rows - 1.0)));
    }

    /// Fills a block downwards, and returns where it ends.
    fn seat_other(&mut self, seat: Seat, mut block: Area) -> f32 {
        let (is_alone, is_wide) = (block.width > WIDTH - 1.0, block.width > WIDTH / 3.0);
        let is_crowded = self.setup.seats > 6;
        let (card, rows) = match (is_alone, is_wide || is_crowded) {
            (true, _) => (1.3, 1.0),
            (_, true) => (1.0, 2.0),
            _ => (1.0, 3.0),
        };
        self.plates[seat] = block.grow(if is_alone {
            LINE
        } else if is_wide {
            LINES
        } else {
            1.3
        });
        self.add_row(&mut block, Place::hand(seat), card, rows);
        let mut last = Some(Place::hand(seat)).filter(|_| is_alone);
        if !self.has_trick() && self.room_of(Place::front(seat)).is_some() {
            self.add_row(&mut block, Place::front(seat), card.min(1.1), rows.min(2.0));
            last = Some(Place::front(seat));
        }
        match last.filter(|_| self.has_small_asides()) {
            Some(neighbour) => {
                let end = self.places[neighbour.index()].cut_end();
                self.places[Place::aside(seat).index()] = end;
            }
            None => self.add_row(&mut block, Place::aside(seat), 0.75, 2.0),
        }
        block.bottom()
    }

    fn middle_places(&self) -> Vec<Place> {
        self.setup.laid_out().filter(|place| place.seat().is_none()).collect()
    }

    /// A ring of cards, with the other places in a corner at its left and the notice at its right.
    /// Returns where the viewer's plate can begin. Under seats at the sides, the corners flank it.
    fn lay_trick(&mut self, top: f32, sides: f32) -> f32 {
        let seats = self.setup.seats;
        let (card, across, down) = if seats > 4 { (0.95, 1.74, 2.05) } else { (1.3, 1.45, 1.0) };
        let ring = 2.0 * down + card * TALL + 2.0 * GAP;
        let mut places = self.middle_places();
        let corner = if places.iter().all(|&place| self.is_minor(place)) { 0.5 } else { 0.9 };
        let bottom = (top + ring).max(sides + corner);
        for seat in 0..seats {
            let (sin, cos) = libm::sincosf(core::f32::consts::TAU * seat as f32 / seats as f32);
            let across = if seats == 3 { 1.6 } else { across };
            let (x, y) = (WIDTH / 2.0 - across * sin, (top + bottom) / 2.0 + down * cos);
            self.places[Place::front(seat).index()] = Area::around(x, y, card, card * TALL);
        }
        self.picked = Area::around(WIDTH / 2.0, bottom - 0.95, 2.7, 1.3 * TALL);

        let (from, to) = (sides, if sides > top { bottom + LINES } else { bottom });
        places.extend(self.has_small_asides().then_some(Place::aside(0)));
        let width = if sides > top { CORNER } else { SIDE };
        self.flow(&places, Area::new(0.0, from, width - GAP, to - from));
        self.notice = Area::new(WIDTH - CORNER + GAP, from, CORNER - GAP, to - from);
        bottom
    }

    /// The notice, and the other places under it. Returns where they end.
    fn lay_middle(&mut self, top: f32, sides: f32) -> f32 {
        let inset = if sides > top { SIDE + GAP } else { 0.0 };
        let mut block = Area::new(inset, top, WIDTH - 2.0 * inset, 0.0);
        self.notice = block.grow(if sides > top { LINES } else { LINE });
        let places = self.middle_places();
        let length: f32 = places.iter().map(|&place| self.length_of(place) + GAP).sum();
        let height: f32 = if 1.1 * length < block.width { 2.7 } else { 4.2 };
        let room = block.grow(height.max(sides - block.bottom() - GAP));
        self.flow(&places, room);
        self.picked = Area::new(WIDTH - SIDE, room.bottom() - 1.6, SIDE, 1.6);
        block.bottom()
    }

    /// Whether it is a pile of backs beside a trick, which leaves the room to cards that are read.
    fn is_minor(&self, place: Place) -> bool {
        let Spot { sight, look, .. } = self.setup.spot(place);
        self.has_trick() && (look == Look::Closed || (sight, look) == (Sight::Nobody, Look::Pile))
    }

    /// The length that a place would like, in widths of a card.
    fn length_of(&self, place: Place) -> f32 {
        if self.is_minor(place) {
            return 0.62;
        } else if place.seat().is_some() {
            return 0.9;
        }
        let room = self.room_of(place).unwrap_or(1.0);
        (1.06 * room - 0.06).min(3.0 + 0.45 * room)
    }

    /// Lays places in the middle of `room`, in rows, with cards as large as fit.
    fn flow(&mut self, places: &[Place], room: Area) {
        let (mut card, gap) = (1.5, if room.width > CORNER { 2.0 * GAP } else { 0.1 });
        loop {
            let mut rows: Vec<(f32, Vec<(Place, f32)>)> = Vec::new();
            for &place in places {
                let width = (card * self.length_of(place)).min(room.width);
                match rows.last_mut() {
                    Some((used, row)) if *used + gap + width <= room.width => {
                        *used += gap + width;
                        row.push((place, width));
                    }
                    _ => rows.push((width, [(place, width)].into())),
                }
            }
            let pitch = card * TALL + LABEL;
            let spare = room.height - pitch * rows.len() as f32;
            if spare < 0.0 && card > 0.3 {
                card *= 0.95;
                continue;
            }
            for (index, (used, row)) in rows.into_iter().enumerate() {
                let mut x = room.x + (room.width - used) / 2.0;
                let y = room.y + spare / 2.0 + pitch * index as f32;
                for (place, width) in row {
                    self.places[place.index()] = Area::new(x, y, width, card * TALL);
                    x += width + gap;
                }
            }
            return;
        }
    }

    fn seat_viewer(&mut self, top: f32) {
        let mut block = Area::new(0.0, top, WIDTH, 0.0);
        if self.has_trick() {
            self.plates[0] = match self.notice.bottom() > top + GAP {
                true => Area { x: CORNER, width: WIDTH - 2.0 * CORNER, ..block.grow(LINES) },
                false => block.grow(LINE),
            };
            if !self.has_small_asides() {
                self.add_row(&mut block, Place::aside(0), 0.9, 1.0);
            }
        } else {
            self.add_row(&mut block, Place::front(0), 1.1, 1.0);
            if self.has_small_asides() {
                self.plates[0] = block.grow(LINES);
                self.places[Place::aside(0).index()] = self.plates[0].cut_end();
            } else {
                self.add_row(&mut block, Place::aside(0), 0.9, 1.0);
                self.plates[0] = block.grow(LINE);
            }
        }
        // A hand that can grow long gets two rows of smaller cards.
        let is_long = self.room_of(Place::hand(0)).is_some_and(|room| room > 13.0);
        self.places[Place::hand(0).index()] = block.grow(if is_long { 3.0 } else { 1.6 * TALL });
    }
}
