//! What sort of move a move is, and perft's count of each sort.

use core::ops::{BitOr, BitOrAssign};

/// What a move does besides moving: any number of the constants here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MoveFlags(u32);

impl MoveFlags {
    /// A quiet move.
    pub const NONE: Self = Self(0);
    /// It takes, hits, huffs or turns over a piece of an opponent's, or wins seeds, or jumps a peg.
    pub const CAPTURE: Self = Self(1);
    /// The capture is en passant.
    pub const EN_PASSANT: Self = Self(1 << 1);
    /// It castles.
    pub const CASTLING: Self = Self(1 << 2);
    /// It promotes or crowns a man.
    pub const PROMOTION: Self = Self(1 << 3);
    /// It puts a chessman from the hand on the board.
    pub const DROP: Self = Self(1 << 4);
    /// It gives check.
    pub const CHECK: Self = Self(1 << 5);
    /// A man that has not moved gives check.
    pub const DISCOVERED_CHECK: Self = Self(1 << 6);
    /// Two men or more give check.
    pub const DOUBLE_CHECK: Self = Self(1 << 7);
    /// The game ends by checkmate.
    pub const MATE: Self = Self(1 << 8);

    /// These flags if the condition `holds`, and otherwise none.
    #[inline(always)]
    pub const fn only_if(self, holds: bool) -> Self {
        Self(self.0 * holds as u32)
    }

    /// Whether all of `other` are set.
    #[inline(always)]
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for MoveFlags {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for MoveFlags {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// The sequences that perft counts, by what their last move does. The columns are those of the
/// published tables of chess, and overlap as they do there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PerftStats {
    /// All of them.
    pub nodes: u64,
    /// Captures, those en passant included.
    pub captures: u64,
    /// Captures en passant.
    pub en_passant: u64,
    /// Castlings.
    pub castles: u64,
    /// Promotions, one for each choice of piece.
    pub promotions: u64,
    /// Checks of any kind, mates included.
    pub checks: u64,
    /// Discovered checks that are neither double nor mate.
    pub discovered_checks: u64,
    /// Double checks that are not mate.
    pub double_checks: u64,
    /// Checkmates.
    pub mates: u64,
}

impl PerftStats {
    /// So many sequences that end in a quiet move.
    pub fn of_nodes(nodes: u64) -> Self {
        Self { nodes, ..Self::default() }
    }

    /// The names and the counts, in the order of the fields.
    pub fn columns(&self) -> [(&'static str, u64); 9] {
        [
            ("nodes", self.nodes),
            ("captures", self.captures),
            ("en_passant", self.en_passant),
            ("castles", self.castles),
            ("promotions", self.promotions),
            ("checks", self.checks),
            ("discovered_checks", self.discovered_checks),
            ("double_checks", self.double_checks),
            ("mates", self.mates),
        ]
    }

    /// Counts one move.
    #[inline(always)]
    pub fn count(&mut self, flags: MoveFlags) {
        self.nodes += 1;
        self.captures += u64::from(flags.contains(MoveFlags::CAPTURE));
        if flags.0 > MoveFlags::CAPTURE.0 {
            self.count_rarities(flags);
        }
    }

    #[inline(never)]
    fn count_rarities(&mut self, flags: MoveFlags) {
        let one_if = |flag| u64::from(flags.contains(flag));
        self.en_passant += one_if(MoveFlags::EN_PASSANT);
        self.castles += one_if(MoveFlags::CASTLING);
        self.promotions += one_if(MoveFlags::PROMOTION);
        self.checks += one_if(MoveFlags::CHECK);
        if flags.contains(MoveFlags::MATE) {
            self.mates += 1;
        } else if flags.contains(MoveFlags::DOUBLE_CHECK) {
            self.double_checks += 1;
        } else {
            self.discovered_checks += one_if(MoveFlags::DISCOVERED_CHECK);
        }
    }
}

impl core::ops::AddAssign for PerftStats {
    fn add_assign(&mut self, other: Self) {
        self.nodes += other.nodes;
        self.captures += other.captures;
        self.en_passant += other.en_passant;
        self.castles += other.castles;
        self.promotions += other.promotions;
        self.checks += other.checks;
        self.discovered_checks += other.discovered_checks;
        self.double_checks += other.double_checks;
        self.mates += other.mates;
    }
}
