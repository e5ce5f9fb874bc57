//! The class `parlour.Batch`.

mod arrays;

use crate::arguments::{Int, Text, seed_or_fresh, spec_with, viewer};
use crate::calls::call_in;
use crate::errors::Result;
use crate::interrupt::interruptibly;
use crate::matches::Match;
use crate::networks;
use crate::variants::GameArgument;
use arrays::{Array, copy, index};
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2};
use parlour::analysis::Watcher;
use parlour::{Error, Rewards};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

type Vector<'py, T> = Bound<'py, PyArray1<T>>;
type Object<'py> = Bound<'py, PyAny>;
type Done<T> = std::result::Result<T, Error>;

/// After a step as short as this, Ctrl-C waits for the next, which need not prepare to be undone.
const SHORT_STEP: Duration = Duration::from_millis(250);

thread_local! {
    /// The batch that this thread is in a call to, which a signal handler must not wait for.
    static ENTERED: Cell<usize> = const { Cell::new(0) };
}

/// Notes the thread's earlier batch again when a call ends.
struct Leaving(usize);

impl Drop for Leaving {
    fn drop(&mut self) {
        ENTERED.set(self.0);
    }
}

/// Many games of one spec, stepped together in Rust by one action each.
///
/// Chance is played at once, and a finished game gives way to a new one, unless `auto_reset` is
/// false. Every game begins at `position`, if there is one. Options may be keywords. One `seed`
/// gives the same games with any number of `threads`, which by default is the number of cores.
/// Every array is fresh, and the caller's to keep.
///
/// `rewards` is "utility", "score" or "win". With `canonical`, observations, masks and actions are
/// turned so that one network plays every seat.
///
/// Games are chosen by a sequence of their places, or by a bool for each.
#[pyclass(module = "parlour", frozen)]
pub struct Batch {
    /// Locked only without the GIL, so Python threads that share a batch take turns.
    inner: Mutex<parlour::Batch>,
    /// The game, with the options that differ from their defaults.
    #[pyo3(get)]
    spec: String,
    /// How many games are stepped together.
    #[pyo3(get)]
    games: usize,
    /// How many seats play each game.
    #[pyo3(get)]
    seats: usize,
    /// The size of the game's fixed action table.
    #[pyo3(get)]
    action_count: usize,
    /// Whether a step restarts the games that end.
    #[pyo3(get)]
    auto_reset: bool,
    /// Whether observations, masks and actions are turned as if the seat were seat 0.
    #[pyo3(get)]
    canonical: bool,
    observation_shape: Vec<usize>,
    /// The shape of one game's information state; None in a game that has none.
    #[pyo3(get)]
    information_state_shape: Option<(usize,)>,
    was_short: AtomicBool,
}

impl From<parlour::Batch> for Batch {
    fn from(batch: parlour::Batch) -> Self {
        Self {
            spec: batch.spec().to_string(),
            games: batch.games(),
            seats: batch.seats(),
            action_count: batch.action_count(),
            auto_reset: batch.auto_reset(),
            canonical: batch.is_canonical(),
            observation_shape: batch.observation_shape(),
            information_state_shape: batch.information_state_shape().map(|shape| (shape[0],)),
            inner: Mutex::new(batch),
            was_short: AtomicBool::new(false),
        }
    }
}

/// What both ways of making a batch take.
struct Settings {
    threads: usize,
    auto_reset: bool,
    rewards: Rewards,
    canonical: bool,
}

impl Settings {
    fn read(
        threads: Option<Int>,
        auto_reset: bool,
        rewards: &str,
        canonical: bool,
    ) -> Result<Self> {
        let cores = || Ok(parlour::analysis::available_threads());
        let threads = threads.map_or_else(cores, |threads| threads.named("threads"))?;
        Ok(Self { threads, auto_reset, rewards: rewards.parse()?, canonical })
    }

    fn apply(&self, batch: parlour::Batch) -> Done<parlour::Batch> {
        let batch = batch.with_auto_reset(self.auto_reset).with_canonical(self.canonical);
        batch.with_rewards(self.rewards)?.with_threads(self.threads)
    }
}

fn new_seed(seed: Option<Int>) -> Result<Option<u64>> {
    seed.map(|seed| seed_or_fresh(Some(seed))).transpose()
}

fn reseeded(mut batch: parlour::Batch, seed: Option<u64>) -> parlour::Batch {
    seed.into_iter().for_each(|seed| batch.reseed(seed));
    batch
}

