//! What a save holds, and how its JSON is read.

use super::event::SavedEvent;
use super::format_1;
use crate::dynamic::SavedVariant;
use crate::matches::endings::{check_ranks, checked};
use crate::{ActionId, Outcome};
use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

pub const FORMAT: u64 = 2;
pub const NO_SAVE: &str = "it is some other kind of file";

#[derive(Deserialize)]
struct Header {
    format: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved<'a> {
    pub format: u64,
    pub spec: String,
    /// With it, `spec` is its name with any options.
    pub variant: Option<SavedVariant>,
    pub rules_version: u32,
    pub position: Option<String>,
    /// In decimal, since JavaScript rounds large numbers.
    pub seed: String,
    #[serde(borrow)]
    pub moves: Vec<MoveText<'a>>,
    /// How the plies went that did not take their usual route.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub routes: Vec<SavedRoute>,
    pub events: Vec<SavedEvent>,
    pub pending: Vec<ActionId>,
    /// The referee ends nothing before this many plies have been played.
    pub referee_from: usize,
    pub outcome: Option<SavedOutcome>,
    pub digest: String,
    #[serde(borrow, default, skip_serializing_if = "Option::is_none")]
    pub metadata: Option<&'a serde_json::value::RawValue>,
}

/// Borrowed from the JSON where it has no escapes, since a save may have millions.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct MoveText<'a>(#[serde(borrow)] pub Cow<'a, str>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRoute {
    pub ply: usize,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedOutcome {
    pub ranks: Vec<u8>,
    pub scores: Vec<i32>,
    pub reason: String,
    pub by_added_limit: bool,
    /// Whether it stands although the rules say otherwise.
    pub imposed: bool,
}

impl SavedOutcome {
    pub fn of(outcome: &Outcome, imposed: bool) -> Self {
        Self {
            ranks: outcome.ranks().into(),
            scores: outcome.scores().into(),
            reason: outcome.reason().into(),
            by_added_limit: outcome.by_added_limit(),
            imposed,
        }
    }

    pub fn to_outcome(&self, seats: usize) -> Result<Outcome, String> {
        if check_ranks(&self.ranks, seats).is_err() || self.scores.len() != seats {
            return Err(format!("its result is not one for {seats} players"));
        }
        let reason = checked(&self.reason).map_err(|e| e.to_string())?;
        let outcome = Outcome::ranked(self.ranks.iter().copied(), "").with_reason(reason);
        let outcome = outcome.with_scores(self.scores.iter().copied());
        Ok(if self.by_added_limit { outcome.at_added_limit() } else { outcome })
    }
}

/// Reads a save of any format that has been released.
pub fn parse(json: &str) -> Result<Saved<'_>, String> {
    let damaged = |error: serde_json::Error| match error.is_eof() {
        true => "it is cut short".into(),
        false => format!("it is damaged at line {}, column {}", error.line(), error.column()),
    };
    match json.trim_start().chars().next() {
        None => return Err("it is empty".into()),
        Some('{') => {}
        Some(_) => return Err(NO_SAVE.into()),
    }
    match serde_json::from_str::<Header>(json).map(|header| header.format) {
        Ok(1) => serde_json::from_str(json).map(format_1::upgrade).map_err(damaged),
        Ok(FORMAT) => serde_json::from_str(json).map_err(damaged),
        Err(error) if !error.is_data() => Err(damaged(error)),
        Ok(0) | Err(_) => Err(NO_SAVE.into()),
        Ok(newer) => Err(format!("its format is {newer}, newer than {FORMAT}; upgrade parlour")),
    }
}

/// FNV-1a over where a match stands, spelt in a way that no platform changes.
pub fn digest(
    plies: usize,
    position: &str,
    pending: &[ActionId],
    outcome: Option<&Outcome>,
) -> String {
    let mut facts = format!("{plies}|{position}|");
    facts.extend(pending.iter().map(|id| format!("{id},")));
    if let Some(outcome) = outcome {
        let results = outcome.ranks().iter().zip(outcome.scores());
        facts.extend(results.map(|(rank, score)| format!("|{rank}:{score}")));
    }
    format!("{:016x}", crate::game::identity::fnv(&facts))
}
