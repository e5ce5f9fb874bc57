//! Long calls release the GIL and stop on Ctrl-C.

use crate::calls::{call, call_in};
use crate::errors::Result;
use parlour::Error;
use parlour::analysis::Watcher;
use pyo3::prelude::*;
use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Each look takes the GIL, and may have to wait for it.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// Runs `job` without the GIL, with a watcher that stops it when a signal handler raises.
pub fn interruptibly<T: Send>(
    py: Python<'_>,
    job: impl FnOnce(Watcher<'_>) -> std::result::Result<T, Error> + Send,
) -> Result<T> {
    with_progress(py, None, job)
}

/// The same, and at each look calls `report` with the share that is done.
pub fn with_progress<T: Send>(
    py: Python<'_>,
    report: Option<&Py<PyAny>>,
    job: impl FnOnce(Watcher<'_>) -> std::result::Result<T, Error> + Send,
) -> Result<T> {
    let tell = |py: Python<'_>, done: f64| {
        report.map_or(Ok(()), |report| call(report.bind(py), (done,)).map(drop))
    };
    detached(py, &tell, job)
}

/// `interruptibly`, for a job that is also told whether `stop.is_set()` has held at a look.
pub fn stoppably<T: Send>(
    py: Python<'_>,
    stop: Option<&Py<PyAny>>,
    job: impl FnOnce(Watcher<'_>, &dyn Fn() -> bool) -> std::result::Result<T, Error> + Send,
) -> Result<T> {
    let is_stopped = AtomicBool::new(false);
    let read = |py: Python<'_>, _done: f64| {
        if let Some(stop) = stop {
            let is_set = call_in(py, ("parlour._arguments", "is_set"), (stop,))?;
            is_stopped.fetch_or(is_set.extract()?, Relaxed);
        }
        Ok(())
    };
    // A short job ends before the first look.
    read(py, 0.0)?;
    detached(py, &read, |watcher| job(watcher, &|| is_stopped.load(Relaxed)))
}

fn detached<T: Send>(
    py: Python<'_>,
    at_each_look: &(dyn Fn(Python<'_>, f64) -> PyResult<()> + Sync),
    job: impl FnOnce(Watcher<'_>) -> std::result::Result<T, Error> + Send,
) -> Result<T> {
    let look = |py: Python<'_>, done: f64| py.check_signals().and_then(|()| at_each_look(py, done));
    let (result, raised) = py.detach(|| {
        let (last_look, raised) = (Cell::new(Instant::now()), RefCell::new(None));
        let result = job(&|done| {
            if last_look.get().elapsed() >= TIME_BETWEEN_LOOKS && raised.borrow().is_none() {
                // There is nobody to ask once Python has begun to exit.
                raised.replace(Python::try_attach(|py| look(py, done).err()).flatten());
                last_look.set(Instant::now());
            }
            raised.borrow().is_none()
        });
        (result, raised.into_inner())
    });
    raised.map_or_else(|| Ok(result?), |raised: PyErr| Err(raised.into()))
}
