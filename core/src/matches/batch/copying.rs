//! Copying games between places and batches, and beginning them anew.

use super::{Batch, History};
use crate::game::watch::{UNWATCHED, Watcher};
use crate::{Error, derive_seed};
use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::mem::swap;

impl Batch {
    /// A new batch with this one's settings, and a copy of each of these places, which may repeat.
    /// A copy will throw the dice of its original, unless it is [reseeded](Batch::reseed).
    ///
    /// ```
    /// # #[cfg(feature = "dice")] {
    /// let mut nodes = parlour::Batch::new("pig", 100, 1)?.with_auto_reset(false);
    /// let mut children = nodes.take(&[0, 0, 7])?;
    /// children.reseed(2);
    /// children.step(&children.random_actions())?;
    /// nodes.put(&[10, 11, 12], children)?;
    /// # }
    /// # Ok::<(), parlour::Error>(())
    /// ```
    pub fn take(&self, places: &[usize]) -> Result<Self, Error> {
        self.take_watched(places, UNWATCHED)
    }

    /// [`Batch::take`], which `watcher` may stop.
    pub fn take_watched(&self, places: &[usize], watcher: Watcher<'_>) -> Result<Self, Error> {
        self.check_places(places)?;
        let bytes = places.iter().map(|&place| {
            let (block, index) = self.locate(place);
            block.ledger().bytes_of(index).saturating_add(self.histories[place].bytes())
        });
        let bytes = bytes.fold(0, usize::saturating_add);
        let mut copies = self.setup.build(places.len(), bytes, watcher, &mut |copy, block| {
            let (source, index) = self.locate(places[copy]);
            block.add_copy(source, index);
            Ok(self.histories[places[copy]].clone())
        })?;
        for (copy, &place) in places.iter().enumerate() {
            copies.endings.copy_row(copy, &self.endings, place);
        }
        Ok(copies)
    }

    /// A copy of the whole batch, unless there is no memory for one.
    pub fn try_clone(&self) -> Result<Self, Error> {
        self.take(&(0..self.games).collect::<Vec<_>>())
    }

    /// Moves each game of `source`, a batch of the same spec, into one of these places. Where a
    /// place repeats, the last stays. The games that follow in a place are still its own.
    pub fn put(&mut self, places: &[usize], mut source: Self) -> Result<(), Error> {
        self.check_places(places)?;
        let (ours, theirs) = (&*self.blocks[0], &*source.blocks[0]);
        self.setup.check_alike(ours, source.spec(), theirs, format_args!("the source"))?;
        if places.len() != source.games {
            let (games, places) = (source.games, places.len());
            return Err(Error::BadArgument(format!(
                "each of {games} games needs a place, but there are {places}"
            )));
        }
        for (theirs, &place) in places.iter().enumerate() {
            let [own, other] = [self.standing(place), source.standing(theirs)].map(|it| &it.series);
            if !Arc::ptr_eq(&own.start, &other.start) && own.start.state != other.start.state {
                let opening = source.setup.model.begun_at(&other.start.state);
                source.histories[theirs].note_opening(opening);
            }
            // Exchanged twice, a series stays in its place.
            let ((block, index), (other, at)) = (self.locate_mut(place), source.locate_mut(theirs));
            swap(
                &mut block.ledger_mut().game(index).0.series,
                &mut other.ledger_mut().game(at).0.series,
            );
            self.exchange(place, &mut source, theirs);
        }
        Ok(())
    }

    /// Begins the next game in each of these places, whether its game is over or not.
    pub fn reset(&mut self, places: &[usize]) -> Result<(), Error> {
        self.reset_watched(places, UNWATCHED)
    }

    /// [`Batch::reset`], which `watcher` may stop.
    pub fn reset_watched(&mut self, places: &[usize], watcher: Watcher<'_>) -> Result<(), Error> {
        self.check_places(places)?;
        let mut places = places.to_vec();
        places.sort_unstable();
        places.dedup();
        if places.is_empty() {
            return Ok(());
        }
        let bytes = places.len() * self.blocks[0].ledger().bytes_per_game();
        let mut fresh = self.setup.build(places.len(), bytes, watcher, &mut |index, block| {
            block.begin(self.standing(places[index]).series.clone());
            Ok(History::default())
        })?;
        places.iter().enumerate().for_each(|(new, &place)| self.exchange(place, &mut fresh, new));
        Ok(())
    }

    /// Changes the throws and random actions to come: each place takes the seeds that it would
    /// have in a new batch of this seed. What has been thrown or dealt stays.
    pub fn reseed(&mut self, seed: u64) {
        for place in 0..self.games {
            let (block, index) = self.locate_mut(place);
            let (standing, _) = block.ledger_mut().game(index);
            let spent = standing.has_thrown.then_some((standing.plies, standing.seed));
            standing.reseed(derive_seed(seed, place as u64));
            self.histories[place].note_spent_seed(spent, self.setup.longest_history);
        }
    }

    fn exchange(&mut self, place: usize, other: &mut Self, theirs: usize) {
        let ((block, index), (source, at)) = (self.locate_mut(place), other.locate_mut(theirs));
        block.exchange(index, source, at);
        swap(&mut self.histories[place], &mut other.histories[theirs]);
        self.note_arrival(place);
    }
}
