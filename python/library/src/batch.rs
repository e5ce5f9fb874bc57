//! The class `parlour.Batch`.

use crate::arguments::{Int, seed_or_fresh, spec_with};
use crate::calls::{call, call_in, member};
use crate::errors::Result;
use crate::interrupt::interruptibly;
use crate::variants::GameArgument;
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2, PyArrayDyn};
use parlour::analysis::Watcher;
use parlour::{ActionId, Error, Message, Refusal};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

type Vector<'py, T> = Bound<'py, PyArray1<T>>;
type Array<'py, T> = Result<Bound<'py, PyArrayDyn<T>>>;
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
/// In every game a seat is to move: chance is played at once, and a finished game gives way to a
/// new one. Options may be keywords. One `seed` gives the same games with any number of `threads`,
/// which by default is the number of cores. Every array is fresh, and the caller's to keep.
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
    observation_shape: Vec<usize>,
    /// The shape of one game's information state; None in a game that has none.
    #[pyo3(get)]
    information_state_shape: Option<(usize,)>,
    was_short: AtomicBool,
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

    /// A new array with an item of this shape for each game, which `write` fills in place.
    fn filled<'py, T: Element>(
        &self,
        py: Python<'py>,
        shape: &[usize],
        write: fn(&parlour::Batch, &mut [T], Watcher<'_>) -> Done<()>,
    ) -> Array<'py, T> {
        let empty = member(py, "numpy", "empty")?;
        // numpy's own function raises MemoryError where the crate's constructors would panic.
        let array = call(&empty, ([&[self.games], shape].concat(), T::get_dtype(py)))?;
        let array = array.cast_into::<PyArrayDyn<T>>().map_err(PyErr::from)?;
        let mut values = array.readwrite();
        let out = values.as_slice_mut().map_err(PyErr::from)?;
        self.with(py, |batch, watcher| write(batch, out, watcher))?;
        Ok(array)
    }

    /// The actions in a sequence, or in an array of any integer type.
    fn action_ids(&self, actions: &Bound<'_, PyAny>) -> Result<Vec<ActionId>> {
        let array =
            call_in(actions.py(), ("parlour._arguments", "actions"), (actions, self.games))?;
        let array = array.cast_into::<PyArray1<i64>>().map_err(PyErr::from)?.readonly();
        let mut ids = Vec::new();
        let no_room =
            |_| Error::LimitExceeded("there is no memory for the actions of a step".into());
        ids.try_reserve_exact(self.games).map_err(no_room)?;
        for (game, &number) in array.as_slice().map_err(PyErr::from)?.iter().enumerate() {
            ids.push(ActionId::try_from(number).map_err(|_| {
                let message = Message::new(
                    "batch-action-out-of-range",
                    "The action that game {$game} was given is out of range.",
                );
                Error::from(Refusal::new("not_legal", message.with("game", game)))
            })?);
        }
        Ok(ids)
    }
}

/// Overwrites `out` with `values`, unless the watcher stops it.
fn copy<T>(out: &mut [T], mut values: impl Iterator<Item = T>, watcher: Watcher<'_>) -> Done<()> {
    const VALUES_PER_LOOK: usize = 4096;
    out.chunks_mut(VALUES_PER_LOOK).try_for_each(|part| {
        part.iter_mut().zip(&mut values).for_each(|(slot, value)| *slot = value);
        if watcher(0.0) { Ok(()) } else { Err(Error::Interrupted) }
    })
}

