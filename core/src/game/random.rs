//! Quick randomness for experiments, the same on every platform. Secrets need a key: see `Seed`.

use core::convert::Infallible;

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The output function of SplitMix64.
#[inline(always)]
pub(super) const fn scramble(mut x: u64) -> u64 {
    x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

/// The draws of one seed, one for each ply. The draw at ply n depends only on the seed and n.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draws {
    counter: u64,
}

impl Draws {
    /// The draws of `seed`, from ply 0.
    pub const fn new(seed: u64) -> Self {
        Self::from_ply(seed, 0)
    }

    /// The draws of `seed`, from `ply` on.
    pub const fn from_ply(seed: u64, ply: usize) -> Self {
        Self { counter: scramble(seed).wrapping_add(GOLDEN_RATIO.wrapping_mul(ply as u64)) }
    }

    /// The next draw.
    #[inline(always)]
    pub fn draw(&mut self) -> u64 {
        self.counter = self.counter.wrapping_add(GOLDEN_RATIO);
        scramble(self.counter)
    }

    /// Spends one draw on a number below `count`.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        pick_below(self.draw(), count)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

impl rand_core::TryRng for Draws {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok((self.draw() >> 32) as u32)
    }

    #[inline(always)]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.draw())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        rand_core::utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}

/// The number below `count` that a draw selects; 0 if `count` is 0.
#[inline(always)]
pub const fn pick_below(draw: u64, count: usize) -> usize {
    ((draw as u128 * count as u128) >> 64) as usize
}

/// The item that a draw selects from a list in which each takes as many places as its weight.
/// `list` is called twice, and passes each item with its weight to the function that it is given.
#[inline]
pub fn pick_weighted<T>(draw: u64, list: impl Fn(&mut dyn FnMut(T, u32))) -> Option<T> {
    let mut total = 0;
    list(&mut |_, weight| total += weight as usize);
    let (place, mut before, mut found) = (pick_below(draw, total), 0, None);
    list(&mut |item, weight| {
        if before <= place {
            found = Some(item);
        }
        before += weight as usize;
    });
    found
}

/// The seed of game number `index` in a job with the seed `seed`. It can be turned back; for a seed
/// to hand out, see [`Seed::derive`](crate::Seed::derive).
pub const fn derive_seed(seed: u64, index: u64) -> u64 {
    scramble(scramble(!seed).wrapping_add(GOLDEN_RATIO.wrapping_mul(index)))
}
