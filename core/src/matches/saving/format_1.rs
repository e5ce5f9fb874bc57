//! Migrating saves of format 1. They hold no outcome, but their digest tells which one they had.

use super::event::SavedEvent;
use super::format::{MoveText, Saved, digest};
use crate::{ActionId, Event, Game, Match, Outcome, Seat};
use alloc::string::String;
use alloc::vec::Vec;
use serde::Deserialize;

/// The reason for an ending that today's rules do not give.
const EARLIER_RULES: &str = "earlier_rules";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Format1<'a> {
    format: u64,
    spec: String,
    rules_version: u32,
    position: Option<String>,
    seed: String,
    #[serde(borrow)]
    moves: Vec<MoveText<'a>>,
    pending: Vec<ActionId>,
    resigned: Option<Seat>,
    claimed: Option<String>,
    digest: String,
}

pub fn upgrade(old: Format1<'_>) -> Saved<'_> {
    let Format1 { format, spec, rules_version, position, seed, moves, pending, digest, .. } = old;
    // A resignation gave up the whole match.
    let resigned = old.resigned.map(|seat| Event::Forfeit { seat, reason: "resignation".into() });
    let claimed = old.claimed.map(|reason| Event::Claim { reason, announced: false });
    let events = resigned.into_iter().chain(claimed);
    Saved {
        events: events.map(|event| SavedEvent { ply: moves.len(), event }).collect(),
        routes: Vec::new(),
        variant: None,
        referee_from: 0,
        outcome: None,
        metadata: None,
        format,
        spec,
        rules_version,
        position: position.map(|text| with_new_xgid(&text).unwrap_or(text)),
        seed,
        moves,
        pending,
        digest,
    }
}

/// The outcome, or the lack of one, with which `game` was saved. `by_the_referee` is the ending
/// that today's referee would impose on it.
pub fn recorded_outcome(
    game: &Match,
    by_the_referee: Option<Outcome>,
    saved: &Saved,
) -> Option<Option<Outcome>> {
    let positions = position_texts(game);
    let fits = |outcome: &Option<Outcome>| {
        let digest = |text: &String| digest(game.plies(), text, &saved.pending, outcome.as_ref());
        positions.iter().map(digest).any(|digest| digest == saved.digest)
    };
    let today = [game.outcome().cloned(), by_the_referee];
    today.into_iter().chain(other_outcomes(game).map(Some)).find(fits)
}

/// The position as it is written today, and as format 1 may have had it.
fn position_texts(game: &Match) -> [String; 2] {
    let text = game.position();
    let migrations = [without_draughts_counts, without_runs, with_old_xgid];
    [migrations.iter().find_map(|migrate| migrate(&text)).unwrap_or_default(), text]
}

/// A PDN FEN held no counts of moves.
fn without_draughts_counts(text: &str) -> Option<String> {
    let end = text.find(":H").or_else(|| text.find(":endings="))?;
    Some(text[..end].into())
}

/// A position of `number_run` held no lengths of runs.
fn without_runs(text: &str) -> Option<String> {
    let is_kept = |field: &&str| {
        !["run=", "longest=", "longest_runs="].iter().any(|name| field.starts_with(name))
    };
    text.contains(" longest_runs=")
        .then(|| text.split(' ').filter(is_kept).collect::<Vec<_>>().join(" "))
}

const XGID_CUBE: usize = 1;
const XGID_DICE: usize = 4;
const XGID_LIMIT: usize = 9;
/// The limit of a cube that has none, in an XGID after `roll`.
const XGID_ROLLING: &str = "010";

fn xgid_fields(text: &str) -> Option<Vec<&str>> {
    Some(text.split(':').collect::<Vec<_>>()).filter(|fields| fields.len() == XGID_LIMIT + 1)
}

/// An XGID said that the dice were about to be thrown by a limit that equals the cube.
fn with_old_xgid(text: &str) -> Option<String> {
    let mut fields = xgid_fields(text)?;
    if fields[XGID_CUBE] == "00" {
        fields[XGID_CUBE] = "0";
    }
    if fields[XGID_LIMIT] == XGID_ROLLING {
        fields[XGID_LIMIT] = fields[XGID_CUBE];
    }
    Some(fields.join(":"))
}

fn with_new_xgid(text: &str) -> Option<String> {
    let mut fields = xgid_fields(text)?;
    (fields[XGID_DICE] == "00" && fields[XGID_LIMIT] == fields[XGID_CUBE]).then(|| {
        fields[XGID_LIMIT] = XGID_ROLLING;
        fields.join(":")
    })
}

/// Every way to choose winners, with the final scores, those that stood, or none.
fn other_outcomes(game: &Match) -> impl Iterator<Item = Outcome> {
    const MAX_SEATS: usize = 8;
    let (seats, ending) = (game.seats(), game.outcome());
    // A resignation stays one, whatever it cost.
    let reason =
        ending.filter(|_| !game.events().is_empty()).map_or(EARLIER_RULES, Outcome::reason);
    let reason = String::from(reason);
    let scores = [
        ending.map_or(&[][..], Outcome::scores).to_vec(),
        game.game().scores(game.state()).to_vec(),
        Vec::new(),
    ];
    (0..1 << seats.min(MAX_SEATS)).flat_map(move |winners: u32| {
        let wins = |seat| winners.checked_shr(seat as u32).is_some_and(|bits| bits & 1 == 1);
        let outcome = Outcome::won_by(seats, wins, "").with_reason(reason.clone());
        scores.clone().map(|scores| outcome.clone().with_scores(scores))
    })
}
