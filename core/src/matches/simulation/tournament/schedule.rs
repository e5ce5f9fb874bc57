//! Who sits where in each game of a tournament.

use crate::derive_seed;
use crate::matches::simulation::luck::Purpose;
use alloc::vec::Vec;

/// Rotations, in each of which every agent that takes part has every side once.
///
/// With two sides a rotation is two agents' two games, and every pair has one in turn. With more,
/// all the agents stand in a circle, which moves on by one place after each game.
#[derive(Clone)]
pub(super) struct Schedule {
    agents: usize,
    /// For each seat, the number of its team among the sides.
    side_of: Vec<usize>,
    sides: usize,
    seed: u64,
}

impl Schedule {
    pub fn new(agents: usize, teams: &[usize], seed: u64) -> Self {
        let mut distinct = teams.to_vec();
        distinct.sort_unstable();
        distinct.dedup();
        let side_of = teams.iter().map(|team| distinct.partition_point(|it| it < team)).collect();
        Self { agents, side_of, sides: distinct.len(), seed }
    }

    pub fn sides(&self) -> usize {
        self.sides
    }

    /// The best rank among each side's seats.
    pub fn ranks_of_sides(&self, ranks: &[u8]) -> Vec<u8> {
        let mut best = alloc::vec![u8::MAX; self.sides];
        for (&side, &rank) in self.side_of.iter().zip(ranks) {
            best[side] = best[side].min(rank);
        }
        best
    }

    /// The fewest games that treat all the agents alike.
    pub fn round(&self) -> u64 {
        (if self.sides == 2 { self.agents * (self.agents - 1) } else { self.agents }) as u64
    }

    fn games_per_rotation(&self) -> u64 {
        if self.sides == 2 { 2 } else { self.agents as u64 }
    }

    pub fn rotation_of(&self, game: u64) -> u64 {
        game / self.games_per_rotation()
    }

    pub fn seed_of(&self, game: u64) -> u64 {
        derive_seed(self.seed, self.rotation_of(game))
    }

    pub fn agents_by_side(&self, game: u64) -> Vec<usize> {
        let mut circle: Vec<usize> = (0..self.agents).collect();
        if self.sides == 2 {
            let (mut first, mut pair) = (0, (game % self.round() / 2) as usize);
            while first + 1 + pair >= self.agents {
                first += 1;
                pair -= self.agents - first;
            }
            circle = [first, first + 1 + pair].into();
        } else {
            // Else an agent would always have the same neighbours.
            Purpose::Seating.draws(self.seed_of(game), 0).shuffle(&mut circle);
        }
        let turned = (game % self.games_per_rotation()) as usize;
        circle.into_iter().cycle().skip(turned).take(self.sides).collect()
    }

    pub fn agents_by_seat(&self, game: u64) -> Vec<usize> {
        let agents = self.agents_by_side(game);
        self.side_of.iter().map(|&side| agents[side]).collect()
    }
}
