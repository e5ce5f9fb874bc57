//! Making a batch: from a spec, from a position, or from matches.

use super::histories::{History, LONGEST_HISTORY};
use super::{Batch, GAMES_PER_BLOCK, MAX_BYTES, Observer, Payout, Setup, Stepped, WORK_PER_GAME};
use crate::dynamic::block::Block;
use crate::dynamic::ledger::{Series, Standing, Start};
use crate::game::watch::{UNWATCHED, Watch, Watcher};
use crate::game::{Referee, outlined};
use crate::{Error, Game, Match, Spec, Turn, derive_seed};
use alloc::boxed::Box;
use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;

const MAX_GAMES: usize = 1 << 20;

/// Adds the game of this place to a block, and returns its history.
pub(super) type Add<'a> = &'a mut dyn FnMut(usize, &mut dyn Block) -> Result<History, Error>;

impl Batch {
    /// Opens `games` games of a spec such as `ludo(players=4)`, to be stepped on one thread.
    pub fn new(spec: &str, games: usize, seed: u64) -> Result<Self, Error> {
        Self::open(spec.parse()?, games, seed)
    }

    /// [`Batch::new`] for games that all begin at a position.
    pub fn from_position(
        spec: &str,
        position: &str,
        games: usize,
        seed: u64,
    ) -> Result<Self, Error> {
        Self::open_at_watched(spec.parse()?, Some(position), games, seed, UNWATCHED)
    }

    /// [`Batch::new`] for a parsed spec.
    pub fn open(spec: Spec, games: usize, seed: u64) -> Result<Self, Error> {
        Self::open_watched(spec, games, seed, UNWATCHED)
    }

    /// [`Batch::open`], which `watcher` may stop.
    pub fn open_watched(
        spec: Spec,
        games: usize,
        seed: u64,
        watcher: Watcher<'_>,
    ) -> Result<Self, Error> {
        Self::open_at_watched(spec, None, games, seed, watcher)
    }

    /// [`Batch::open_watched`], at the game's start or at a position.
    pub fn open_at_watched(
        spec: Spec,
        position: Option<&str>,
        games: usize,
        seed: u64,
        watcher: Watcher<'_>,
    ) -> Result<Self, Error> {
        let setup = Setup::of(Match::open(spec, position, seed)?)?;
        let start = start_of(&setup.model);
        let bytes = games.saturating_mul(setup.empty_block().ledger().bytes_per_game());
        setup.build(games, bytes, watcher, &mut |place, block| {
            block.begin(Series::new(start.clone(), derive_seed(seed, place as u64)));
            match place == 0 && block.standings()[0].is_over() {
                true => Err(undecided(&setup.model)),
                false => Ok(History::default()),
            }
        })
    }

    /// A batch that goes on from these matches, which are all of one spec. Each game has its match's
    /// history, pending actions and seed, and a chance turn is played at once. The games that follow
    /// it begin where its match began.
    ///
    /// A finished match is a finished game, which the next step restarts unless
    /// [`Batch::with_auto_reset`] lets it stay.
    pub fn from_matches(matches: &[Match]) -> Result<Self, Error> {
        Self::from_matches_watched(matches, UNWATCHED)
    }

    /// [`Batch::from_matches`], which `watcher` may stop.
    pub fn from_matches_watched(matches: &[Match], watcher: Watcher<'_>) -> Result<Self, Error> {
        let none = || Error::BadArgument("a batch needs at least one match".into());
        let first = matches.first().ok_or_else(none)?;
        let setup = Setup::of(first.begun_at(first.inner.start()))?;
        let (blank, mut start) = (setup.empty_block(), start_of(first));
        for (place, game) in matches.iter().enumerate() {
            let block = game.game().empty_block(game.state());
            setup.check_alike(&*blank, game.spec(), &*block, format_args!("match {place}"))?;
        }
        let past = |game: &Match| game.plies().saturating_mul(2 * Referee::BYTES_PER_KEY);
        let bytes = matches.len().saturating_mul(blank.ledger().bytes_per_game());
        let bytes = matches.iter().map(past).fold(bytes, usize::saturating_add);
        setup.build(matches.len(), bytes, watcher, &mut |place, block| {
            let mut game = matches[place].clone();
            game.inner.play_random_while(|turn| turn == Turn::Chance, watcher, |_, _| ())?;
            if *game.inner.start() != start.state {
                start = start_of(&game);
            }
            let seed = derive_seed(game.whole_seed().narrowed(), place as u64);
            let standing = Standing::of(Series::new(start.clone(), seed));
            let index = block.ledger_mut().add(standing, Referee::default());
            block.add_position();
            Ok(install(game, block, index))
        })
    }
}

impl Setup {
    fn of(model: Match) -> Result<Self, Error> {
        if model.action_count() == 0 {
            return Err(Error::Unsupported(format!("{} has no decisions", model.spec())));
        }
        Ok(Self {
            observer: Arc::new(Observer::of(&model)),
            threads: 1,
            auto_reset: true,
            payout: Payout::Utility,
            is_canonical: false,
            // Information states are made from whole histories, and only short games have them.
            longest_history: model
                .information_state_shape()
                .map_or(LONGEST_HISTORY, |_| usize::MAX),
            model: Arc::new(model),
        })
    }

