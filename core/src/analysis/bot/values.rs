//! What a search finds out about a move.

use alloc::vec::Vec;

/// A legal move, as the bot judges it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct MoveValue<M> {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: M,
    /// The [utility](crate::Game::utility) that the mover can expect after it: its share of the win,
    /// from 0 to 1, or its points in a game that is played for points.
    pub value: f64,
    /// The play that the bot expects, beginning with this move. It stops before chance, and after
    /// this move in a game with secrets.
    pub line: Vec<M>,
    /// If the bot foresees a forced win or loss, the plies up to it, this move included.
    pub ends_in: Option<u32>,
}

impl<M> MoveValue<M> {
    /// The same value, with the line in another form.
    pub(crate) fn with_line<N: Clone>(&self, line: Vec<N>) -> MoveValue<N> {
        MoveValue { mv: line[0].clone(), value: self.value, line, ends_in: self.ends_in }
    }
}
