//! The two workloads of ranking seven cards, which every library is driven through alike.

use crate::{Bench, Rng};
use std::hint::black_box;

const ALL_HANDS: u64 = 133_784_560;
const DISTINCT_VALUES: usize = 4824;
const RANDOM_HANDS: usize = 1 << 18;
/// The distinct values among the random hands.
const RANDOM_VALUES: usize = 4745;

/// A library's cards, its empty hand, and how it adds a card to a hand and ranks one.
pub struct Ranker<C, H, A, R> {
    /// By suit, and then by rank.
    pub pack: [C; 52],
    pub empty: H,
    pub add: A,
    pub rank: R,
}

impl<C: Copy, H: Copy, A: Fn(H, C) -> H, R: Fn(H) -> u16> Ranker<C, H, A, R> {
    /// Ranks every hand in order, and tallies the values.
    pub fn all_hands(&self, bench: &Bench, name: &str, workload: &str) {
        bench.perft(name, workload, ALL_HANDS, || {
            let mut counts = [0; 1 << 16];
            self.tally_all(&mut counts);
            assert_eq!(counts.iter().filter(|&&count| count > 0).count(), DISTINCT_VALUES);
            counts.into_iter().map(u64::from).sum()
        });
    }

    /// Ranks hands that were dealt beforehand, each gathered from its seven cards.
    pub fn random_hands(&self, bench: &Bench, name: &str, workload: &str) {
        if !bench.wants(name, workload) {
            return;
        }
        let hands = self.dealt();
        let value = |cards: &[C; 7]| {
            (self.rank)(cards.iter().fold(self.empty, |hand, &card| (self.add)(hand, card)))
        };
        let distinct: std::collections::BTreeSet<_> = hands.iter().map(value).collect();
        assert_eq!(distinct.len(), RANDOM_VALUES, "{name}");
        bench.run(name, workload, || {
            black_box(black_box(&hands).iter().map(value).map(u64::from).sum::<u64>());
            RANDOM_HANDS as u64
        });
    }

    /// The hand with each card from `first` on, and the place of the card after that.
    #[inline(always)]
    fn extended(&self, (hand, first): (H, usize)) -> impl Iterator<Item = (H, usize)> {
        (first..52).map(move |at| ((self.add)(hand, self.pack[at]), at + 1))
    }

    /// Hands that begin alike share the adding of those cards.
    fn tally_all(&self, counts: &mut [u32; 1 << 16]) {
        for one in self.extended((self.empty, 0)) {
            for two in self.extended(one) {
                for three in self.extended(two) {
                    for four in self.extended(three) {
                        for five in self.extended(four) {
                            for six in self.extended(five) {
                                for (hand, _) in self.extended(six) {
                                    counts[usize::from((self.rank)(hand))] += 1;
                                }
                            }
                        }
                    }
                }
            }
        }
    }

    fn dealt(&self) -> Vec<[C; 7]> {
        let (mut rng, mut pack) = (Rng::default(), self.pack);
        let mut deal = |at| {
            pack.swap(at, at + rng.below(52 - at));
            pack[at]
        };
        (0..RANDOM_HANDS).map(|_| std::array::from_fn(&mut deal)).collect()
    }
}
