//! A match's drawing: a seat's view, with the actions that it may click.

use super::{Match, TypedMatch};
use crate::{Action, ActionId, Error, Playable, Seat, Turn};
use alloc::vec::Vec;

impl<G: Playable> TypedMatch<G> {
    /// The legal actions with their descriptions, if `viewer` is the seat to move. A spectator gets
    /// them too where the game has no secrets, so that players can share a screen.
    pub fn offers(&self, viewer: Option<Seat>) -> Result<Vec<(ActionId, Action<usize>)>, Error> {
        self.check_seat(viewer)?;
        let may_click = match viewer {
            Some(seat) => self.turn() == Turn::Seat(seat),
            None => !self.game().has_secrets(),
        };
        let legal = if may_click { self.legal_actions() } else { Vec::new() };
        let mut offers: Vec<_> = legal.into_iter().map(|id| (id, self.game().action(id))).collect();
        self.add_shortcuts(&mut offers);
        Ok(offers)
    }

    /// What `viewer` sees and may click, as shapes. [`View::picture`](crate::View::picture) has more
    /// choices.
    #[cfg(any(feature = "std", not(feature = "no-pictures")))]
    pub fn drawing(&self, viewer: Option<Seat>) -> Result<crate::Drawing, Error> {
        Ok(self.view(viewer)?.picture().drawing(&self.offers(viewer)?))
    }
}

impl Match {
    /// See [`TypedMatch::offers`].
    pub fn offers(&self, viewer: Option<Seat>) -> Result<Vec<(ActionId, Action<usize>)>, Error> {
        self.inner.offers(viewer)
    }

    /// See [`TypedMatch::drawing`].
    #[cfg(any(feature = "std", not(feature = "no-pictures")))]
    pub fn drawing(&self, viewer: Option<Seat>) -> Result<crate::Drawing, Error> {
        self.inner.drawing(viewer)
    }
}
