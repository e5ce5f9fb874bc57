//! Chess and 21 variants of it.
//!
//! [`Chess`] is compiled for plain chess alone. The others are values of [`Variant`], which runs
//! the same move generator under rules that it reads at run time. Both write UCI, SAN and FEN
//! through [`Notation`](crate::Notation). The feature `orthodox-chess` gives [`Chess`] alone.

#![cfg_attr(not(feature = "chess"), allow(dead_code, reason = "only the variants set some rules"))]

mod actions;
mod attacks;
mod bitboard;
mod blockade;
mod bulk;
#[cfg(feature = "chess")]
mod card;
mod children;
mod derived;
mod draws;
mod entries;
mod evaluation;
mod flags;
mod invariance;
#[cfg(target_arch = "x86_64")]
mod listing;
mod material;
mod men;
mod movegen;
mod moves;
mod notation;
mod orthodox;
mod picking;
mod refusals;
mod rules;
mod sliders;
mod square;
mod start;
mod state;
mod variant;
#[cfg(feature = "chess")]
mod variants;
mod view;

use bitboard::Step;
pub use bitboard::{Bitboard, Squares};
pub(crate) use entries::GAMES;
pub use men::{Role, Side};
pub use moves::{Move, MoveKind};
pub use orthodox::Chess;
pub use square::Square;
pub use state::Position;
#[cfg(feature = "chess")]
pub use variant::{Variant, VariantPosition};
#[cfg(not(feature = "chess"))]
use variant::{Variant, VariantPosition};

impl crate::Secrets for Chess {}
impl crate::Secrets for Variant {}
