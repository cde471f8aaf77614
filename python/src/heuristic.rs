//! Heuristics written in Python.

use std::num::NonZero;
use std::sync::{Arc, Mutex};

use pyo3::buffer::PyBuffer;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::{
    FromPyObject, Py, PyAny, PyAnyMethods, PyErr, PyResult, PyTypeMethods, Python,
};
use slide_engine::{Cancel, OwnHeuristic, Picture};

use crate::boards::{Stack, cells};
use crate::call::lock;
use crate::errors::invalid;
use crate::shutdown::call_back;

/// A name, a function, and the most boards that it takes at once. With no such number it takes one
/// board's tiles and shape. With one, it takes a stack of boards and returns an array of floats.
#[derive(FromPyObject)]
pub(crate) struct Estimator(String, Py<PyAny>, Option<NonZero<usize>>);

/// The exception that stopped a search.
#[derive(Clone, Default)]
pub(crate) struct Raised(Arc<Mutex<Option<PyErr>>>);

impl Estimator {
    pub(crate) fn estimate(&self, py: Python, boards: &[Picture]) -> PyResult<Vec<f64>> {
        let estimates = py.check_signals().and_then(|()| {
            call_back(|| match self.2 {
                Some(_) => self.ask_about_all(py, boards),
                None => boards.iter().map(|board| self.ask(py, board)).collect(),
            })
        })?;
        match estimates.iter().position(|it| it.is_nan()) {
            Some(at) => Err(invalid(format_args!("{} gives NaN for {}", self.0, boards[at]))),
            None => Ok(estimates),
        }
    }

    fn ask(&self, py: Python, board: &Picture) -> PyResult<f64> {
        let (name, value) = (&self.0, self.1.bind(py).call1(cells(py, board)?)?);
        match value.extract::<f64>() {
            Err(error) if error.is_instance_of::<PyTypeError>(py) => {
                let kind = value.get_type().name()?;
                Err(PyTypeError::new_err(format!("{name} gives {kind} for {board}, not a number")))
            }
            number => number,
        }
    }

    /// The package has checked that there is a number for each board.
    fn ask_about_all(&self, py: Python, boards: &[Picture]) -> PyResult<Vec<f64>> {
        let mut stack = Stack::default();
        boards.iter().for_each(|board| stack.push(board));
        let estimates = self.1.bind(py).call1(stack.finish(py, boards[0].shape()))?;
        estimates.extract::<PyBuffer<f64>>()?.to_vec(py)
    }

    /// What makes a heuristic with its name and batches out of a function. Where that has no answer
    /// the estimates are zero, and the search is being stopped.
    pub(crate) fn stand_in<F>(&self) -> impl FnOnce(F) -> OwnHeuristic + use<F>
    where
        F: Fn(&[Picture]) -> Option<Vec<f64>> + Send + Sync + 'static,
    {
        let (name, size) = (self.0.clone(), self.2.unwrap_or(NonZero::<usize>::MIN));
        move |ask| {
            OwnHeuristic::batched(&name, size, move |boards| {
                ask(boards).unwrap_or_else(|| vec![0.0; boards.len()])
            })
        }
    }

    /// For a search on the caller's own thread. There the function costs least, and sees the
    /// caller's thread-local state. An exception stops the search, and is left in `raised`.
    pub(crate) fn guide(self, cancel: &Cancel, raised: &Raised) -> OwnHeuristic {
        let (cancel, raised) = (cancel.clone(), raised.clone());
        self.stand_in()(move |boards: &[Picture]| {
            let estimates =
                (!cancel.is_cancelled()).then(|| Python::attach(|py| self.estimate(py, boards)));
            estimates?.map_err(|error| raised.stop(error, &cancel)).ok()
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
