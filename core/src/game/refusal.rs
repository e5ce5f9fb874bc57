//! Why a move was not played.

use super::{Message, Param, Seat};
use alloc::boxed::Box;
use alloc::string::String;

/// Why a move was not played: a stable code for programs, and a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.1)]
pub struct Refusal(Box<(&'static str, Message)>);

impl Refusal {
    /// A refusal with a code in snake case and a whole sentence.
    #[cold]
    #[inline(never)]
    pub fn new(code: &'static str, message: Message) -> Self {
        Self(Box::new((code, message)))
    }

    /// `text` is not in the game's notation, of which `example` is a sample.
    pub fn unreadable(text: &str, example: impl Into<Param>) -> Self {
        let message =
            Message::new("unreadable", "{$text} is not a move; write one like {$example}.");
        Self::new("unreadable", message.with("text", Param::quoted(text)).with("example", example))
    }

    /// `text` fits each of `candidates`.
    pub fn ambiguous(text: &str, candidates: &[String]) -> Self {
        let message = Message::new("ambiguous", "{$text} could be {$moves}.");
        let message = message.with("text", Param::quoted(text));
        Self::new("ambiguous", message.with("moves", Param::any_of(candidates)))
    }

    /// The last resort: `text` reads as a move, but not as one of `legal`.
    pub fn not_legal(text: &str, legal: &[String]) -> Self {
        let message = Message::new("not-legal", "{$text} is not legal here; play {$moves}.");
        let message = message.with("text", Param::quoted(text));
        Self::new("not_legal", message.with("moves", Param::any_of(legal)))
    }

    /// There are no moves any more.
    pub fn game_over() -> Self {
        Self::new("game_over", Message::new("game-over", "The game is over."))
    }

    /// `on_turn` is the seat to move, or `None` at a chance turn.
    pub fn not_your_turn(on_turn: Option<Seat>) -> Self {
        let message = match on_turn {
            Some(seat) => {
                Message::new("turn-of-seat", "It is another player's turn.").with("seat", seat)
            }
            None => {
                Message::new("turn-of-chance", "Nobody is to move: a throw or a draw comes first.")
            }
        };
        Self::new("not_your_turn", message)
    }

    /// The stable code, such as `capture_required`.
    pub fn code(&self) -> &'static str {
        self.0.0
    }

    /// The sentence for the player, as a key with parameters. It displays in English.
    pub fn message(&self) -> &Message {
        &self.0.1
    }
}