    fn empty_block(&self) -> Box<dyn Block> {
        self.model.game().empty_block(self.model.state())
    }

    /// Refuses `what`, which is of `spec` and fits `theirs`, unless it can be put into `ours`.
    pub(super) fn check_alike(
        &self,
        ours: &dyn Block,
        spec: &Spec,
        theirs: &dyn Block,
        what: core::fmt::Arguments<'_>,
    ) -> Result<(), Error> {
        let own = self.model.spec();
        if spec == own && ours.is_like(theirs) {
            return Ok(());
        }
        let (own, other) = (format!("{own}"), format!("{spec}"));
        let other = if own == other { "other rules of that name" } else { &other };
        Err(Error::BadArgument(format!(
            "the games of a batch have one spec, here {own}, but {what} is of {other}"
        )))
    }

    /// A batch of the games that `add` makes, which take about so many bytes.
    pub(super) fn build(
        &self,
        games: usize,
        bytes: usize,
        watcher: Watcher<'_>,
        add: Add<'_>,
    ) -> Result<Batch, Error> {
        self.check_size(games)?;
        let mut batch = Batch {
            setup: self.clone(),
            blocks: Vec::new(),
            games,
            histories: Vec::new(),
            endings: Stepped::blank(games, self.model.seats())?,
            has_leavers: false,
        };
        batch.ensure_room(bytes.saturating_add(games * size_of::<History>()))?;
        batch.histories.reserve_exact(games);
        let mut watch = Watch::new(watcher);
        for first in (0..games).step_by(GAMES_PER_BLOCK) {
            watch.set_done(first as f64 / games as f64);
            batch.ensure_room(batch.blocks.last().map_or(0, |block| block.growth()))?;
            let mut block = self.empty_block();
            for place in first..games.min(first + GAMES_PER_BLOCK) {
                watch.spend(WORK_PER_GAME)?;
                batch.histories.push(add(place, &mut *block)?);
            }
            batch.blocks.push(block);
        }
        (0..games).for_each(|place| batch.note_arrival(place));
        Ok(batch)
    }

    fn check_size(&self, games: usize) -> Result<(), Error> {
        let bytes = self.model.action_count() + self.observer.length * size_of::<f32>();
        let most = (MAX_BYTES.min(isize::MAX as u64) as usize / bytes).min(MAX_GAMES);
        if (1..=most).contains(&games) {
            return Ok(());
        }
        let spec = self.model.spec();
        Err(Error::BadArgument(format!(
            "a batch of {spec} holds from 1 to {most} games, not {games}"
        )))
    }
}

fn undecided(model: &Match) -> Error {
    let place = if model.start_position().is_some() { " from this position" } else { "" };
    Error::Unsupported(format!("{} has no decisions{place}", model.spec()))
}

fn start_of(game: &Match) -> Arc<Start> {
    let (rules, state) = (game.game(), game.inner.start());
    Arc::new(Start {
        state: state.clone(),
        identity: outlined::identity(rules, state),
        has_leavers: (0..rules.seats()).any(|seat| rules.has_left(state, seat)),
    })
}

/// Lets a game of a block stand where `game` does, which is not at a chance turn.
pub(super) fn install(game: Match, block: &mut dyn Block, index: usize) -> History {
    let (inner, history) = (&game.inner, &game.inner.history);
    // A game that was resigned, or a seat that has left, leaves no dice behind.
    let resumed = history.events.iter().rfind(|it| it.resumed_at().is_some());
    let latest = (resumed.map_or(0, |it| it.ply)..game.plies()).next_back();
    let latest = latest.map(|ply| (inner.state_before(ply), history.move_at(ply)));
    block.set_position(index, game.state(), latest.as_ref());

    let (standing, referee) = block.ledger_mut().game(index);
    *referee = inner.refereed().referee.clone();
    *standing = Standing {
        seed: game.whole_seed(),
        plies: game.plies(),
        mover: latest_mover(&game),
        pending: game.pending().into(),
        legal: game.legal_actions(),
        outcome: game.outcome().cloned().map(Arc::new),
        has_leavers: inner.leavers().next().is_some(),
        ..Standing::of(standing.series.clone())
    };
    block.ledger_mut().measure_one(index);
    History::after(game)
}

/// The seat to move, or else the one that moved last, or else 0.
fn latest_mover(game: &Match) -> usize {
    let mover = |turn| if let Turn::Seat(seat) = turn { Some(seat) } else { None };
    let (rules, inner) = (game.game(), &game.inner);
    let last = || {
        let is_decided = |state: &_| mover(rules.turn(state)).is_some();
        let ply = inner.history.latest_where(rules, game.plies().checked_sub(1)?, is_decided);
        mover(rules.turn(&inner.state_before(ply)))
    };
    mover(game.turn()).or_else(last).unwrap_or(0)
}
