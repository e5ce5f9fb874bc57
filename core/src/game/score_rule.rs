//! How a game's scores count.

/// Which way a game's [scores](crate::Game::scores) count, and how far they can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoreRule {
    pub(crate) lowest_wins: bool,
    pub(crate) range: Option<(i32, i32)>,
    pub(crate) komi: f64,
}

impl ScoreRule {
    /// More points are better.
    pub const HIGHEST_WINS: Self = Self { lowest_wins: false, range: None, komi: 0.0 };
    /// Fewer points are better.
    pub const LOWEST_WINS: Self = Self { lowest_wins: true, ..Self::HIGHEST_WINS };

    /// One of the two.
    pub const fn lowest_wins_if(lowest_wins: bool) -> Self {
        Self { lowest_wins, ..Self::HIGHEST_WINS }
    }

    /// States the least and the greatest score of a game from the usual start.
    pub const fn within(self, least: i32, most: i32) -> Self {
        Self { range: Some((least, most)), ..self }
    }

    /// Gives seat 1 a start of so many points, which are not in its score.
    pub const fn with_komi(self, komi: f64) -> Self {
        Self { komi, ..self }
    }
}
