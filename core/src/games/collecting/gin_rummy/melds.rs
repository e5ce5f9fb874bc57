//! Melds and deadwood.
//!
//! Once the sets are chosen, it is best to meld every card that lies in a run, and a few shifts
//! find those. So only the sets are searched, and a hand has three ranks for them at most.

use super::super::ace_low::{MOST_PIPS, pips};
use crate::game::bits::ones;
use crate::kit::cards::{Cards, Rank};

/// The lowest bit of each suit.
const SUITS: u64 = 0x0001_0001_0001_0001;

/// Cards as 16 bits a suit, with the ace lowest. The spare bits keep runs within their suits.
#[derive(Clone, Copy)]
pub(super) struct Hand(u64);

#[inline]
fn in_runs(cards: u64) -> u64 {
    let lowest = cards & cards >> 1 & cards >> 2;
    lowest | lowest << 1 | lowest << 2
}

/// The ranks with three or four cards, as bits.
#[inline]
fn set_ranks(cards: u64) -> u16 {
    let [a, b, c, d] = [0, 16, 32, 48].map(|shift| (cards >> shift) as u16);
    a & b & (c | d) | c & d & (a | b)
}

#[inline]
fn of_ranks(ranks: u16) -> u64 {
    u64::from(ranks) * SUITS
}

#[inline]
fn count(cards: u64) -> u32 {
    ones(cards).map(|bit| (bit as u32 % 16 + 1).min(MOST_PIPS.into())).sum()
}

/// Calls `visit` with the cards of each choice of sets among these `ranks`, beside those `chosen`.
fn choose_sets(cards: u64, ranks: u16, chosen: u64, visit: &mut dyn FnMut(u64)) {
    if ranks == 0 {
        return visit(chosen);
    }
    let (set, rest) = (cards & SUITS << ranks.trailing_zeros(), ranks & (ranks - 1));
    choose_sets(cards, rest, chosen, visit);
    choose_sets(cards, rest, chosen | set, visit);
    if set.count_ones() == 4 {
        ones(set).for_each(|spared| choose_sets(cards, rest, chosen | set ^ 1 << spared, visit));
    }
}

impl Hand {
    #[inline]
    pub fn of(cards: Cards) -> Self {
        let aces = cards & Rank::ACE.cards();
        Self((cards - aces).bits() << 1 | aces.bits() >> Rank::ACE.index())
    }

    /// What the cards count that are in no possible meld.
    #[inline]
    fn loose(self) -> u32 {
        count(self.0 & !in_runs(self.0) & !of_ranks(set_ranks(self.0)))
    }

    /// How many other cards would make or lengthen a meld.
    pub fn outs(self) -> u32 {
        let [a, b, c, d] = [0, 16, 32, 48].map(|shift| (self.0 >> shift) as u16);
        let pairs = a & b | c & d | (a | b) & (c | d);
        let (above, below) = (self.0 << 1, self.0 >> 1);
        let runs = above & above << 1 | above & below | below & below >> 1;
        ((runs | of_ranks(pairs)) & Cards::FULL_PACK.bits() & !self.0).count_ones()
    }

    pub fn deadwood(self) -> u32 {
        self.deadwood_against(0, 0)
    }

    /// The least deadwood where cards may also be laid off on another hand's `sets` and `runs`.
    fn deadwood_against(self, sets: u64, runs: u64) -> u32 {
        let (mut least, fourths) = (u32::MAX, of_ranks(set_ranks(sets)));
        choose_sets(self.0, set_ranks(self.0), 0, &mut |own_sets| {
            let rest = self.0 ^ own_sets;
            least = least.min(count(rest & !in_runs(rest | runs) & !fourths));
        });
        least
    }
}

/// The cards of `hand` whose discard leaves deadwood of `limit` or less.
#[inline]
pub(super) fn knocking_discards(hand: Cards, limit: u8) -> Cards {
    let loose = Hand::of(hand).loose();
    if loose > u32::from(limit + MOST_PIPS) {
        return Cards::NONE;
    }
    let may_do = hand.iter().filter(|&card| loose <= u32::from(limit + pips(card)));
    may_do.filter(|&card| Hand::of(hand - card).deadwood() <= limit.into()).collect()
}

/// The deadwood of the knocker and of its opponent. Of its best ways to meld, the knocker takes the
/// one on which least can be laid off; against gin nothing can.
pub(super) fn showdown(knocker: Cards, opponent: Cards) -> [u32; 2] {
    let (knocker, opponent) = (Hand::of(knocker), Hand::of(opponent));
    let (least, mut most) = (knocker.deadwood(), 0);
    if least == 0 {
        return [0, opponent.deadwood()];
    }
    choose_sets(knocker.0, set_ranks(knocker.0), 0, &mut |sets| {
        let runs = in_runs(knocker.0 ^ sets);
        if count(knocker.0 ^ sets ^ runs) == least {
            most = most.max(opponent.deadwood_against(sets, runs));
        }
    });
    [least, most]
}
