//! The ranking of hands, against published counts and a plain ranking of five cards.

use parlour::Draws;
use parlour::games::vying::{HandClass, Holding, rank_hand};
use parlour::kit::cards::{Card, Cards};
use std::collections::BTreeMap;

fn for_each_hand(size: usize, hand: Cards, mut rest: Cards, visit: &mut impl FnMut(Cards)) {
    if size == 1 {
        return rest.iter().for_each(|card| visit(hand | card));
    }
    for card in rest {
        rest -= card;
        for_each_hand(size - 1, hand | card, rest, visit);
    }
}

/// How many hands each class has, from the top, and how many values there are.
fn census(size: usize) -> ([u32; 9], usize) {
    let (mut classes, mut is_met) = ([0; 9], vec![false; 1 << 16]);
    for_each_hand(size, Cards::NONE, Cards::FULL_PACK, &mut |hand| {
        let value = rank_hand(hand);
        classes[8 - value.class() as usize] += 1;
        is_met[usize::from(value.number())] = true;
    });
    (classes, is_met.into_iter().filter(|&is_met| is_met).count())
}

#[test]
fn five_cards_have_the_published_counts() {
    let classes = [40, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540];
    assert_eq!(census(5), (classes, 7462));
}

#[test]
fn seven_cards_have_the_published_counts() {
    let classes = [41584, 224848, 3473184, 4047644, 6180020, 6461620, 31433400, 58627800, 23294460];
    assert_eq!(census(7), (classes, 4824));
}

/// The class of up to five cards, and their ranks with the larger groups first.
fn by_the_book(hand: Cards) -> (HandClass, Vec<usize>) {
    let group = |card: Card| ((hand & card.rank().cards()).len(), card.rank().index());
    let mut groups = Vec::from_iter(hand.iter().map(group));
    groups.sort_by(|a, b| b.cmp(a));
    groups.dedup();
    let (sizes, mut ranks): (Vec<_>, Vec<_>) = groups.into_iter().unzip();
    let is_wheel = ranks == [12, 3, 2, 1, 0];
    let is_straight = is_wheel || ranks.len() == 5 && ranks[0] - ranks[4] == 4;
    let is_flush = hand.iter().any(|card| (hand & card.suit().cards()).len() == 5);
    ranks.rotate_left(is_wheel.into());
    let class = match sizes[..] {
        _ if is_straight && is_flush => HandClass::StraightFlush,
        [4, ..] => HandClass::FourOfAKind,
        [3, 2] => HandClass::FullHouse,
        _ if is_flush => HandClass::Flush,
        _ if is_straight => HandClass::Straight,
        [3, ..] => HandClass::ThreeOfAKind,
        [2, 2, ..] => HandClass::TwoPairs,
        [2, ..] => HandClass::Pair,
        _ => HandClass::HighCard,
    };
    (class, ranks)
}

#[test]
fn hands_of_up_to_five_cards_are_in_the_order_of_the_rules() {
    for size in 1..=5 {
        let mut values = BTreeMap::new();
        for_each_hand(size, Cards::NONE, Cards::FULL_PACK, &mut |hand| {
            let (value, expected) = (rank_hand(hand), by_the_book(hand));
            assert_eq!(value.class(), expected.0, "{hand}");
            assert_eq!(*values.entry(expected).or_insert(value), value, "{hand}");
        });
        assert!(values.values().is_sorted_by(|lower, higher| lower < higher), "{size} cards");
    }
}

fn assert_is_its_best_part(hand: Cards) {
    let best = hand.iter().map(|card| rank_hand(hand - card)).max();
    assert_eq!(Some(rank_hand(hand)), best, "{hand}");
    let some = hand & Cards::SHORT_PACK;
    let holding = Holding::from(some).and((hand - some).into());
    assert_eq!((holding, holding.cards()), (hand.into(), hand));
    assert_eq!(Some(holding.value()), best, "{hand}");
}

#[test]
fn six_and_seven_cards_are_worth_their_best_five() {
    let (mut draws, mut pack) = (Draws::new(1), Vec::from_iter(Cards::FULL_PACK));
    for _ in 0..30_000 {
        draws.shuffle(&mut pack);
        for hand in pack.chunks_exact(6).chain(pack.chunks_exact(7)) {
            assert_is_its_best_part(hand.iter().copied().collect());
        }
    }
}

#[test]
#[ignore = "a billion hands; tests/run deep runs it"]
fn deep_every_hand_is_worth_its_best_five() {
    for size in [6, 7] {
        for_each_hand(size, Cards::NONE, Cards::FULL_PACK, &mut assert_is_its_best_part);
    }
}

#[test]
fn no_set_of_cards_is_too_large_or_too_small() {
    let mut draws = Draws::new(2);
    assert_eq!(rank_hand(Cards::NONE).class(), HandClass::HighCard);
    for _ in 0..100_000 {
        let bits = (0..=draws.below(4)).fold(u64::MAX, |bits, _| bits & draws.draw());
        let cards = Cards::from_bits(bits);
        let holding = Holding::from(cards);
        let values = [rank_hand(cards), holding.value(), holding.and(holding).value()];
        assert!(cards.len() > 7 || values[0] == values[1], "{cards}");
    }
}
