//! Why a word about the cube is not legal.

use super::stakes::Obstacle;
use super::{BackgammonState, Phase};
use crate::games::tables::moves::TablesMove;
use crate::{Message, Param, Refusal};
use alloc::string::{String, ToString};

/// Why a word about the cube is out of place, if `text` is one.
#[cold]
pub(super) fn explain_cube_word(state: &BackgammonState, text: &str) -> Option<Refusal> {
    use TablesMove::{Beaver, Double, Drop, Raccoon, Roll, Take};
    let words = [Roll, Double, Take, Drop, Beaver, Raccoon];
    let word = words.into_iter().find(|word| word.is_named(text))?;
    let cannot_double = |cause| {
        let message = Message::new("tables-cannot-double", "You cannot double: {$cause}.");
        ("cannot_double", message.with("cause", cause))
    };
    let (code, message) = match (word, state.phase) {
        (Beaver, Phase::Doubled) | (Raccoon, Phase::Beavered) => {
            cannot_double(state.stakes.obstacle_to_redoubling()?.clause())
        }
        _ if state.is_offered() => {
            let answers = state.choices().iter().filter_map(|answer| answer.word());
            let message =
                Message::new("tables-answer-the-double", "Answer the double with {$moves}.");
            ("must_choose", message.with("moves", Param::any_of(answers)))
        }
        (Take | Drop | Beaver | Raccoon, _) => (
            "no_double_offered",
            Message::new("tables-no-double-offered", "No double has been offered."),
        ),
        (Roll, Phase::Play) => {
            ("already_thrown", Message::new("tables-already-thrown", "The dice have been thrown."))
        }
        (Roll, _) => (
            "must_throw",
            Message::new("tables-nothing-to-choose", "There is nothing to choose; a throw is due."),
        ),
        _ => {
            let cause = state.stakes.obstacle_to_doubling(state.seat).map_or_else(
                || {
                    Message::new(
                        "tables-double-comes-later",
                        "a double comes at the start of a later turn",
                    )
                },
                Obstacle::clause,
            );
            cannot_double(cause)
        }
    };
    Some(Refusal::new(code, message))
}

impl Obstacle {
    pub(super) fn clause(self) -> Message {
        match self {
            Self::NoCube => Message::new("tables-no-cube", "this game is played without the cube"),
            Self::NotOwned => Message::new("tables-cube-not-owned", "your opponent owns the cube"),
            Self::Crawford => {
                Message::new("tables-crawford-game", "nobody doubles in the Crawford game")
            }
            Self::Limit => Message::new("tables-cube-at-limit", "the cube is at its limit"),
            Self::TopFace => Message::new("tables-cube-at-top-face", "the cube stops at 64"),
            Self::NoBeavers => {
                Message::new("tables-no-beavers", "this game is played without beavers")
            }
            Self::DeadCube => {
                Message::new("tables-dead-cube", "the present cube is enough to win the match")
            }
        }
    }

    /// Whoever sets up a position has also chosen the options.
    pub(super) fn in_a_position(self) -> String {
        match self {
            Self::NoCube => "there is no cube without the option cube=true".into(),
            Self::NoBeavers => {
                "beavers are played only in a single game, with the option beavers=true".into()
            }
            _ => self.clause().to_string(),
        }
    }
}
