//! What a casual player bids, gives away and plays, for the bot.

mod bids;
mod bridge;
mod euchre;
mod hands;
mod marias;
mod play;
mod skat;

use super::TrickDeal;
use super::auction::AnyAuction;
use super::state::{Moment, Phase};
use crate::kit::cards::Choice;

impl TrickDeal {
    pub(super) fn weigh(&self, at: Moment<'_>, choice: &mut Choice<'_>) {
        match (self.play.phase, &self.auction) {
            (Phase::Play, _) => play::weigh(self, at, choice),
            (Phase::Give, _) => play::weigh_gifts(self, at, choice),
            (_, AnyAuction::Silent(_)) => {}
            (_, AnyAuction::Bids(_)) => bids::weigh(&self.order, at, choice),
            (_, AnyAuction::Euchre(auction)) => euchre::weigh(auction, &self.order, at, choice),
            (_, AnyAuction::Bridge(auction)) => bridge::weigh(auction, at, choice),
            (_, AnyAuction::Skat(auction)) => skat::weigh(auction, at, choice),
            (_, AnyAuction::Marias(auction)) => marias::weigh(&auction.contract, at, choice),
        }
    }
}
