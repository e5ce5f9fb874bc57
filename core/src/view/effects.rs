//! What a viewer sees happen, for animation.

use super::{Layout, Scene, Views};
use crate::Seat;
use crate::game::outlined;
use alloc::string::String;
use alloc::vec::Vec;

/// What happens. A game gives the first four kinds, and a match derives the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum EffectKind {
    /// The piece goes from the origin to the target.
    Moved,
    /// The piece appears on the target.
    Added,
    /// The piece vanishes from the origin.
    Removed,
    /// The piece takes the place of another kind: a promotion, or a tile turned over.
    Changed,
    /// The die falls, and shows the value.
    Thrown,
    /// The die has been played.
    Used,
    /// The die is taken off the table.
    Cleared,
    /// A counter of the score sheet gets a new value.
    Counted,
    /// A line is drawn along the route.
    Drawn,
    /// The line along the route vanishes.
    Erased,
    /// The seat does something that leaves the table as it was: a pass, a bid, a covered throw.
    Acted,
    /// The seat leaves the match.
    Left,
    /// The seat resigns or forfeits.
    Resigned,
    /// The match is ended by an agreement, a claim or an arbiter.
    Ended,
}

impl EffectKind {
    /// Whether it happens to a piece. No other effect has an origin or a target.
    pub fn is_of_a_piece(self) -> bool {
        matches!(self, Self::Moved | Self::Added | Self::Removed | Self::Changed)
    }
}

/// One step of an animation. A game names cells, pieces and counters by their index in its
/// [`Layout`]; a match hands out their names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect<Name = String> {
    /// What happens.
    pub kind: EffectKind,
    /// The kind of piece; after a change, the new one. Unless the effect
    /// [is a piece's](EffectKind::is_of_a_piece), it is empty, or 0.
    pub piece: Name,
    /// The cell where it was.
    pub origin: Option<Name>,
    /// The cell where it is afterwards.
    pub target: Option<Name>,
    /// The piece that a change replaces.
    pub was: Option<Name>,
    /// The piece's [identity](super::Placed::id), which a match fills in.
    pub id: Option<u32>,
    /// The cells on the way of a piece that moves, or of a line, with both ends.
    pub route: Vec<Name>,
    /// The cell of the victim that the piece jumps, which another effect removes.
    pub over: Option<Name>,
    /// Who threw, scored, acted, left or resigned.
    pub seat: Option<Seat>,
    /// The die's place among those of the view.
    pub die: Option<usize>,
    /// The counter.
    pub counter: Option<Name>,
    /// The counter's old value.
    pub previous: Option<i32>,
    /// The die's face, or the counter's new value.
    pub value: Option<i32>,
    pub(crate) takes_the_lowest: bool,
    pub(crate) is_capture: bool,
}

impl Effect<usize> {
    pub(crate) fn bare(kind: EffectKind) -> Self {
        Self {
            kind,
            piece: 0,
            origin: None,
            target: None,
            was: None,
            id: None,
            route: Vec::new(),
            over: None,
            seat: None,
            die: None,
            counter: None,
            previous: None,
            value: None,
            takes_the_lowest: false,
            is_capture: false,
        }
    }

    /// `piece` goes straight from one cell to another.
    pub fn moved(piece: usize, origin: usize, target: usize) -> Self {
        let (route, origin, target) = ([origin, target].into(), Some(origin), Some(target));
        Self { piece, origin, target, route, ..Self::bare(EffectKind::Moved) }
    }

    /// Leads a move through the cells that lie between its origin and its target.
    pub fn via(self, between: impl IntoIterator<Item = usize>) -> Self {
        Self { route: self.origin.into_iter().chain(between).chain(self.target).collect(), ..self }
    }

    /// Says that a move jumps the victim on `cell`, if there is one.
    pub fn over(self, cell: impl Into<Option<usize>>) -> Self {
        Self { over: cell.into(), ..self }
    }

    /// Makes it happen to the lowest of like pieces on the origin, instead of the top one: to a
    /// victim that looks like its captor.
    pub fn to_the_lowest(self) -> Self {
        Self { takes_the_lowest: true, ..self }
    }

