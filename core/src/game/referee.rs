//! Repetition and the federations' draws, applied once for matches, playouts and search.

use super::outlined;
use crate::{Game, Outcome};
use alloc::vec::Vec;

const NONE: u32 = u32::MAX;
const FIRST_BUCKETS: usize = 1024;

#[derive(Clone, Copy, Debug)]
struct Visit {
    key: u64,
    ply: u32,
    mark: u32,
    repeats: u32,
    /// The visit before this one in the same bucket.
    earlier: u32,
}

/// How often a position has arisen, and what has happened since it first did. The default is that
/// of a new position.
#[derive(Clone, Copy, Debug, Default)]
pub struct Repetition<'a>(&'a [Visit]);

impl Repetition<'_> {
    /// How often it has arisen, this time included.
    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.0.last().map_or(1, |visit| visit.repeats)
    }

    /// The [marks](Game::repetition_mark) of the positions since it first arose, up to and with this
    /// one. They tell a perpetual check from a plain repetition.
    pub fn marks(&self) -> impl Iterator<Item = u32> {
        let key = self.0.last().map(|visit| visit.key);
        let first = self.0.iter().rposition(|visit| Some(visit.key) == key && visit.repeats == 1);
        self.0[first.map_or(0, |first| first + 1)..].iter().map(|visit| visit.mark)
    }
}

/// Remembers the positions of one line of play. It is a hash table that grows and shrinks like a
/// stack, so that a ply and its undo take constant time however long the game is.
#[derive(Default)]
pub(crate) struct Referee {
    visits: Vec<Visit>,
    latest: Vec<u32>,
    positions: usize,
}

impl Clone for Referee {
    #[inline(never)]
    fn clone(&self) -> Self {
        Self { visits: self.visits.clone(), latest: self.latest.clone(), positions: self.positions }
    }
}

impl Referee {
    /// A referee that has seen only `state`.
    pub(crate) fn starting_at<G: Game>(game: &G, state: &G::State) -> Self {
        let mut referee = Self::default();
        referee.note(outlined::identity(game, state));
        referee
    }

    pub(crate) fn has_seen_a_repetition(&self) -> bool {
        self.visits.iter().any(|visit| visit.repeats > 1)
    }

    /// How many positions have been recorded.
    pub(crate) fn positions(&self) -> usize {
        self.positions
    }

    /// The most that a position with a key takes, which is just as the tables double.
    pub(crate) const BYTES_PER_KEY: usize = 96;

    /// How many of the positions had a key.
    pub(crate) fn keys(&self) -> usize {
        self.visits.len()
    }

    /// Notes that play has reached `state`.
    #[inline(always)]
    pub(crate) fn record<G: Game>(&mut self, game: &G, state: &G::State) {
        if let Some(key) = game.repetition_key(state) {
            self.visit(key, game.repetition_mark(state));
        }
        self.positions += 1;
    }

    /// Notes so many positions without a key.
    #[inline(always)]
    pub(crate) fn pass_over(&mut self, positions: usize) {
        self.positions += positions;
    }

    /// [`Referee::record`] outside an inner loop, given [`outlined::identity`].
    #[inline(never)]
    pub(crate) fn note(&mut self, identity: Option<(u64, u32)>) {
        if let Some((key, mark)) = identity {
            self.visit(key, mark);
        }
        self.positions += 1;
    }

    /// What is known of the latest position's past.
    #[inline(always)]
    pub(crate) fn repetition(&self) -> Repetition<'_> {
        let has_key =
            self.visits.last().is_some_and(|last| last.ply as usize + 1 == self.positions);
        Repetition(if has_key { &self.visits } else { &[] })
    }

    /// Shows `judge` the latest position, which is a repetition, as if it had recurred without end.
    #[cold]
    pub(crate) fn as_if_endless(
        &mut self,
        judge: &dyn Fn(Repetition<'_>) -> Option<Outcome>,
    ) -> Option<Outcome> {
        let repeats = core::mem::replace(&mut self.visits.last_mut()?.repeats, 1 << 16);
        let outcome = judge(self.repetition());
        self.visits.last_mut()?.repeats = repeats;
        outcome
    }

    /// Whether the referee ends the game in the latest position, `state`.
    #[inline(always)]
    pub(crate) fn stops<G: Game>(&self, game: &G, state: &G::State) -> bool {
        game.adjudicate(state, self.repetition()).is_some()
    }

    /// The ending of the latest position, `state`, by the rules or by the referee.
    pub(crate) fn outcome<G: Game>(&self, game: &G, state: &G::State) -> Option<Outcome> {
        outlined::outcome(game, state)
            .or_else(|| outlined::adjudicate(game, state, self.repetition()))
    }

    /// Forgets all but the first `positions` positions.
    #[inline(never)]
    pub(crate) fn rewind(&mut self, positions: usize) {
        while let Some(visit) = self.visits.pop_if(|visit| visit.ply as usize >= positions) {
            let bucket = self.bucket(visit.key);
            self.latest[bucket] = visit.earlier;
        }
        self.positions = positions;
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> usize {
        key as usize & (self.latest.len() - 1)
    }

    #[inline(always)]
    fn visit(&mut self, key: u64, mark: u32) {
        if self.visits.len() * 2 >= self.latest.len() {
            self.grow();
        }
        let bucket = self.bucket(key);
        let earlier = core::mem::replace(&mut self.latest[bucket], self.visits.len() as u32);
        let (mut next, mut repeats) = (earlier, 1);
        while let Some(visit) = self.visits.get(next as usize) {
            if visit.key == key {
                repeats += visit.repeats;
                break;
            }
            next = visit.earlier;
        }
        self.visits.push(Visit { key, ply: self.positions as u32, mark, repeats, earlier });
    }

    #[cold]
    fn grow(&mut self) {
        // A match at its start is often copied, and has one position to keep.
        let least = if self.visits.is_empty() { 2 } else { FIRST_BUCKETS };
        self.latest = alloc::vec![NONE; (self.latest.len() * 2).max(least)];
        for index in 0..self.visits.len() {
            let bucket = self.bucket(self.visits[index].key);
            self.visits[index].earlier = core::mem::replace(&mut self.latest[bucket], index as u32);
        }
    }
}
