//! What a match offers a network: canonical observations and actions, and symmetries.

use super::{Match, TypedMatch};
use crate::view::{Canonical, Symmetry};
use crate::{Error, Playable, Seat};
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

impl<G: Playable> TypedMatch<G> {
    /// How the observations and actions of `seat` are brought to those of seat 0.
    pub fn canonical(&self, seat: Seat) -> Result<&Canonical, Error> {
        self.check_seat(Some(seat))?;
        let make = || Box::new(Canonical::of(self.game(), self.layout()));
        Ok(&self.table.canonical.get_or_init(make)[seat])
    }

    /// What `seat` sees, turned and coloured as if it were seat 0.
    pub fn canonical_observation(&self, seat: Seat) -> Result<Vec<f32>, Error> {
        Ok(self.glance(Some(seat))?.canonical_observation(self.canonical(seat)?))
    }

    /// What each plane of an observation holds, or each number of a flat one.
    pub fn observation_names(&self) -> Vec<String> {
        self.layout().observation_names()
    }

    /// The motions of the board that turn every game into a game, with the identity first.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        Symmetry::of(self.game(), self.layout())
    }
}

impl Match {
    /// [`TypedMatch::canonical`].
    pub fn canonical(&self, seat: Seat) -> Result<&Canonical, Error> {
        self.inner.canonical(seat)
    }

    /// [`TypedMatch::canonical_observation`].
    pub fn canonical_observation(&self, seat: Seat) -> Result<Vec<f32>, Error> {
        self.inner.canonical_observation(seat)
    }

    /// [`TypedMatch::observation_names`].
    pub fn observation_names(&self) -> Vec<String> {
        self.inner.observation_names()
    }

    /// [`TypedMatch::symmetries`].
    pub fn symmetries(&self) -> Vec<Symmetry> {
        self.inner.symmetries()
    }
}
