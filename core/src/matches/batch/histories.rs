//! The actions of each game in progress, from which its whole match is replayed.

use super::Batch;
use crate::game::memory;
use crate::{ActionId, Error, Match};
use alloc::format;

impl Batch {
    /// Keeps each game's history, for [`Batch::to_match`]. It must come before the first step.
    /// A game that has information states keeps them anyway.
    pub fn with_histories(self) -> Result<Self, Error> {
        if self.has_stepped {
            return Err(Error::Unsupported("histories must be kept from the first step".into()));
        }
        Ok(Self { histories: memory::defaults(self.games, "the histories of a batch")?, ..self })
    }

    /// The game in progress at `index` as a match of its own, with all its plies.
    pub fn to_match(&self, index: usize) -> Result<Match, Error> {
        let (last, mut game) = (self.games - 1, self.model.clone());
        let seed = self.each_seed().nth(index).ok_or_else(|| {
            Error::BadArgument(format!("the game must be from 0 to {last}, not {index}"))
        })?;
        let actions = self.histories.get(index);
        let actions =
            actions.ok_or_else(|| Error::Unsupported("this batch keeps no histories".into()))?;
        game.reseed(seed);
        game.play_chance();
        for &id in actions {
            game.act(id)?;
            game.play_chance();
        }
        Ok(game)
    }

    pub(super) fn make_room_in_histories(&mut self) -> Result<(), Error> {
        let room = self.histories.iter_mut().try_for_each(|history| history.try_reserve(1));
        room.map_err(|_| Error::LimitExceeded("there is no memory for longer histories".into()))
    }

    pub(super) fn note_step(&mut self, actions: &[ActionId], done: &[bool]) {
        self.has_stepped = true;
        for ((history, &id), &is_done) in self.histories.iter_mut().zip(actions).zip(done) {
            if is_done { history.clear() } else { history.push(id) }
        }
    }
}
