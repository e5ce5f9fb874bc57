//! Many games stepped together, for learning.

mod histories;
mod information;
mod waves;

use super::Match;
use crate::dynamic::block::{Block, Observer};
use crate::dynamic::ledger::Standing;
use crate::game::memory;
use crate::game::threads;
use crate::game::watch::{UNWATCHED, Watch, Watcher};
use crate::{ActionId, Actions, Error, Game, Message, Refusal, Seat, Spec, derive_seed};
use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;
use core::fmt;
use waves::WATCHED_BLOCKS;

/// A thread takes this many games at a time; fewer would not pay for starting it.
const GAMES_PER_BLOCK: usize = 512;
/// Nor would writing fewer bytes than this.
const BYTES_PER_THREAD: usize = 4 << 20;
/// A thread writes about this many bytes between two looks at the watcher.
const WATCHED_BYTES: usize = 64 << 20;
/// Making or stepping a game counts as so many plies of work.
const WORK_PER_GAME: u64 = 16;
const MAX_GAMES: usize = 1 << 20;
/// The most that the masks and observations of one step may take together.
const MAX_BYTES: u64 = 4 << 30;
/// If so many games in a row end without a decision, the options are taken to leave none.
const PATIENCE: u64 = 10_000;

/// Many games of one spec, stepped together by one action each. In every one a seat is to move:
/// chance is played at once, and a finished game gives way to a new one.
///
/// The n-th game in place i has the seed `derive_seed(derive_seed(seed, i), n)`, and goes as a
/// [`Match`] of that seed would, with any number of threads. A game that ends before any seat has
/// had a move is passed over.
///
/// A call that fails changes nothing, also if memory runs out or its watcher stops it.
///
/// ```
/// # #[cfg(feature = "dice")] {
/// let mut batch = parlour::Batch::new("pig", 100, 1)?;
/// let mut masks = vec![0; batch.games() * batch.action_count()];
/// let mut finished = 0;
/// while finished < 100 {
///     batch.write_masks(&mut masks)?;
///     let stepped = batch.step(&batch.random_actions())?;
///     finished += stepped.done.iter().filter(|&&done| done).count();
/// }
/// # }
/// # Ok::<(), parlour::Error>(())
/// ```
pub struct Batch {
    model: Match,
    observer: Observer,
    blocks: Vec<Box<dyn Block>>,
    games: usize,
    threads: usize,
    /// The actions of each game in progress; empty unless they are kept.
    histories: Vec<Vec<ActionId>>,
    has_stepped: bool,
}

/// What one step of a [`Batch`] has ended.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stepped {
    /// For each game, each seat's [utility](Game::utility), by default its share of the win;
    /// all 0 unless the game has just ended.
    pub rewards: Vec<f32>,
    /// For each game, whether it has just ended, and so been restarted.
    pub done: Vec<bool>,
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Batch({}, {} games)", self.spec(), self.games)
    }
}

impl Batch {
    /// Opens `games` games of a spec such as `ludo(players=4)`, to be stepped on one thread.
    pub fn new(spec: &str, games: usize, seed: u64) -> Result<Self, Error> {
        Self::open(spec.parse()?, games, seed)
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
        let model = Match::open(spec, None, seed)?;
        if model.action_count() == 0 {
            return Err(undecided(&model));
        }
        let layout = model.layout().clone();
        let length = layout.observation_shape().iter().product();
        check_games(&model, games, model.action_count() + length * size_of::<f32>())?;

        let mut first = model.game().empty_block(model.state());
        if !first.add(derive_seed(seed, 0), PATIENCE) {
            return Err(undecided(&model));
        }
        let actions = (0..model.action_count()).map(|id| model.game().action(id));
        let cells = actions.map(|action| (action.origin, action.target)).collect();
        let observer = Observer { layout, length, cells };
        let mut batch = Self {
            model,
            observer,
            blocks: Vec::new(),
            games,
            threads: 1,
            histories: Vec::new(),
            has_stepped: false,
        };
        batch.ensure_room(games.saturating_mul(first.ledger().bytes_per_game()))?;
        batch.fill(first, seed, Watch::new(watcher))?;
        // Such games are short, so their histories cost little.
        if batch.information_state_shape().is_some() { batch.with_histories() } else { Ok(batch) }
    }

    /// Adds all games but the first, which `block` has.
    fn fill(
        &mut self,
        mut block: Box<dyn Block>,
        seed: u64,
        mut watch: Watch<'_>,
    ) -> Result<(), Error> {
        for place in 1..self.games {
            watch.spend(WORK_PER_GAME)?;
            if place.is_multiple_of(GAMES_PER_BLOCK) {
                watch.set_done(place as f64 / self.games as f64);
                self.ensure_room(block.growth())?;
                self.blocks.push(core::mem::replace(
                    &mut block,
                    self.model.game().empty_block(self.model.state()),
                ));
            }
            // The first place has come to a decision, so this one will.
            block.add(derive_seed(seed, place as u64), u64::MAX);
        }
        self.blocks.push(block);
        Ok(())
    }

