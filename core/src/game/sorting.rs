//! Sorting in little code.

use core::cmp::Ordering;

/// A stable sort by insertion. For a few dozen items it is as quick as the standard one, whose code
/// is some kilobytes for each type and key.
#[inline]
pub fn sort_few<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    insert_each(items, |a, b| key(a) < key(b));
}

#[inline]
fn insert_each<T>(items: &mut [T], is_less: impl Fn(&T, &T) -> bool) {
    for last in 1..items.len() {
        let mut place = last;
        while place > 0 && is_less(&items[place], &items[place - 1]) {
            items.swap(place, place - 1);
            place -= 1;
        }
    }
}

/// A stable sort for the bot: the standard one, unless size counts most.
#[inline]
pub(crate) fn sort_by<T>(items: &mut [T], order: impl Fn(&T, &T) -> Ordering) {
    if cfg!(feature = "smallest") {
        return insert_each(items, |a, b| order(a, b).is_lt());
    }
    items.sort_by(order);
}

/// A sort of items whose keys all differ. It allocates nothing.
#[inline]
pub(crate) fn sort_distinct<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    if cfg!(feature = "smallest") {
        return sort_few(items, key);
    }
    items.sort_unstable_by_key(key);
}
