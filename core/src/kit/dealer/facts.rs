//! The three kinds of fact to which all statements come down.

use crate::game::bits::ones;

/// The game's places come first, and then two of the dealer's own.
pub(super) const PLACES: usize = 16;
pub(super) const GONE: u8 = PLACES as u8;
pub(super) const STOCK: u8 = GONE + 1;

#[derive(Clone, Copy, Debug)]
pub(super) enum Fact<'a> {
    Deals {
        to: u8,
        item: Option<u8>,
    },
    Passes {
        from: u8,
        to: u8,
        item: Option<u8>,
    },
    /// What some places hold at least is stated as what all the others hold at most.
    Limits {
        places: u32,
        limit: Limit<'a>,
    },
}

/// The most that those of `items` may weigh that lie somewhere.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Limit<'a> {
    pub items: u64,
    /// Without these, each item weighs 1.
    pub weights: Option<&'a [u8]>,
    pub most: i32,
}

impl Limit<'_> {
    pub fn none_of(items: u64) -> Self {
        Self { items, ..Self::default() }
    }

    #[inline]
    pub fn weight(&self, item: usize) -> i32 {
        match self.weights {
            Some(weights) if self.items >> item & 1 == 1 => weights[item].into(),
            _ => (self.items >> item & 1) as i32,
        }
    }

    #[inline]
    pub fn weigh(&self, items: u64) -> i32 {
        match self.weights {
            Some(_) => ones(items & self.items).map(|item| self.weight(item)).sum(),
            None => (items & self.items).count_ones() as i32,
        }
    }

    /// The limit on the rest, if the place of the `settled` items is known, and `inside` has those
    /// of them that count. `None` if they alone break it.
    #[inline]
    pub fn given(&self, settled: u64, inside: u64) -> Option<Self> {
        let most = self.most - self.weigh(inside);
        (most >= 0).then_some(Self { items: self.items & !settled, most, ..*self })
    }

    #[inline]
    pub fn can_break(&self) -> bool {
        self.weigh(self.items) > self.most
    }
}

/// A set for each place.
#[derive(Clone, Copy, Default)]
pub(super) struct ByPlace([u64; STOCK as usize + 1]);

impl ByPlace {
    pub fn in_stock(all: u64) -> Self {
        let mut sets = Self::default();
        sets.add(STOCK, all);
        sets
    }

    #[inline]
    pub fn at(&self, place: u8) -> u64 {
        self.0[usize::from(place)]
    }

    #[inline]
    pub fn at_any(&self, places: u32) -> u64 {
        ones(places).fold(0, |all, place| all | self.0[place])
    }

    #[inline]
    pub fn add(&mut self, place: u8, members: u64) {
        self.0[usize::from(place)] |= members;
    }

    /// `None` if `member` is not there.
    #[inline]
    pub fn take(&mut self, place: u8, member: u64) -> Option<()> {
        (self.at(place) & member != 0).then(|| self.0[usize::from(place)] ^= member)
    }

    /// `None` if `member` is not at `from`.
    #[inline]
    pub fn shift(&mut self, from: u8, to: u8, member: u64) -> Option<()> {
        self.take(from, member).map(|()| self.add(to, member))
    }
}
