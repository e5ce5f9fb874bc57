//! The *windows* of a board, the stretches on which a row could lie, and how far each side has come
//! in each. They follow a search from one position to the next, which differ in few stones.

use crate::game::bits::ones;
use crate::kit::{Board, CellSet, Direction};
use alloc::vec;
use alloc::vec::Vec;

pub(super) type Points = CellSet<6>;

/// Windows that lack this many stones or more are not told apart.
const FAR: usize = 5;
/// Something for each *lack*: the stones that a side needs to fill a window. The lack is 0 where it
/// cannot, or is far from it and has not begun.
pub(super) type ByLack = [i32; FAR + 1];

/// How many of the best points are worth a search.
pub(super) const SHORTLIST: usize = 16;
const ATTACK: ByLack = [0, 2_000, 120, 40, 8, 1];
const DEFENCE: ByLack = [0, 1_000, 100, 30, 6, 1];

#[derive(Clone, Copy, Default)]
struct Window {
    first: u16,
    stride: i16,
    line: u8,
    weight: [u8; 2],
    stones: [u8; 2],
    /// Enemy stones within it, and own ones next to it that would make the row too long.
    spoilers: [u8; 2],
    lack: [u8; 2],
}

/// The numbers of the windows along one line that hold a point, and of those that end next to it.
#[derive(Clone, Copy, Default)]
struct Span {
    first: u16,
    end: u16,
    flanked: [Option<u16>; 2],
}

pub(super) struct Windows {
    length: usize,
    /// Whether a side's longer rows do not count.
    is_exact: [bool; 2],
    stones: [Points; 2],
    all: Vec<Window>,
    spans: Vec<[Span; 4]>,
    /// For each 64 windows, those of each side and lack.
    members: Vec<[[u64; FAR + 1]; 2]>,
    totals: [ByLack; 2],
}

impl Windows {
    /// `weigh` says what a window is worth to each side, at least 1, by its first point and its line.
    pub fn new<const W: usize>(
        board: &Board<W>,
        lines: &[Direction],
        length: usize,
        is_exact: [bool; 2],
        weigh: &dyn Fn(usize, Direction) -> [u8; 2],
    ) -> Self {
        let mut spans = vec![[Span::default(); 4]; board.files() * board.ranks()];
        let mut all = Vec::new();
        for (line, &way) in lines.iter().enumerate() {
            for edge in (board.cells() - board.shift(board.cells(), way)).iter() {
                let (base, stride) = (all.len(), board.stride(way) as i16);
                let count = (board.ray(edge, way).count() + 2).saturating_sub(length);
                let number = |place: usize| (base + place.min(count)) as u16;
                for (place, point) in [edge].into_iter().chain(board.ray(edge, way)).enumerate() {
                    let flanked = [place.checked_sub(length), Some(place + 1)];
                    spans[point][line] = Span {
                        first: number((place + 1).saturating_sub(length)),
                        end: number(place + 1),
                        flanked: flanked.map(|it| it.filter(|&it| it < count).map(number)),
                    };
                    if place < count {
                        let (first, line, weight) = (point as u16, line as u8, weigh(point, way));
                        all.push(Window { first, stride, line, weight, ..Window::default() });
                    }
                }
            }
        }
        let members = vec![[[0; FAR + 1]; 2]; all.len().div_ceil(64)];
        let (stones, totals) = Default::default();
        let mut windows = Self { length, is_exact, stones, all, spans, members, totals };
        (0..2 * windows.all.len()).for_each(|it| windows.file(it / 2, it % 2));
        windows
    }

    /// Counts a window under the lack that it now has.
    #[inline(always)]
    fn file(&mut self, number: usize, side: usize) {
        let window = &mut self.all[number];
        let lack = self.length - usize::from(window.stones[side]);
        let counts = (window.spoilers[side] == 0) & ((lack < FAR) | (lack < self.length));
        let lack = if counts { lack.min(FAR) } else { 0 };
        let before = usize::from(core::mem::replace(&mut window.lack[side], lack as u8));
        let (members, weight) = (&mut self.members[number / 64][side], window.weight[side]);
        members[before] ^= 1 << (number % 64);
        members[lack] ^= 1 << (number % 64);
        self.totals[side][before] -= i32::from(weight);
        self.totals[side][lack] += i32::from(weight);
    }

