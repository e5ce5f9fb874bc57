//! The class `parlour.Batch`.

use crate::arguments::{Int, Text, seed_or_fresh, spec_with};
use crate::errors::Result;
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2, PyArrayDyn, PyUntypedArray};
use parlour::{ActionId, Error, Refusal};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use std::sync::{Mutex, PoisonError};

type Vector<'py, T> = Bound<'py, PyArray1<T>>;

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
}

impl Batch {
    fn with<T: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&mut parlour::Batch) -> T + Send,
    ) -> T {
        py.detach(|| job(&mut self.inner.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    /// A new array with an item of this shape for each game, which `write` fills in place.
    fn filled<'py, T: Element>(
        &self,
        py: Python<'py>,
        shape: &[usize],
        write: fn(&parlour::Batch, &mut [T]) -> std::result::Result<(), Error>,
    ) -> Result<Bound<'py, PyArrayDyn<T>>> {
        // numpy's own function raises MemoryError where the crate's constructors would panic.
        let arguments = ([&[self.games], shape].concat(), T::get_dtype(py));
        let array = py.import("numpy")?.call_method1("empty", arguments)?;
        let array = array.cast_into::<PyArrayDyn<T>>().map_err(PyErr::from)?;
        let mut values = array.readwrite();
        let out = values.as_slice_mut().map_err(PyErr::from)?;
        self.with(py, |batch| write(batch, out))?;
        Ok(array)
    }
}

/// numpy indexes with `int64`, and turns a mixture of signed and unsigned numbers into floats.
fn indices(py: Python<'_>, numbers: Vec<usize>) -> Vector<'_, i64> {
    PyArray1::from_iter(py, numbers.into_iter().map(|number| number as i64))
}

/// The actions in a sequence, or in an array of any integer type.
fn action_ids(actions: &Bound<'_, PyAny>) -> Result<Vec<ActionId>> {
    let array = actions.py().import("numpy")?.call_method1("asarray", (actions,))?;
    let array = array.cast_into::<PyUntypedArray>().map_err(PyErr::from)?;
    if array.ndim() != 1 {
        let message = format!("the actions must have 1 dimension, not {}", array.ndim());
        return Err(Error::BadArgument(message).into());
    }
    let numbers: Vec<Int> = match array.dtype().kind() {
        b'i' => widened::<i64>(&array)?,
        b'u' => widened::<u64>(&array)?,
        // Python's integers may be too large for any of numpy's.
        kind if kind == b'O' || array.is_empty() => array.call_method0("tolist")?.extract()?,
        _ => {
            let message = format!("the actions must be integers, not {}", array.dtype());
            return Err(PyTypeError::new_err(message).into());
        }
    };
    let id = |(game, Int(number))| {
        ActionId::try_from(number).map_err(|_| {
            let message = format!("The action that game {game} was given is out of range.");
            Error::from(Refusal::new("not_legal", message)).into()
        })
    };
    numbers.into_iter().enumerate().map(id).collect()
}

fn widened<T: Element + Copy + Into<i128>>(
    array: &Bound<'_, PyUntypedArray>,
) -> PyResult<Vec<Int>> {
    let copy = array.call_method1("astype", (T::get_dtype(array.py()),))?;
    let copy = copy.cast_into::<PyArray1<T>>()?.readonly();
    Ok(copy.as_slice()?.iter().map(|&number| Int(number.into())).collect())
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
        spec: Text,
        games: Int,
        seed: Option<Int>,
        threads: Option<Int>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> Result<Self> {
        let (spec, games) = (spec_with(&spec, options)?, games.named("games")?);
        let cores = || Ok(parlour::analysis::available_threads());
        let threads = threads.map_or_else(cores, |threads| threads.named("threads"))?;
        let seed = seed_or_fresh(seed)?;
        let batch = py.detach(|| parlour::Batch::open(spec, games, seed)?.with_threads(threads))?;
        Ok(Self {
            spec: batch.spec().to_string(),
            games,
            seats: batch.seats(),
            action_count: batch.action_count(),
            observation_shape: batch.observation_shape(),
            inner: Mutex::new(batch),
        })
    }

    /// The shape of one game's observation.
    #[getter]
    fn observation_shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.observation_shape)
    }

    /// The seat to move in each game: int64 [games].
    #[getter]
    fn turns<'py>(&self, py: Python<'py>) -> Vector<'py, i64> {
        indices(py, self.with(py, |batch| batch.turns()))
    }

    /// The seed of each game in progress, with which a `Match` replays it: uint64 [games].
    #[getter]
    fn seeds<'py>(&self, py: Python<'py>) -> Vector<'py, u64> {
        PyArray1::from_vec(py, self.with(py, |batch| batch.seeds()))
    }

    /// 1 for each legal action, and 0 for the rest: int8 [games, action_count].
    #[getter]
    fn masks<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyArrayDyn<i8>>> {
        self.filled(py, &[self.action_count], parlour::Batch::write_masks)
    }

    /// What the seat to move sees in each game: float32 [games, *observation_shape].
    #[getter]
    fn observations<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyArrayDyn<f32>>> {
        self.filled(py, &self.observation_shape, parlour::Batch::write_observations)
    }

    /// A legal action for each game, chosen uniformly by its seed: int64 [games].
    fn random_actions<'py>(&self, py: Python<'py>) -> Vector<'py, i64> {
        indices(py, self.with(py, |batch| batch.random_actions()))
    }

    /// Takes one action in each game, plays chance, and restarts the games that end.
    ///
    /// Returns `(rewards, done)`: float32 [games, seats] shares of the win, which are 0 unless the
    /// game has just ended, and bool [games]. An illegal action raises, and no game changes.
    fn step<'py>(
        &self,
        actions: &Bound<'py, PyAny>,
    ) -> Result<(Bound<'py, PyArray2<f32>>, Vector<'py, bool>)> {
        let (py, actions) = (actions.py(), action_ids(actions)?);
        let stepped = self.with(py, |batch| batch.step(&actions))?;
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
