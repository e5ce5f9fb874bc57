//! Dice games.
//!
//! Each is a [`DiceGame`] whose rules are a value of one mechanism, such as [`Series::TWOS`] or
//! [`Collecting::BEETLE`]. All share the move type [`DiceMove`].

// What all games share.
mod actions;
mod choices;
mod drawings;
mod entries;
mod form;
mod handful;
mod movegen;
mod moves;
mod notation;
mod refusals;
mod rules;
mod secrets;
mod sets;
mod state;
mod view;

// Parts of mechanisms.
mod bids;
mod categories;
mod cups;
mod keeping;
mod liars_dice;
mod mia;

// The mechanisms.
mod bluffing;
mod collecting;
mod contests;
mod counting;
mod covered;
mod craps;
mod farkle;
mod filling;
mod lucky_seven;
mod passing;
mod pig;
mod placing;
mod series;
mod shut_the_box;
mod sixteen;
mod standing;
mod waiting;

pub use bids::Bid;
pub use bluffing::Bluffing;
pub use categories::Category;
pub use collecting::Collecting;
pub use contests::Contests;
pub use counting::Counting;
pub use covered::Covered;
pub use craps::Craps;
pub(crate) use entries::GAMES;
pub use farkle::Farkle;
pub use filling::Filling;
pub use handful::Handful;
pub use lucky_seven::LuckySeven;
pub use moves::DiceMove;
pub use passing::Passing;
pub use pig::{Banking, Pig, PigState};
pub use placing::Placing;
pub use rules::DiceGame;
pub use series::Series;
pub use shut_the_box::ShutTheBox;
pub use sixteen::Sixteen;
pub use standing::Standing;
pub use state::DiceState;
pub use waiting::Waiting;
