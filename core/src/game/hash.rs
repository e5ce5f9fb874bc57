//! Hashing of positions.

use core::hash::{Hash, Hasher};

/// A quick 64-bit hash of `value`, fit for [`Game::repetition_key`](crate::Game::repetition_key).
/// It may differ between platforms and releases, so it is never stored.
#[inline(always)]
pub fn key_of(value: &impl Hash) -> u64 {
    let mut hasher = PositionHasher::default();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Two independent 64-bit lanes. A caller that reads one pays for one.
pub(crate) struct PositionHasher {
    lanes: [u64; 2],
}

impl Default for PositionHasher {
    #[inline(always)]
    fn default() -> Self {
        Self { lanes: [0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344] }
    }
}

#[inline(always)]
fn folded_product(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

impl PositionHasher {
    #[inline(always)]
    pub(crate) fn finish_both(&self) -> [u64; 2] {
        self.lanes.map(|lane| folded_product(lane, 0x9e37_79b9_7f4a_7c15))
    }
}

impl Hasher for PositionHasher {
    #[inline(always)]
    fn finish(&self) -> u64 {
        self.finish_both()[0]
    }

    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks::<8>();
        for word in words {
            self.write_u64(u64::from_le_bytes(*word));
        }
        if !rest.is_empty() {
            self.write_u64(rest.iter().fold(1, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    /// As on a 64-bit machine, so that the bot's table fills alike on all.
    #[inline(always)]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        self.lanes[0] = folded_product(self.lanes[0] ^ word, 0xa409_3822_299f_31d1);
        self.lanes[1] = folded_product(self.lanes[1].wrapping_add(word), 0xbe54_66cf_34e9_0c6d);
    }
}
