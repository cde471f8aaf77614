//! Heuristics written in Python.

use std::sync::{Arc, Mutex};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::{
    FromPyObject, Py, PyAny, PyAnyMethods, PyErr, PyResult, PyTypeMethods, Python,
};
use slide_engine::{Cancel, OwnHeuristic, Picture};

use crate::boards::cells;
use crate::call::lock;
use crate::errors::invalid;
use crate::shutdown::call_back;

/// A name, and a function of a board's tiles and shape.
#[derive(FromPyObject)]
pub(crate) struct Estimator(pub(crate) String, Py<PyAny>);

/// The exception that stopped a search.
#[derive(Clone, Default)]
pub(crate) struct Raised(Arc<Mutex<Option<PyErr>>>);

impl Estimator {
    pub(crate) fn estimate(&self, py: Python, board: &Picture) -> PyResult<f64> {
        py.check_signals().and_then(|()| call_back(|| self.ask(py, board)))
    }

    fn ask(&self, py: Python, board: &Picture) -> PyResult<f64> {
        let (name, value) = (&self.0, self.1.bind(py).call1(cells(py, board)?)?);
        match value.extract::<f64>() {
            Ok(number) if number.is_nan() => {
                Err(invalid(format_args!("{name} gives NaN for {board}")))
            }
            Err(error) if error.is_instance_of::<PyTypeError>(py) => {
                let kind = value.get_type().name()?;
                Err(PyTypeError::new_err(format!("{name} gives {kind} for {board}, not a number")))
            }
            number => number,
        }
    }

    /// For a search on the caller's own thread. There the function costs least, and sees the
    /// caller's thread-local state. An exception stops the search, and is left in `raised`.
    pub(crate) fn guide(self, cancel: &Cancel, raised: &Raised) -> OwnHeuristic {
        let (name, cancel, raised) = (self.0.clone(), cancel.clone(), raised.clone());
        OwnHeuristic::new(&name, move |board| {
            if cancel.is_cancelled() {
                return 0.0;
            }
            Python::attach(|py| self.estimate(py, board)).unwrap_or_else(|error| {
                raised.stop(error, &cancel);
                0.0
            })
        })
    }
}

impl Raised {
    pub(crate) fn stop(&self, error: PyErr, cancel: &Cancel) {
        lock(&self.0).get_or_insert(error);
        cancel.cancel();
    }

    pub(crate) fn check(&self) -> PyResult<()> {
        lock(&self.0).take().map_or(Ok(()), Err)
    }
}
