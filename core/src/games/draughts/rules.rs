//! The switches that make one game of draughts differ from another.

use super::{Endings, Kind, Role, Side};

/// A rule card. Copy one of the constants, change some switches, and pass it to
/// [`Draughts::new`](super::Draughts::new), which checks that they go together.
///
/// Besides men, which are crowned as kings, a game may have *officers*, which are crowned as
/// *generals*. What a field says of kings holds for generals too, apart from their directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The files, and the ranks: an even number from 4 to 16.
    pub size: u8,
    /// The squares that are played on.
    pub squares: PlayingSquares,
    /// How many rows each side's men fill.
    pub rows: u8,
    /// How those rows lie.
    pub setup: Setup,
    /// Whether the row behind the men is left empty.
    pub back_rank_empty: bool,
    /// How many rows of men Black lacks.
    pub handicap_rows: u8,
    /// The side of seat 0.
    pub first: Side,
    /// Where a man steps.
    pub man_steps: Directions,
    /// Where a man captures.
    pub man_captures: Directions,
    /// Whether a man or an officer may capture a king.
    pub men_take_kings: bool,
    /// Whether a man may leap diagonally forward over a piece of its own side.
    pub men_leap: bool,
    /// Whether a man becomes a king on the far rank.
    pub men_crown: bool,
    /// Whether the file on a side's left crowns as the far rank does.
    pub side_crowning: bool,
    /// What happens to a man that reaches the far rank in the middle of a capture.
    pub crowning: Crowning,
    /// Where a king steps.
    pub king_steps: Directions,
    /// Where a king captures.
    pub king_captures: Directions,
    /// Whether a king goes any distance.
    pub kings_fly: bool,
    /// Where a flying king may land.
    pub landing: Landing,
    /// Whether a side with a man may step with one king only three times in a row.
    pub kings_rest: bool,
    /// Whether a king may enter the edge only by landing directly behind its victim.
    pub kings_avoid_edge: bool,
    /// Which captures must be preferred.
    pub priority: Priority,
    /// Whether a piece goes on capturing for as long as it can.
    pub chains: bool,
    /// Whether each jumped piece is lifted at once. The capturing piece may then not turn back.
    pub lift_at_once: bool,
    /// Whether a piece lands on its victim and leaves it in any of its directions of capture.
    pub bent_jumps: bool,
    /// Whether a capture may be skipped, at the price of a piece.
    pub huffing: bool,
    /// The sides that capture.
    pub capturing: Sides,
    /// The sides that move two different pieces in a turn.
    pub double_moves: Sides,
    /// The sides that pass when they have no move, instead of ending the game.
    pub passing: Sides,
    /// Whether the side without a piece or a move wins.
    pub losing: bool,
    /// Whether the first side to crown a piece wins.
    pub crowning_wins: bool,
    /// Whether a side without a king counts as having no piece.
    pub kings_are_vital: bool,
    /// Whether each side secretly marks a man, and wins by crowning it.
    pub secret_mark: bool,
    /// The men of its back rank that each side names, whose squares are filled again once: 0 to 2.
    pub reserves: u8,
    /// Whether Black has only a king, which it places on its nearest three ranks to begin.
    pub lone_king: bool,
    /// The turns in which White must win, up to 200; 0 for no limit.
    pub turn_limit: u8,
    /// The turns without progress that end the game, from 10 to 1000.
    pub quiet_turns: u16,
    /// Whether the side with more pieces then wins, or in a losing game that with fewer.
    pub material_decides: bool,
    /// Whether that limit is one of the game's own rules. Otherwise an outcome says it was added.
    pub official_quiet_limit: bool,
    /// Whether the draws by `repetitions` and `endings` apply.
    pub federation_draws: bool,
    /// How often a position must arise to draw the game, from 2 to 9; 0 for never.
    pub repetitions: u8,
    /// The balances of material that are drawn after some turns.
    pub endings: Endings,
    /// How many rows of generals a side has, at its very back.
    pub general_rows: u8,
    /// How many rows of officers stand before those.
    pub officer_rows: u8,
    /// Where an officer steps and captures.
    pub officer_moves: Directions,
    /// Where a general steps and captures.
    pub general_moves: Directions,
    /// Whether a man may capture an officer or a general.
    pub men_take_officers: bool,
    /// How the squares are named. Where both colours are played on, they have coordinates.
    pub numbering: Numbering,
    /// Whether a capture is written with `:` instead of `x`.
    pub capture_colon: bool,
    /// The look of a man.
    pub man: Role,
    /// The look of a king.
    pub king: Role,
    /// The look of an officer.
    pub officer: Role,
    /// The look of a general.
    pub general: Role,
}

/// The squares that pieces may stand on. Where only one colour is played on, a step along a rank
/// or a file goes to the next square of that colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayingSquares {
    /// Those of a1's colour.
    LikeA1,
    /// Those of b1's colour.
    LikeB1,
    /// Both colours.
    All,
}

