//! Answers and distances.

use std::sync::Arc;

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::{Bound, PyAny, PyErr, PyResult, Python, pyclass, pyfunction, pymethods};
use pyo3::types::PyByteArray;
use pythonize::pythonize;
use slide_engine::{Method, Outcome};
use slide_npuzzle::Notation;
use slide_report::{Answer, Task, answer_record, verdict};

use crate::batch::Batch;
use crate::boards::{Source, request};
use crate::call::Call;
use crate::errors::invalid;
use crate::keywords::Keywords;
use crate::solvers::Storage;
use crate::stream::{Item, Stream};
use crate::tasks::{read, read_all, read_one};

pub(crate) const UNSOLVABLE: i64 = -1;
pub(crate) const UNPROVEN: i64 = -2;

/// An answer's record, and its verdict.
pub(crate) type Said<'py> = (Bound<'py, PyAny>, String);

pub(crate) fn said<'py>(
    py: Python<'py>,
    (task, answer): (&Task, &Answer),
    method: Method,
    notation: Notation,
) -> PyResult<Said<'py>> {
    Ok((
        pythonize(py, &answer_record(Ok((task, answer)), method, notation))?,
        verdict(task, answer),
    ))
}

/// Answers that become Python's only when it asks. A million take seconds, too long for Ctrl-C to wait.
#[pyclass(frozen, module = "slide_puzzle._core")]
pub(crate) struct Answers {
    tasks: Arc<Vec<Task>>,
    answers: Vec<Answer>,
    method: Method,
    notation: Notation,
}

#[pymethods]
impl Answers {
    fn __len__(&self) -> usize {
        self.answers.len()
    }

    fn __getitem__<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Said<'py>> {
        let answer = self.answers.get(index).ok_or_else(|| PyIndexError::new_err(index))?;
        said(py, (&self.tasks[index], answer), self.method, self.notation)
    }
}

/// The answers so far, and the exception that ended them early.
#[pyfunction]
pub(crate) fn solve(
    sources: Vec<Source>,
    is_batch: bool,
    keywords: Keywords,
) -> PyResult<(Answers, Option<PyErr>)> {
    let (py, request) = (keywords.py(), request(&keywords)?);
    let (method, notation) = (request.method().map_err(invalid)?, request.notation);
    let tasks = Arc::new(read(py, sources, &request, is_batch)?);
    let batch = Batch::new(tasks.clone(), method, |answer| answer);
    let (answers, ending) = batch.solve(request.options(), &keywords, is_batch)?;
    Ok((Answers { tasks, answers, method, notation }, ending.err()))
}

/// The same as 64-bit numbers.
#[pyfunction]
pub(crate) fn distances<'py>(
    sources: Vec<Source>,
    keywords: Keywords<'py>,
) -> PyResult<(Bound<'py, PyByteArray>, Option<PyErr>)> {
    let keep = |answer| distance(&answer).to_ne_bytes();
    let (py, request) = (keywords.py(), request(&keywords)?);
    let mut options = request.options();
    (options.any_shortest, options.lengths_only) = (true, true);
    let batch = Batch::new(read_all(py, sources, &request)?, Method::Auto, keep);
    let (distances, ending) = batch.solve(options, &keywords, true)?;
    Ok((PyByteArray::new(keywords.py(), distances.as_flattened()), ending.err()))
}

fn distance(answer: &Answer) -> i64 {
    match answer.outcome {
        Outcome::NoSolution => UNSOLVABLE,
        _ if answer.is_shortest() => answer.lower_bound as i64,
        _ => UNPROVEN,
    }
}

#[pyfunction]
pub(crate) fn all_shortest(source: Source, keywords: Keywords) -> PyResult<Stream> {
    let (py, request) = (keywords.py(), request(&keywords)?);
    let (task, notation) = (Arc::new(read_one(py, source, &request)?), request.notation);
    let call = Call::new(&keywords)?;
    let solver = Storage::of(&keywords)?.apart(call.watching(request.options()));
    Stream::start(call, None, move |outlet, _| {
        task.every_shortest(&solver, &mut |answer| {
            let task = task.clone();
            outlet.pass(Item::result(move |py| {
                said(py, (&task, &answer), Method::Auto, notation)?.into_bound_py_any(py)
            }))
        });
    })
}
