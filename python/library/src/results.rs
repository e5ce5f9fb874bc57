//! Results for Python.

use crate::calls::{call, call_in, call_with, member};
use parlour::view::Layout;
use parlour::{PerftStats, Turn};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict, PyTuple};
use pyo3::{IntoPyObjectExt, intern};
use serde::Serialize;

/// Dicts, lists and numbers, in the very shape that C gets as JSON.
pub fn plain<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    let json =
        serde_json::to_string(value).map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    parsed(py, json)
}

pub fn parsed(py: Python<'_>, json: String) -> PyResult<Bound<'_, PyAny>> {
    call_in(py, ("parlour._data", "from_json"), (json,))
}

/// An instance of a dataclass of `parlour._data`.
pub fn record<'py>(
    py: Python<'py>,
    class: &str,
    value: &impl Serialize,
) -> PyResult<Bound<'py, PyAny>> {
    let fields = plain(py, value)?.cast_into::<PyDict>()?;
    call_with(&member(py, "parlour._data", class)?, &PyTuple::empty(py), Some(&fields))
}

pub fn perft_stats<'py>(py: Python<'py>, stats: &PerftStats) -> PyResult<Bound<'py, PyAny>> {
    let counts = PyTuple::new(py, stats.columns().map(|(_, count)| count))?;
    call_with(&member(py, "parlour._moves", "PerftStats")?, &counts, None)
}

/// A seat, `parlour.CHANCE`, or None.
#[inline]
pub fn turn(py: Python<'_>, turn: Turn) -> PyResult<Option<Bound<'_, PyAny>>> {
    Ok(match turn {
        Turn::Seat(seat) => Some(seat.into_bound_py_any(py)?),
        Turn::Chance => Some(intern!(py, "chance").clone().into_any()),
        Turn::Over => None,
    })
}

/// An array in the shape of an observation.
pub fn features<'py>(
    py: Python<'py>,
    layout: &Layout,
    values: impl IntoIterator<Item = f32>,
) -> PyResult<Bound<'py, PyAny>> {
    call(&floats(py, values)?.getattr("reshape")?, (layout.observation_shape(),))
}

/// A flat float32 array.
pub fn floats(py: Python<'_>, values: impl IntoIterator<Item = f32>) -> PyResult<Bound<'_, PyAny>> {
    let bytes: Vec<u8> = values.into_iter().flat_map(f32::to_ne_bytes).collect();
    array(py, &bytes, "float32")
}

/// A flat array. numpy is imported only now, so that other users never wait for it.
pub fn array<'py>(py: Python<'py>, bytes: &[u8], dtype: &str) -> PyResult<Bound<'py, PyAny>> {
    call_in(py, ("numpy", "frombuffer"), (PyByteArray::new(py, bytes), dtype))
}