    #[inline(never)]
    fn change(&mut self, stones: &[Points; 2]) {
        for (side, now) in stones.iter().enumerate() {
            for point in Points::by_word(|word| now.0[word] ^ self.stones[side].0[word]).iter() {
                self.add(side, point, if now.contains(point) { 1 } else { -1 });
            }
        }
        self.stones = *stones;
    }

    #[inline(always)]
    fn add(&mut self, side: usize, point: usize, stones: i8) {
        let add = |count: &mut u8| *count = count.wrapping_add_signed(stones);
        for Span { first, end, flanked } in self.spans[point] {
            for number in usize::from(first)..end.into() {
                add(&mut self.all[number].stones[side]);
                add(&mut self.all[number].spoilers[side ^ 1]);
                self.file(number, 0);
                self.file(number, 1);
            }
            if self.is_exact[side] {
                for number in flanked.into_iter().flatten().map(usize::from) {
                    add(&mut self.all[number].spoilers[side]);
                    self.file(number, side);
                }
            }
        }
    }

    /// Comes to the position with these stones.
    #[inline]
    pub fn follow(&mut self, stones: &[Points; 2]) {
        if self.stones != *stones {
            self.change(stones);
        }
    }

    /// Whether `side` has a window that lacks at most so many stones.
    #[inline]
    pub fn is_within(&self, side: usize, stones: usize) -> bool {
        self.totals[side][1..].iter().take(stones).any(|&total| total > 0)
    }

    /// What all the windows of `side` are worth.
    #[inline]
    pub fn worth(&self, side: usize, worths: &ByLack) -> i32 {
        (1..=FAR).map(|lack| self.totals[side][lack] * worths[lack]).sum()
    }

    /// Visits each empty point of each window of `side` with this lack, and the number of its line.
    #[inline]
    pub fn visit_gaps(&self, side: usize, lack: usize, mut visit: impl FnMut(usize, usize)) {
        if self.totals[side][lack] == 0 {
            return;
        }
        for (word, members) in self.members.iter().enumerate() {
            for bit in ones(members[side][lack]) {
                let Window { first, stride, line, .. } = self.all[64 * word + bit];
                for step in 0..self.length as i16 {
                    let point = usize::from(first.wrapping_add_signed(step * stride));
                    if !self.stones[side].contains(point) {
                        visit(point, line.into());
                    }
                }
            }
        }
    }

    /// The empty points of the windows of `side` that lack at most so many stones.
    #[inline(never)]
    pub fn gaps(&self, side: usize, stones: usize) -> Points {
        let mut gaps = Points::EMPTY;
        for lack in 1..=stones.min(FAR) {
            self.visit_gaps(side, lack, |point, _| gaps.insert(point));
        }
        gaps
    }

    /// The points on which one stone brings two windows within a stone of a row.
    #[inline(never)]
    pub fn forks(&self, side: usize) -> Points {
        let (mut once, mut twice) = (Points::EMPTY, Points::EMPTY);
        self.visit_gaps(side, 2, |point, _| match once.contains(point) {
            true => twice.insert(point),
            false => once.insert(point),
        });
        twice
    }

    /// How much a stone of `side` on `point` builds and blocks.
    #[inline(never)]
    pub fn promise(&self, side: usize, point: usize) -> i16 {
        let mut promise = 0;
        for span in &self.spans[point] {
            for Window { lack, .. } in &self.all[span.first.into()..span.end.into()] {
                promise += ATTACK[usize::from(lack[side])] + DEFENCE[usize::from(lack[side ^ 1])];
            }
        }
        (4 * promise).min(i16::MAX.into()) as i16
    }

    /// The most promising of `points`.
    #[inline(never)]
    pub fn shortlist(&self, side: usize, points: Points) -> Points {
        if points.len() <= SHORTLIST {
            return points;
        }
        let mut best = [0; SHORTLIST];
        for point in points.iter() {
            let mut entry = (self.promise(side, point) as u32) << 16 | point as u32;
            if entry > best[SHORTLIST - 1] {
                for kept in &mut best {
                    (*kept, entry) = (entry.max(*kept), entry.min(*kept));
                }
            }
        }
        best.into_iter().map(|entry| usize::from(entry as u16)).collect()
    }
}
