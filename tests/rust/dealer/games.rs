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

/// The declarer takes the skat and discards two cards.
pub fn skat(seed: u64, turns: usize) -> Log {
    const SKAT: usize = 3;
    let (mut table, declarer) = (Table::new(SHORT_PACK, seed), seed as usize % 3);
    table.deal(&[10, 10, 10, 2]);
    while table.pass(SKAT, declarer).is_some() {}
    (0..2).for_each(|_| _ = table.pass(declarer, SKAT));
    play_tricks(&mut table, 3, turns, false);
    table.log
}

/// A seat draws until a card fits, and passes only on an empty stock.
pub fn crazy_eights(seed: u64, turns: usize) -> Log {
    let (mut table, seats, mut top) = (Table::new(PACK, seed), 5 - seed as usize % 4, 0);
    table.deal(&vec![5; seats]);
    for seat in (0..seats).cycle().take(turns) {
        let fitting = suit_of(top) | rank_of(top);
        while table.says(Said::Lacks(1 << seat, fitting)) && table.draw(seat).is_some() {}
        if let Some(card) = table.pick(table.lie.hands[seat] & fitting) {
            table.says(Said::Plays(seat, card));
            top = card;
        }
    }
    table.log
}

/// Cards that were seen on the pile come back into the hands.
pub fn gin_rummy(seed: u64, turns: usize) -> Log {
    const PILE: usize = 2;
    let (mut table, mut top) = (Table::new(PACK, seed), None);
    table.deal(&[10; 2]);
    for seat in (0..2).cycle().take(turns) {
        match top.filter(|_| table.draws.below(2) == 0 || table.lie.stock == 0) {
            Some(card) => _ = table.says(Said::Passes(PILE, seat, Some(card))),
            None => _ = table.draw(seat),
        }
        top = table.pick(table.lie.hands[seat]);
        table.says(Said::Passes(seat, PILE, top));
    }
    table.log
}

/// A seat that is skipped has no card that keeps the count within 31.
pub fn cribbage(seed: u64, turns: usize) -> Log {
    const CRIB: usize = 2;
    let (mut table, mut count) = (Table::new(PACK, seed), 0);
    table.deal(&[6; 2]);
    (0..4).for_each(|card| _ = table.pass(card / 2, CRIB));
    let value = |card: usize| (card / 4 + 1).min(10);
    for seat in (0..2).cycle().take(turns) {
        let fitting = (0..52).filter(|&card| count + value(card) <= 31);
        let fitting = fitting.fold(0, |cards, card| cards | 1 << card);
        if table.says(Said::Lacks(0b11, fitting)) {
            count = 0;
        } else if !table.says(Said::Lacks(1 << seat, fitting)) {
            let card = table.pick(table.lie.hands[seat] & fitting).unwrap();
            table.says(Said::Plays(seat, card));
            count += value(card);
        }
    }
    table.log
}

