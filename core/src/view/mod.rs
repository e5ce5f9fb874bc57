//! What a seat may see and click, as plain data of one shape for all games.
//!
//! A game describes its table once, as a [`Layout`], and each position as a [`Scene`]. A match
//! joins the two into a [`View`], from which text, SVG, JSON and tensors are derived.

mod actions;
mod changes;
mod effects;
mod identities;
#[cfg(feature = "serde")]
mod json;
mod layout;
mod names;
mod scene;
mod status;
mod symmetry;
mod tensor;
mod wrong_action;

pub use actions::{
    Action, ActionId, Actions, Entry, enter_as_listed, show_to_mover, still_to_enter,
};
pub use effects::{Effect, EffectKind, with_consequences};
pub use layout::{
    Belonging, Cell, CellShape, Colour, Counter, Grid, Layout, Line, LineStyle, Piece, PieceShape,
    SeatStyle,
};
pub use scene::{Die, Note, Placed, SUIT_SIGNS, Scene};
pub use symmetry::{Canonical, Facing, Invariance, Motions, Symmetry};
pub use tensor::Tensor;

pub(crate) use actions::Shortcut;
pub(crate) use changes::Change;
pub(crate) use identities::Roster;
pub(crate) use wrong_action::{WrongAction, usual_prompt};

use crate::{Game, Message, Outcome, Seat, Turn};
use alloc::sync::Arc;
use alloc::vec::Vec;

/// How a game looks. Two methods are required; `viewer` is a seat, or `None` for a spectator.
pub trait Views: Game {
    /// The table: all that is the same in every position.
    fn layout(&self) -> Layout;

    /// Puts into an empty scene what `viewer` can see of `state`, and nothing else.
    fn scene(&self, state: &Self::State, viewer: Option<Seat>, scene: &mut Scene);

    /// What `viewer` sees happen to the pieces when `mv` is played in `state`, in order. By default
    /// it is the difference of the two scenes; override it to show routes and hits.
    fn effects(
        &self,
        state: &Self::State,
        mv: Self::Move,
        viewer: Option<Seat>,
    ) -> Vec<Effect<usize>> {
        with_consequences(self, state, mv, viewer, Vec::new())
    }

    /// The effects of `mv` by the route that `text`, one of its spellings, names. A game that
    /// [has routes](crate::Notation::has_routes) needs this only for those that its actions' labels
    /// do not spell.
    fn effects_along(
        &self,
        _state: &Self::State,
        _mv: Self::Move,
        _text: &str,
    ) -> Option<Vec<Effect<usize>>> {
        None
    }

    /// The faces that `viewer` sees when `mv` is a throw. The view shows them until the next ply
    /// unless the scene has dice of its own, so a state need not remember them.
    fn thrown(&self, _state: &Self::State, _mv: Self::Move, _viewer: Option<Seat>) -> Vec<u8> {
        Vec::new()
    }
}

/// All that one seat, or a spectator, may know of the present position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The table.
    pub layout: Arc<Layout>,
    /// What is on it, with any unfinished move shown.
    pub scene: Scene,
    /// Who is looking; `None` is a spectator.
    pub seat: Option<Seat>,
    /// Who acts next.
    pub turn: Turn,
    /// The seat to move, or whose throw or draw it is.
    pub acting_seat: Option<Seat>,
    /// The result, once there is one.
    pub outcome: Option<Outcome>,
    /// Its reason in words, which name the loser where they tell what befell the loser.
    pub ending: Option<Message>,
    /// The seats that have left, the earliest first.
    pub withdrawn: Vec<Seat>,
    /// The cells that the latest move touched.
    pub last_move: Vec<usize>,
    /// The actions of the unfinished move.
    pub pending: Vec<Action<usize>>,
    /// What the move waits for, such as a stone to remove after a mill.
    pub prompt: Option<Message>,
}

impl View {
    /// The pieces on a cell, bottom or left first.
    pub fn pieces_on(&self, cell: usize) -> impl Iterator<Item = &Placed> {
        self.scene.pieces.iter().filter(move |placed| placed.cell == cell)
    }

    /// The board's lines, and then those that play has drawn.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.layout.lines.iter().chain(&self.scene.lines)
    }

    /// The counters with their values.
    pub fn counters(&self) -> impl Iterator<Item = (&Counter, i32)> {
        self.layout.counters.iter().zip(self.scene.counters.iter().copied())
    }
}
