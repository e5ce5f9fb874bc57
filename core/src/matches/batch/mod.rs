//! Many games stepped together, for learning.

mod block;

pub(super) use block::{Block, Games};

use super::Match;
use crate::{ActionId, Error, Outcome, Refusal, Seat, Spec, derive_seed, threads};
use alloc::boxed::Box;
use alloc::vec::Vec;
use alloc::{format, vec};
use block::{Observer, Standing};
use core::fmt;

/// A thread takes this many games at a time; fewer would not pay for starting it.
const GAMES_PER_BLOCK: usize = 512;
/// Nor would writing fewer bytes than this.
const BYTES_PER_THREAD: usize = 4 << 20;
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
}

/// What one step of a [`Batch`] has ended.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stepped {
    /// For each game, each seat's share of the win; all 0 unless the game has just ended.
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
        let model = Match::open(spec, None, seed)?;
        let undecided = || Error::Unsupported(format!("{} has no decisions", model.spec()));
        if model.action_count() == 0 {
            return Err(undecided());
        }
        let layout = model.layout().clone();
        let length = layout.observation_shape().iter().product();
        check_games(&model, games, model.action_count() + length * size_of::<f32>())?;
        let bytes = games.saturating_mul(model.inner.empty_block().bytes_per_game());
        crate::memory::ensure_room(bytes, &format!("a batch of {games} games"))?;

        let mut blocks = Vec::new();
        for first in (0..games).step_by(GAMES_PER_BLOCK) {
            let mut block = model.inner.empty_block();
            for place in first..games.min(first + GAMES_PER_BLOCK) {
                let patience = if place == 0 { PATIENCE } else { u64::MAX };
                if !block.add(derive_seed(seed, place as u64), patience) {
                    return Err(undecided());
                }
            }
            blocks.push(block);
        }
        let cells = (0..model.action_count()).map(|id| blocks[0].cells_of(id)).collect();
        Ok(Self { model, observer: Observer { layout, length, cells }, blocks, games, threads: 1 })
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
        self.standings().map(|standing| standing.mover).collect()
    }

    /// The seed of each game that is in progress.
    pub fn seeds(&self) -> Vec<u64> {
        self.standings().map(|standing| standing.seed).collect()
    }

    /// A legal action for each game, chosen uniformly by its seed. It stays until the next step.
    pub fn random_actions(&self) -> Vec<ActionId> {
        self.standings().map(Standing::random_action).collect()
    }

    /// Overwrites `out` with a row for each game: 1 for its legal actions, and 0 for the rest.
    pub fn write_masks(&self, out: &mut [i8]) -> Result<(), Error> {
        let width = self.action_count();
        self.write_rows("masks", out, width, |block, rows| {
            for (standing, row) in block.standings().iter().zip(rows.chunks_mut(width)) {
                row.fill(0);
                standing.legal.iter().for_each(|&id| row[id] = 1);
            }
        })
    }

    /// Overwrites `out` with a row for each game: the observation of the seat to move.
    pub fn write_observations(&self, out: &mut [f32]) -> Result<(), Error> {
        let observer = &self.observer;
        self.write_rows("observations", out, observer.length, |block, rows| {
            block.observe(observer, rows);
        })
    }

    /// Takes one action in each game, plays chance, and restarts the games that end. If any action
    /// is illegal, no game changes.
    pub fn step(&mut self, actions: &[ActionId]) -> Result<Stepped, Error> {
        self.check(actions)?;
        let seats = self.seats();
        let (mut rewards, mut done) = (vec![0.0; self.games * seats], vec![false; self.games]);
        let results =
            rewards.chunks_mut(GAMES_PER_BLOCK * seats).zip(done.chunks_mut(GAMES_PER_BLOCK));
        let tasks = self.blocks.iter_mut().zip(actions.chunks(GAMES_PER_BLOCK)).zip(results);
        threads::for_each(self.threads, tasks, |((block, actions), (rewards, done))| {
            block.step(actions, &mut |index, outcome| {
                done[index] = true;
                write_shares(outcome, &mut rewards[index * seats..]);
            });
        });
        Ok(Stepped { rewards, done })
    }

    fn standings(&self) -> impl Iterator<Item = &Standing> {
        self.blocks.iter().flat_map(|block| block.standings())
    }

    fn write_rows<T: Send>(
        &self,
        what: &str,
        out: &mut [T],
        width: usize,
        write: impl Fn(&dyn Block, &mut [T]) + Sync,
    ) -> Result<(), Error> {
        let (needed, given) = (self.games * width, out.len());
        if given != needed {
            return Err(Error::BadArgument(format!(
                "the {what} are {needed} numbers, not {given}"
            )));
        }
        let threads = self.threads.min(size_of_val(out) / BYTES_PER_THREAD);
        let tasks = self.blocks.iter().zip(out.chunks_mut(GAMES_PER_BLOCK * width));
        threads::for_each(threads, tasks, |(block, rows)| write(&**block, rows));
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
            Ok(action) => format!("Action {id} ({}) is not legal in game {game}.", action.label),
            Err(_) => format!("There is no action {id}, which game {game} was given."),
        };
        Err(Refusal::new("not_legal", message).into())
    }
}

fn check_games(model: &Match, games: usize, bytes_per_game: usize) -> Result<(), Error> {
    let most = (MAX_BYTES.min(isize::MAX as u64) as usize / bytes_per_game).min(MAX_GAMES);
    if (1..=most).contains(&games) {
        return Ok(());
    }
    let spec = model.spec();
    Err(Error::BadArgument(format!("a batch of {spec} holds from 1 to {most} games, not {games}")))
}

fn write_shares(outcome: &Outcome, shares: &mut [f32]) {
    shares.iter_mut().zip(outcome.shares()).for_each(|(slot, share)| *slot = share as f32);
}
