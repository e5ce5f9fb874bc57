//! Matches that a seat cannot tell from the true one.

use super::TypedMatch;
use super::history::Happening;
use crate::Playable;
use crate::{Draws, Error, Seat, Seed, Seen, derive_seed};
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

impl<G: Playable> TypedMatch<G> {
    /// One entry for each ply that `viewer` noticed, as it saw it: `?` stands for what was hidden.
    pub fn log(&self, viewer: Option<Seat>) -> Result<Vec<String>, Error> {
        self.check_seat(viewer)?;
        let (game, mut log) = (self.game(), Vec::new());
        self.history.replay(game, 0..self.plies(), |state, mv| {
            if let Some(seen) = game.see(state, mv, viewer) {
                game.write_seen(state, &seen, log.push_mut(String::new()));
            }
        });
        Ok(log)
    }

    pub(super) fn log_of(&self, plies: Range<usize>, viewer: Option<Seat>) -> Vec<Seen<G::Move>> {
        let (game, mut log) = (self.game(), Vec::with_capacity(plies.len()));
        self.history.replay(game, plies, |state, mv| log.extend(game.see(state, mv, viewer)));
        log
    }

    /// A match that `seat` cannot tell from this one, built from its log alone. All that is random
    /// in it, the throws to come included, depends only on `seed`.
    pub fn resample(&self, seat: Seat, seed: impl Into<Seed>) -> Result<Self, Error> {
        self.resample_on(None, seat, seed.into())
    }

    /// [`TypedMatch::resample`], keeping the finished deals of `earlier`, which is a resample for
    /// the same seat from earlier in this match.
    pub(super) fn resample_on(
        &self,
        earlier: Option<Self>,
        seat: Seat,
        seed: Seed,
    ) -> Result<Self, Error> {
        self.check_seat(Some(seat))?;
        let mut twin = match self.game().has_secrets() {
            true => self.redeal(earlier, seat, &mut Draws::new(derive_seed(seed.narrowed(), 0)))?,
            false => self.clone(),
        };
        if self.is_imposed {
            twin.impose(self.outcome.clone());
        }
        twin.reseed(seed);
        twin.pending = self.pending_seen_by(Some(seat)).into();
        Ok(twin)
    }

    fn redeal(&self, earlier: Option<Self>, seat: Seat, draws: &mut Draws) -> Result<Self, Error> {
        // With plies that pass unnoticed, a twin need not have as many as this match.
        let earlier = earlier.filter(|_| !self.game().hides_plies());
        let mut first = earlier.as_ref().map_or(0, |twin| self.last_public_ply(twin.plies()));
        let mut twin = earlier.filter(|_| first > 0);
        if let Some(twin) = &mut twin {
            twin.cut_back(first, self.history.events_before(first));
        }
        let mut events =
            &self.history.events[twin.as_ref().map_or(0, |it| it.history.events.len())..];
        loop {
            // An event changes the position only to one that every seat knows.
            let stretch = events.iter().position(|happening| happening.resumed_at().is_some());
            let end = stretch.map_or(self.plies(), |last| events[last].ply);
            let (within, later) = events.split_at(stretch.map_or(events.len(), |last| last + 1));
            let built = self.redeal_stretch(twin, first..end, within, seat, draws)?;
            if stretch.is_none() {
                return Ok(built);
            }
            (twin, first, events) = (Some(built), end, later);
        }
    }

    /// Adds to `twin` what `seat` cannot tell from these `plies`, with the `events` among them.
    fn redeal_stretch(
        &self,
        twin: Option<Self>,
        plies: Range<usize>,
        events: &[Happening<G::State>],
        seat: Seat,
        draws: &mut Draws,
    ) -> Result<Self, Error> {
        let (game, viewer) = (self.game(), Some(seat));
        let known = game.disguise(twin.as_ref().map_or(self.start(), |twin| twin.state()), seat);
        let (start, moves) =
            self.sample(&known, seat, &self.log_of(plies.clone(), viewer), draws)?;
        let mut twin = twin.unwrap_or_else(|| self.restarted_at(start));
        twin.referee_from = self.referee_from;

        let (mut moves, mut first) = (moves.into_iter(), plies.start);
        let mut play_next = |twin: &mut Self| {
            let mv = moves.next()?;
            debug_assert!(game.is_legal(twin.state(), mv), "a resample has an illegal move");
            let is_noticed = !game.hides_plies() || game.see(twin.state(), mv, viewer).is_some();
            twin.push_alone(mv);
            Some(is_noticed)
        };
        for Happening { ply, event, .. } in events {
            // It keeps its place among the plies that the seat noticed.
            let mut noticed = self.noticed(first..*ply, viewer).count();
            while (noticed > 0 || *ply == plies.end)
                && let Some(is_noticed) = play_next(&mut twin)
            {
                noticed -= usize::from(is_noticed);
            }
            twin.happen_alone(event.clone())?;
            first = *ply;
        }
        while play_next(&mut twin).is_some() {}
        Ok(twin)
    }

    /// Nothing that was hidden before this ply matters any more.
    pub(super) fn last_public_ply(&self, up_to: usize) -> usize {
        self.history.latest_where(self.game(), up_to, |state| self.game().is_public(state))
    }

    pub(super) fn sample(
        &self,
        start: &G::State,
        seat: Seat,
        log: &[Seen<G::Move>],
        draws: &mut Draws,
    ) -> Result<(G::State, Vec<G::Move>), Error> {
        let sample = self.game().resample(start, seat, log, draws);
        sample.ok_or_else(|| Error::Unsupported("no history was found that fits the log".into()))
    }
}
