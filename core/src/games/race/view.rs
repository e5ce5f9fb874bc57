//! The picture of a closed track: the cross, the six-armed star and the merry-go-round.
//!
//! The cells are the track, then each seat's home, then each seat's yard.

use super::ring::{PIECES, Ring};
use crate::view::{Belonging, Cell, CellShape, Colour, Layout, LineStyle};
use crate::{Action, Seat};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::f32::consts::TAU;

type Point = (f32, f32);

/// The arm at the bottom of a board whose centre is 0, 0. The others are turned copies.
pub(super) struct Arm {
    /// From its start square up to the next arm's.
    track: Vec<Point>,
    /// How far the mouth of the home is from the centre.
    reach: f32,
    yard: Point,
    yard_size: f32,
    /// Whether the squares of a home run through the colours of all arms.
    is_motley: bool,
}

impl Arm {
    /// An arm of the cross or of the star.
    pub fn of(ring: &Ring) -> Self {
        let (corner, pitch, yard, yard_size) = match ring.arms {
            4 => (1.0, 1.0, (-4.0, 4.0), 3.0),
            _ => (libm::sqrtf(3.0), 1.15, (-2.8, 4.85), 2.4),
        };
        let side = ring.arm_length() / 2 - 1;
        let out = |steps: u8| corner + f32::from(steps) * pitch;
        let inwards = (0..=side).rev().map(|steps| (-1.0, out(steps)));
        let outwards = (1..=side).map(|steps| (1.0, out(steps))).chain([(0.0, out(side))]);
        let on_next_arm = outwards.map(|point| turned(point, 1.0 / f32::from(ring.arms)));
        Self {
            track: inwards.chain(on_next_arm).collect(),
            reach: out(side),
            yard,
            yard_size,
            is_motley: false,
        }
    }

    /// A quarter of a circle, with the yard inside it.
    pub fn round(ring: &Ring) -> Self {
        let length = f32::from(ring.length);
        let reach = libm::ceilf(length / TAU).max(5.0);
        let track = (1..=ring.arm_length()).map(|n| turned((0.0, reach), f32::from(n) / length));
        let yard = turned((0.0, reach - 2.2), 0.125);
        Self { track: track.collect(), reach, yard, yard_size: 2.3, is_motley: true }
    }
}

/// Turns a point clockwise by a share of the full circle.
fn turned((x, y): Point, share: f32) -> Point {
    let (sin, cos) = libm::sincosf(share * TAU);
    let exact = |length: f32| libm::roundf(length * 1000.0) / 1000.0;
    (exact(x * cos - y * sin), exact(x * sin + y * cos))
}

fn field(name: impl Into<String>, (x, y): Point, colour: Colour) -> Cell {
    Cell::new(name, CellShape::Circle, x, y).coloured(colour)
}

fn arm_colour(arm: u8) -> Colour {
    Colour::SEATS[usize::from(arm)].1
}

pub(super) fn home_letter(index: usize) -> char {
    char::from(b'a' + index as u8)
}

impl Ring {
    /// The cells of the track and of the seats' homes.
    pub fn route_cells(&self) -> usize {
        usize::from(self.length) + self.seats() * PIECES
    }

    pub fn track_cell(square: u8) -> usize {
        usize::from(square) - 1
    }

    pub fn cell(&self, seat: Seat, progress: u8) -> usize {
        match progress < self.length {
            true => Self::track_cell(self.square(seat, progress)),
            false => usize::from(progress) + seat * PIECES,
        }
    }

    pub fn yard_cell(&self, seat: Seat) -> usize {
        self.route_cells() + seat
    }

    /// How far along the route of `seat` one of its cells lies.
    pub fn progress_of_cell(&self, seat: Seat, cell: usize) -> u8 {
        match cell < usize::from(self.length) {
            true => self.progress(seat, cell as u8 + 1),
            false => (cell - seat * PIECES) as u8,
        }
    }

