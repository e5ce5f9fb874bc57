//! The games, as values.

use super::TrickRules;
use super::points::CardPoints;
use super::rules::{Bidding, Jacks, PassTo, Scoring, Trumps, Vulnerable};
use crate::kit::cards::{Card, Cards, Length, Rank, Suit};

pub const QUEEN_OF_SPADES: Cards = Card::new(Rank::QUEEN, Suit::Spades).alone();

impl TrickRules {
    /// English whist, without honours.
    pub const WHIST: Self = Self {
        players: 4,
        partners: true,
        pack: 52,
        tricks: 13,
        shrinks: false,
        trumps: Trumps::LastCard,
        jacks: Jacks::Plain,
        tens_high: false,
        must_trump: false,
        must_beat: false,
        lowest_leads: false,
        clean_first_trick: false,
        held_back: None,
        queen_breaks: false,
        pass_cards: 0,
        pass_to: PassTo::Left,
        bidding: Bidding::Nothing,
        uneven_bids: false,
        stick_the_dealer: false,
        max_doubles: 0,
        scoring: Scoring::OddTricks,
        penalties: CardPoints::NONE,
        moon: false,
        vulnerable: Vulnerable::Neither,
        length: Length::ONE_DEAL,
    };

    /// Hearts, by the American rules.
    pub const HEARTS: Self = Self {
        partners: false,
        trumps: Trumps::Always(None),
        lowest_leads: true,
        clean_first_trick: true,
        held_back: Some(Suit::Hearts),
        queen_breaks: true,
        pass_cards: 3,
        scoring: Scoring::Penalties,
        penalties: CardPoints::NONE.with(Suit::Hearts.cards(), 1).with(QUEEN_OF_SPADES, 13),
        moon: true,
        ..Self::WHIST
    };

    /// Spades, without blind bids.
    pub const SPADES: Self = Self {
        trumps: Trumps::Always(Some(Suit::Spades)),
        held_back: Some(Suit::Spades),
        bidding: Bidding::Tricks,
        scoring: Scoring::BidOrMore,
        ..Self::WHIST
    };

    /// Oh Hell, for three and from seven cards down.
    pub const OH_HELL: Self = Self {
        players: 3,
        partners: false,
        tricks: 7,
        shrinks: true,
        trumps: Trumps::Turned,
        bidding: Bidding::Tricks,
        uneven_bids: true,
        scoring: Scoring::ExactBid,
        ..Self::WHIST
    };

    /// Contract bridge, with duplicate scoring.
    pub const BRIDGE: Self = Self {
        trumps: Trumps::Named,
        bidding: Bidding::Levels,
        scoring: Scoring::Contract,
        ..Self::WHIST
    };

    /// Euchre, by the North American rules.
    pub const EUCHRE: Self = Self {
        pack: 24,
        tricks: 5,
        jacks: Jacks::Bowers,
        bidding: Bidding::Trumps,
        stick_the_dealer: true,
        ..Self::BRIDGE
    };

    /// Skat, by the International Skat Order.
    pub const SKAT: Self = Self {
        players: 3,
        partners: false,
        pack: 32,
        tricks: 10,
        jacks: Jacks::All,
        tens_high: true,
        bidding: Bidding::Values,
        ..Self::BRIDGE
    };

    /// Volený mariáš, in which the first seat chooses the trumps.
    pub const MARIAS: Self = Self {
        jacks: Jacks::Plain,
        must_trump: true,
        must_beat: true,
        bidding: Bidding::Talon,
        max_doubles: 4,
        ..Self::SKAT
    };
}
