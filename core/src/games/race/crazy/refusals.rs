//! The move that a player means, or why it is not legal.

use super::{CrazyLudo, CrazyLudoMove, CrazyLudoState, RING, SEATS};
use crate::games::race::notation::Token::{self, Number};
use crate::games::race::refusals::{Obstacle, cannot_pass, wrong_distance};
use crate::{Message, Notation, Refusal};
use alloc::vec::Vec;
use arrayvec::ArrayVec;

impl CrazyLudoState {
    /// The entry that these tokens spell, without its choice of yard.
    pub(super) fn read_entry(&self, colour: u8, square: u8) -> Result<CrazyLudoMove, Obstacle> {
        if self.face != 6 {
            Err(Obstacle::WrongFace)
        } else if self.yards[self.mover()] >> colour & 1 == 0 {
            Err(Obstacle::EmptyYard)
        } else if square != RING.start(self.mover()) {
            Err(Obstacle::WrongStart)
        } else {
            Ok(CrazyLudoMove::Enter { colour, yard: None })
        }
    }

    /// The move that these tokens spell, without its choice of yard.
    pub(super) fn read_shift(&self, from: Token, to: Token) -> Result<CrazyLudoMove, Refusal> {
        let Number(from) = from else {
            return Err(Refusal::new(
                "piece_at_home",
                Message::new("race-piece-at-home", "A piece at home never moves again."),
            ));
        };
        let (from, progress) = (RING.read_square(from)?, RING.read_place(self.mover(), to)?);
        let to = if let Number(square) = to { square } else { progress + 1 };
        self.check_movable(from)?;
        let to = match self.forwards(from) {
            Ok(ahead) if ahead == to => to,
            Ok(ahead) if self.backwards(from) == Some(to) && self.is_as_forwards(from, to) => ahead,
            _ if self.backwards(from) == Some(to) => to,
            _ if RING.behind(from, self.pips()) == Some(to) => {
                let message = Message::new(
                    "race-nothing-to-capture",
                    "A piece moves backwards only to capture.",
                );
                return Err(Refusal::new("nothing_to_capture", message));
            }
            Err(obstacle) => return Err(obstacle.into()),
            Ok(_) => return Err(wrong_distance(self.pips())),
        };
        Ok(CrazyLudoMove::Move { from, to, yard: None })
    }

    fn check_movable(&self, from: u8) -> Result<(), Refusal> {
        let (code, message) = match self.colour_on(from) {
            None => {
                ("no_piece", Message::new("race-square-empty", "There is no piece on that square."))
            }
            Some(colour) if self.colours_out(self.mover()) >> colour & 1 == 0 => (
                "colour_not_out",
                Message::new(
                    "race-colour-not-out",
                    "You have that colour in your yard or at home.",
                ),
            ),
            _ if self.movable() >> from & 1 == 0 => (
                "on_start_square",
                Message::new(
                    "race-on-start-square",
                    "A piece on another player's start square may not be moved.",
                ),
            ),
            _ => return Ok(()),
        };
        Err(Refusal::new(code, message))
    }
}

impl CrazyLudo {
    /// Completes `mv` with the yard that was named, or with the only one that there is.
    pub(super) fn choose_yard(
        &self,
        state: &CrazyLudoState,
        mv: CrazyLudoMove,
        named: Option<u8>,
        text: &str,
    ) -> Result<CrazyLudoMove, Refusal> {
        let mut fitting = ArrayVec::<_, SEATS>::new();
        state.choices(&mut |listed| {
            if listed.with_yard(None) == mv && (named.is_none() || listed.yard() == named) {
                fitting.push(listed);
            }
        });
        match fitting[..] {
            [only] => Ok(only),
            [] if mv == CrazyLudoMove::Pass => Err(cannot_pass()),
            [] => {
                let message = Message::new(
                    "race-wrong-yard",
                    "A captured piece goes to a player for whom its colour is out.",
                );
                Err(Refusal::new("wrong_yard", message))
            }
            _ => {
                let candidates = fitting.iter().map(|&mv| self.move_text(state, mv));
                Err(Refusal::ambiguous(text, &candidates.collect::<Vec<_>>()))
            }
        }
    }
}
