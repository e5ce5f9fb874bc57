//! What makes one level weaker than the next. Work is counted and not timed, so a seed repeats.

use crate::Draws;

#[derive(Clone, Copy)]
pub(super) struct Level {
    /// In so many decisions of a hundred, it does not ask what the reply will be.
    careless: usize,
    /// By how much it may misjudge a move either way, where a pawn is 100: without chance, and with
    /// it. Among dice a deeper search gains little, so only errors can set the levels apart.
    errors: [usize; 2],
    /// The most plies before quiescence, or throws.
    pub depth: i32,
    /// About tenths of a microsecond of alpha-beta or expectimax.
    pub work: u64,
    /// The tree search's playouts for each move that it weighs.
    playouts_per_move: u64,
}

const DEEPEST: i32 = 60;

pub(super) const LEVELS: [Level; 5] = [
    Level { careless: 30, errors: [120, 230], depth: 1, work: 2_000, playouts_per_move: 2 },
    Level { careless: 8, errors: [60, 140], depth: 2, work: 3_000, playouts_per_move: 8 },
    Level { careless: 0, errors: [30, 85], depth: 4, work: 6_000, playouts_per_move: 32 },
    Level { careless: 0, errors: [10, 45], depth: 8, work: 50_000, playouts_per_move: 160 },
    Level { careless: 0, errors: [2, 2], depth: DEEPEST, work: 800_000, playouts_per_move: 800 },
];

impl Level {
    /// The best level, for as long as it is let.
    pub const UNLIMITED: Self = Self { work: u64::MAX, playouts_per_move: u64::MAX, ..LEVELS[4] };

    /// The same depth of search with no mistakes, for analysis.
    pub fn faultless(self) -> Self {
        Self { careless: 0, errors: [0; 2], ..self }
    }

    pub fn is_careless(&self, draws: &mut Draws) -> bool {
        self.careless > 0 && draws.below(100) < self.careless
    }

    /// A random error, more often small than large.
    pub fn misjudgement(&self, has_chance: bool, draws: &mut Draws) -> i32 {
        let error = self.errors[usize::from(has_chance)];
        draws.below(error + 1) as i32 - draws.below(error + 1) as i32
    }

    /// The most plies of playouts by advice, which on a large board are long and slow.
    pub fn advised_plies(&self) -> u64 {
        self.playouts_per_move.saturating_mul(1_000)
    }

    /// Random playouts may be very slow, and more than these add little.
    pub fn most_random_playouts(&self) -> u64 {
        if self.work == u64::MAX { u64::MAX } else { 6_400 }
    }

    pub fn playouts(&self, moves: usize) -> u64 {
        self.playouts_per_move.saturating_mul(moves.clamp(8, 24) as u64)
    }
}
