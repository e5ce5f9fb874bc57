//! Clones and jumps, as sets of cells.

use super::InfectionState;
use crate::game::bits::ones;

pub(super) const SIZE: usize = 7;
pub(super) const CELLS: u64 = (1 << (SIZE * SIZE)) - 1;
const A_FILE: u64 = CELLS / ((1 << SIZE) - 1);
const G_FILE: u64 = A_FILE << (SIZE - 1);

/// `cells` and all their neighbours.
#[inline(always)]
pub(super) const fn grown(cells: u64) -> u64 {
    let wide = cells | (cells & !G_FILE) << 1 | (cells & !A_FILE) >> 1;
    (wide | wide << SIZE | wide >> SIZE) & CELLS
}

/// For each cell, those that are one king's step away, or else exactly two.
const fn rings(is_outer: bool) -> [u64; 64] {
    let (mut rings, mut cell) = ([0; 64], 0);
    while cell < SIZE * SIZE {
        let inside = if is_outer { grown(1 << cell) } else { 1 << cell };
        rings[cell] = grown(inside) ^ inside;
        cell += 1;
    }
    rings
}

pub(super) static NEIGHBOURS: [u64; 64] = rings(false);
pub(super) static JUMPS: [u64; 64] = rings(true);

/// How many jumps lead from `origins` to `targets`.
#[inline(always)]
pub(super) fn count_jumps(origins: u64, targets: u64) -> usize {
    let mut count = 0;
    for origin in ones(origins) {
        count += ones(JUMPS[origin] & targets).len();
    }
    count
}

impl InfectionState {
    #[inline(always)]
    pub(super) fn clones(&self) -> u64 {
        grown(self.own) & self.empty
    }

    #[inline(always)]
    pub(super) fn can_move(&self) -> bool {
        grown(grown(self.own)) & self.empty != 0
    }

    #[inline(always)]
    pub(super) fn is_over(&self) -> bool {
        self.own == 0 || self.enemy == 0 || grown(grown(self.own | self.enemy)) & self.empty == 0
    }

    /// Perft at depth 2, by how each target and each origin changes the enemy's present moves.
    /// `None` where a seat may have to pass, or the game may end.
    #[inline(always)]
    pub(super) fn count_replies(&self) -> Option<u64> {
        let Self { own, enemy, empty, .. } = *self;
        let (clones, enemy_jumps, mut count) = (self.clones(), count_jumps(enemy, empty), 0);
        for target in ones(grown(grown(own)) & empty) {
            let turned = NEIGHBOURS[target] & enemy;
            let (rest, origins) = (enemy ^ turned, JUMPS[target] & own);
            let near = grown(rest);
            let lost_jumps = count_jumps(turned, empty) + ones(JUMPS[target] & rest).len();
            // No piece that is left stands next to the target.
            let replies = ones(near & empty).len() + enemy_jumps - lost_jumps;
            if replies == 0 {
                return None;
            }
            let moves = ones(origins).len() + (clones >> target & 1) as usize;
            count += moves * replies + ones(origins & near).len() + count_jumps(origins, rest);
        }
        (count > 0).then_some(count as u64)
    }
}
