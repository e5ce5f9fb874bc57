//! What the adapters pay.

use crate::arguments::Text;
use crate::errors::Result;
use crate::matches::Match;
use pyo3::prelude::*;

/// What each seat is paid; 0 while the game goes on.
#[pyfunction]
fn _rewards(game: &Bound<'_, Match>, kind: Text) -> Result<Vec<f64>> {
    let kind = kind.parse()?;
    Ok(game.get().with(|game| game.rewards(kind))?)
}

type Terms = (bool, Option<(f64, f64)>, bool);

/// Whether rewards are shares, their least and greatest if the game says, and whether they cancel.
#[pyfunction]
fn _reward_terms(game: &Bound<'_, Match>, kind: Text) -> Result<Terms> {
    let kind = kind.parse()?;
    let terms = game.get().with(|game| game.reward_terms(kind))?;
    Ok((terms.are_shares, terms.range, terms.is_zero_sum))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(_reward_terms, module)?)?;
    module.add_function(wrap_pyfunction!(_rewards, module)?)
}
