//! Every game but plain chess: one engine that reads its rule card at run time.

mod atomic;
#[cfg(feature = "chess")]
mod constructors;
mod endings;
mod game;
mod movegen;
mod placing;
mod playing;
mod prospects;
pub(super) mod shuffle;
mod state;
mod trial;

use super::movegen::Mover;
use super::rules::Rules;
use super::sliders::Kernels;
use super::state::Board;
use super::{Bitboard, Side};
use crate::game::cpu::Portable;
use core::ops::Deref;
use state::Series;
pub use state::VariantPosition;
#[cfg(feature = "chess")]
pub(super) use {atomic::blast, placing::placements};

/// The rules of a variant of chess. `C` is the instruction set, which
/// [`Game::run`](crate::Game::run) chooses for a job.
///
/// ```
/// # #[cfg(feature = "chess")] {
/// use parlour::{TypedMatch, games::chess::Variant};
///
/// let mut atomic = TypedMatch::new(Variant::ATOMIC, 1);
/// for text in ["Nf3", "a6", "Ne5", "a5", "Nxf7"] {
///     atomic.play_text(text)?;
/// }
/// assert_eq!(atomic.outcome().unwrap().reason(), "king_exploded");
/// # }
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant<C = Portable> {
    pub(super) rules: InForce,
    cpu: C,
}

/// A settled card. In a build without the variants it is the constant card of chess, so the compiler
/// drops the code of every other rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct InForce(Rules);

impl Deref for InForce {
    type Target = Rules;

    #[inline(always)]
    fn deref(&self) -> &Rules {
        if cfg!(feature = "chess") { &self.0 } else { &super::orthodox::CHESS }
    }
}

impl Variant {
    pub(super) const fn of(rules: Rules) -> Self {
        Self { rules: InForce(rules.settled()), cpu: Portable }
    }

    /// Sets whether material, a blockade, 75 moves and fivefold repetition draw without a claim.
    pub const fn with_federation_draws(self, federation_draws: bool) -> Self {
        Self::of(Rules { federation_draws, ..self.rules.0 })
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self, state: &VariantPosition) -> bool {
        self.is_in_check(&state.position.board, state.position.turn)
    }
}

impl<C: Kernels> Variant<C> {
    #[inline(always)]
    pub(super) fn mover<'a>(&'a self, board: &'a Board, us: Side) -> Mover<'a, C> {
        Mover { rules: &self.rules, board, us, cpu: self.cpu }
    }

    /// For rare work in a function of its own, which is not compiled for `C`.
    fn portable_mover<'a>(&'a self, board: &'a Board, us: Side) -> Mover<'a, Portable> {
        Mover { rules: &self.rules, board, us, cpu: Portable }
    }

    #[inline(never)]
    pub(super) fn is_in_check(&self, board: &Board, side: Side) -> bool {
        self.cpu.enter(
            #[inline(always)]
            || {
                let mover = self.mover(board, side);
                let (mut royal, mut harmless) = (mover.royal_man(), Bitboard::EMPTY);
                if self.rules.explosions {
                    (royal, harmless) =
                        (royal & !atomic::shelter(mover), mover.enemy().royal_man());
                }
                royal.any()
                    && !mover.enemy().attackers(royal.first(), board.occupied()).is_subset(harmless)
            },
        )
    }
}
