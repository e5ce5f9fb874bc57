//! Sketches of card games at their full size, played at random for as many `turns` as they last.

use super::table::{Log, Said, Table, weigh};
use parlour::game::bits::ones;

const PACK: u64 = (1 << 52) - 1;
const SHORT_PACK: u64 = (1 << 32) - 1;

/// Cards are numbered by rank, and within a rank by suit.
fn suit_of(card: usize) -> u64 {
    0x1111_1111_1111_1111 << (card % 4)
}

fn rank_of(card: usize) -> u64 {
    0xf << (card / 4 * 4)
}

/// Each seat must follow suit, and if `must_beat` play the highest card so far if it can.
fn play_tricks(table: &mut Table, seats: usize, turns: usize, must_beat: bool) {
    let (mut leader, mut best) = (0, (0, 0));
    for turn in 0..turns {
        if turn % seats == 0 {
            leader = best.1;
        }
        let seat = (leader + turn) % seats;
        let (hand, suit) = (table.lie.hands[seat], suit_of(best.0));
        let higher = suit & u64::MAX << best.0;
        let duties = [if must_beat { higher } else { suit }, suit];
        let mut duties = duties.into_iter().filter(|_| turn % seats > 0);
        let duty = duties.find(|&duty| !table.says(Said::Lacks(1 << seat, duty)));
        let Some(card) = table.pick(hand & duty.unwrap_or(hand)) else { return };
        table.says(Said::Plays(seat, card));
        if turn % seats == 0 || higher >> card & 1 == 1 {
            best = (card, seat);
        }
    }
}

pub fn whist(seed: u64, turns: usize) -> Log {
    let mut table = Table::new(PACK, seed);
    table.deal(&[13; 4]);
    play_tricks(&mut table, 4, turns, false);
    table.log
}

pub fn hearts(seed: u64, turns: usize) -> Log {
    let mut table = Table::new(PACK, seed);
    table.deal(&[13; 4]);
    (0..12).for_each(|card| _ = table.pass(card / 3, 4 + card / 3));
    (0..12).for_each(|card| _ = table.pass(4 + card / 3, (card / 3 + 1) % 4));
    play_tricks(&mut table, 4, turns, false);
    table.log
}

/// Every seat discards two cards, and the next takes them.
pub fn marias(seed: u64, turns: usize) -> Log {
    const TALON: usize = 3;
    let (mut table, first) = (Table::new(SHORT_PACK, seed), seed as usize % 3);
    table.deal(&[0, 1, 2].map(|seat| if seat == first { 12 } else { 10 }));
    for seat in (first..first + 3).map(|seat| seat % 3) {
        while table.pass(TALON, seat).is_some() {}
        (0..2).for_each(|_| _ = table.pass(seat, TALON));
        table.says(Said::Lacks(1 << TALON, if seat == first { 0xff << 24 } else { 0 }));
    }
    play_tricks(&mut table, 3, turns, true);
    table.log
}

fn lay_down(table: &mut Table, seat: usize, sets: impl Iterator<Item = u64>) {
    for set in sets {
        if !table.says(Said::AtMost(1 << seat, set, set.count_ones() - 1)) {
            ones(set).for_each(|card| _ = table.says(Said::Plays(seat, card)));
        }
    }
}

fn books() -> impl Iterator<Item = u64> {
    (0..13).map(|rank| rank_of(4 * rank))
}

/// Go fish, or else quartets, in which all is dealt and one asks for a single card.
fn asking(seed: u64, turns: usize, is_fishing: bool) -> Log {
    let seats = if is_fishing { 2 + seed % 5 } else { 3 + seed % 4 } as usize;
    let mut table = Table::new(if is_fishing { PACK } else { SHORT_PACK }, seed);
    table.deal(&vec![if is_fishing { 5 } else { 32usize.div_ceil(seats) }; seats]);
    (0..seats).for_each(|seat| lay_down(&mut table, seat, books()));
    for seat in (0..seats).cycle().take(turns) {
        let (hand, asked) = (table.lie.hands[seat], table.draws.below(seats - 1));
        let asked = (seat + 1 + asked) % seats;
        let mut given = 0;
        if let Some(rank) = table.pick(hand).map(rank_of) {
            table.says(Said::AtLeast(1 << seat, rank, 1));
            let wanted = if is_fishing { rank } else { 1 << table.pick(rank & !hand).unwrap() };
            table.says(Said::Lacks(1 << seat, if is_fishing { 0 } else { wanted }));
            given = table.lie.hands[asked] & wanted;
            ones(given).for_each(|card| _ = table.says(Said::Passes(asked, seat, Some(card))));
            table.says(Said::Lacks(1 << asked, wanted));
        }
        if given == 0 {
            table.draw(seat);
        }
        lay_down(&mut table, seat, books());
    }
    table.log
}

pub fn go_fish(seed: u64, turns: usize) -> Log {
    asking(seed, turns, true)
}

pub fn quartets(seed: u64, turns: usize) -> Log {
    asking(seed, turns, false)
}

pub fn black_peter(seed: u64, turns: usize) -> Log {
    let (mut table, seats) = (Table::new(SHORT_PACK - 1, seed), 2 + seed as usize % 5);
    let pairs = || (1..16).map(|pair| 3 << (2 * pair));
    table.deal(&Vec::from_iter((0..seats).map(|seat| (31 + seats - 1 - seat) / seats)));
    (0..seats).for_each(|seat| lay_down(&mut table, seat, pairs()));
    for seat in (0..seats).cycle().take(turns) {
        let mut others = (1..seats).map(|step| (seat + step) % seats);
        let next = others.find(|&other| table.lie.hands[other] != 0);
        if let Some(next) = next.filter(|_| table.lie.hands[seat] != 0) {
            table.pass(next, seat);
            lay_down(&mut table, seat, pairs());
        }
    }
    table.log
}

/// The three other seats get nothing but the lightest tiles, and draw for as long as they may.
pub fn twenty_one(seed: u64, turns: usize) -> Log {
    let mut table = Table::new((1 << 28) - 1, seed);
    for seat in (1..4).cycle().take(turns) {
        let mut tiles = Vec::from_iter(ones(table.lie.stock));
        table.draws.shuffle(&mut tiles);
        let tile = tiles.into_iter().take(20).min_by_key(|&tile| weigh(1 << tile)).unwrap();
        if weigh(table.lie.hands[seat] | 1 << tile) <= 20 {
            table.says(Said::Deals(seat, Some(tile)));
            *table.log.said.last_mut().unwrap() = Said::Deals(seat, None);
            table.says(Said::Weighs(1 << seat, 20));
        }
    }
    table.log
}
