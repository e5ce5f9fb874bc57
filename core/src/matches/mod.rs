//! A game in progress. [`TypedMatch`] does the work for one type of game, and [`Match`] is that of
//! [`AnyGame`](crate::AnyGame), in text.

mod analysing;
mod animation;
mod batch;
mod by_spec;
mod counting;
mod drawing;
mod endings;
mod explaining;
mod front_end;
mod hashing;
mod history;
mod information;
mod leaving;
mod move_info;
mod move_list;
mod observing;
mod polyglot;
mod resampling;
mod rewards;
mod rewinding;
mod rosters;
mod routes;
#[cfg(feature = "serde")]
mod saving;
mod searching;
mod shortcuts;
mod simulation;
mod taking_over;
mod typed;

pub use animation::Occasion;
pub use batch::{Batch, Stepped};
pub use by_spec::Match;
pub use history::Event;
pub use move_info::{Captured, MoveInfo};
pub use move_list::{PieceLetters, PlyEntry};
pub use rewards::{RewardTerms, Rewards};
pub use simulation::{
    Agent, Estimate, Simulation, Standing, Standings, Tournament, TournamentGame,
};
pub use typed::TypedMatch;

pub(crate) use typed::read_position;
