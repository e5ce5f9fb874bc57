//! The refusals that the family's games share.

use crate::{Message, Param, Refusal};
use core::fmt::Display;

/// Why a piece on a ludo board cannot make its move. Generators and refusals share these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    BeyondHome,
    HomeOccupied,
    Occupied,
    Wall,
    WholeLap,
    NoColourAhead,
    PartnerOnStart,
    EmptyYard,
    WrongFace,
    WrongStart,
    MustEnter,
}

impl From<Obstacle> for Refusal {
    #[cold]
    fn from(obstacle: Obstacle) -> Self {
        let (code, message) = match obstacle {
            Obstacle::BeyondHome => (
                "beyond_home",
                Message::new(
                    "race-beyond-home",
                    "The piece would go beyond d, the end of its home.",
                ),
            ),
            Obstacle::HomeOccupied => (
                "home_occupied",
                Message::new("race-home-occupied", "A home square holds only one piece."),
            ),
            Obstacle::Occupied => (
                "cell_occupied",
                Message::new("race-cell-occupied", "The piece may not land on the piece there."),
            ),
            Obstacle::Wall => (
                "blocked_by_wall",
                Message::new("race-wall", "A wall of two pieces is in the way."),
            ),
            Obstacle::WholeLap => (
                "whole_lap",
                Message::new("race-whole-lap", "No piece moves a whole lap or more at once."),
            ),
            Obstacle::NoColourAhead => (
                "no_colour_ahead",
                Message::new(
                    "race-no-colour-ahead",
                    "No square of the colour thrown lies ahead of that piece.",
                ),
            ),
            Obstacle::PartnerOnStart => (
                "cell_occupied",
                Message::new("race-partner-on-start", "Partners may not share a start square."),
            ),
            Obstacle::EmptyYard => (
                "no_piece",
                Message::new("race-empty-yard", "There is no such piece in your yard."),
            ),
            Obstacle::WrongFace => (
                "cannot_enter",
                Message::new("race-wrong-face", "This throw does not bring a piece into play."),
            ),
            Obstacle::WrongStart => (
                "wrong_start",
                Message::new("race-wrong-start", "A piece enters on its owner's start square."),
            ),
            Obstacle::MustEnter => (
                "must_enter",
                Message::new("race-must-enter", "A 6 must be used to bring a piece into play."),
            ),
        };
        Self::new(code, message)
    }
}

#[cold]
pub(super) fn no_such_square(length: u8) -> Refusal {
    let message =
        Message::new("race-no-such-square", "The squares are 1 to {$last}, and a to d at home.");
    Refusal::new("no_such_cell", message.with("last", length))
}

#[cold]
pub(super) fn must_throw() -> Refusal {
    let message = Message::new("race-must-throw", "The die must be thrown first.");
    Refusal::new("must_throw", message)
}

#[cold]
pub(super) fn must_move() -> Refusal {
    let message =
        Message::new("race-must-move", "The throw must be played before the next is made.");
    Refusal::new("must_move", message)
}

#[cold]
pub(super) fn cannot_pass() -> Refusal {
    let message = Message::new("race-cannot-pass", "A move is possible, so it must be made.");
    Refusal::new("cannot_pass", message)
}

#[cold]
pub(super) fn wrong_distance(pips: u8) -> Refusal {
    let message = Message::new("race-wrong-distance", "The piece must move by exactly {$pips}.");
    Refusal::new("wrong_distance", message.with("pips", pips))
}

#[cold]
pub(super) fn no_piece(place: &dyn Display) -> Refusal {
    let message = Message::new("race-no-piece", "You have no piece on {$cell}.");
    Refusal::new("no_piece", message.with("cell", Param::text(place)))
}

#[cold]
pub(super) fn capture_required() -> Refusal {
    let message =
        Message::new("race-capture-required", "An enemy piece can be captured, so one must be.");
    Refusal::new("capture_required", message)
}

#[cold]
pub(super) fn only_forwards() -> Refusal {
    let message = Message::new("race-only-forwards", "Pieces only move forwards.");
    Refusal::new("wrong_direction", message)
}