    /// A cell of the track or of a home as moves write it.
    pub fn cell_text(&self, cell: usize) -> String {
        match cell.checked_sub(self.length.into()) {
            None => (cell + 1).to_string(),
            Some(index) => home_letter(index % PIECES).into(),
        }
    }

    /// The row of a step in a table of actions from any route cell to any other.
    pub fn step_row(&self, origin: usize, target: usize) -> usize {
        origin * self.route_cells() + target
    }

    /// The origin and the target of such a row.
    pub fn step_cells(&self, row: usize) -> [usize; 2] {
        [row / self.route_cells(), row % self.route_cells()]
    }

    pub fn step_action(&self, prefix: &str, row: usize) -> Action<usize> {
        let [origin, target] = self.step_cells(row);
        let label = format!("{prefix}{}-{}", self.cell_text(origin), self.cell_text(target));
        Action::new(label).from(origin).to(target)
    }

    /// The seats and the bare track.
    pub fn track_layout(&self, arm: &Arm) -> Layout {
        let mut layout = Layout::new(Colour::Paper);
        layout.dice = 1;
        for seat in 0..self.seats() {
            let (name, colour) = Colour::SEATS[usize::from(self.arm(seat))];
            let degrees = u16::from(self.arm(seat)) * 360 / u16::from(self.arms);
            layout.add_seat(name, colour, (360 - degrees) % 360);
        }
        for square in 1..=self.length {
            let (index, step) =
                ((square - 1) / self.arm_length(), (square - 1) % self.arm_length());
            let colour = if step == 0 { arm_colour(index) } else { Colour::White };
            let point = self.on_arm(index, arm.track[usize::from(step)]);
            let name = square.to_string();
            let cell = layout.add_cell(field(&name, point, colour).labelled(name));
            layout.add_line(cell, (cell + 1) % usize::from(self.length), LineStyle::Plain);
        }
        layout
    }

    /// The whole board. Arms without a seat are drawn too, as on a real one.
    pub fn layout(&self, arm: &Arm) -> Layout {
        let mut layout = self.track_layout(arm);
        let seated: Vec<u8> = (0..self.seats()).map(|seat| self.arm(seat)).collect();
        for (seat, &index) in seated.iter().enumerate() {
            self.add_home(&mut layout, arm, index, &seat.to_string(), Belonging::Seat(seat));
        }
        for (seat, &index) in seated.iter().enumerate() {
            layout.add_cell(self.yard(arm, index, &seat.to_string()).owned_by(seat));
        }
        for index in (0..self.arms).filter(|index| !seated.contains(index)) {
            let suffix = format!("_empty_arm{index}");
            self.add_home(&mut layout, arm, index, &suffix, Belonging::Table);
            layout.add_cell(Cell { belonging: Belonging::Table, ..self.yard(arm, index, &suffix) });
        }
        layout
    }

    fn add_home(
        &self,
        layout: &mut Layout,
        arm: &Arm,
        index: u8,
        suffix: &str,
        belonging: Belonging,
    ) {
        let mut previous = usize::from((index * self.arm_length() + self.length - 1) % self.length);
        for step in 0..PIECES {
            let point = self.on_arm(index, (0.0, arm.reach - 1.0 - step as f32));
            let letter = home_letter(step);
            let colour = if arm.is_motley { (index + step as u8) % self.arms } else { index };
            let cell = field(format!("{letter}{suffix}"), point, arm_colour(colour));
            let cell = layout.add_cell(Cell { belonging, ..cell.labelled(letter) });
            layout.add_line(previous, cell, LineStyle::Plain);
            previous = cell;
        }
    }

    fn yard(&self, arm: &Arm, index: u8, suffix: &str) -> Cell {
        field(format!("yard{suffix}"), self.on_arm(index, arm.yard), arm_colour(index))
            .sized(arm.yard_size, arm.yard_size)
    }

    fn on_arm(&self, index: u8, point: Point) -> Point {
        turned(point, f32::from(index) / f32::from(self.arms))
    }
}
