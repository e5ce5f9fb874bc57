//! Entering a move piece by piece, by a click or by a neural network.

use crate::game::visit_moves;
use crate::view::{Layout, Scene, Tensor};
use crate::{Game, Message, Seat, Views};
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

/// A row of a game's action table. It means the same in every position.
pub type ActionId = usize;

/// What an action does. A game names cells and pieces by their index in its
/// [`Layout`](crate::view::Layout); a match hands out their names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Action<Name = String> {
    /// A short text for a button or a log.
    pub label: String,
    /// The cell that is picked up from.
    pub origin: Option<Name>,
    /// The cell that is put down on.
    pub target: Option<Name>,
    /// The piece that is chosen, where the cells do not tell: a tile, a drop, a promotion.
    pub piece: Option<Name>,
    /// Other ways to click it, which only a match's offers know.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) shortcut: Option<Box<Shortcut>>,
}

/// How players click an action, besides by its own cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shortcut {
    /// This cell stands for its target too: the rook of a castling, or the king's new square.
    Also(usize),
    /// Its target is a landing in a chain of jumps, from which one more hop reaches `onward`.
    Landing { is_first: bool, onward: Vec<usize> },
}

impl Action<usize> {
    /// An action without cells, such as `pass`.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), origin: None, target: None, piece: None, shortcut: None }
    }

    /// Sets the origin cell.
    pub fn from(self, cell: usize) -> Self {
        Self { origin: Some(cell), ..self }
    }

    /// Sets the target cell.
    pub fn to(self, cell: usize) -> Self {
        Self { target: Some(cell), ..self }
    }

    /// Sets the chosen piece.
    pub fn with_piece(self, piece: usize) -> Self {
        Self { piece: Some(piece), ..self }
    }

    pub(crate) fn named(&self, layout: &Layout) -> Action {
        Action {
            label: self.label.clone(),
            origin: self.origin.map(|cell| layout.cells[cell].name.clone()),
            target: self.target.map(|cell| layout.cells[cell].name.clone()),
            piece: self.piece.map(|piece| layout.pieces[piece].name.clone()),
            shortcut: None,
        }
    }
}

/// How far a run of actions has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry<M> {
    /// They make this move.
    Complete(M),
    /// One of these must follow. Order and repeats do not matter.
    Open(Vec<ActionId>),
}

impl<M> Entry<M> {
    /// The result of something like [`Actions::enter_into`].
    pub fn gathered(enter_into: impl FnOnce(&mut Vec<ActionId>) -> Option<M>) -> Self {
        // Room for the actions of most positions, so that the list seldom grows.
        let mut next = Vec::with_capacity(64);
        enter_into(&mut next).map_or(Self::Open(next), Self::Complete)
    }

    /// The complete move; or else the actions that may follow are appended to `next`.
    pub fn poured_into(self, next: &mut Vec<ActionId>) -> Option<M> {
        match self {
            Self::Complete(mv) => return Some(mv),
            Self::Open(open) => next.extend(open),
        }
        None
    }
}

/// A game's fixed table of actions, at most 8,192 under default options.
///
/// Actions reach exactly the moves of the list, and never a dead end. These methods are called
/// only when a seat is to move: chance results are not actions.
pub trait Actions: Game {
    /// The size of the table; 0 in a game without decisions.
    fn action_count(&self) -> usize;

    /// Describes a row of the table.
    fn action(&self, id: ActionId) -> Action<usize>;

    /// Appends the actions that enter the legal move `mv`. No move's actions may begin
    /// with all of another's: where one may stop or go on, add a `done` action.
    fn actions_of(&self, state: &Self::State, mv: Self::Move, out: &mut Vec<ActionId>);

    /// What `pending`, a run of actions that this method has offered, amounts to. Override it
    /// where a move can be entered in more ways than [`Actions::actions_of`] gives.
    fn enter(&self, state: &Self::State, pending: &[ActionId]) -> Entry<Self::Move> {
        Entry::gathered(|next| enter_as_listed(self, state, pending, next))
    }

    /// [`Actions::enter`] into a buffer that a [`Batch`](crate::Batch) keeps: it returns the
    /// complete move, or else appends the actions that may follow. A tuned engine overrides it
    /// without changing the result.
    fn enter_into(
        &self,
        state: &Self::State,
        pending: &[ActionId],
        next: &mut Vec<ActionId>,
    ) -> Option<Self::Move> {
        self.enter(state, pending).poured_into(next)
    }

    /// Shows an unfinished move in the scene of `state`: the checker that has moved, the die that
    /// is spent. The view lists and marks the pending actions in any case. What is done through
    /// [`Scene::apply`] becomes the actions' effects. A game that
    /// [has routes](crate::Notation::has_routes) is also given the actions of whole moves.
    fn show_pending(&self, _state: &Self::State, _pending: &[ActionId], _scene: &mut Scene) {}

    /// What the mover is to do after `pending`, as a sentence: "Shoot an arrow." Without one, the
    /// view says what the next actions show, such as a target or a promotion to choose. It is also
    /// asked before the first action, for a turn that is out of the ordinary.
    fn prompt(&self, _state: &Self::State, _pending: &[ActionId]) -> Option<Message> {
        None
    }

    /// Why the illegal action `id` may not follow `pending`. Without it the reason is that of their
    /// labels as a typed move, so only a game whose labels are not its notation needs this.
    fn explain_action(
        &self,
        _state: &Self::State,
        _pending: &[ActionId],
        _id: ActionId,
    ) -> Option<Message> {
        None
    }

    /// Puts into an empty scene what `mover` sees, its unfinished move included, for a
    /// [`Batch`](crate::Batch). A tuned engine counts its pieces straight into the tensor instead
    /// of listing them in the scene.
    fn observe(
        &self,
        state: &Self::State,
        mover: Seat,
        pending: &[ActionId],
        scene: &mut Scene,
        _tensor: &mut Tensor<'_>,
    ) where
        Self: Views,
    {
        show_to_mover(self, state, mover, pending, scene);
    }
}

/// What is left of a move's `actions` after `pending`, if they begin with it.
#[inline]
pub fn still_to_enter<'a>(actions: &'a [ActionId], pending: &[ActionId]) -> Option<&'a [ActionId]> {
    // Not `strip_prefix`: glibc's `memcmp` takes 50 ns over the dangling pointer of an empty slice.
    let (first, rest) = actions.split_at_checked(pending.len())?;
    first.iter().zip(pending).all(|(action, entered)| action == entered).then_some(rest)
}

/// Enters a move in just the way that [`Actions::actions_of`] gives.
pub fn enter_as_listed<G: Actions>(
    game: &G,
    state: &G::State,
    pending: &[ActionId],
    next: &mut Vec<ActionId>,
) -> Option<G::Move> {
    let mut complete = None;
    let consider = &mut |mv| {
        if complete.is_some() {
            return;
        }
        // The end of `next` holds each move's actions for a moment.
        let kept = next.len();
        game.actions_of(state, mv, next);
        let following = still_to_enter(&next[kept..], pending).map(|rest| rest.first().copied());
        next.truncate(kept);
        match following {
            Some(Some(id)) => next.push(id),
            Some(None) => complete = Some(mv),
            None => {}
        }
    };
    visit_moves(game, state, consider);
    complete
}

/// The scene of the seat to move, with its unfinished move.
pub fn show_to_mover<G: Actions + Views>(
    game: &G,
    state: &G::State,
    mover: Seat,
    pending: &[ActionId],
    scene: &mut Scene,
) {
    game.scene(state, Some(mover), scene);
    if !pending.is_empty() {
        game.show_pending(state, pending, scene);
    }
}
