//! The line that says who is to act, or how the game has ended.

use super::{Layout, PieceShape, View};
use crate::{Message, Outcome, Param, Seat, Topic, Turn};

impl Layout {
    /// The name of a seat, to be said in any language.
    pub fn seat_name(&self, seat: Seat) -> Message {
        Message::naming(Topic::Seat, &self.seats[seat].name)
    }

    /// One name, or a list of them.
    pub(crate) fn names_of(&self, seats: &[Seat]) -> Param {
        match *seats {
            [seat] => self.seat_name(seat).into(),
            _ => Param::all_of(seats.iter().map(|&seat| self.seat_name(seat))),
        }
    }

    /// Whether a seat is called after its many pieces, as the wolves are.
    fn is_plural(&self, seat: Seat) -> bool {
        let name = self.seats[seat].name.as_str();
        name.ends_with('s') || ["Mice", "Sheep"].contains(&name)
    }
}

impl View {
    /// Who is to act and whether in check, or the result with its reason.
    pub fn status(&self) -> Message {
        match self.outcome.as_ref().zip(self.ending.clone()) {
            Some((outcome, ending)) => self.result(outcome).with("reason", ending),
            None => self.whose_turn(),
        }
    }

    fn result(&self, outcome: &Outcome) -> Message {
        let winners = outcome.winners();
        let names = self.layout.names_of(&winners);
        match winners[..] {
            [] if outcome.is_draw() => Message::new("picture-drawn", "Draw: {$reason}"),
            [] => Message::new("picture-not-solved", "Not solved: {$reason}"),
            [seat] if !self.layout.is_plural(seat) => {
                Message::new("picture-wins", "{$seat} wins: {$reason}").with("seat", names)
            }
            _ => Message::new("picture-win", "{$seats} win: {$reason}").with("seats", names),
        }
    }

    fn whose_turn(&self) -> Message {
        let has_dice = self.layout.dice > 0;
        let shapes = || self.layout.pieces.iter().map(|piece| piece.shape);
        let (message, seat) = match (self.turn, self.acting_seat) {
            (Turn::Seat(seat), _) if !self.scene.check.is_empty() => {
                (Message::new("picture-in-check", "{$seat} to move, in check"), seat)
            }
            (Turn::Seat(seat), _) => (Message::new("picture-to-move", "{$seat} to move"), seat),
            (_, Some(seat)) if has_dice => {
                (Message::new("picture-to-throw", "{$seat} to throw"), seat)
            }
            (_, Some(seat)) if shapes().any(|shape| shape == PieceShape::Tile) => {
                (Message::new("picture-to-draw", "{$seat} to draw"), seat)
            }
            _ if has_dice => return Message::new("picture-dice-next", "The dice are to be thrown"),
            _ if shapes().any(|shape| shape.is_card()) => {
                return Message::new("picture-card-next", "A card is to be drawn");
            }
            _ => return Message::new("picture-chance-next", "Chance decides"),
        };
        message.with("seat", self.layout.seat_name(seat))
    }
}
