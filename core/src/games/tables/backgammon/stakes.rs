//! What is played for: the cube, the match and the rules that go with them.

use crate::Seat;

/// The cube's highest face, at which a single game stops doubling.
pub(super) const TOP_FACE: u16 = 64;
/// The limit that programs write when they mean none, in doublings.
pub(super) const NO_LIMIT: u8 = 10;
/// The owner of a cube in the middle.
pub(super) const NOBODY: u8 = 2;

/// A position that is read brings its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Stakes {
    pub scores: [u16; 2],
    pub match_length: u16,
    pub has_cube: bool,
    pub doublings: u8,
    /// The most doublings that the players have agreed on.
    pub limit: u8,
    /// A seat, or [`NOBODY`].
    pub owner: u8,
    pub is_crawford: bool,
    /// A match id may set this in a match, where it has no effect.
    pub jacoby: bool,
    /// Never in a match.
    pub beavers: bool,
}

/// What keeps a seat from doubling.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    NoCube,
    NotOwned,
    Crawford,
    Limit,
    TopFace,
    DeadCube,
    NoBeavers,
}

impl Stakes {
    /// One game without the cube.
    pub const PLAIN: Self = Self {
        scores: [0; 2],
        match_length: 0,
        has_cube: false,
        doublings: 0,
        limit: NO_LIMIT,
        owner: NOBODY,
        is_crawford: false,
        jacoby: false,
        beavers: false,
    };

    #[inline(always)]
    pub fn cube(&self) -> u16 {
        1 << self.doublings
    }

    pub fn owner(&self) -> Option<u8> {
        (self.owner != NOBODY).then_some(self.owner)
    }

    /// Whether gammons count only once the cube has been turned.
    pub fn is_under_jacoby(&self) -> bool {
        self.jacoby && self.match_length == 0
    }

    #[inline(always)]
    pub fn counts_gammons(&self) -> bool {
        !self.is_under_jacoby() || self.doublings > 0
    }

    /// The stakes once a double by `seat` has been taken.
    #[inline(always)]
    pub fn doubled_by(self, seat: u8) -> Self {
        Self { doublings: self.doublings + 1, owner: seat ^ 1, ..self }
    }

    /// Why `seat` may not double before its throw.
    #[inline(always)]
    pub fn obstacle_to_doubling(&self, seat: u8) -> Option<Obstacle> {
        if !self.has_cube {
            Some(Obstacle::NoCube)
        } else if self.owner == seat ^ 1 {
            Some(Obstacle::NotOwned)
        } else if self.is_crawford {
            Some(Obstacle::Crawford)
        } else if self.doublings >= self.limit {
            Some(Obstacle::Limit)
        } else if self.match_length == 0 {
            (self.cube() >= TOP_FACE).then_some(Obstacle::TopFace)
        } else {
            let is_dead = self.scores[usize::from(seat & 1)] + self.cube() >= self.match_length;
            is_dead.then_some(Obstacle::DeadCube)
        }
    }

    /// Why the offer that is on the table may not be answered with a beaver or a raccoon.
    #[inline(always)]
    pub fn obstacle_to_redoubling(&self) -> Option<Obstacle> {
        if !self.beavers {
            Some(Obstacle::NoBeavers)
        } else if self.doublings + 1 >= self.limit {
            Some(Obstacle::Limit)
        } else {
            (2 * self.cube() >= TOP_FACE).then_some(Obstacle::TopFace)
        }
    }

    /// The stakes before `seat` doubled, if the cube has been taken `takes` times since.
    pub fn before_redoubles(self, takes: u8, seat: u8) -> Self {
        match self.doublings.saturating_sub(takes) {
            _ if takes == 0 => self,
            0 => Self { doublings: 0, owner: NOBODY, ..self },
            doublings => Self { doublings, owner: seat, ..self },
        }
    }

    /// The scores once `winner` has won this game for `value` times the cube.
    pub fn scores_after(&self, winner: Seat, value: u16) -> [u16; 2] {
        let mut scores = self.scores;
        scores[winner] += value * self.cube();
        scores
    }

    /// The stakes of the game that follows at `scores`, unless those decide the match.
    pub fn next_game(&self, scores: [u16; 2], has_crawford_game: bool) -> Option<Self> {
        let is_match_point = |scores: [u16; 2]| scores.contains(&(self.match_length - 1));
        scores.iter().all(|&score| score < self.match_length).then(|| {
            let is_crawford =
                has_crawford_game && is_match_point(scores) && !is_match_point(self.scores);
            Self { scores, doublings: 0, owner: NOBODY, is_crawford, ..*self }
        })
    }
}
