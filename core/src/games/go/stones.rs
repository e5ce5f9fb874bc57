//! The stones and their groups. It keeps the stones in atari as a set, from which all legal points
//! follow by four shifts.

use super::points::{FRAME, NOWHERE, Points, neighbours};
use crate::game::bits::ones;

pub(super) const EMPTY: u8 = 2;
pub(super) const MARGIN: u8 = 3;

/// Four sums over a group in one word, so that joining groups is one addition: its stones, its
/// liberties, their numbers, and the squares of those. A liberty counts once for each stone that it
/// touches. The board has 684 pairs of neighbours, so no sum overflows.
#[derive(Clone, Copy, Debug)]
struct Tally(u64);

impl Tally {
    const STONE: u64 = 1;

    #[inline(always)]
    const fn liberty(point: usize) -> u64 {
        let point = point as u64;
        1 << 10 | point << 20 | (point * point) << 38
    }

    #[inline(always)]
    fn stones(self) -> u64 {
        self.0 & 0x3ff
    }

    #[inline(always)]
    fn liberties(self) -> u64 {
        self.0 >> 10 & 0x3ff
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        self.0 >> 20 & 0x3_ffff
    }

    /// Whether there is at most one liberty: numbers are all equal just when they have no variance.
    #[inline(always)]
    fn is_short(self) -> bool {
        self.liberties() * (self.0 >> 38) == self.sum() * self.sum()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Stones {
    pub sides: [Points; 2],
    pub empty: Points,
    /// The stones of the groups that have one liberty.
    pub in_atari: Points,
    /// A seat, [`EMPTY`] or [`MARGIN`].
    holder: [u8; FRAME],
    /// The stone that stands for each stone's group. Other points have [`NOWHERE`], whose tally
    /// takes what would otherwise need a branch.
    head: [u16; FRAME],
    /// Links the stones of a group in a ring.
    next: [u16; FRAME],
    tallies: [Tally; FRAME],
}

impl Stones {
    pub fn none_on(board: Points) -> Self {
        let mut holder = [MARGIN; FRAME];
        board.iter().for_each(|point| holder[point] = EMPTY);
        Self {
            sides: [Points::EMPTY; 2],
            empty: board,
            in_atari: Points::EMPTY,
            holder,
            head: [NOWHERE; FRAME],
            next: [NOWHERE; FRAME],
            tallies: [Tally(0); FRAME],
        }
    }

    #[inline(always)]
    fn tally(&self, stone: usize) -> Tally {
        self.tallies[usize::from(self.head[stone])]
    }

    #[inline(always)]
    fn add_to(&mut self, stone: usize, amount: u64) {
        let tally = &mut self.tallies[usize::from(self.head[stone])];
        tally.0 = tally.0.wrapping_add(amount);
    }

    /// A seat, [`EMPTY`] or [`MARGIN`].
    #[inline(always)]
    pub fn holder(&self, point: usize) -> u8 {
        self.holder[point]
    }

    pub fn group_size(&self, stone: usize) -> usize {
        self.tally(stone).stones() as usize
    }

    /// The liberty of a group in atari.
    #[inline(always)]
    pub fn last_liberty(&self, stone: usize) -> usize {
        let tally = self.tally(stone);
        (tally.sum() as u32 / tally.liberties() as u32) as usize
    }

    /// If a stone of `seat` on `point` would leave its group under two liberties, captures aside: the
    /// group's size, and whether it has one.
    #[inline]
    pub fn shortage_after(&self, point: usize, seat: u8) -> Option<(usize, bool)> {
        let (mut tally, mut heads) = (Tally::STONE, [NOWHERE; 4]);
        for (side, next) in neighbours(point).into_iter().enumerate() {
            if self.holder[next] == EMPTY {
                tally += Tally::liberty(next);
            } else if self.holder[next] == seat {
                if !heads.contains(&self.head[next]) {
                    tally += self.tally(next).0;
                }
                heads[side] = self.head[next];
                tally -= Tally::liberty(point);
            }
        }
        let tally = Tally(tally);
        tally.is_short().then_some((tally.stones() as usize, tally.liberties() > 0))
    }

    /// The stones of the group of `stone`.
    #[inline(always)]
    pub fn group(&self, stone: usize) -> impl Iterator<Item = usize> {
        core::iter::successors(Some(stone), move |&member| {
            Some(usize::from(self.next[member])).filter(|&next| next != stone)
        })
    }

    /// The stones of `seat` whose last liberty is `point`.
    pub fn dying_at(&self, point: usize, seat: u8) -> Points {
        let is_dying = |&next: &usize| self.holder[next] == seat && self.in_atari.contains(next);
        neighbours(point).into_iter().filter(is_dying).flat_map(|next| self.group(next)).collect()
    }

    /// Whether `stone` is a group by itself, with one liberty.
    #[inline(always)]
    pub fn is_alone_in_atari(&self, stone: usize) -> bool {
        self.in_atari.contains(stone) && usize::from(self.next[stone]) == stone
    }

    /// Places a stone and removes the enemy groups that it leaves without a liberty, or else its
    /// own. `removed` is told each such stone's point and seat.
    #[inline(always)]
    pub fn place(&mut self, point: usize, seat: u8, mut removed: impl FnMut(usize, u8)) {
        let beside = neighbours(point);
        let (mut tally, mut friends, mut pressed) = (Tally::STONE, 0u8, 0u8);
        for next in beside {
            self.add_to(next, Tally::liberty(point).wrapping_neg());
        }
        let mut joins_atari = false;
        for (side, next) in beside.into_iter().enumerate() {
            let (holder, is_short) = (self.holder[next], self.tally(next).is_short());
            tally += u64::from(holder == EMPTY) * Tally::liberty(next);
            friends |= u8::from(holder == seat) << side;
            pressed |= u8::from((holder == seat ^ 1) & is_short) << side;
            joins_atari |= (holder == seat) & (self.tally(next).liberties() == 0);
        }
        self.empty.remove(point);
        self.sides[usize::from(seat & 1)].insert(point);
        self.holder[point] = seat;
        (self.head[point], self.next[point]) = (point as u16, point as u16);
        self.tallies[point] = Tally(tally);

        for side in ones(friends) {
            self.join(beside[side & 3], point);
        }
        for next in ones(pressed).map(|side| beside[side & 3]) {
            if self.holder[next] == EMPTY {
                continue;
            }
            match self.tally(next).liberties() {
                0 => self.remove(next, &mut removed),
                _ => self.mark(next, true),
            }
        }
        let own = self.tally(point);
        if own.is_short() | joins_atari {
            match own.liberties() {
                0 => self.remove(point, &mut removed),
                _ => self.mark(point, own.is_short()),
            }
        }
    }

    #[inline(always)]
    fn join(&mut self, one: usize, other: usize) {
        let [one, other] = [usize::from(self.head[one]), usize::from(self.head[other])];
        if one == other {
            return;
        }
        let is_larger = self.tallies[one].stones() >= self.tallies[other].stones();
        let (kept, joined) = if is_larger { (one, other) } else { (other, one) };
        self.tallies[kept].0 += self.tallies[joined].0;
        let mut stone = joined;
        loop {
            self.head[stone] = kept as u16;
            stone = self.next[stone].into();
            if stone == joined {
                break;
            }
        }
        self.next.swap(kept, joined);
    }

    #[inline(always)]
    fn mark(&mut self, first: usize, is_in_atari: bool) {
        let mut stone = first;
        loop {
            let word = &mut self.in_atari.0[stone / 64];
            *word = *word & !(1 << (stone % 64)) | u64::from(is_in_atari) << (stone % 64);
            stone = self.next[stone].into();
            if stone == first {
                break;
            }
        }
    }

    #[inline(never)]
    fn remove(&mut self, first: usize, removed: &mut impl FnMut(usize, u8)) {
        let (seat, mut stone) = (self.holder[first], first);
        loop {
            (self.holder[stone], self.head[stone]) = (EMPTY, NOWHERE);
            self.sides[usize::from(seat & 1)].remove(stone);
            self.in_atari.remove(stone);
            self.empty.insert(stone);
            removed(stone, seat);
            for next in neighbours(stone) {
                self.add_to(next, Tally::liberty(stone));
                if (self.holder[next] != seat) & self.in_atari.contains(next) {
                    self.mark(next, false);
                }
            }
            stone = self.next[stone].into();
            if stone == first {
                break;
            }
        }
    }
}
