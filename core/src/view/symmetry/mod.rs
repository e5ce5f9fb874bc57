//! The same game with its cells, pieces and seats named otherwise.
//!
//! A game says in its layout what its rules are blind to. From that, the table and the start come
//! its [`Symmetry`]s, and each seat's [`Canonical`] form.

mod canonical;
mod geometry;
mod table;

pub use canonical::Canonical;

use super::{ActionId, Actions, Layout, Views};
use alloc::vec::Vec;
use core::ops::Range;
use geometry::Motion;
use table::{Renaming, Table};

/// What a game's rules are blind to. The default claims nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Invariance {
    /// The motions of the board that change nothing in the rules.
    pub motions: Motions,
    /// Whether the rules are the same for every seat, once the board is brought to face it. Komi
    /// breaks that, and so does a last round that ends with the last seat. Moving first does not.
    pub seats_alike: bool,
    /// How the board is brought to face a seat.
    pub facing: Facing,
    /// The part of the action table, if any, that has a like block for each seat in turn: the
    /// seat's own steps, or the questions that are put to it.
    pub seat_actions: Range<ActionId>,
}

/// Motions of a board. Of these only those count that keep its lines, the pattern of its colours,
/// the table of actions and the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motions {
    /// None.
    #[default]
    None,
    /// Left for right, in a game that has a forward.
    Mirror,
    /// Half a turn, as in hex.
    HalfTurn,
    /// Every rotation and reflection.
    All,
}

/// How a board comes to lie for another seat as it lies for seat 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Facing {
    /// It is turned as the picture is, and also mirrored if the actions or the start ask for that.
    #[default]
    Turned,
    /// It is turned and mirrored, so that a wing stays where it is, as in chess.
    Mirrored,
    /// The files and ranks of its grid are exchanged, as in hex.
    Transposed,
    /// It stays, since all seats head the same way.
    Unmoved,
}

/// A motion of the board that turns every game into a game. Each list has, for a place in the
/// image, the place in the original: `image[i] = original[list[i]]`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symmetry {
    /// For the numbers of an observation, plain or canonical, in row-major order.
    pub observation: Vec<usize>,
    /// For a mask or a policy.
    pub actions: Vec<ActionId>,
}

impl Symmetry {
    /// All those of a game, with the identity first. `layout` is the game's own.
    pub fn of<G: Views + Actions>(game: &G, layout: &Layout) -> Vec<Self> {
        Table::of(game, layout).symmetries()
    }
}

impl Table<'_> {
    fn symmetries(&self) -> Vec<Symmetry> {
        let mut motions = Vec::from([Motion::NONE]);
        match self.layout.invariance.motions {
            Motions::None => {}
            Motions::Mirror => motions.push(Motion::MIRROR),
            Motions::HalfTurn => motions.push(Motion::new(180, false)),
            Motions::All => motions.extend(self.board.motions()),
        }
        let mut symmetries = Vec::new();
        for cells in motions.into_iter().filter_map(|motion| self.board.moved(motion)) {
            let renaming = Renaming { cells, ..Renaming::none(self.layout) };
            if !self.keeps_paint(&renaming) || !self.keeps_start(&renaming) {
                continue;
            }
            let (actions, is_exact) = self.actions_under(&renaming);
            let observation = self.layout.observation_under(&renaming.cells);
            let symmetry = Symmetry { observation, actions };
            if is_exact && !symmetries.contains(&symmetry) {
                symmetries.push(symmetry);
            }
        }
        symmetries
    }
}
