//! A match as JSON. Loading replays it, and so checks all of it.

use super::Match;
use super::typed::Declaration;
use crate::{ActionId, Error, Seat, quote};
use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

const FORMAT: u64 = 1;

#[derive(Deserialize)]
struct Header {
    format: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved<'a> {
    format: u64,
    spec: String,
    rules_version: u32,
    position: Option<String>,
    /// In decimal, since JavaScript rounds large numbers.
    seed: String,
    #[serde(borrow)]
    moves: Vec<MoveText<'a>>,
    pending: Vec<ActionId>,
    resigned: Option<Seat>,
    claimed: Option<String>,
    digest: String,
}

/// Borrowed from the JSON where it has no escapes, since a save may have millions.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct MoveText<'a>(#[serde(borrow)] Cow<'a, str>);

impl Match {
    /// A longer save, as UTF-8, is refused. That is some millions of plies.
    pub const MAX_SAVE_BYTES: usize = 32 << 20;

    /// The whole match as JSON, secrets and seed included.
    pub fn to_json(&self) -> String {
        let (resigned, claimed) = match self.inner.declaration() {
            Some(Declaration::Resignation(seat)) => (Some(seat), None),
            Some(Declaration::Claim(reason)) => (None, Some(reason.into())),
            None => (None, None),
        };
        let saved = Saved {
            format: FORMAT,
            spec: format!("{:#}", self.spec()),
            rules_version: self.spec().game().rules_version,
            position: self.start_position(),
            seed: self.seed().to_string(),
            moves: self.history().into_iter().map(|text| MoveText(text.into())).collect(),
            pending: self.pending().into(),
            resigned,
            claimed,
            digest: self.digest(),
        };
        serde_json::to_string(&saved).expect("a save has only string keys")
    }

    /// Loads what [`Match::to_json`] wrote. A save from another version of the game's rules loads
    /// if it replays to the same place; anything else is an [`Error::BadRecord`] with the cause.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        check_length(json.len())?;
        let saved = parse(json.trim_start_matches('\u{feff}')).map_err(refuse)?;
        replay(&saved).map_err(|cause| refuse(cause + &version_note(&saved)))
    }

    /// As [`Match::from_json`], from a file's bytes: UTF-8, or UTF-16 as Windows tools write it.
    pub fn from_json_bytes(bytes: &[u8]) -> Result<Self, Error> {
        check_length(bytes.len().div_ceil(2))?;
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
            char::decode_utf16(units).collect::<Result<String, _>>().ok().map(Cow::Owned)
        };
        let json = match bytes {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
            _ => str::from_utf8(bytes).ok().map(Cow::Borrowed),
        };
        Self::from_json(&json.ok_or_else(|| refuse("it is not text".into()))?)
    }

    /// FNV-1a over where the match stands, spelt in a way that no platform changes.
    fn digest(&self) -> String {
        let mut facts = format!("{}|{}|", self.plies(), self.position());
        facts.extend(self.pending().iter().map(|id| format!("{id},")));
        if let Some(outcome) = self.outcome() {
            let results = outcome.ranks().iter().zip(outcome.scores());
            facts.extend(results.map(|(rank, score)| format!("|{rank}:{score}")));
        }
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", facts.bytes().fold(0xcbf2_9ce4_8422_2325, step))
    }
}

fn refuse(cause: String) -> Error {
    Error::BadRecord(format!("cannot load the saved match: {cause}"))
}

fn check_length(bytes: usize) -> Result<(), Error> {
    if bytes <= Match::MAX_SAVE_BYTES {
        return Ok(());
    }
    Err(refuse(format!("it is longer than {} MiB", Match::MAX_SAVE_BYTES >> 20)))
}

fn parse(json: &str) -> Result<Saved<'_>, String> {
    let not_a_save = |error: serde_json::Error| {
        // serde repeats whole keys and values, however long.
        let (message, line, column) = (error.to_string(), error.line(), error.column());
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        format!("{} at line {line}, column {column}", quote(cause).trim_matches('\''))
    };
    if !json.trim_start().starts_with('{') {
        return Err(format!("{} is not a JSON object", quote(json)));
    }
    match serde_json::from_str::<Header>(json).map(|header| header.format) {
        Ok(FORMAT) => serde_json::from_str(json).map_err(not_a_save),
        Err(error) if !error.is_data() => Err(not_a_save(error)),
        Ok(0) | Err(_) => Err("its format is missing, or is not one whole number from 1".into()),
        Ok(newer) => Err(format!("its format is {newer}, newer than {FORMAT}; upgrade parlour")),
    }
}

fn replay(saved: &Saved) -> Result<Match, String> {
    let cause = |error: Error| error.to_string();
    let seed = saved.seed.parse().map_err(|_| {
        format!("the seed {} is not a number from 0 to {}", quote(&saved.seed), u64::MAX)
    })?;
    let spec = saved.spec.parse().map_err(cause)?;
    let mut game = Match::open(spec, saved.position.as_deref(), seed).map_err(cause)?;
    for (ply, MoveText(text)) in saved.moves.iter().enumerate() {
        game.play(text).map_err(|error| format!("move {} was refused: {error}", ply + 1))?;
    }
    for &id in &saved.pending {
        if game.act(id).map_err(|error| format!("a pending action was refused: {error}"))?.is_some()
        {
            return Err("its pending actions make a whole move".into());
        }
    }
    saved.resigned.map_or(Ok(()), |seat| game.resign(seat)).map_err(cause)?;
    saved.claimed.as_ref().map_or(Ok(()), |reason| game.claim(reason)).map_err(cause)?;
    if game.digest() != saved.digest {
        return Err("its moves do not lead to the position of its digest".into());
    }
    Ok(game)
}

fn version_note(saved: &Saved) -> String {
    let ours = saved.spec.parse::<crate::Spec>().map(|spec| spec.game().rules_version);
    match ours {
        Ok(ours) if ours != saved.rules_version => {
            format!(
                " (it was saved under rules version {}, and this is {ours})",
                saved.rules_version
            )
        }
        _ => String::new(),
    }
}
