//! What a game is: its rules, its notation and its secrets, with the referee and the seeds.

pub mod bits;
pub mod cpu;
pub mod identity;
pub mod text;

pub(crate) mod decoding;
pub(crate) mod hash;
pub(crate) mod judging;
pub(crate) mod memory;
pub(crate) mod outlined;
pub(crate) mod referee;
pub(crate) mod sorting;
pub(crate) mod threads;
pub(crate) mod watch;

mod error;
mod flags;
mod guide;
mod language;
mod message;
mod naming;
mod notation;
mod outcome;
mod packed;
mod random;
mod recall;
mod refusal;
mod rules;
mod score_rule;
mod secrets;
mod seed;

pub use error::{BadPosition, Error};
pub use flags::{MoveFlags, PerftStats};
pub use guide::Guide;
pub use hash::key_of;
pub use judging::{Advice, Evaluation, Evaluator, FirstMovers, Rating};
pub use language::{English, Language};
pub use message::{Message, Param};
pub use naming::Topic;
pub use notation::{Notation, read_listed_move};
pub use outcome::{Outcome, Scores, ScoresIter};
pub use outlined::visit_moves;
pub use packed::{PackedTexts, ShortText};
pub use random::{Draws, derive_seed, pick_below, pick_weighted};
pub use recall::{Notes, Recall};
pub use referee::Repetition;
pub use refusal::Refusal;
pub use rules::{Conceded, Game, Job, MoveSink, Seat, Turn, sink};
pub use score_rule::ScoreRule;
pub use secrets::{Secrets, Seen, Shown};
pub use seed::Seed;
pub use sorting::sort_few;

pub(crate) use {referee::Referee, watch::Watch};

/// WebAssembly without an operating system has no threads, and `Instant::now` panics there.
pub(crate) const IS_BARE_WASM: bool = cfg!(all(target_family = "wasm", target_os = "unknown"));
