//! What comes between the deal and the play.

pub mod bids;
pub mod bridge;
pub mod euchre;
pub mod marias;
mod silent;
pub mod skat;

pub use marias::CHOOSING_HAND;

use super::position::Demand;
use super::rules::{Bidding, TrickRules};
use super::score::Scores;
use super::state::{Moment, Phase, Play, Terms};
use crate::kit::cards::{
    CardMove, Cards, DealFields, Longest, Offers, Proofs, Setup, Sheet, Table,
};
use crate::{BadPosition, Message};

/// The code of a refusal, and its sentence.
pub type Reason = (&'static str, Message);

/// What every seat knows of an auction, with its rules. It ends by setting the phase to the play,
/// or to the end if all have passed.
pub trait Auction {
    /// Adds its words, places and stakes.
    fn setup(&self, rules: &TrickRules, setup: &mut Setup);

    /// The most that it adds to a deal.
    fn longest(&self, rules: &TrickRules) -> Longest;

    /// Those that belong to it.
    fn phases(&self) -> &'static [Phase];

    /// Begins it, after the deal.
    fn open(&self, play: &mut Play) {
        play.go(Phase::Bid, 0);
    }

    fn offer(&self, at: Moment<'_>, offers: &mut Offers);

    fn call(&mut self, rules: &TrickRules, play: &mut Play, table: &mut Table<'_>, mv: CardMove);

    fn refuse(&self, at: Moment<'_>, mv: CardMove) -> Option<Reason>;

    /// States what a call proves of hidden cards.
    fn proves(&self, _play: &Play, _mv: CardMove, _proofs: &mut Proofs) {}

    /// What it has decided so far.
    fn terms(&self) -> Terms {
        Terms::default()
    }

    /// The scores of a deal that has ended.
    fn settle(&mut self, at: Moment<'_>) -> Scores;

    fn fields(&mut self, rules: &TrickRules, fields: &mut DealFields<'_>);

    /// Checks itself and its own places, in any phase.
    fn check(&self, at: Moment<'_>) -> Result<(), BadPosition>;

    /// States what a position must have in hidden places.
    fn demands(&self, _at: Moment<'_>, _demand: &mut dyn FnMut(Demand)) {}

    fn describe(&self, at: Moment<'_>, sheet: &mut Sheet<'_>);
}

/// The auction of each kind of [`Bidding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AnyAuction {
    Silent(silent::Silent),
    Bids(bids::Bids),
    Euchre(euchre::Euchre),
    Bridge(bridge::Bridge),
    Skat(skat::Skat),
    Marias(marias::Marias),
}

impl AnyAuction {
    pub fn new(rules: &TrickRules) -> Self {
        match rules.bidding {
            Bidding::Nothing => Self::Silent(silent::Silent),
            Bidding::Tricks => Self::Bids(Default::default()),
            Bidding::Trumps => Self::Euchre(Default::default()),
            Bidding::Levels => Self::Bridge(Default::default()),
            Bidding::Values => Self::Skat(Default::default()),
            Bidding::Talon => Self::Marias(Default::default()),
        }
    }

    /// That of the next deal.
    pub fn next(&self, rules: &TrickRules) -> Self {
        match self {
            Self::Bids(bids) => Self::Bids(bids.next(rules)),
            _ => Self::new(rules),
        }
    }

    pub fn get(&self) -> &dyn Auction {
        match self {
            Self::Silent(auction) => auction,
            Self::Bids(auction) => auction,
            Self::Euchre(auction) => auction,
            Self::Bridge(auction) => auction,
            Self::Skat(auction) => auction,
            Self::Marias(auction) => auction,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn Auction {
        match self {
            Self::Silent(auction) => auction,
            Self::Bids(auction) => auction,
            Self::Euchre(auction) => auction,
            Self::Bridge(auction) => auction,
            Self::Skat(auction) => auction,
            Self::Marias(auction) => auction,
        }
    }

    /// A seat has played a card. This is not in the trait, since it runs for every card.
    #[inline]
    pub fn see_card(&mut self, table: &mut Table<'_>, seat: u8, card: Cards) {
        match self {
            Self::Skat(skat) => skat.see_card(seat, card),
            Self::Marias(marias) => marias.see_card(table, seat, card),
            _ => {}
        }
    }
}
