//! Moves as text, and why they are refused.

use super::{Go, GoMove, GoState};
use crate::kit::phrases;
use crate::{BadPosition, Game, Message, Notation, Outcome, Param, Recorded, Refusal, Secrets};
use alloc::string::{String, ToString};
use core::fmt::Write;

impl Notation for Go {
    fn write_move(&self, _: &GoState, mv: GoMove, out: &mut String) {
        let _ = write!(out, "{mv}");
    }

    fn read_move(&self, state: &GoState, text: &str) -> Result<GoMove, Refusal> {
        let mv = match self.point_named(text) {
            Some(point) => GoMove::on(point),
            None if text.eq_ignore_ascii_case("pass") => GoMove::PASS,
            None => return Err(refuse_name(text)),
        };
        if self.is_legal(state, mv) { Ok(mv) } else { Err(self.refuse(state, mv)) }
    }

    fn write_position(&self, state: &GoState) -> String {
        state.written()
    }

    fn read_position(&self, text: &str) -> Result<GoState, BadPosition> {
        self.read_fields(text)
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::defeat(outcome)
    }
}

impl Recorded for Go {}

impl Secrets for Go {}

fn refuse_name(text: &str) -> Refusal {
    let is_a_name = |&(letter, digits): &(&str, &str)| {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number && letter.as_bytes()[0].is_ascii_alphabetic()
    };
    let message = match text.split_at_checked(1).filter(is_a_name) {
        None => return Refusal::unreadable(text, "B2"),
        Some(("i" | "I", _)) => {
            Message::new("go-no-column-i", "{$text} is not on the board: go has no column I.")
        }
        Some(_) => Message::new("kit-no-such-cell", "{$text} is not on the board."),
    };
    Refusal::new("no_such_cell", message.with("text", Param::quoted(text)))
}

impl Go {
    pub(super) fn point_named(&self, name: &str) -> Option<usize> {
        GoMove::named(name)?.point().filter(|&point| self.board.contains(point))
    }

    fn refuse(&self, state: &GoState, mv: GoMove) -> Refusal {
        let Some(point) = mv.point() else {
            let message = Message::new("kit-cannot-pass", "You have a move, so you cannot pass.");
            return Refusal::new("cannot_pass", message);
        };
        let (code, message) = if !state.stones.empty.contains(point) {
            ("cell_occupied", Message::new("kit-no-room", "There is no room on {$cell}."))
        } else if !self.unbarred_by_liberties(state).contains(point) {
            let message = Message::new(
                "go-suicide",
                "A stone on {$cell} would have no liberty, and captures nothing.",
            );
            ("suicide", message)
        } else if mv.0 == state.ko {
            let message = Message::new(
                "go-ko",
                "You may not retake the ko on {$cell} at once: play elsewhere first.",
            );
            ("ko", message)
        } else {
            let message =
                Message::new("go-superko", "A stone on {$cell} would bring back an earlier board.");
            ("superko", message)
        };
        Refusal::new(code, message.with("cell", mv.to_string()))
    }
}
