//! What a tournament keeps of its games, and the bound on that.

use super::Tournament;
use crate::analysis::Gathered;
use crate::{Error, Match, Outcome};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// The first games may take this much more than twice their share, since they may be long ones.
const SLACK_BYTES: u64 = 1 << 20;

/// One game of a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct TournamentGame {
    /// Its place among the games, from 0.
    pub number: u64,
    /// The number of its rotation.
    pub rotation: u64,
    /// What its dice, deals and opening came from. Games with one seed are paired.
    pub seed: u64,
    /// For each seat, the place of its agent in the tournament's list.
    pub agents: Vec<usize>,
    /// How it ended.
    pub outcome: Outcome,
    /// Its length, chance results included.
    pub plies: u64,
    /// The whole match as JSON, if saves are kept. Its metadata has each seat's name in `agents`.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub save: Option<String>,
}

#[cfg(feature = "serde")]
pub(super) fn save(mut game: Match, names: &[&str]) -> Result<Option<String>, Error> {
    game.set_metadata(&format!("{}", serde_json::json!({ "agents": names })))?;
    game.save().map(Some)
}

#[cfg(not(feature = "serde"))]
pub(super) fn save(_game: Match, _names: &[&str]) -> Result<Option<String>, Error> {
    Ok(None)
}

pub(super) fn check_saves(bytes: u64, played: u64, games: u64) -> Result<(), Error> {
    let most = Tournament::MAX_SAVES_BYTES;
    let twice_their_share = played.saturating_mul(2 * most) / games.max(1);
    if bytes <= most.min(twice_their_share.saturating_add(SLACK_BYTES)) {
        return Ok(());
    }
    Err(Error::LimitExceeded(format!(
        "the saves of {games} games would take over {} MiB; play fewer, or keep no saves",
        most >> 20
    )))
}

/// Some of the games, in any order.
#[derive(Clone)]
pub(super) struct Kept {
    games: Vec<TournamentGame>,
    bytes: u64,
    out_of: u64,
}

impl Kept {
    pub fn out_of(games: u64) -> Self {
        Self { games: Vec::new(), bytes: 0, out_of: games }
    }

    pub fn add(&mut self, mut game: TournamentGame) -> Result<(), Error> {
        if let Some(save) = &mut game.save {
            save.shrink_to_fit();
            self.bytes += save.len() as u64;
        }
        self.games.push(game);
        check_saves(self.bytes, self.games.len() as u64, self.out_of)
    }

    pub fn in_order(mut self) -> Vec<TournamentGame> {
        self.games.sort_unstable_by_key(|game| game.number);
        self.games
    }
}

impl Gathered for Kept {
    #[cfg(feature = "std")]
    fn absorb(&mut self, part: Self) -> Result<(), Error> {
        part.games.into_iter().try_for_each(|game| self.add(game))
    }
}