/// numpy indexes with `int64`, and turns a mixture of signed and unsigned numbers into floats.
fn index(number: usize) -> i64 {
    number as i64
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(
        signature = (spec, games=Int(4096), seed=None, threads=None, **options),
        text_signature = "(spec, games=4096, seed=None, threads=None, **options)"
    )]
    fn new(
        py: Python<'_>,
        spec: GameArgument,
        games: Int,
        seed: Option<Int>,
        threads: Option<Int>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> Result<Self> {
        let (spec, games) = (spec_with(&spec, options)?, games.named("games")?);
        let cores = || Ok(parlour::analysis::available_threads());
        let threads = threads.map_or_else(cores, |threads| threads.named("threads"))?;
        let seed = seed_or_fresh(seed)?;
        let batch = interruptibly(py, |watcher| {
            parlour::Batch::open_watched(spec, games, seed, watcher)?.with_threads(threads)
        })?;
        Ok(Self {
            spec: batch.spec().to_string(),
            games,
            seats: batch.seats(),
            action_count: batch.action_count(),
            observation_shape: batch.observation_shape(),
            information_state_shape: batch.information_state_shape().map(|shape| (shape[0],)),
            inner: Mutex::new(batch),
            was_short: AtomicBool::new(false),
        })
    }

    /// The shape of one game's observation.
    #[getter]
    fn observation_shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.observation_shape)
    }

    /// The seat to move in each game: int64 [games].
    #[getter]
    fn turns<'py>(&self, py: Python<'py>) -> Array<'py, i64> {
        self.filled(py, &[], |batch, out, watcher| copy(out, batch.each_turn().map(index), watcher))
    }

    /// The seed of each game in progress, with which a `Match` replays it: uint64 [games].
    #[getter]
    fn seeds<'py>(&self, py: Python<'py>) -> Array<'py, u64> {
        self.filled(py, &[], |batch, out, watcher| copy(out, batch.each_seed(), watcher))
    }

    /// 1 for each legal action, and 0 for the rest: int8 [games, action_count].
    #[getter]
    fn masks<'py>(&self, py: Python<'py>) -> Array<'py, i8> {
        self.filled(py, &[self.action_count], parlour::Batch::write_masks_watched)
    }

    /// What the seat to move sees in each game: float32 [games, *observation_shape].
    #[getter]
    fn observations<'py>(&self, py: Python<'py>) -> Array<'py, f32> {
        self.filled(py, &self.observation_shape, parlour::Batch::write_observations_watched)
    }

    /// All that the seat to move has seen in each game: float32 [games, *information_state_shape].
    #[getter]
    fn information_states<'py>(&self, py: Python<'py>) -> Array<'py, f32> {
        let (length,) = self.information_state_shape.unwrap_or_default();
        self.filled(py, &[length], parlour::Batch::write_information_states_watched)
    }

    /// A legal action for each game, chosen uniformly by its seed: int64 [games].
    fn random_actions<'py>(&self, py: Python<'py>) -> Array<'py, i64> {
        self.filled(py, &[], |batch, out, watcher| {
            copy(out, batch.each_random_action().map(index), watcher)
        })
    }

    /// Takes one action in each game, plays chance, and restarts the games that end.
    ///
    /// Returns `(rewards, done)`: float32 [games, seats] shares of the win, or else points or
    /// chips, which are 0 unless the game has just ended, and bool [games]. If it is refused, no
    /// game changes.
    fn step<'py>(
        &self,
        actions: &Bound<'py, PyAny>,
    ) -> Result<(Bound<'py, PyArray2<f32>>, Vector<'py, bool>)> {
        let (py, actions) = (actions.py(), self.action_ids(actions)?);
        let stepped = self.with(py, |batch, watcher| {
            let begun = Instant::now();
            let stepped = match self.was_short.load(Relaxed) {
                true => batch.step(&actions),
                false => batch.step_watched(&actions, watcher),
            };
            stepped.inspect(|_| self.was_short.store(begun.elapsed() < SHORT_STEP, Relaxed))
        })?;
        let rewards = PyArray1::from_vec(py, stepped.rewards).reshape([self.games, self.seats])?;
        Ok((rewards, PyArray1::from_vec(py, stepped.done)))
    }

    fn __len__(&self) -> usize {
        self.games
    }

    fn __repr__(&self) -> String {
        format!("<parlour.Batch of {} games of {}>", self.games, self.spec)
    }
}