    /// Lets each call use up to this many threads. Without `std` it has no effect.
    pub fn with_threads(self, threads: usize) -> Result<Self, Error> {
        threads::check_count(threads)?;
        Ok(Self { threads, ..self })
    }

    /// The game and its options.
    pub fn spec(&self) -> &Spec {
        self.model.spec()
    }

    /// How many games are stepped together.
    pub fn games(&self) -> usize {
        self.games
    }

    /// How many seats play each game.
    pub fn seats(&self) -> usize {
        self.model.seats()
    }

    /// The size of the game's action table, and so of one mask.
    pub fn action_count(&self) -> usize {
        self.observer.cells.len()
    }

    /// The shape of one observation.
    pub fn observation_shape(&self) -> Vec<usize> {
        self.observer.layout.observation_shape()
    }

    /// The seat to move in each game.
    pub fn turns(&self) -> Vec<Seat> {
        self.each_turn().collect()
    }

    /// The seed of each game that is in progress.
    pub fn seeds(&self) -> Vec<u64> {
        self.each_seed().collect()
    }

    /// A legal action for each game, chosen uniformly by its seed. It stays until the next step.
    pub fn random_actions(&self) -> Vec<ActionId> {
        self.each_random_action().collect()
    }

    /// [`Batch::turns`] without allocating.
    pub fn each_turn(&self) -> impl Iterator<Item = Seat> {
        self.standings().map(|standing| standing.mover)
    }

    /// [`Batch::seeds`] without allocating.
    pub fn each_seed(&self) -> impl Iterator<Item = u64> {
        self.standings().map(|standing| standing.seed)
    }

    /// [`Batch::random_actions`] without allocating.
    pub fn each_random_action(&self) -> impl Iterator<Item = ActionId> {
        self.standings().map(Standing::random_action)
    }

    /// Overwrites `out` with a row for each game: 1 for its legal actions, and 0 for the rest.
    pub fn write_masks(&self, out: &mut [i8]) -> Result<(), Error> {
        self.write_masks_watched(out, UNWATCHED)
    }

    /// [`Batch::write_masks`], which `watcher` may stop with only some rows written.
    pub fn write_masks_watched(&self, out: &mut [i8], watcher: Watcher<'_>) -> Result<(), Error> {
        let width = self.action_count();
        self.write_rows("masks", out, width, watcher, |_, block, rows| {
            for (standing, row) in block.standings().iter().zip(rows.chunks_mut(width)) {
                row.fill(0);
                standing.legal.iter().for_each(|&id| row[id] = 1);
            }
        })
    }

    /// Overwrites `out` with a row for each game: the observation of the seat to move.
    pub fn write_observations(&self, out: &mut [f32]) -> Result<(), Error> {
        self.write_observations_watched(out, UNWATCHED)
    }

    /// [`Batch::write_observations`], which `watcher` may stop with only some rows written.
    pub fn write_observations_watched(
        &self,
        out: &mut [f32],
        watcher: Watcher<'_>,
    ) -> Result<(), Error> {
        let observer = &self.observer;
        self.write_rows("observations", out, observer.length, watcher, |_, block, rows| {
            block.observe(observer, rows);
        })
    }

    /// Takes one action in each game, plays chance, and restarts the games that end. If any action
    /// is illegal, no game changes.
    pub fn step(&mut self, actions: &[ActionId]) -> Result<Stepped, Error> {
        self.step_in_waves(actions, usize::MAX, UNWATCHED)
    }

    /// [`Batch::step`], which `watcher` may stop. Then no game changes either.
    pub fn step_watched(
        &mut self,
        actions: &[ActionId],
        watcher: Watcher<'_>,
    ) -> Result<Stepped, Error> {
        self.step_in_waves(actions, WATCHED_BLOCKS, watcher)
    }

    fn step_in_waves(
        &mut self,
        actions: &[ActionId],
        share: usize,
        watcher: Watcher<'_>,
    ) -> Result<Stepped, Error> {
        self.check(actions)?;
        self.make_room_in_histories()?;
        let rewards = memory::defaults(self.games * self.seats(), "the rewards of a step")?;
        let done = memory::defaults(self.games, "the endings of a step")?;
        let (mut stepped, mut watch, mut first) =
            (Stepped { rewards, done }, Watch::new(watcher), 0);
        while first < self.blocks.len() {
            watch.set_done(first as f64 / self.blocks.len() as f64);
            let wave = self.next_wave(&self.blocks[first..], share).and_then(|wave| {
                watch.spend((wave.blocks * GAMES_PER_BLOCK) as u64 * WORK_PER_GAME).map(|()| wave)
            });
            let wave = wave.inspect_err(|_| {
                self.blocks[..first].iter_mut().for_each(|block| block.take_back());
            })?;
            self.step_wave(first, &wave, actions, &mut stepped);
            first += wave.blocks;
        }
        self.blocks.iter_mut().for_each(|block| block.forget());
        self.note_step(actions, &stepped.done);
        Ok(stepped)
    }