/// Five seats draw to 21, as in oko bere, and a hand that reaches it is shown.
pub fn oko_bere(seed: u64, turns: usize) -> Log {
    let (mut table, mut seat) = (Table::new((1 << 28) - 1, seed), 0);
    table.deal(&[1; 5]);
    for _ in 0..turns {
        if seat < 5 && table.draw(seat).is_some() {
            let is_below = table.says(Said::Weighs(1 << seat, 20));
            table.says(Said::Holds(1 << seat, if is_below { 0 } else { table.lie.hands[seat] }));
            seat += usize::from(!is_below || table.draws.below(3) == 0);
        }
    }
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

/// `seat` names a rank that it holds, and another seat that has cards.
fn ask(table: &mut Table, seat: usize) -> Option<(u64, usize)> {
    let others = (0..6).filter(|&other| other != seat && table.lie.hands[other] != 0);
    let asked = table.pick(others.fold(0, |seats, other| seats | 1 << other))?;
    let rank = table.pick(table.lie.hands[seat]).map(rank_of)?;
    table.says(Said::AtLeast(1 << seat, rank, 1));
    Some((rank, asked))
}

/// Tells whether `asked` had any of `wanted`.
fn hand_over(table: &mut Table, asked: usize, seat: usize, wanted: u64) -> bool {
    let given = table.lie.hands[asked] & wanted;
    ones(given).for_each(|card| _ = table.says(Said::Passes(asked, seat, Some(card))));
    table.says(Said::Lacks(1 << asked, wanted));
    given != 0
}

/// A card that is fished lies apart for a moment, since the others learn whether it has `rank`.
pub fn fish(table: &mut Table, seat: usize, rank: u64) -> bool {
    const APART: usize = 6;
    if seat == 0 {
        return table.draw(seat).is_some_and(|card| rank >> card & 1 == 1);
    }
    let Some(card) = table.draw(APART) else { return false };
    if table.says(Said::Lacks(1 << APART, rank)) {
        table.pass(APART, seat);
        return false;
    }
    table.says(Said::Passes(APART, seat, Some(card)))
}

pub fn go_fish(seed: u64, turns: usize) -> Log {
    let (mut table, seats, mut seat) = (Table::new(PACK, seed), 6 - seed as usize % 5, 0);
    table.deal(&vec![if seats == 2 { 7 } else { 5 }; seats]);
    (0..seats).for_each(|seat| lay_down(&mut table, seat, books()));
    for _ in 0..turns {
        if table.lie.hands[seat] == 0 {
            table.draw(seat);
        }
        let goes_on = ask(&mut table, seat).is_some_and(|(rank, asked)| {
            hand_over(&mut table, asked, seat, rank) || fish(&mut table, seat, rank)
        });
        lay_down(&mut table, seat, books());
        seat = (seat + usize::from(!goes_on)) % seats;
    }
    table.log
}

pub fn quartets(seed: u64, turns: usize) -> Log {
    let (mut table, seats) = (Table::new(SHORT_PACK, seed), 6 - seed as usize % 4);
    table.deal_all(seats);
    (0..seats).for_each(|seat| lay_down(&mut table, seat, books()));
    let mut seat = 0;
    for _ in 0..turns {
        let Some((rank, asked)) = ask(&mut table, seat) else {
            seat = (seat + 1) % seats;
            continue;
        };
        let wanted = 1 << table.pick(rank & !table.lie.hands[seat]).unwrap();
        table.says(Said::Lacks(1 << seat, wanted));
        match hand_over(&mut table, asked, seat, wanted) {
            true => lay_down(&mut table, seat, books()),
            false => seat = asked,
        }
    }
    table.log
}

pub fn black_peter(seed: u64, turns: usize) -> Log {
    drawing_pairs(seed, turns, 1)
}

/// As if someone who enters the draws were trying to make the game last.
pub fn endless_black_peter(seed: u64, turns: usize) -> Log {
    drawing_pairs(seed, turns, 20)
}

/// A draw that makes a pair is made again, up to so many `tries`.
fn drawing_pairs(seed: u64, turns: usize, tries: usize) -> Log {
    let (mut table, seats) = (Table::new(SHORT_PACK - 1, seed), 6 - seed as usize % 5);
    let pairs = || (1..16).map(|pair| 3 << (2 * pair));
    table.deal_all(seats);
    (0..seats).for_each(|seat| lay_down(&mut table, seat, pairs()));
    for seat in (0..seats).cycle().take(turns) {
        let mut others = (1..seats).map(|step| (seat + step) % seats);
        let next = others.find(|&other| table.lie.hands[other] != 0);
        if let Some(next) = next.filter(|_| table.lie.hands[seat] != 0) {
            let before = table.lie;
            for tried in 1..=tries {
                let card = table.pass(next, seat).unwrap();
                if tried == tries || before.hands[seat] >> (card ^ 1) & 1 == 0 {
                    break;
                }
                (table.lie, _) = (before, table.log.said.pop());
            }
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
