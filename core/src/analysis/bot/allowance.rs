//! The cap on the tree's memory.

use alloc::vec::Vec;

/// The bytes that the tree may still take.
pub(super) struct Allowance(pub usize);

impl Allowance {
    /// Makes room in `list` for one more, and if it must grow, for `expected` in all.
    pub fn make_room<T>(&mut self, list: &mut Vec<T>, expected: usize) -> bool {
        let (held, wanted) = (list.capacity(), expected.max(list.len() + list.len() / 2 + 1));
        if list.len() < held {
            return true;
        }
        // The old block and the new one may both be there for a moment.
        let fits = wanted * size_of::<T>() <= self.0;
        if !fits || list.try_reserve_exact(wanted - held).is_err() {
            return false;
        }
        self.0 -= (wanted - held) * size_of::<T>();
        true
    }
}
