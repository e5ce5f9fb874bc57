//! A rules engine for traditional games.
//!
//! [`Match`] opens any game of the catalogue by name and speaks in move text:
//!
//! ```
//! # #[cfg(feature = "dice")] {
//! let mut pig = parlour::Match::new("pig(players=3)", 1)?;
//! pig.play("6")?; // a real die; `play_chance` would throw a seeded one
//! assert_eq!(pig.legal_moves(), ["roll", "stop"]);
//! assert_eq!(pig.play("7").unwrap_err().code(), "not_legal");
//! # }
//! # Ok::<(), parlour::Error>(())
//! ```
//!
//! Under it, every game is a type in [`games`] that implements [`Game`]. Name the type, and
//! [`TypedMatch`] and [`analysis`] run with no dispatch. A game of your own needs only [`Game`];
//! with four more traits and a [`Registry`], it gets all that ours have.
//!
//! # Features
//!
//! | Feature | Default | Gives |
//! |---|---|---|
//! | `std` | yes | threads, perft's hash table, time limits, keys from the system, CPU features chosen at run time |
//! | `serde` | yes | saves, and views as JSON |
//! | `fluent` | yes | `Messages`: English, Slovak and catalogues of your own; needs `std` |
//! | `encodings` | yes | files in UTF-16 and the legacy code pages, besides UTF-8 |
//! | `toml` | yes | a [`Variant`] from its file, and a card as one |
//! | `triangles` | yes | the shapes of a drawing as triangles |
//! | `all-families` | yes | every module of [`games`]; each is also a feature of its own name |
//! | `packed` | no | records that are packed with gzip, zstd or bzip2; needs `std` |
//! | `compact` | no | a smaller library, in which a [`Match`] is slower at perft, simulation and solving |
//! | `orthodox-chess` | with `chess` | the game of chess alone, without its variants and its card |
//! | `no-pictures` | no | a library without `draw`, for the smallest builds; `std` overrules it |
//! | `cli` | no | the `parlour` command |

#![no_std]
#![warn(missing_docs)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// The layers. Each uses only those above it.
pub mod game;

pub mod view;

pub mod kit;

#[cfg(any(feature = "std", not(feature = "no-pictures")))]
pub mod draw;

#[path = "analysis/mod.rs"]
mod analysing;

mod dynamic;

pub mod games;

mod matches;

pub mod records;

#[cfg(feature = "fluent")]
mod messages;

/// Perft, random playouts, simulation, tournaments, solving and the bot, for any [`Game`].
pub mod analysis {
    pub use crate::analysing::*;
    // An agent may be a function of a `Match`, so these stand a layer lower.
    pub use crate::matches::{Agent, Simulation};
    pub use crate::matches::{Estimate, Standing, Standings, Tournament, TournamentGame};
}

#[cfg(any(feature = "std", not(feature = "no-pictures")))]
pub use draw::{Drawing, LayoutWords, Picture, ViewWords};
#[cfg(feature = "serde")]
pub use dynamic::Description;
pub use dynamic::{
    AnyGame, AnyMove, AnyState, Decimal, Domain, Family, Format, GameInfo, OptionInfo, Playable,
    Recorded, Registry, Spec, Value, Variant, card, open,
};
pub use dynamic::{OptionType, Setting};
pub use game::decoding::decode_text;
pub use game::text::quote;
pub use game::{Advice, Evaluation, Evaluator, FirstMovers, Rating};
pub use game::{
    BadPosition, Conceded, Draws, English, Error, Game, Guide, Job, Language, Message, MoveSink,
    Notation, Notes, Outcome, Param, Recall, Refusal, Repetition, ScoreRule, Scores, Seat, Secrets,
    Seed, Seen, Shown, Topic, Turn, derive_seed, key_of, pick_below, pick_weighted,
    read_listed_move,
};
pub use game::{MoveFlags, PerftStats};
pub use games::{catalogue, info};
pub use matches::{
    Batch, Event, Match, Occasion, PieceLetters, PlyEntry, RewardTerms, Rewards, Stepped,
    TypedMatch,
};
pub use matches::{Captured, MoveInfo};
#[cfg(feature = "fluent")]
pub use messages::Messages;
pub use rand_core;
pub use view::{Action, ActionId, Actions, Effect, EffectKind, Entry, View, Views};