/// A set of directions, as the moving side sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Directions(u16);

/// The files and the ranks that each direction gains, in the order in which moves are listed.
#[rustfmt::skip]
const VECTORS: [(i8, i8); 16] = [
    (-1, 1), (1, 1), (-1, -1), (1, -1),
    (0, 1), (-1, 0), (1, 0), (0, -1),
    (-2, 1), (-1, 2), (1, 2), (2, 1),
    (-2, -1), (-1, -2), (1, -2), (2, -1),
];

impl Directions {
    /// The two forward diagonals.
    pub const FORWARD_DIAGONALS: Self = Self(0x03);
    /// All four diagonals.
    pub const DIAGONALS: Self = Self(0x0f);
    /// Straight forward, left and right.
    pub const FORWARD_AND_SIDEWAYS: Self = Self(0x70);
    /// Both ways along the rank and the file.
    pub const ORTHOGONALS: Self = Self(0xf0);
    /// All eight.
    pub const ALL: Self = Self(0xff);
    /// Straight forward and the two forward diagonals.
    pub const FORWARD: Self = Self(0x13);
    /// The four leaps of a chess knight that gain ranks.
    pub const FORWARD_KNIGHT: Self = Self(0x0f00);
    /// All eight leaps of a chess knight. A piece that has leaps has no other directions.
    pub const KNIGHT: Self = Self(0xff00);
    pub(super) const NONE: Self = Self(0);

    /// The directions of both sets.
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether it has both leaps and lines.
    pub(super) fn is_mixed(self) -> bool {
        self.0 & Self::ALL.0 != 0 && self.0 & Self::KNIGHT.0 != 0
    }

    pub(super) fn vectors(self) -> impl Iterator<Item = (i8, i8)> {
        crate::game::bits::ones(self.0).map(|index| VECTORS[index])
    }
}

/// Where a flying king may land after a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Landing {
    /// On any of the empty squares behind the jumped piece.
    Anywhere,
    /// The same, but directly behind the last piece of a capture.
    BehindLast,
    /// Directly behind every piece.
    BehindEach,
}

/// What happens to a man that reaches the far rank in the middle of a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Crowning {
    /// It is crowned, and the move ends.
    Stop,
    /// It goes on as a man if it can, and is crowned only if it ends on the far rank.
    Pass,
    /// It is crowned, and goes on as a king if it can.
    Fly,
}

/// Which of the possible captures are legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Priority {
    /// Any.
    Free,
    /// A king's, if there is one.
    King,
    /// Those of the most pieces.
    Most,
    /// The most pieces; then by a king.
    MostThenKing,
    /// The most pieces; then the most kings.
    Spanish,
    /// The most pieces; by a king; the most kings; then the earliest king.
    Italian,
    /// The greatest value, where a king is worth just under two men; then by a king.
    Frisian,
}

/// How the playing squares are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Numbering {
    /// By file and rank, from a1.
    Coordinates,
    /// By numbers that run to the right and then down.
    FromTopLeft,
    /// By numbers that run to the left and then up.
    FromBottomRight,
}

/// How a side's rows of pieces lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setup {
    /// Along its nearest ranks.
    Rows,
    /// The same, but only on the squares of a1's colour.
    DarkRows,
    /// Across the corner on its right.
    Corners,
}

/// The sides that a rule holds for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    /// None of them.
    Neither,
    /// Only White.
    White,
    /// Only Black.
    Black,
    /// White and Black.
    Both,
}

impl Sides {
    #[inline(always)]
    pub(super) fn has(self, side: Side) -> bool {
        self as u8 >> side as u8 & 1 == 1
    }
}

impl Rules {
    pub(super) fn role(&self, kind: Kind) -> &Role {
        [&self.man, &self.king, &self.officer, &self.general][kind as usize]
    }

    pub(super) fn capture_sign(&self) -> char {
        if self.capture_colon { ':' } else { 'x' }
    }

    /// Whether a turn is one move by a man or a king, under none of the rarer rules. Only such
    /// games have twins, or endings that their federations' theory holds for.
    pub(super) fn is_plain(&self) -> bool {
        (self.chains && self.men_crown && self.capturing == Sides::Both)
            && (self.double_moves == Sides::Neither && self.passing == Sides::Neither)
            && !(self.kings_avoid_edge
                || self.kings_are_vital
                || self.secret_mark
                || self.lone_king)
            && (!self.crowning_wins && self.reserves == 0 && self.turn_limit == 0)
    }
}

impl Rules {
    /// Whether no rule tells White from Black. White's turns are the ones counted, and the sides
    /// name their marked men and their reserves in a set order.
    pub(super) fn treats_sides_alike(&self) -> bool {
        let sides = [self.capturing, self.double_moves, self.passing];
        sides.iter().all(|sides| matches!(sides, Sides::Neither | Sides::Both))
            && self.turn_limit == 0
            && self.reserves == 0
            && !self.secret_mark
    }
}