impl Batch {
    fn with<T: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&mut parlour::Batch, Watcher<'_>) -> Done<T> + Send,
    ) -> Result<T> {
        let address = std::ptr::from_ref(self).addr();
        let leaving = Leaving(ENTERED.replace(address));
        if leaving.0 == address {
            let cause = "a signal handler cannot use the batch whose call it has interrupted";
            return Err(Error::Unsupported(cause.into()).into());
        }
        interruptibly(py, |watcher| {
            job(&mut self.inner.lock().unwrap_or_else(PoisonError::into_inner), watcher)
        })
    }

    /// `out` or else a new array, with an item of this shape for each game, which `write` fills.
    fn filled<'py, T: Element>(
        &self,
        py: Python<'py>,
        shape: &[usize],
        out: Option<&Object<'py>>,
        write: impl FnOnce(&parlour::Batch, &mut [T], Watcher<'_>) -> Done<()> + Send,
    ) -> Array<'py, T> {
        let array = arrays::to_write(py, [&[self.games], shape].concat(), out)?;
        let is_busy = |_| Error::BadArgument("another call is using the array `out`".into());
        let mut values = array.try_readwrite().map_err(is_busy)?;
        let values = values.as_slice_mut().map_err(PyErr::from)?;
        self.with(py, |batch, watcher| write(batch, values, watcher))?;
        Ok(array)
    }

    /// The places that are chosen; by default all.
    fn places(&self, chosen: Option<&Object<'_>>) -> Result<Vec<usize>> {
        chosen.map_or_else(|| Ok((0..self.games).collect()), |it| arrays::places(it, self.games))
    }

    fn taken(&self, py: Python<'_>, places: &[usize], seed: Option<u64>) -> Result<parlour::Batch> {
        self.with(py, |batch, watcher| Ok(reseeded(batch.take_watched(places, watcher)?, seed)))
    }

    fn information_length(&self) -> usize {
        self.information_state_shape.unwrap_or_default().0
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(
        signature = (
            spec, games=Int(4096), seed=None, threads=None, *, position=None, auto_reset=true,
            rewards=Text::from("utility"), canonical=false, **options
        ),
        text_signature = "(spec, games=4096, seed=None, threads=None, *, position=None, \
            auto_reset=True, rewards='utility', canonical=False, **options)"
    )]
    #[allow(clippy::too_many_arguments)]
    fn new(
        py: Python<'_>,
        spec: GameArgument,
        games: Int,
        seed: Option<Int>,
        threads: Option<Int>,
        position: Option<Text>,
        auto_reset: bool,
        rewards: Text,
        canonical: bool,
        options: Option<&Bound<'_, PyDict>>,
    ) -> Result<Self> {
        let (spec, games) = (spec_with(&spec, options)?, games.named("games")?);
        let settings = Settings::read(threads, auto_reset, &rewards, canonical)?;
        let seed = seed_or_fresh(seed)?;
        let batch = interruptibly(py, |watcher| {
            let position = position.as_deref();
            settings.apply(parlour::Batch::open_at_watched(spec, position, games, seed, watcher)?)
        });
        batch.map(Self::from)
    }

    /// A batch that goes on from copies of these matches, which are all of one spec.
    ///
    /// Each game has its match's history and pending actions, and a chance turn is played at once.
    /// It throws its match's dice, unless there is a new `seed`. The games that follow it begin
    /// where its match began. A finished match is `done`, until `auto_reset` lets a step restart it.
    #[staticmethod]
    #[pyo3(
        signature = (
            matches, seed=None, threads=None, *, auto_reset=true, rewards=Text::from("utility"),
            canonical=false
        ),
        text_signature = "(matches, seed=None, threads=None, *, auto_reset=True, \
            rewards='utility', canonical=False)"
    )]
    fn from_matches(
        matches: &Object<'_>,
        seed: Option<Int>,
        threads: Option<Int>,
        auto_reset: bool,
        rewards: Text,
        canonical: bool,
    ) -> Result<Self> {
        let (py, seed) = (matches.py(), new_seed(seed)?);
        let settings = Settings::read(threads, auto_reset, &rewards, canonical)?;
        let copies = call_in(py, (arrays::HELPERS, "matches"), (matches,))?;
        let copies: Vec<Bound<'_, Match>> = copies.extract()?;
        let mut matches: Vec<_> = copies.iter().map(|game| game.get().snapshot()).collect();
        let batch = interruptibly(py, |watcher| {
            // A throw that is due must not be the match's own either.
            for (place, game) in (0..).zip(&mut matches) {
                seed.inspect(|&seed| game.reseed(parlour::derive_seed(!seed, place)));
            }
            settings.apply(reseeded(parlour::Batch::from_matches_watched(&matches, watcher)?, seed))
        });
        batch.map(Self::from)
    }

    /// The shape of one game's observation.
    #[getter]
    fn observation_shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.observation_shape)
    }

    /// What each plane of an observation holds, or each number of a flat one.
    #[getter]
    fn observation_names(&self, py: Python<'_>) -> Result<Vec<String>> {
        self.with(py, |batch, _| Ok(batch.observation_names()))
    }

    /// The same as `Match.symmetries`.
    fn symmetries<'py>(&self, py: Python<'py>) -> Result<Vec<Object<'py>>> {
        Ok(networks::symmetries(py, &self.with(py, |batch, _| Ok(batch.symmetries()))?)?)
    }

    /// The seat to move in each game, or that moved last in a finished one: int64 [games].
    #[getter]
    fn turns<'py>(&self, py: Python<'py>) -> Array<'py, i64> {
        self.filled(py, &[], None, |batch, out, watcher| {
            copy(out, batch.each_turn().map(index), watcher)
        })
    }

    /// The seed of each game, or 0 where it is a key: uint64 [games].
    #[getter]
    fn seeds<'py>(&self, py: Python<'py>) -> Array<'py, u64> {
        self.filled(py, &[], None, |batch, out, watcher| copy(out, batch.each_seed(), watcher))
    }

    /// Which games are over, or were ended and restarted by the latest step: bool [games].
    #[getter]
    fn done<'py>(&self, py: Python<'py>) -> Array<'py, bool> {
        self.filled(py, &[], None, |batch, out, watcher| {
            copy(out, batch.endings().done.iter().copied(), watcher)
        })
    }

    /// Which games are `done` by a limit that parlour added to the rules: bool [games].
    #[getter]
    fn truncated<'py>(&self, py: Python<'py>) -> Array<'py, bool> {
        self.filled(py, &[], None, |batch, out, watcher| {
            copy(out, batch.endings().truncated.iter().copied(), watcher)
        })
    }

    /// What each seat has got in the games that are `done`, and 0 in the rest: float32
    /// [games, seats].
    #[getter]
    fn rewards<'py>(&self, py: Python<'py>) -> Array<'py, f32> {
        self.filled(py, &[self.seats], None, |batch, out, watcher| {
            copy(out, batch.endings().rewards.iter().copied(), watcher)
        })
    }

    /// 1 for each legal action, and 0 for the rest: int8 [games, action_count].
    #[getter]
    fn masks<'py>(&self, py: Python<'py>) -> Array<'py, i8> {
        self.filled(py, &[self.action_count], None, parlour::Batch::write_masks_watched)
    }

    /// What the seat of `turns` sees in each game: float32 [games, *observation_shape].
    #[getter]
    fn observations<'py>(&self, py: Python<'py>) -> Array<'py, f32> {
        self.filled(py, &self.observation_shape, None, parlour::Batch::write_observations_watched)
    }

    /// All that the seat of `turns` has seen in each game: float32
    /// [games, *information_state_shape].
    #[getter]
    fn information_states<'py>(&self, py: Python<'py>) -> Array<'py, f32> {
        let write = parlour::Batch::write_information_states_watched;
        self.filled(py, &[self.information_length()], None, write)
    }

    /// Writes `masks` into `out`, a C-contiguous array of int8, uint8 or bool.
    fn write_masks(&self, out: &Object<'_>) -> Result<()> {
        let write = parlour::Batch::write_masks_watched;
        self.filled(out.py(), &[self.action_count], Some(out), write).map(drop)
    }

    /// Writes `observations` into `out`, a C-contiguous array of float32. With a `seat` they are
    /// that seat's, whoever is to move.
    #[pyo3(signature = (out, seat=None))]
    fn write_observations(&self, out: &Object<'_>, seat: Option<Int>) -> Result<()> {
        let seat = viewer(seat)?;
        let written =
            self.filled(out.py(), &self.observation_shape, Some(out), |it, out, watcher| {
                it.write_observations_of_watched(seat, out, watcher)
            });
        written.map(drop)
    }

    /// Writes `information_states` into `out`, a C-contiguous array of float32.
    fn write_information_states(&self, out: &Object<'_>) -> Result<()> {
        let write = parlour::Batch::write_information_states_watched;
        // A game that has none is refused as such, whatever the array.
        let own = self.information_state_shape.map(|_| out);
        self.filled(out.py(), &[self.information_length()], own, write).map(drop)
    }

    /// A legal action for each game, chosen uniformly by its seed; 0 in a finished one: int64
    /// [games].
    fn random_actions<'py>(&self, py: Python<'py>) -> Array<'py, i64> {
        self.filled(py, &[], None, |batch, out, watcher| {
            copy(out, batch.each_random_action().map(index), watcher)
        })
    }

    /// Takes one action in each game, or in those that `where` chooses, and plays chance.
    ///
    /// Returns `(rewards, done)`. There is an action for every game, but a game that is over or
    /// not chosen ignores its own. If the step is refused, no game changes.
    #[pyo3(signature = (actions, r#where=None))]
    fn step<'py>(
        &self,
        actions: &Object<'py>,
        r#where: Option<&Object<'py>>,
    ) -> Result<(Bound<'py, PyArray2<f32>>, Vector<'py, bool>)> {
        let (py, actions) = (actions.py(), arrays::actions(actions, self.games)?);
        let chosen = r#where.map(|chosen| arrays::flags(chosen, self.games)).transpose()?;
        let stepped = self.with(py, |batch, watcher| {
            let begun = Instant::now();
            let stepped = match (&chosen, self.was_short.load(Relaxed)) {
                (None, true) => batch.step(&actions),
                (None, false) => batch.step_watched(&actions, watcher),
                (Some(chosen), true) => batch.step_where(&actions, chosen),
                (Some(chosen), false) => batch.step_where_watched(&actions, chosen, watcher),
            };
            let stepped = stepped.map_err(arrays::out_of_range)?;
            self.was_short.store(begun.elapsed() < SHORT_STEP, Relaxed);
            Ok(stepped)
        })?;
        let rewards = PyArray1::from_vec(py, stepped.rewards).reshape([self.games, self.seats])?;
        Ok((rewards, PyArray1::from_vec(py, stepped.done)))
    }

    /// Begins the next game in the chosen places, or in all, whether their games are over or not.
    #[pyo3(signature = (r#where=None))]
    fn reset(&self, py: Python<'_>, r#where: Option<&Object<'_>>) -> Result<()> {
        let places = self.places(r#where)?;
        self.with(py, |batch, watcher| batch.reset_watched(&places, watcher))
    }

    /// The game at `index` as a `Match` of its own, with its history and the dice to come.
    fn r#match(&self, py: Python<'_>, index: Int) -> Result<Match> {
        let index = index.named("the game")?;
        self.with(py, |batch, _| batch.to_match(index)).map(Match::from)
    }

    /// A new batch with this one's settings, and a copy of each chosen game; places may repeat.
    ///
    /// A copy throws the dice of its original, unless a `seed` gives each copy its own.
    #[pyo3(signature = (indices, seed=None))]
    fn take(&self, indices: &Object<'_>, seed: Option<Int>) -> Result<Self> {
        self.taken(indices.py(), &self.places(Some(indices))?, new_seed(seed)?).map(Self::from)
    }

    /// Copies the games of `source`, or those at its `indices`, into these places.
    ///
    /// The source is a batch of the same spec, or this one. `seed` is as in `take`.
    #[pyo3(signature = (places, source, indices=None, seed=None))]
    fn put(
        &self,
        places: &Object<'_>,
        source: &Bound<'_, Self>,
        indices: Option<&Object<'_>>,
        seed: Option<Int>,
    ) -> Result<()> {
        let (py, source, seed) = (places.py(), source.get(), new_seed(seed)?);
        let (places, indices) = (self.places(Some(places))?, source.places(indices)?);
        if places.is_empty() && indices.is_empty() {
            return Ok(());
        }
        // No thread ever holds two batches, so none can wait for another for ever.
        let copies = source.taken(py, &indices, seed)?;
        self.with(py, |batch, _| batch.put(&places, copies))
    }

    /// A copy of the whole batch. It throws the same dice, unless there is a new `seed`.
    #[pyo3(signature = (seed=None))]
    fn copy(&self, py: Python<'_>, seed: Option<Int>) -> Result<Self> {
        let seed = new_seed(seed)?;
        let copy = self.taken(py, &self.places(None)?, seed)?;
        Ok(copy.into())
    }

    fn __copy__(&self, py: Python<'_>) -> Result<Self> {
        self.copy(py, None)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Object<'_>) -> Result<Self> {
        self.copy(_memo.py(), None)
    }

    fn __len__(&self) -> usize {
        self.games
    }

    fn __repr__(&self) -> String {
        format!("<parlour.Batch of {} games of {}>", self.games, self.spec)
    }
}
