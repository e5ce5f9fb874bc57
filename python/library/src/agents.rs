//! Agents from Python: their texts, and functions.

use crate::arguments::Text;
use crate::calls::call;
use crate::errors::Result;
use crate::matches::Match;
use parlour::Error;
use parlour::analysis::Agent;
use pyo3::prelude::*;
use pyo3::types::PyString;
use std::sync::OnceLock;

/// Runs `job` with the agents. An exception in a function stops it, and is raised as it was.
pub fn with_agents<T>(
    py: Python<'_>,
    agents: &[Bound<'_, PyAny>],
    job: impl FnOnce(&[Agent<'_>]) -> Result<T>,
) -> Result<T> {
    let raised = OnceLock::new();
    let ask = |function: Py<PyAny>| {
        let raised = &raised;
        move |game: parlour::Match| {
            let choose =
                |py: Python<'_>| call(function.bind(py), (Match::from(game),))?.extract::<Text>();
            // There is nobody to ask once Python has begun to exit.
            let text = Python::try_attach(choose).ok_or(Error::Interrupted)?;
            text.map(|text| text.to_string()).map_err(|error| {
                let _ = raised.set(error);
                Error::Interrupted
            })
        }
    };
    let functions: Vec<_> = agents.iter().map(|agent| ask(agent.clone().unbind())).collect();
    let read = |(agent, function): (&Bound<'_, PyAny>, _)| match agent.is_instance_of::<PyString>()
    {
        true => Ok(agent.extract::<Text>()?.parse()?),
        false => Ok(Agent::Custom(function)),
    };
    let functions = functions.iter().map(|function| function as _);
    let result = job(&agents.iter().zip(functions).map(read).collect::<Result<Vec<_>>>()?);
    raised.get().map_or(result, |error| Err(error.clone_ref(py).into()))
}
