//! Work whose results Python takes one at a time.

use std::sync::Mutex;
use std::sync::mpsc::{SyncSender, sync_channel};

use pyo3::exceptions::{PyRuntimeError, PyStopIteration};
use pyo3::prelude::{Bound, PyAny, PyErr, PyResult, Python, pyclass, pymethods};
use slide_engine::{OwnHeuristic, Picture};

use crate::call::{Call, Line, Outlet, lock, start};
use crate::heuristic::Estimator;

/// How many results may wait. Handing over each alone would cost more than finding it.
const AHEAD: usize = 256;

/// Makes a result, on the caller's thread.
type Maker = Box<dyn for<'py> FnOnce(Python<'py>) -> PyResult<Bound<'py, PyAny>> + Send>;

pub(crate) enum Item {
    Result(Maker),
    /// The search waits for the caller's heuristic.
    Question(Vec<Picture>, SyncSender<Vec<f64>>),
}

impl Item {
    pub(crate) fn result(
        make: impl for<'py> FnOnce(Python<'py>) -> PyResult<Bound<'py, PyAny>> + Send + 'static,
    ) -> Self {
        Self::Result(Box::new(make))
    }
}

/// An iterator. Dropping it stops the work.
#[pyclass(module = "slide_puzzle._core")]
pub(crate) struct Stream {
    call: Call,
    /// `None` once it has ended. The mutex only makes the class `Sync`.
    line: Mutex<Option<Line<Item>>>,
    estimator: Option<Estimator>,
    process: u32,
}

impl Stream {
    /// `work` gets what stands for the `estimator` on its thread.
    pub(crate) fn start(
        call: Call,
        estimator: Option<Estimator>,
        work: impl FnOnce(&Outlet<Item>, Option<OwnHeuristic>) + Send + 'static,
    ) -> PyResult<Self> {
        let stand_in = estimator.as_ref().map(Estimator::stand_in);
        let line =
            start(AHEAD, |outlet| work(outlet, stand_in.map(|make| make(asking(outlet.clone())))))?;
        Ok(Self { call, line: Mutex::new(Some(line)), estimator, process: std::process::id() })
    }

    fn take<'py>(
        &mut self,
        py: Python<'py>,
        line: &mut Line<Item>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        loop {
            match (self.call.wait(py, line)?, &self.estimator) {
                (Some(Item::Result(make)), _) => return make(py).map(Some),
                (Some(Item::Question(boards, reply)), Some(estimator)) => {
                    let estimate =
                        estimator.estimate(py, &boards).map_err(|error| unmistakable(py, error));
                    let _ = reply.send(estimate?);
                }
                _ => return Ok(None),
            }
        }
    }

    /// In a forked child the work's thread is gone, perhaps with the channel's lock.
    fn is_orphaned(&mut self) -> bool {
        let is_orphaned = self.process != std::process::id();
        if is_orphaned {
            std::mem::forget(lock(&self.line).take());
        }
        is_orphaned
    }
}

#[pymethods]
impl Stream {
    fn __iter__<'py>(this: Bound<'py, Self>) -> Bound<'py, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        if self.is_orphaned() {
            return Err(PyRuntimeError::new_err("this iterator began in another process"));
        }
        let Some(mut line) = lock(&self.line).take() else { return Ok(None) };
        let taken = py.check_signals().and_then(|()| self.take(py, &mut line));
        match taken {
            Ok(Some(_)) => *lock(&self.line) = Some(line),
            _ => self.call.cancel.cancel(),
        }
        taken
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.is_orphaned();
        self.call.cancel.cancel();
    }
}

/// There is no answer once nobody is left to give one.
fn asking(outlet: Outlet<Item>) -> impl Fn(&[Picture]) -> Option<Vec<f64>> {
    move |boards| {
        let (reply, answer) = sync_channel(1);
        let _ = outlet.send(Item::Question(boards.to_vec(), reply));
        answer.recv().ok()
    }
}

/// As in a generator, a `StopIteration` from within must not pass for the end.
fn unmistakable(py: Python, error: PyErr) -> PyErr {
    if !error.is_instance_of::<PyStopIteration>(py) {
        return error;
    }
    let outer = PyRuntimeError::new_err("the heuristic raised StopIteration");
    outer.set_cause(py, Some(error));
    outer
}