    /// Says that the piece moves because it is captured, as a checker does to the bar. A victim that
    /// vanishes or changes sides needs no such word.
    pub fn as_a_victim(self) -> Self {
        Self { is_capture: true, ..self }
    }

    /// `piece` appears on `cell`.
    pub fn added(piece: usize, cell: usize) -> Self {
        Self { piece, target: Some(cell), ..Self::bare(EffectKind::Added) }
    }

    /// `piece` vanishes from `cell`.
    pub fn removed(piece: usize, cell: usize) -> Self {
        Self { piece, origin: Some(cell), ..Self::bare(EffectKind::Removed) }
    }

    /// `was` becomes `piece` on `cell`.
    pub fn changed(was: usize, piece: usize, cell: usize) -> Self {
        let (was, origin, target) = (Some(was), Some(cell), Some(cell));
        Self { piece, was, origin, target, ..Self::bare(EffectKind::Changed) }
    }

    /// The same effect by the names in `layout`, whose indices it has.
    pub fn named(&self, layout: &Layout) -> Effect {
        let cell = |index: usize| layout.cells[index].name.clone();
        let piece = |index: usize| layout.pieces[index].name.clone();
        Effect {
            kind: self.kind,
            piece: if self.kind.is_of_a_piece() { piece(self.piece) } else { String::new() },
            origin: self.origin.map(cell),
            target: self.target.map(cell),
            was: self.was.map(piece),
            id: self.id,
            route: self.route.iter().copied().map(cell).collect(),
            over: self.over.map(cell),
            seat: self.seat,
            die: self.die,
            counter: self.counter.map(|index| layout.counters[index].name.clone()),
            previous: self.previous,
            value: self.value,
            takes_the_lowest: false,
            is_capture: false,
        }
    }
}

/// `kind`, `piece`, `origin` and `target` are always there, and the rest where the kind has it.
#[cfg(feature = "serde")]
impl<Name: serde::Serialize> serde::Serialize for Effect<Name> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        fn add<M: SerializeMap>(
            map: &mut M,
            key: &str,
            value: Option<impl serde::Serialize>,
        ) -> Result<(), M::Error> {
            value.map_or(Ok(()), |value| map.serialize_entry(key, &value))
        }
        let is_a_pieces = self.kind.is_of_a_piece();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("kind", &self.kind)?;
        map.serialize_entry("piece", &is_a_pieces.then_some(&self.piece))?;
        map.serialize_entry("origin", &self.origin)?;
        map.serialize_entry("target", &self.target)?;
        add(&mut map, "was", self.was.as_ref())?;
        add(&mut map, "id", self.id)?;
        add(&mut map, "route", Some(&self.route).filter(|route| !route.is_empty()))?;
        add(&mut map, "over", self.over.as_ref())?;
        add(&mut map, "seat", (!is_a_pieces).then_some(self.seat))?;
        add(&mut map, "die", self.die)?;
        add(&mut map, "counter", self.counter.as_ref())?;
        add(&mut map, "previous", self.previous)?;
        add(&mut map, "value", self.value)?;
        map.end()
    }
}

/// The `effects` of a move itself, and then whatever else `viewer` sees it change: a capture, hands
/// that are shown, a board that is set up again.
pub fn with_consequences<G: Views>(
    game: &G,
    state: &G::State,
    mv: G::Move,
    viewer: Option<Seat>,
    effects: Vec<Effect<usize>>,
) -> Vec<Effect<usize>> {
    let mut after = state.clone();
    outlined::apply(game, &mut after, mv);
    extend_to_scene(effects, &|is_after, scene| {
        game.scene(if is_after { &after } else { state }, viewer, scene)
    })
}

/// `show` puts up the scene before the move, or that after it.
fn extend_to_scene(
    mut effects: Vec<Effect<usize>>,
    show: &dyn Fn(bool, &mut Scene),
) -> Vec<Effect<usize>> {
    let (mut before, mut after) = Default::default();
    show(false, &mut before);
    show(true, &mut after);
    effects.iter().for_each(|effect| before.apply(effect));
    effects.extend(before.effects_to(&after));
    effects
}
