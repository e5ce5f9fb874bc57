//! Games in which pieces are captured by enclosing them.

mod entries;
mod surround;
mod tipsy;
mod traps;

pub use tipsy::{Tipsy, TipsyState};
pub use traps::{Traps, TrapsRules, TrapsState};

pub(crate) use entries::GAMES;
