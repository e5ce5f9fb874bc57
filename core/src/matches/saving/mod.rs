//! A match as JSON. Loading replays it, and so checks all of it.

mod event;
mod format;
mod format_1;
mod metadata;

use super::typed::MAX_MOVE_LENGTH;
use super::{Match, TypedMatch};
use crate::dynamic::SavedVariant;
use crate::game::memory;
use crate::game::watch::{UNWATCHED, Watch, Watcher};
use crate::{AnyGame, Error, Game, Outcome, Registry, Spec, decode_text};
use alloc::format;
use alloc::string::{String, ToString};
use event::SavedEvent;
use format::{FORMAT, MoveText, Saved, SavedOutcome, SavedRoute};

/// What reading and checking one move costs, in plies of random play.
const WORK_PER_MOVE: u64 = 8;
/// A move, its share of a position, and the referee's tables just as they double.
const BYTES_PER_PLY: usize = 160;

impl Match {
    /// A longer save, as UTF-8, is refused. That is some millions of plies.
    pub const MAX_SAVE_BYTES: usize = 32 << 20;

    /// The whole match as JSON, secrets and seed included. [`Match::load`] reads it at any length.
    pub fn to_json(&self) -> String {
        let events = self.events().into_iter().map(|(ply, event)| SavedEvent { ply, event });
        let (referee_from, is_imposed) = (self.inner.referee_from, self.inner.is_imposed);
        let route =
            |ply| Some(SavedRoute { ply, text: self.inner.history.route_at(ply)?.to_string() });
        let saved = Saved {
            format: FORMAT,
            spec: format!("{:#}", self.spec()),
            variant: self.spec().variant().map(SavedVariant::of),
            rules_version: self.spec().game().rules_version,
            position: self.start_position(),
            seed: self.whole_seed().to_string(),
            moves: self.history().into_iter().map(|text| MoveText(text.into())).collect(),
            routes: (0..self.plies()).filter_map(route).collect(),
            events: events.collect(),
            pending: self.pending().into(),
            referee_from,
            outcome: self.outcome().map(|outcome| SavedOutcome::of(outcome, is_imposed)),
            digest: self.digest(),
            metadata: self.metadata.as_deref(),
        };
        serde_json::to_string(&saved).expect("a save has only string keys")
    }

    /// [`Match::to_json`], unless it is too long for [`Match::from_json`].
    pub fn save(&self) -> Result<String, Error> {
        Some(self.to_json()).filter(|json| json.len() <= Self::MAX_SAVE_BYTES).ok_or_else(|| {
            let (plies, most) = (self.plies(), Self::MAX_SAVE_BYTES >> 20);
            Error::LimitExceeded(format!("{plies} plies do not fit in a save of {most} MiB"))
        })
    }

    /// Loads what [`Match::to_json`] of this or any earlier version wrote. Anything else is an
    /// [`Error::BadRecord`] with the cause.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        load_text(Registry::built_in(), json, Self::MAX_SAVE_BYTES, UNWATCHED)
    }

    /// As [`Match::from_json`], from a file's bytes, as [`decode_text`] reads them.
    pub fn from_json_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::load(bytes, Self::MAX_SAVE_BYTES, UNWATCHED)
    }

    /// [`Match::from_json_bytes`] with a limit of the caller's, and a `watcher` that may stop it.
    pub fn load(bytes: &[u8], max_bytes: usize, watcher: Watcher<'_>) -> Result<Self, Error> {
        Registry::built_in().load_watched(bytes, max_bytes, watcher)
    }

    fn digest(&self) -> String {
        format::digest(self.plies(), &self.position(), self.pending(), self.outcome())
    }
}

impl Registry {
    /// [`Match::from_json_bytes`] for the games of this registry.
    pub fn load(&self, save: impl AsRef<[u8]>) -> Result<Match, Error> {
        self.load_watched(save.as_ref(), Match::MAX_SAVE_BYTES, UNWATCHED)
    }

    /// [`Match::load`] for the games of this registry.
    pub fn load_watched(
        &self,
        bytes: &[u8],
        max_bytes: usize,
        watcher: Watcher<'_>,
    ) -> Result<Match, Error> {
        // In UTF-16 it has twice the bytes, and a byte-order mark.
        check_length(bytes.len().saturating_sub(2).div_ceil(2), max_bytes)?;
        let text = decode_text(bytes, None).map_err(|_| refuse(undecodable(bytes)))?;
        load_text(self, &text, max_bytes, watcher)
    }
}

impl TypedMatch<AnyGame> {
    fn silence_referee_before(&mut self, ply: usize) {
        self.referee_from = ply;
        self.outcome = self.outcome_by_the_rules();
    }

    /// The ending that a silent referee keeps to itself.
    fn adjudication(&self) -> Option<Outcome> {
        self.refereed()
            .outcome(self.game())
            .filter(|_| self.outcome.is_none())
            .map(|end| self.with_leavers_last(end))
    }
}

fn refuse(cause: impl core::fmt::Display) -> Error {
    Error::BadRecord(format!("cannot load the saved match: {cause}"))
}

fn undecodable(bytes: &[u8]) -> &'static str {
    match bytes.trim_ascii_start() {
        [b'{', 0, ..] | [0, b'{', ..] => "it was rewritten as UTF-16 without a byte-order mark",
        [b'{', ..] => "it is damaged: a part of it is not text",
        _ => format::NO_SAVE,
    }
}

fn check_length(bytes: usize, max_bytes: usize) -> Result<(), Error> {
    if bytes <= max_bytes {
        return Ok(());
    }
    Err(refuse(format!("it is longer than {} MiB", max_bytes >> 20)))
}

