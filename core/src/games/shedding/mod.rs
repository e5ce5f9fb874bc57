//! Card games that are won by getting rid of a hand. Each engine is the rules of a
//! [`CardGame`](crate::kit::cards::CardGame).

mod black_peter;
mod durak;
mod entries;
mod matching;
mod pack;

pub use black_peter::BlackPeter;
pub use durak::{Bout, Durak};
pub use matching::{Matching, MatchingDeal};

pub(crate) use entries::GAMES;
