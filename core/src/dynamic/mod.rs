//! Games whose type is forgotten, and the registry that finds them by name.
//!
//! Only what runs once a ply in a search is compiled for each type of game. All else is compiled
//! once, for [`AnyGame`].

mod any_advice;
mod any_game;
mod any_move;
mod any_state;
pub(crate) mod block;
pub mod card;
mod deals;
mod decimal;
#[cfg(feature = "serde")]
mod description;
mod entry;
mod erased;
pub(crate) mod ledger;
mod loops;
mod options;
mod recorded;
mod registry;
mod replayed;
mod rules_text;
mod setting;
mod spec;
mod spec_cards;
pub(crate) mod suggestions;
mod value;
#[cfg(feature = "serde")]
mod value_reading;
mod variant;

pub use any_game::AnyGame;
pub use any_move::AnyMove;
pub use any_state::AnyState;
pub use decimal::Decimal;
#[cfg(feature = "serde")]
pub use description::Description;
pub use entry::{Family, GameInfo, open};
pub use options::{Domain, OptionInfo};
pub use recorded::{Format, Recorded};
pub use registry::Registry;
pub use setting::{OptionType, Setting};
pub use spec::Spec;
pub use value::Value;
pub use variant::Variant;

pub(crate) use recorded::AnyRecorded;
pub(crate) use replayed::Replayed;
#[cfg(feature = "serde")]
pub(crate) use variant::saving::SavedVariant;

use crate::{Actions, Secrets, Views};

/// A game with all that a front end needs. Every game in a [`Registry`] is one.
pub trait Playable: Secrets + Views + Actions + 'static {}

impl<G: Secrets + Views + Actions + 'static> Playable for G {}
