//! Hashes of positions that may be stored.

use super::{Match, TypedMatch, polyglot};
use crate::game::identity::lasting_hash;
use crate::{Error, Notation, quote};
use alloc::format;

impl<G: Notation> TypedMatch<G> {
    /// See [`Match::position_hash`].
    pub fn position_hash(&self) -> u64 {
        lasting_hash(&self.game().write_identity(self.state()))
    }

    /// The key of the position in a Polyglot opening book; `None` unless that format fits the game.
    pub fn polyglot_key(&self) -> Option<u64> {
        let terms = self.game().polyglot_terms(self.state())?;
        terms.into_iter().try_fold(0, |key, term| Some(key ^ polyglot::NUMBERS.get(term)?))
    }
}

/// Hashes.
impl Match {
    /// A hash of the position that is the same on every platform and in every version: FNV-1a of its
    /// [identity](Notation::write_identity), put through the output function of SplitMix64.
    /// Transpositions hash alike. It covers secrets, so it is the referee's.
    pub fn position_hash(&self) -> u64 {
        self.inner.position_hash()
    }

    /// The hash of another `scheme`. There is one, `polyglot`, for chess and those variants whose
    /// positions hold nothing more.
    pub fn position_hash_as(&self, scheme: &str) -> Result<u64, Error> {
        if scheme != "polyglot" {
            let cause = format!(
                "there is no hash {}; beside its own a game may have polyglot",
                quote(scheme)
            );
            return Err(Error::Unsupported(cause));
        }
        self.inner.polyglot_key().ok_or_else(|| {
            Error::Unsupported(format!(
                "{} has no Polyglot key, which holds only the usual chessmen, the side to move, \
                 castling and en passant",
                self.spec().id()
            ))
        })
    }
}
