//! The arrays that a batch is given and hands out.

use super::{Done, Object};
use crate::calls::{call, call_in, member};
use crate::errors::Result;
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArrayDyn};
use parlour::analysis::Watcher;
use parlour::{ActionId, Error, Message, Param, Refusal};
use pyo3::prelude::*;

pub const HELPERS: &str = "parlour._batch_arguments";
/// Stands for an action that is negative or too large, which a game may yet ignore.
const OUT_OF_RANGE: ActionId = i32::MAX as ActionId;

pub type Array<'py, T> = Result<Bound<'py, PyArrayDyn<T>>>;

/// `out` if it can be written as a slice of this shape, or else without one a new array.
pub fn to_write<'py, T: Element>(
    py: Python<'py>,
    shape: Vec<usize>,
    out: Option<&Object<'py>>,
) -> Array<'py, T> {
    let array = match out {
        Some(out) => call_in(py, (HELPERS, "writable"), (out, shape, T::get_dtype(py)))?,
        // numpy's own function raises MemoryError where the crate's constructors would panic.
        None => call(&member(py, "numpy", "empty")?, (shape, T::get_dtype(py)))?,
    };
    Ok(array.cast_into().map_err(PyErr::from)?)
}

/// The items of the flat array that one of the helpers makes of `given`.
fn read<T: Element + Copy, U>(
    helper: &str,
    given: &Object<'_>,
    games: usize,
    convert: impl Fn(T) -> U,
) -> Result<Vec<U>> {
    let array = call_in(given.py(), (HELPERS, helper), (given, games))?;
    let array = array.cast_into::<PyArray1<T>>().map_err(PyErr::from)?.readonly();
    let (numbers, mut items) = (array.as_slice().map_err(PyErr::from)?, Vec::new());
    let no_room = |_| Error::LimitExceeded(format!("there is no memory for the {helper}"));
    items.try_reserve_exact(numbers.len()).map_err(no_room)?;
    items.extend(numbers.iter().copied().map(convert));
    Ok(items)
}

/// The actions in a sequence, or in an array of any integer type.
pub fn actions(given: &Object<'_>, games: usize) -> Result<Vec<ActionId>> {
    read("actions", given, games, |id: i64| {
        ActionId::try_from(id).map_or(OUT_OF_RANGE, |id| id.min(OUT_OF_RANGE))
    })
}

/// Words the refusal of such an action without the number that stood for it.
pub fn out_of_range(error: Error) -> Error {
    let params = error.message().map_or(&[][..], Message::params);
    let param = |name| params.iter().find(|param| param.0 == name).map(|param| &param.1);
    let Some(game) = param("game").filter(|_| param("action") == Some(&Param::from(OUT_OF_RANGE)))
    else {
        return error;
    };
    let message = Message::new(
        "batch-action-out-of-range",
        "The action that game {$game} was given is out of range.",
    );
    Refusal::new("not_legal", message.with("game", game.clone())).into()
}

/// The places of some games, from those or from a bool for each game.
pub fn places(given: &Object<'_>, games: usize) -> Result<Vec<usize>> {
    read("places", given, games, |place: i64| place as usize)
}

/// A bool for each game, from those or from the places of some.
pub fn flags(given: &Object<'_>, games: usize) -> Result<Vec<bool>> {
    read("flags", given, games, |flag: u8| flag != 0)
}

/// Overwrites `out` with `values`, unless the watcher stops it.
pub fn copy<T>(
    out: &mut [T],
    mut values: impl Iterator<Item = T>,
    watcher: Watcher<'_>,
) -> Done<()> {
    const VALUES_PER_LOOK: usize = 4096;
    out.chunks_mut(VALUES_PER_LOOK).try_for_each(|part| {
        part.iter_mut().zip(&mut values).for_each(|(slot, value)| *slot = value);
        if watcher(0.0) { Ok(()) } else { Err(Error::Interrupted) }
    })
}

/// numpy indexes with `int64`, and turns a mixture of signed and unsigned numbers into floats.
pub fn index(number: usize) -> i64 {
    number as i64
}
