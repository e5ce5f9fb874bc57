//! How the bot judges dots and boxes: it draws the safe lines that are left, and then plays out the
//! chains, with the two boxes that a player declines to keep control.

use super::{DotsAndBoxes, DotsAndBoxesState, Lines};
use crate::{Evaluation, MoveSink, Rating, Seat};

const BOX: i32 = 100;
/// With more safe lines to be drawn than this, the chains are anybody's guess.
const HORIZON: i32 = 10;
const MOST_DOTS: usize = 100;

pub(super) struct Chains;

/// Boxes that are taken one after another.
#[derive(Clone, Copy, Default)]
struct Run {
    boxes: i32,
    /// Whether its last line closes two boxes, as in a loop.
    is_closed: bool,
}

impl Run {
    /// The boxes that the taker must leave to make the other side move next.
    fn price_of_control(self) -> i32 {
        if self.is_closed { 4 } else { 2 }
    }
}

/// What taking `boxes` is worth, if moving next is worth `rest`, and can be declined at a `price`.
fn take(boxes: i32, price: Option<i32>, rest: i32) -> i32 {
    boxes + price.map_or(rest, |price| rest.max(-rest - 2 * price))
}

/// A board on which lines are tried out.
#[derive(Clone, Copy)]
struct Sketch<'a> {
    game: &'a DotsAndBoxes,
    undrawn: Lines,
    /// For each box, how many sides it lacks.
    gaps: [u8; MOST_DOTS],
}

impl<'a> Sketch<'a> {
    fn of(game: &'a DotsAndBoxes, state: &DotsAndBoxesState) -> Self {
        let mut sketch = Self { game, undrawn: state.undrawn, gaps: [0; MOST_DOTS] };
        for line in state.undrawn.iter() {
            let [one, other] = sketch.beside(line);
            sketch.gaps[one] += 1;
            sketch.gaps[other] += u8::from(one != other);
        }
        sketch
    }

    fn beside(&self, line: usize) -> [usize; 2] {
        self.game.lines[line].boxes.map(usize::from)
    }

    fn draw(&mut self, line: usize) {
        let [one, other] = self.beside(line);
        self.undrawn.remove(line);
        self.gaps[one] -= 1;
        self.gaps[other] -= u8::from(one != other);
    }

    /// Whether a line neither takes a box nor offers one.
    fn is_safe(&self, line: usize) -> bool {
        self.beside(line).iter().all(|&corner| self.gaps[corner] > 2)
    }

    /// The line that takes a box, if one does, and the box beyond it; at the edge, the same box.
    fn taking(&self, corner: usize) -> Option<(usize, usize)> {
        if self.gaps[corner] != 1 {
            return None;
        }
        let line = (self.undrawn & self.game.sides[corner]).iter().next()?;
        let [one, other] = self.beside(line);
        Some((line, if one == corner { other } else { one }))
    }

    /// Takes a box if it can, and all that follow.
    fn take_from(&mut self, mut corner: usize) -> Run {
        let mut run = Run::default();
        while let Some((line, next)) = self.taking(corner) {
            self.draw(line);
            run.is_closed = next != corner && self.gaps[next] == 0;
            run.boxes += 1 + i32::from(run.is_closed);
            corner = next;
        }
        run
    }

    /// Draws a line, and takes what it offers.
    fn open(&mut self, line: usize) -> Run {
        self.draw(line);
        let [one, other] = self.beside(line).map(|corner| self.take_from(corner));
        Run { boxes: one.boxes + other.boxes, is_closed: one.is_closed || other.is_closed }
    }

    /// The mover's lead in the boxes that are left, when no line is safe. Short chains are given away
    /// first, and a loop before a chain of its length.
    fn value_of_chains(self) -> i32 {
        let order = |run: Run| 2 * run.boxes - if run.is_closed { 3 } else { 0 };
        let (mut untried, mut cheapest) = (self.undrawn, None);
        while let Some(line) = untried.iter().next() {
            let mut after = self;
            let run = after.open(line);
            untried &= after.undrawn;
            if cheapest.is_none_or(|(least, _)| order(run) < order(least)) {
                cheapest = Some((run, after));
            }
        }
        cheapest.map_or(0, |(run, after)| {
            let price = (run.boxes > 2).then(|| run.price_of_control());
            -take(run.boxes, price, after.value_of_chains())
        })
    }

    /// The same in hundredths while no box is on offer, and less sure for each safe line.
    fn prospects(mut self) -> i32 {
        let mut safe = 0;
        for line in self.undrawn.iter() {
            if self.is_safe(line) {
                self.draw(line);
                safe += 1;
            }
        }
        let sign = if safe % 2 == 0 { 1 } else { -1 };
        if safe > HORIZON { 0 } else { sign * BOX * self.value_of_chains() * 3 / (3 + safe * safe) }
    }
}

impl Evaluation<DotsAndBoxes> for Chains {
    fn value(&self, game: &DotsAndBoxes, state: &DotsAndBoxesState, seat: Seat) -> i32 {
        let (mut sketch, mut taken, mut price) = (Sketch::of(game, state), 0, None);
        for corner in game.boxes.iter() {
            let run = sketch.take_from(corner);
            taken += BOX * run.boxes;
            if run.boxes >= run.price_of_control() {
                price = Some((BOX * run.price_of_control()).min(price.unwrap_or(i32::MAX)));
            }
        }
        let to_come = take(taken, price, sketch.prospects());
        let lead = state.owned[seat].len() as i32 - state.owned[seat ^ 1].len() as i32;
        BOX * lead + if seat == usize::from(state.seat) { to_come } else { -to_come }
    }

    /// Boxes are taken up to the last ones that can be declined. One line stands for a long chain.
    fn moves(&self, game: &DotsAndBoxes, state: &DotsAndBoxesState, out: &mut impl MoveSink<u8>) {
        let (sketch, mut choices) = (Sketch::of(game, state), Lines::EMPTY);
        for corner in game.boxes.iter() {
            let Some((line, next)) = sketch.taking(corner) else { continue };
            let run = { sketch }.take_from(corner);
            if run.boxes != run.price_of_control() {
                return out.push(line as u8);
            }
            choices |= sketch.undrawn & game.sides[next];
        }
        let mut untried = if choices.is_empty() { sketch.undrawn } else { Lines::EMPTY };
        while let Some(line) = untried.iter().next() {
            choices.insert(line);
            untried.remove(line);
            if !sketch.is_safe(line) {
                let mut after = sketch;
                if after.open(line).boxes > 2 {
                    untried &= after.undrawn;
                }
            }
        }
        choices.iter().for_each(|line| out.push(line as u8));
    }

    fn rate(&self, game: &DotsAndBoxes, state: &DotsAndBoxesState, line: u8) -> Option<Rating> {
        let gaps = |corner: u8| (state.undrawn & game.sides[usize::from(corner)]).len();
        let [one, other] = game.lines[usize::from(line)].boxes.map(gaps);
        let gain = match one.min(other) {
            1 => BOX,
            2 => -BOX,
            _ => 0,
        };
        Some(Rating { id: line.into(), gain: gain as i16, promise: 0 })
    }

    fn cost(&self) -> u32 {
        7
    }
}
