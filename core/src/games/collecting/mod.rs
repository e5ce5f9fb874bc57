//! Card games in which cards are collected: by asking, by capture or into melds. Each engine is the
//! rules of a [`CardGame`](crate::kit::cards::CardGame), and its games are constants.
//!
//! ```
//! use parlour::TypedMatch;
//! use parlour::games::collecting::Goofspiel;
//! use parlour::kit::cards::CardGame;
//!
//! let mut game = TypedMatch::new(CardGame::new(Goofspiel::STANDARD), 1);
//! game.play_text("KD")?;
//! game.play_text("AC")?;
//! assert_eq!(game.log(Some(1))?, ["KD", "?"]);
//! # Ok::<(), parlour::Error>(())
//! ```

mod ace_low;
mod asking;
mod card;
mod checks;
mod cribbage;
mod entries;
mod gin_rummy;
mod goofspiel;
mod war;

pub use asking::{Asking, AskingDeal};
pub use cribbage::{Cribbage, CribbageDeal};
pub use gin_rummy::{GinRummy, GinRummyDeal};
pub use goofspiel::Goofspiel;
pub use war::{War, WarDeal};

pub(crate) use entries::GAMES;
