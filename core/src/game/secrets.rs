//! Hidden information: what a seat saw, and the histories that it cannot tell apart.

use super::{Draws, Notation, Notes, Recall, Seat};
use alloc::string::String;
use alloc::vec::Vec;

/// What a viewer learnt from one ply. Plies that it cannot tell apart give equal values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seen<M> {
    /// The move; or if it is veiled, a stand-in that has fixed values in place of what was hidden.
    pub mv: M,
    /// Whether some of the move was hidden.
    pub is_veiled: bool,
    /// What the move uncovered.
    pub shown: Vec<Shown>,
}

/// A thing that was uncovered, and where it lay. The game numbers both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    /// A hand, a cup or a cell.
    pub place: usize,
    /// A tile, a card, a throw or a piece.
    pub item: usize,
}

impl<M> Seen<M> {
    /// A move that was made in the open.
    pub fn open(mv: M) -> Self {
        Self { mv, is_veiled: false, shown: Vec::new() }
    }

    /// A move of which the viewer knows only what it shares with `stand_in`.
    pub fn veiled(stand_in: M) -> Self {
        Self { is_veiled: true, ..Self::open(stand_in) }
    }

    /// Adds that `item` turned out to lie in `place`.
    pub fn showing(mut self, place: usize, item: usize) -> Self {
        self.shown.push(Shown { place, item });
        self
    }

    /// The same sighting of a move in another type.
    pub(crate) fn about<N>(&self, mv: N) -> Seen<N> {
        Seen { mv, is_veiled: self.is_veiled, shown: copy_of(&self.shown) }
    }

    pub(crate) fn map<N>(self, convert: impl FnOnce(M) -> N) -> Seen<N> {
        Seen { mv: convert(self.mv), is_veiled: self.is_veiled, shown: self.shown }
    }
}

#[inline(never)]
fn copy_of(shown: &[Shown]) -> Vec<Shown> {
    shown.into()
}

/// What a game hides. A game that hides nothing writes `impl Secrets for MyGame {}`. Where a method
/// takes a `viewer`, `None` is a spectator.
pub trait Secrets: Notation {
    /// Whether any seat is ever kept from knowing something.
    fn has_secrets(&self) -> bool {
        false
    }

    /// Whether [`Secrets::see`] ever gives `None`.
    fn hides_plies(&self) -> bool {
        false
    }

    /// Whether something hidden can still affect the result from `state`, which rules out solving.
    fn secrets_matter(&self, _state: &Self::State) -> bool {
        self.has_secrets()
    }

    /// Whether every seat knows all of `state`, and no earlier position can recur, as between two
    /// deals. [`Secrets::resample`] is then started here, with only the log from here on.
    fn is_public(&self, _state: &Self::State) -> bool {
        !self.has_secrets()
    }

    /// What `viewer` learns when `mv` is played; `None` if it does not even learn that a ply passed.
    fn see(
        &self,
        _state: &Self::State,
        mv: Self::Move,
        _viewer: Option<Seat>,
    ) -> Option<Seen<Self::Move>> {
        Some(Seen::open(mv))
    }

    /// Appends the log entry of what was seen: the move's text with `?` for what was hidden, then
    /// ` shows ...` with what it uncovered. It may read only the public parts of `state`.
    fn write_seen(&self, state: &Self::State, seen: &Seen<Self::Move>, out: &mut String) {
        match seen.is_veiled {
            true => out.push('?'),
            false => self.write_move(state, seen.mv, out),
        }
    }

    /// Tables that hold the longest log, which give the game information states; `None` if logs
    /// have no limit.
    fn recall(&self) -> Option<Recall> {
        None
    }

    /// Adds an entry of a log to the tables of [`Secrets::recall`]. Logs that differ must give
    /// tables that differ.
    fn note(&self, _seen: &Seen<Self::Move>, _notes: &mut Notes<'_>) {}

    /// A starting position with all that `seat` cannot know replaced by fixed stand-ins.
    fn disguise(&self, start: &Self::State, _seat: Seat) -> Self::State {
        start.clone()
    }

    /// Constructs a random history, a start and its moves, that gives `seat` this `log`. It is
    /// given only the [disguised](Secrets::disguise) start and the log, so it cannot peek.
    /// `None` means that no game has this log.
    fn resample(
        &self,
        _start: &Self::State,
        _seat: Seat,
        _log: &[Seen<Self::Move>],
        _draws: &mut Draws,
    ) -> Option<(Self::State, Vec<Self::Move>)> {
        None
    }
}
