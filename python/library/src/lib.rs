//! The extension module `parlour._parlour`. It converts arguments and results, and has no rules.
//!
//! A `cdylib` that calls [`export!`] is that module, for the games of one registry.

mod agents;
mod arguments;
mod batch;
mod bot;
mod calls;
mod drawing;
mod errors;
mod experiments;
mod interrupt;
mod languages;
mod matches;
mod move_strings;
mod networks;
mod records;
mod results;
mod rewards;
mod tournaments;
mod trees;
mod unpack;
mod variants;
mod views;

use arguments::Text;
use errors::Result;
use parlour::{English, Error, Registry};
use pyo3::exceptions::PyImportError;
use pyo3::prelude::*;
use std::sync::OnceLock;

pub use pyo3;

static SERVED: OnceLock<Registry> = OnceLock::new();

/// Makes the crate that calls it the module `_parlour` of these games: a `Result<Registry, Error>`,
/// whose error fails the import.
#[macro_export]
macro_rules! export {
    ($registry:expr) => {
        // A fork finds no match locked only because the GIL is held with each lock.
        #[$crate::pyo3::pymodule(gil_used = true, crate = "parlour_python_library::pyo3")]
        fn _parlour(
            module: &$crate::pyo3::Bound<'_, $crate::pyo3::types::PyModule>,
        ) -> $crate::pyo3::PyResult<()> {
            $crate::serve(module, $registry)
        }
    };
}

fn registry() -> &'static Registry {
    SERVED.get().expect("`serve` sets the registry before it defines anything")
}

/// The ids of all games, or of one family's.
#[pyfunction]
#[pyo3(signature = (family=None))]
fn games(family: Option<Text>) -> Result<Vec<&'static str>> {
    let wanted = family.map(|name| registry().family(&name)).transpose()?;
    let is_wanted = |id: &&str| {
        wanted.is_none_or(|wanted| registry().info(id).is_ok_and(|game| game.family == wanted.name))
    };
    Ok(registry().ids().filter(is_wanted).collect())
}

/// The names of the families.
#[pyfunction]
fn families() -> Vec<&'static str> {
    registry().families().iter().map(|family| family.name).collect()
}

/// A game's names, options and rules. `game` is an id, a spec that gives the options their
/// values, or a variant. A `language` words the name, and the options' titles and labels.
#[pyfunction]
#[pyo3(signature = (game, *, language=None))]
fn info(
    py: Python<'_>,
    game: variants::GameArgument,
    language: Option<languages::Language>,
) -> Result<Bound<'_, PyAny>> {
    let spec = game.spec()?;
    let fields = language.map_or_else(|| spec.describe(&English), |it| it.0.describe(&spec));
    Ok(calls::call_in(
        py,
        ("parlour._data", "game_info"),
        (results::plain(py, &fields)?, spec.rules(), spec.card_toml().ok()),
    )?)
}

/// The JSON Schema of each document that parlour hands out, by name: "view", "save" and so on.
#[pyfunction]
fn schemas(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
    let json = include_str!(concat!(env!("OUT_DIR"), "/schemas.json"));
    calls::call_in(py, ("parlour._data", "from_json"), (json,))
}

/// How many threads keep all cores busy.
#[pyfunction]
fn _available_threads() -> usize {
    parlour::analysis::available_threads()
}

/// The least and the greatest of each number of an observation.
#[pyfunction]
fn _observation_bounds<'py>(game: &Bound<'py, matches::Match>) -> PyResult<[Bound<'py, PyAny>; 2]> {
    let (py, game) = (game.py(), game.get().snapshot());
    let (layout, bounds) = (game.layout(), game.layout().observation_bounds());
    let least = results::features(py, layout, bounds.iter().map(|range| *range.start()))?;
    Ok([least, results::features(py, layout, bounds.iter().map(|range| *range.end()))?])
}

/// What [`export!`] calls: fills the module.
pub fn serve(
    module: &Bound<'_, PyModule>,
    registry: std::result::Result<Registry, Error>,
) -> PyResult<()> {
    let registry = registry.map_err(|error| PyImportError::new_err(error.to_string()))?;
    SERVED.get_or_init(|| registry);
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("_SOURCE_DIGEST", env!("PARLOUR_SOURCE_DIGEST"))?;
    module.add_class::<batch::Batch>()?;
    module.add_class::<matches::Match>()?;
    module.add_class::<variants::Variant>()?;
    drawing::register(module)?;
    languages::register(module)?;
    records::register(module)?;
    rewards::register(module)?;
    tournaments::register(module)?;
    module.add_function(wrap_pyfunction!(_available_threads, module)?)?;
    module.add_function(wrap_pyfunction!(bot::_agent_move, module)?)?;
    module.add_function(wrap_pyfunction!(bot::_is_random, module)?)?;
    module.add_function(wrap_pyfunction!(_observation_bounds, module)?)?;
    module.add_function(wrap_pyfunction!(experiments::_interval, module)?)?;
    module.add_function(wrap_pyfunction!(experiments::_simulate, module)?)?;
    module.add_function(wrap_pyfunction!(experiments::_merge, module)?)?;
    module.add_function(wrap_pyfunction!(experiments::_summarise, module)?)?;
    module.add_function(wrap_pyfunction!(experiments::_perft_shard, module)?)?;
    module.add_function(wrap_pyfunction!(schemas, module)?)?;
    module.add_function(wrap_pyfunction!(games, module)?)?;
    module.add_function(wrap_pyfunction!(families, module)?)?;
    module.add_function(wrap_pyfunction!(info, module)?)
}
