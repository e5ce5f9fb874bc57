//! The family's entries in the catalogue.

use crate::GameInfo;

pub(crate) const GAMES: &[GameInfo] = &[];