    fn step_wave(
        &mut self,
        first: usize,
        wave: &waves::Wave,
        actions: &[ActionId],
        out: &mut Stepped,
    ) {
        // Nothing can fail after the last wave, so most steps have nothing to remember.
        let (seats, is_last) = (self.seats(), first + wave.blocks == self.blocks.len());
        let game = self.model.game();
        let results = out
            .rewards
            .chunks_mut(GAMES_PER_BLOCK * seats)
            .zip(out.done.chunks_mut(GAMES_PER_BLOCK));
        let tasks = self.blocks.iter_mut().zip(actions.chunks(GAMES_PER_BLOCK)).zip(results);
        let tasks = tasks.skip(first).take(wave.blocks);
        threads::for_each(wave.threads, tasks, |((block, actions), (rewards, done))| {
            if !is_last {
                block.remember();
            }
            block.step(actions, &mut |index, outcome| {
                done[index] = true;
                for (seat, reward) in rewards[index * seats..][..seats].iter_mut().enumerate() {
                    *reward = game.utility(outcome, seat) as f32;
                }
            });
        });
    }

    fn standings(&self) -> impl Iterator<Item = &Standing> {
        self.blocks.iter().flat_map(|block| block.standings())
    }

    /// `write` is given the place of a block's first game, the block and its rows.
    fn write_rows<T: Send>(
        &self,
        what: &str,
        out: &mut [T],
        width: usize,
        watcher: Watcher<'_>,
        write: impl Fn(usize, &dyn Block, &mut [T]) + Sync,
    ) -> Result<(), Error> {
        let (needed, given) = (self.games * width, out.len());
        if given != needed {
            return Err(Error::BadArgument(format!(
                "the {what} are {needed} numbers, not {given}"
            )));
        }
        let threads =
            Self::threads_with_room(self.threads.min(size_of_val(out) / BYTES_PER_THREAD));
        let share = WATCHED_BYTES / (GAMES_PER_BLOCK * width * size_of::<T>());
        let (wave, mut watch) = (threads * share.clamp(1, WATCHED_BLOCKS), Watch::new(watcher));
        let mut tasks = self.blocks.iter().enumerate().zip(out.chunks_mut(GAMES_PER_BLOCK * width));
        while tasks.len() > 0 {
            watch.set_done(1.0 - tasks.len() as f64 / self.blocks.len() as f64);
            watch.spend((wave * GAMES_PER_BLOCK) as u64 * WORK_PER_GAME)?;
            let wave = tasks.by_ref().take(wave);
            threads::for_each(threads, wave, |((index, block), rows)| {
                write(index * GAMES_PER_BLOCK, &**block, rows);
            });
        }
        Ok(())
    }

    fn check(&self, actions: &[ActionId]) -> Result<(), Error> {
        let (games, given) = (self.games, actions.len());
        if given != games {
            let message = format!("a step takes an action for each of {games} games, not {given}");
            return Err(Error::BadArgument(message));
        }
        let is_illegal = |(standing, id): (&Standing, _)| !standing.legal.contains(id);
        let Some(game) = self.standings().zip(actions).position(is_illegal) else { return Ok(()) };
        let id = actions[game];
        let message = match self.model.action(id) {
            Ok(action) => Message::new(
                "batch-action-not-legal",
                "Action {$action} ({$label}) is not legal in game {$game}.",
            )
            .with("label", action.label),
            Err(_) => Message::new(
                "batch-no-such-action",
                "There is no action {$action}, which game {$game} was given.",
            ),
        };
        Err(Refusal::new("not_legal", message.with("action", id).with("game", game)).into())
    }
}

fn undecided(model: &Match) -> Error {
    Error::Unsupported(format!("{} has no decisions", model.spec()))
}

fn check_games(model: &Match, games: usize, bytes_per_game: usize) -> Result<(), Error> {
    let most = (MAX_BYTES.min(isize::MAX as u64) as usize / bytes_per_game).min(MAX_GAMES);
    if (1..=most).contains(&games) {
        return Ok(());
    }
    let spec = model.spec();
    Err(Error::BadArgument(format!("a batch of {spec} holds from 1 to {most} games, not {games}")))
}
