//! The board between the two hands.

use super::figure::{Figure, Shape};
use super::rules::{Aim, MorrisRules};
use super::state::Phase;
use super::{Morris, MorrisMove, MorrisState};
use crate::kit::stones::actions::StoneAction;
use crate::kit::stones::view::{WHITE_AND_BLACK, add_seats};
use crate::kit::{Board, Surface};
use crate::view::{Cell, CellShape, Colour, Counter, Layout, LineStyle, Motions, Scene};
use crate::{ActionId, Actions, Effect, Seat, Views};
use alloc::format;
use alloc::vec::Vec;

const WHEEL_RADIUS: f32 = 2.0;

/// The figure's points and lines, and the seats with their stones.
pub(super) fn board_layout(figure: &Figure, seats: &[(&str, Colour)]) -> Layout {
    let board = figure.board();
    let mut layout = board.layout(Surface::Points);
    for [a, b] in figure.steps(&board) {
        layout.add_line(board.layout_index(a), board.layout_index(b), LineStyle::Plain);
    }
    if figure.shape == Shape::Wheel {
        bend_into_wheel(&mut layout);
    }
    add_seats(&mut layout, seats);
    layout
}

/// Puts the rim of the small board on a circle, where files and ranks no longer line up.
fn bend_into_wheel(layout: &mut Layout) {
    let (middle, hub) = (1.5, WHEEL_RADIUS + 0.5);
    (layout.grid, layout.coordinates) = (None, false);
    for cell in &mut layout.cells {
        let (x, y) = (cell.x - middle, cell.y - middle);
        let stretch = WHEEL_RADIUS / libm::hypotf(x, y).max(1.0);
        (cell.x, cell.y) = (hub + x * stretch, hub + y * stretch);
        cell.labels.push(cell.name.clone());
    }
    for line in &mut layout.lines {
        let [from, to] = [line.origin, line.target].map(|end| &layout.cells[end]);
        // Positive for a clockwise step along the rim, and 0 for a spoke.
        let turn = (from.x - hub) * (to.y - hub) - (from.y - hub) * (to.x - hub);
        if turn < 0.0 {
            (line.origin, line.target) = (line.target, line.origin);
        }
        if turn != 0.0 {
            line.style = LineStyle::Arc;
        }
    }
}

/// Adds a cell for each seat's hand, to the left and the right of a square board.
pub(super) fn add_hands(layout: &mut Layout) {
    let size = layout.cells.iter().map(|cell| cell.x + 0.5).fold(0.0, f32::max);
    for (seat, x) in [-0.8, size + 0.8].into_iter().enumerate() {
        let label = format!("{}'s hand", layout.seats[seat].name);
        let hand = Cell::new(format!("hand{seat}"), CellShape::Column, x, size / 2.0);
        layout
            .add_cell(hand.owned_by(seat).sized(0.6, size).coloured(Colour::Dark).labelled(label));
    }
}

/// The cell that [`add_hands`] made for `seat`.
pub(super) fn hand_cell(board: &Board<1>, seat: Seat) -> usize {
    board.cells().len() + seat
}

impl Morris {
    fn effect(&self, state: &MorrisState, action: StoneAction) -> Option<Effect<usize>> {
        let (seat, cell) = (state.seat.into(), |point: u16| self.board.layout_index(point.into()));
        match action {
            StoneAction::Place(to) => {
                Some(Effect::moved(seat, hand_cell(&self.board, seat), cell(to)))
            }
            StoneAction::Move(from, to) => Some(Effect::moved(seat, cell(from), cell(to))),
            StoneAction::Remove(point) => Some(Effect::removed(seat ^ 1, cell(point))),
            StoneAction::Pick(_) | StoneAction::Pass | StoneAction::Done => None,
        }
    }

    pub(super) fn effects_of(
        &self,
        state: &MorrisState,
        actions: &[ActionId],
    ) -> Vec<Effect<usize>> {
        actions.iter().filter_map(|&id| self.effect(state, self.actions.get(id))).collect()
    }
}

impl Views for Morris {
    fn layout(&self) -> Layout {
        let (rules, mut seats) = (&self.rules, WHITE_AND_BLACK);
        if rules.aim == Aim::Hunt {
            seats.reverse();
        }
        let mut layout = board_layout(&rules.figure, &seats);
        if rules.has_hands() {
            add_hands(&mut layout);
        }
        layout.add_counter(match rules.aim {
            Aim::Hunt => Counter::new("moves_left", self.limit.into()),
            _ => Counter::new("quiet_turns", self.limit.into()).undrawn(),
        });
        if rules.dice {
            layout.dice = 3;
            layout.add_counter(Counter::new("lucky_throw", 1).undrawn());
        }
        // Leaps and other mills know a wheel's corners from the points between them.
        let is_bent = rules.figure.shape == Shape::Wheel
            && (rules.leaps || rules.mills != MorrisRules::WHEEL.mills);
        layout
            .blind_to(if is_bent { Motions::Mirror } else { Motions::All }, rules.aim != Aim::Hunt)
    }

    fn scene(&self, state: &MorrisState, _: Option<Seat>, scene: &mut Scene) {
        for seat in 0..2 {
            self.board.put(scene, state.stones(seat), seat);
            scene.put_many(hand_cell(&self.board, seat), seat, state.in_hand(seat).into());
        }
        scene.count(match self.rules.aim {
            Aim::Hunt => self.limit.saturating_sub(state.clock),
            _ => state.clock,
        });
        if self.rules.dice {
            scene.count(state.phase == Phase::Lucky);
        }
    }

    fn effects(&self, state: &MorrisState, mv: MorrisMove, _: Option<Seat>) -> Vec<Effect<usize>> {
        let mut actions = Vec::new();
        self.actions_of(state, mv, &mut actions);
        self.effects_of(state, &actions)
    }

    fn thrown(&self, _: &MorrisState, mv: MorrisMove, _: Option<Seat>) -> Vec<u8> {
        if let MorrisMove::Throw(throw) = mv { throw.into() } else { Vec::new() }
    }
}
