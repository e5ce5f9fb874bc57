//! The actions of each game, from which its whole match is replayed.

use super::Batch;
use crate::dynamic::ledger::Standing;
use crate::{ActionId, AnyState, Error, Match, Seed, Turn};
use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;

/// A game that never ends must not fill the memory. So many words hold about as many actions.
pub(super) const LONGEST_HISTORY: usize = 100_000;
/// An action is one word, or else several of which all but the last have this bit.
const MORE: u16 = 1 << 15;
const MOST_WORDS: usize = usize::BITS.div_ceil(MORE.ilog2()) as usize;
/// A ply, and the seed that decided chance before it.
type SpentSeed = (usize, Seed);

/// How a game has come to where it stands.
#[derive(Clone, Default)]
pub(super) struct History {
    /// The match that it goes on from, unless it began at the start of its place.
    origin: Option<Arc<Match>>,
    words: Vec<u16>,
    spent_seeds: Vec<SpentSeed>,
    is_dropped: bool,
}

impl History {
    pub fn after(origin: Match) -> Self {
        Self { origin: Some(Arc::new(origin)), ..Self::default() }
    }

    pub fn origin(&self) -> Option<&Match> {
        self.origin.as_deref()
    }

    /// Keeps the match at which it began, since it is going to a place with another start.
    pub fn note_opening(&mut self, opening: Match) {
        self.origin.get_or_insert_with(|| Arc::new(opening));
    }

    pub fn note_spent_seed(&mut self, spent: Option<SpentSeed>, longest: usize) {
        if !self.is_dropped {
            self.spent_seeds.extend(spent);
            self.drop_beyond(longest);
        }
    }

    /// Whether there is memory for one more action.
    #[inline]
    pub fn make_room(&mut self) -> bool {
        self.words.try_reserve(MOST_WORDS).is_ok()
    }

    #[inline]
    pub fn push(&mut self, mut id: ActionId, longest: usize) {
        if self.is_dropped {
            return;
        }
        while id >= MORE.into() {
            self.words.push(id as u16 | MORE);
            id /= usize::from(MORE);
        }
        self.words.push(id as u16);
        self.drop_beyond(longest);
    }

    #[inline]
    fn drop_beyond(&mut self, longest: usize) {
        if self.words.len() > longest {
            *self = Self { is_dropped: true, ..Self::default() };
        }
    }

    /// Keeps its memory for the next game.
    pub fn clear(&mut self) {
        self.words.clear();
        self.spent_seeds.clear();
        (self.origin, self.is_dropped) = (None, false);
    }

    pub fn is_whole(&self) -> bool {
        !self.is_dropped
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..]) + size_of_val(&self.spent_seeds[..])
    }

    /// Those since its origin.
    pub fn actions(&self) -> impl Iterator<Item = ActionId> {
        let join = |id: ActionId, &word: &u16| id * usize::from(MORE) + usize::from(word & !MORE);
        let actions = self.words.split_inclusive(|&word| word < MORE);
        actions.map(move |words| words.iter().rev().fold(0, join))
    }

    /// The seed that decided `ply`, if chance did.
    pub fn seed_at(&self, ply: usize, standing: &Standing) -> Seed {
        let earlier = self.spent_seeds.partition_point(|&(until, _)| until <= ply);
        self.spent_seeds.get(earlier).map_or(standing.seed, |&(_, seed)| seed)
    }
}

impl Match {
    /// A new match under the same rules.
    pub(super) fn begun_at(&self, start: &AnyState) -> Self {
        let mut opened = self.clone();
        opened.inner = self.inner.restarted_at(start.clone());
        #[cfg(feature = "serde")]
        opened.metadata.take();
        opened
    }
}

impl Batch {
    /// Keeps each game's history however long it grows. Otherwise that of a game which has taken
    /// over 100,000 actions in a batch is dropped, and [`Batch::to_match`] refuses it.
    pub fn with_histories(mut self) -> Result<Self, Error> {
        (0..self.games).try_for_each(|place| self.check_history(place))?;
        self.setup.longest_history = usize::MAX;
        Ok(self)
    }

    /// The game at `index` as a match of its own, with all its plies and its pending actions. It
    /// will throw the dice that the batch would.
    pub fn to_match(&self, index: usize) -> Result<Match, Error> {
        self.check_places(&[index])?;
        self.check_history(index)?;
        let (history, standing) = (&self.histories[index], self.standing(index));
        let opening = || self.setup.model.begun_at(&standing.series.start.state);
        let mut game = history.origin().map_or_else(opening, Match::clone);
        let mut actions = history.actions();
        loop {
            if game.turn() == Turn::Chance {
                game.reseed(history.seed_at(game.plies(), standing));
                game.inner.play_chance();
            }
            let Some(id) = actions.next() else { break };
            game.inner.act(id)?;
        }
        if game.whole_seed() != standing.seed {
            game.reseed(standing.seed);
        }
        Ok(game)
    }

    pub(super) fn check_history(&self, place: usize) -> Result<(), Error> {
        if self.histories[place].is_whole() {
            return Ok(());
        }
        Err(Error::LimitExceeded(format!(
            "game {place} has taken over {LONGEST_HISTORY} actions, so its history was dropped"
        )))
    }
}

#[cfg(test)]
mod tests {
    use super::History;

    #[test]
    fn actions_of_any_size_come_back() {
        let (ids, mut history) = ([0, 32_767, 32_768, 7, 1 << 30, usize::MAX], History::default());
        ids.into_iter().for_each(|id| history.push(id, 100));
        assert!(history.actions().eq(ids));
    }
}
