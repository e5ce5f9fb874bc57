//! What a player sees at a glance: eyes, self-ataris, ladders and the shapes of a close fight.

use crate::games::go::points::{around, neighbours, ring};
use crate::games::go::stones::{EMPTY, MARGIN, Stones};

/// The most stones that are given up to spoil an eye.
const LARGEST_SACRIFICE: usize = 6;

/// What a stone on an empty point would be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Placing {
    Sound,
    /// It leaves a few stones in atari.
    Sacrifice,
    /// It fills an eye of its own side.
    Eye,
    /// It leaves many stones in atari, or any without a liberty.
    Ruin,
}

impl Stones {
    #[inline]
    pub(super) fn placing(&self, point: usize, seat: u8) -> Placing {
        let (mut liberties, mut walls) = (0, 0);
        for next in neighbours(point) {
            let holder = self.holder(next);
            liberties += u8::from(holder == EMPTY);
            walls += u8::from((holder == seat) | (holder == MARGIN));
        }
        if liberties >= 2 {
            return Placing::Sound;
        }
        let mut rescues = false;
        for next in neighbours(point).into_iter().filter(|&next| self.in_atari.contains(next)) {
            if self.holder(next) != seat {
                return Placing::Sound;
            }
            rescues = true;
        }
        match self.shortage_after(point, seat) {
            Some((..=LARGEST_SACRIFICE, true)) if walls < 4 => Placing::Sacrifice,
            Some(_) => Placing::Ruin,
            None if walls == 4 && !rescues && !self.is_false_eye(point, seat) => Placing::Eye,
            None => Placing::Sound,
        }
    }

    fn is_false_eye(&self, point: usize, seat: u8) -> bool {
        let [_, a, _, b, _, c, _, d] = ring(point);
        let corners = [a, b, c, d].map(|corner| self.holder(corner));
        let enemies = corners.iter().filter(|&&holder| holder == seat ^ 1).count();
        enemies + usize::from(corners.contains(&MARGIN)) >= 2
    }

    /// An enemy stone in atari that touches the group of `stone`.
    pub(super) fn prey_beside(&self, stone: usize) -> Option<usize> {
        let enemy = self.holder(stone) ^ 1;
        let mut beside = self.group(stone).flat_map(neighbours);
        beside.find(|&next| self.holder(next) == enemy && self.in_atari.contains(next))
    }

    /// Whether the group of `stone`, which is in atari, is caught if it runs. The hunter always takes
    /// the liberty that has more room.
    pub(super) fn runs_into_a_ladder(&self, stone: usize) -> bool {
        let (mut board, seat) = (self.clone(), self.holder(stone));
        loop {
            let way_out = board.last_liberty(stone);
            if board.prey_beside(stone).is_some() {
                return false;
            }
            if board.placing(way_out, seat) != Placing::Sound {
                return true;
            }
            board.place(way_out, seat, |_, _| ());
            let liberties = around(board.group(stone).collect()) & board.empty;
            let room = |&point: &usize| {
                neighbours(point).into_iter().filter(|&next| board.holder(next) == EMPTY).count()
            };
            let ataris =
                liberties.iter().filter(|&it| board.shortage_after(it, seat ^ 1).is_none());
            match ataris.max_by_key(room).filter(|_| liberties.len() == 2) {
                Some(atari) => board.place(atari, seat ^ 1, |_, _| ()),
                None => return false,
            }
            if !board.in_atari.contains(stone) {
                return false;
            }
        }
    }

    /// Whether a stone of either side on `point` bends round a stone, cuts, or blocks at the edge.
    #[inline]
    pub(super) fn is_good_shape(&self, point: usize) -> bool {
        let mut held = 0u32;
        for (bit, next) in ring(point).into_iter().enumerate() {
            held |= 1 << (8 * usize::from(self.holder(next) & 3) + bit);
        }
        let has_shape = |[black, white, empty, margin]: [u8; 4]| {
            shapes(black, white, empty, margin) | shapes(white, black, empty, margin)
        };
        let sets = held.to_le_bytes();
        let mirrored = sets.map(|set| set.reverse_bits().rotate_left(1));
        (has_shape(sets) | has_shape(mirrored)) & 0b0101_0101 != 0
    }
}

/// Each set is a [`ring`] as bits. A shape is written for the neighbour to the north, and a rotation
/// of the bits tries it on all four sides at once.
#[inline(always)]
fn shapes(ours: u8, theirs: u8, empty: u8, margin: u8) -> u8 {
    let [n, ne, e, se, s, sw, w, nw] = [0, 1, 2, 3, 4, 5, 6, 7];
    let [ours, theirs, empty, margin] =
        [ours, theirs, empty, margin].map(|set| move |way: u32| set.rotate_right(way));
    let contact = theirs(n) & ours(nw);
    let hane = empty(w) & (ours(ne) | empty(ne) & empty(s));
    let turn = ours(w) & empty(s);
    let is_guarded = theirs(e) & empty(s) | empty(e) & theirs(s);
    let cut = theirs(w) & !is_guarded;
    let push = ours(n) & theirs(w) & theirs(e) & !(theirs(sw) | theirs(s) | theirs(se));
    let block = margin(s) & (contact & !theirs(w) | ours(n) & theirs(e) & !ours(w));
    contact & (empty(e) & (hane | turn) | cut) | push | block
}
