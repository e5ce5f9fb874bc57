//! The order in which alpha-beta tries moves: the best one known, gains, recent refutations, and the
//! rest by their successes so far.

use super::deepening::MAX_PLY;
use crate::game::judging::Listed;
use crate::game::sorting::sort_distinct;
use alloc::vec;
use alloc::vec::Vec;

const MOST_IDS: usize = 1 << 14;
const MOST_CREDIT: i32 = 1 << 14;
const BEST_KNOWN: i32 = 1 << 30;
const GAINS: i32 = 1 << 24;
const REFUTATIONS: i32 = 1 << 20;
/// After so many moves no cut is likely, and the rest are sorted at once.
const PICKED_SINGLY: usize = 3;

pub(super) struct Ordering {
    /// By id, for us and for them.
    credits: Vec<[i16; 2]>,
    /// By ply, the ids of the latest two quiet moves that refuted something.
    refutations: Vec<[u16; 2]>,
}

impl Ordering {
    pub fn new(max_bytes: usize) -> Self {
        let ids = 1 << (max_bytes / size_of::<[i16; 2]>()).clamp(1, MOST_IDS).ilog2();
        Self { credits: vec![[0; 2]; ids], refutations: vec![[u16::MAX; 2]; MAX_PLY] }
    }

    #[inline]
    fn place(&self, id: u16) -> usize {
        usize::from(id) & (self.credits.len() - 1)
    }

    #[inline]
    pub fn rank(&self, moves: &mut [Listed], ply: usize, is_ours: bool, best: Option<u32>) {
        let [latest, earlier] = self.refutations[ply];
        for Listed { rating, index, order } in moves {
            let (gain, promise) = (i32::from(rating.gain), i32::from(rating.promise));
            *order = match rating.id {
                _ if Some(*index) == best => BEST_KNOWN,
                _ if gain != 0 => gain.signum() * GAINS + 64 * gain + promise,
                id if id == latest => REFUTATIONS + 1,
                id if id == earlier => REFUTATIONS,
                id => i32::from(self.credits[self.place(id)][usize::from(is_ours)]) / 8 + promise,
            };
        }
    }

    /// Whether a quiet move has done so well that it should be searched nearly in full.
    #[inline]
    pub fn is_trusted(listed: &Listed) -> bool {
        listed.order > MOST_CREDIT / 16
    }

    /// Brings the next move to place `tried`.
    #[inline]
    pub fn next(moves: &mut [Listed], tried: usize) -> Listed {
        let rest = &mut moves[tried..];
        if tried < PICKED_SINGLY {
            let best = (0..rest.len()).rev().max_by_key(|&place| rest[place].order);
            rest.swap(0, best.unwrap_or(0));
        } else if tried == PICKED_SINGLY {
            // No two are equal, so the order is the same on every platform.
            sort_distinct(rest, |it| -(i64::from(it.order) << 32) + i64::from(it.index));
        }
        rest[0]
    }

    /// The last of `tried` has refuted a move, and the others have failed to.
    pub fn learn(&mut self, tried: &[Listed], ply: usize, is_ours: bool, depth: i32) {
        let [failed @ .., refutation] = tried else { return };
        if refutation.rating.gain > 0 {
            return;
        }
        let (id, amount) = (refutation.rating.id, (160 * depth - 100).min(1_600));
        if self.refutations[ply][0] != id {
            self.refutations[ply] = [id, self.refutations[ply][0]];
        }
        self.credit(id, is_ours, amount);
        for other in failed.iter().filter(|it| it.rating.gain == 0) {
            self.credit(other.rating.id, is_ours, -amount);
        }
    }

    /// Old credit fades as new comes, so that it stays within its bounds.
    #[inline]
    fn credit(&mut self, id: u16, is_ours: bool, amount: i32) {
        let place = self.place(id);
        let credit = &mut self.credits[place][usize::from(is_ours)];
        *credit += (amount - i32::from(*credit) * amount.abs() / MOST_CREDIT) as i16;
    }
}
