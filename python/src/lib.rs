//! The extension module `parlour._parlour`. It converts arguments and results, and has no rules.

mod arguments;
mod batch;
mod errors;
mod experiments;
mod interrupt;
mod matches;
mod move_strings;
mod records;
mod results;

use arguments::Text;
use errors::Result;
use parlour::analysis::Agent;
use parlour::{Family, Spec};
use pyo3::prelude::*;

/// The ids of all games, or of one family's.
#[pyfunction]
#[pyo3(signature = (family=None))]
fn games(family: Option<Text>) -> Result<Vec<&'static str>> {
    Ok(match family {
        Some(family) => Family::named(&family)?.games.iter().map(|game| game.id).collect(),
        None => parlour::catalogue().map(|game| game.id).collect(),
    })
}

/// The names of the families.
#[pyfunction]
fn families() -> Vec<&'static str> {
    Family::all().iter().map(|family| family.name).collect()
}

/// A game's names, options and rules. `game` is an id or a spec.
#[pyfunction]
fn info(py: Python<'_>, game: Text) -> Result<Bound<'_, PyAny>> {
    let game = game.parse::<Spec>()?.game();
    let build = py.import("parlour._data")?.getattr("game_info")?;
    Ok(build.call1((results::plain(py, game)?, game.rules()))?)
}

/// The playouts for each move of the agent that `simulate` knows by this name; None if random.
#[pyfunction]
fn _bot_iterations(agent: Text) -> Result<Option<u64>> {
    Ok(if let Agent::Mcts { iterations, .. } = agent.parse()? { Some(iterations) } else { None })
}

/// How many threads keep all cores busy.
#[pyfunction]
fn _available_threads() -> usize {
    parlour::analysis::available_threads()
}

#[pymodule]
fn _parlour(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<batch::Batch>()?;
    module.add_class::<matches::Match>()?;
    records::register(module)?;
    module.add_function(wrap_pyfunction!(_available_threads, module)?)?;
    module.add_function(wrap_pyfunction!(_bot_iterations, module)?)?;
    module.add_function(wrap_pyfunction!(experiments::_simulate, module)?)?;
    module.add_function(wrap_pyfunction!(experiments::_merge, module)?)?;
    module.add_function(wrap_pyfunction!(experiments::_summarise, module)?)?;
    module.add_function(wrap_pyfunction!(experiments::_perft_shard, module)?)?;
    module.add_function(wrap_pyfunction!(games, module)?)?;
    module.add_function(wrap_pyfunction!(families, module)?)?;
    module.add_function(wrap_pyfunction!(info, module)?)
}
