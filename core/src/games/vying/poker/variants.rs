//! The games of poker, each for two players and one deal.

use super::Poker;
use crate::kit::cards::Length;

impl Poker {
    /// Kuhn poker: one card each, and one bet.
    pub const KUHN: Self = Self {
        seats: 2,
        suits: 1,
        ranks: 0,
        has_aces: false,
        hand: 1,
        flop: 0,
        turn: 0,
        river: 0,
        ante: 1,
        small_blind: 0,
        small_bet: 1,
        big_bet: 1,
        small_bet_rounds: 1,
        cap: 1,
        has_no_limit: false,
        stack: 0,
        length: Length::ONE_DEAL,
    };

    /// Leduc poker: six cards, one of them common, and two rounds.
    pub const LEDUC: Self =
        Self { suits: 2, ranks: 3, flop: 1, small_bet: 2, big_bet: 4, cap: 2, ..Self::KUHN };

    /// Texas hold'em with a fixed limit.
    pub const LIMIT_HOLDEM: Self = Self {
        suits: 4,
        ranks: 13,
        has_aces: true,
        hand: 2,
        flop: 3,
        turn: 1,
        river: 1,
        ante: 0,
        small_blind: 1,
        big_bet: 2,
        small_bet_rounds: 2,
        cap: 4,
        ..Self::KUHN
    };

    /// Texas hold'em without a limit, with stacks of 100 big blinds.
    pub const NO_LIMIT_HOLDEM: Self =
        Self { big_bet: 1, cap: 0, has_no_limit: true, stack: 200, ..Self::LIMIT_HOLDEM };
}
