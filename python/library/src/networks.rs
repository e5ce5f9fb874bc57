//! Permutations for networks, as numpy arrays.

use crate::calls::{call, member};
use crate::results::array;
use parlour::view::Symmetry;
use pyo3::prelude::*;

/// A flat int64 array.
pub fn indices<'py>(py: Python<'py>, list: &[usize]) -> PyResult<Bound<'py, PyAny>> {
    let bytes: Vec<u8> = list.iter().flat_map(|&index| (index as i64).to_ne_bytes()).collect();
    array(py, &bytes, "int64")
}

/// Each as a `parlour.Symmetry`.
pub fn symmetries<'py>(py: Python<'py>, all: &[Symmetry]) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = member(py, "parlour._networks", "Symmetry")?;
    let pair =
        |it: &Symmetry| call(&class, (indices(py, &it.observation)?, indices(py, &it.actions)?));
    all.iter().map(pair).collect()
}
