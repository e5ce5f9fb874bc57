//! The rules of cribbage.

pub(super) const DEALT: usize = 6;
pub(super) const DISCARDED: usize = 2;
pub(super) const KEPT: usize = DEALT - DISCARDED;
/// The count of the play may not pass it.
pub(super) const LIMIT: u8 = 31;

/// Six-card cribbage for two, with as many deals as it takes to reach the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cribbage {
    pub(crate) target: u16,
    /// What the dealer scores for a jack as the starter.
    pub(crate) heels: u8,
    /// Whether the crib's own four cards are a flush, as those of a hand are.
    pub(crate) crib_flush_of_four: bool,
}

impl Cribbage {
    /// Twice round the board.
    pub const STANDARD: Self = Self { target: 121, heels: 2, crib_flush_of_four: false };
}