fn load_text(
    registry: &Registry,
    json: &str,
    max_bytes: usize,
    watcher: Watcher<'_>,
) -> Result<Match, Error> {
    check_length(json.len(), max_bytes)?;
    let saved = format::parse(json.trim_start_matches('\u{feff}')).map_err(refuse)?;
    let spec = match &saved.variant {
        Some(variant) => variant.open(registry).and_then(|it| it.spec_from(&saved.spec)),
        None => registry.spec(&saved.spec),
    };
    let spec = spec.map_err(refuse)?.of_a_save();
    let (theirs, ours) = (saved.rules_version, spec.game().rules_version);
    let is_earlier = saved.format < FORMAT || theirs < ours;
    replay(spec, &saved, is_earlier, &mut Watch::new(watcher)).map_err(|error| match error {
        Error::Interrupted | Error::LimitExceeded(_) => error,
        _ if theirs == ours => refuse(format!("it is damaged: {error}")),
        _ => refuse(format!(
            "{error} (it was saved under rules version {theirs}, and this is {ours})"
        )),
    })
}

fn fault(cause: impl ToString) -> Error {
    Error::BadRecord(cause.to_string())
}

/// A save under earlier rules may run past an ending that the referee has learnt since, or have
/// ended by a rule that is gone. It is replayed with the referee silent, and keeps its outcome.
fn replay(spec: Spec, saved: &Saved, is_earlier: bool, watch: &mut Watch) -> Result<Match, Error> {
    let plies = saved.moves.len();
    if saved.referee_from > plies + 1 {
        return Err(fault("it speaks of more moves than it has"));
    }
    let seed = saved.seed.parse::<crate::Seed>().map_err(|_| fault("its seed cannot be read"))?;
    let mut game = Match::open(spec, saved.position.as_deref(), seed)?;
    if let Some(metadata) = saved.metadata {
        game.set_metadata(metadata.get()).map_err(fault)?;
    }
    memory::ensure_room(plies.saturating_mul(BYTES_PER_PLY), "a match of so many plies")?;
    game.inner.silence_referee_before(if is_earlier { usize::MAX } else { saved.referee_from });

    let (mut events, mut referee_from) = (saved.events.iter().peekable(), saved.referee_from);
    let (mut routes, mut by_the_referee) = (saved.routes.iter().peekable(), None);
    for ply in 0..=plies {
        by_the_referee = is_earlier.then(|| game.inner.adjudication()).flatten();
        while let Some(SavedEvent { event, .. }) = events.next_if(|event| event.ply == ply) {
            watch.spend(WORK_PER_MOVE)?;
            let refused =
                |error| fault(format!("what happened after move {ply} was refused: {error}"));
            game.inner.happen_alone(event.clone()).map_err(refused)?;
        }
        let Some(MoveText(text)) = saved.moves.get(ply) else { break };
        if by_the_referee.is_some() {
            referee_from = referee_from.max(ply + 1);
        }
        watch.set_done(ply as f64 / plies as f64);
        watch.spend(WORK_PER_MOVE * u64::from(game.game().effort(game.state())))?;
        let refused = |error| fault(format!("move {} was refused: {error}", ply + 1));
        let mv = game.inner.read_move(text).map_err(refused)?;
        if let Some(route) = routes.next_if(|it| it.ply == ply && it.text.len() <= MAX_MOVE_LENGTH)
        {
            game.inner.history.note_route(route.text.as_str().into());
        }
        game.inner.push_alone(mv);
    }
    if routes.next().is_some() {
        return Err(fault("the routes of its pieces do not fit its moves"));
    }
    if events.next().is_some() {
        return Err(fault("its events do not fit its moves"));
    }
    for &id in &saved.pending {
        let refused = |_| fault("its unfinished move cannot be played");
        if game.act(id).map_err(refused)?.is_some() {
            return Err(fault("its unfinished move is a whole one"));
        }
    }

    let outcome = recorded_outcome(&game, by_the_referee.clone(), saved, is_earlier)?;
    if is_earlier {
        let has_event = saved.events.last().is_some_and(|event| event.ply == plies);
        if by_the_referee.is_some() && (outcome.is_none() || has_event) {
            referee_from = plies + 1;
        }
        game.inner.silence_referee_before(referee_from);
    }
    if outcome.is_some() && game.outcome() != outcome.as_ref() {
        game.inner.impose(outcome);
    }
    Ok(game)
}

/// The outcome that the match is to have, once the digest has confirmed it.
fn recorded_outcome(
    game: &Match,
    by_the_referee: Option<Outcome>,
    saved: &Saved,
    is_earlier: bool,
) -> Result<Option<Outcome>, Error> {
    let astray = || fault("its moves do not lead to the position that was saved");
    if saved.format == 1 {
        return format_1::recorded_outcome(game, by_the_referee, saved).ok_or_else(astray);
    }
    let outcome = saved.outcome.as_ref().map(|outcome| outcome.to_outcome(game.seats()));
    let outcome = outcome.transpose().map_err(fault)?;
    let digest = format::digest(game.plies(), &game.position(), &saved.pending, outcome.as_ref());
    let may_differ = saved.outcome.as_ref().is_some_and(|outcome| outcome.imposed || is_earlier);
    if digest != saved.digest {
        Err(astray())
    } else if game.outcome() == outcome.as_ref() || may_differ && saved.pending.is_empty() {
        Ok(outcome)
    } else {
        Err(fault("its moves do not lead to its result"))
    }
}
