//! A search, step by step.

use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::{PyResult, pyfunction};
use pythonize::pythonize;
use slide_npuzzle::{Algorithm, Heuristic, Method};
use slide_report::{Choice, Task, Trace, TraceFormat, step_record};

use crate::boards::{Source, goals};
use crate::call::Call;
use crate::errors::{exception, invalid};
use crate::heuristic::{Estimator, Raised};
use crate::keywords::Keywords;
use crate::solve::said;
use crate::solvers::Room;
use crate::stream::{Item, Stream};
use crate::tasks::read_one;

const WORK: &str = "a trace";

/// Each step's record, and then the answer.
#[pyfunction]
pub(crate) fn trace(source: Source, keywords: Keywords) -> PyResult<Stream> {
    let (task, algorithm, heuristic) = request(source, &keywords)?;
    let (task, notation, call) = (Arc::new(task), keywords.notation()?, Call::new(&keywords)?);
    let (room, mut options) = (Room::of(&keywords)?, call.watching(keywords.options()?));
    Stream::start(call, keywords.get("own_heuristic")?, move |outlet, own| {
        options.own_heuristic = own;
        let answer = task.ordinary(WORK).and_then(|(board, goal)| {
            room.apart(options).trace(algorithm, heuristic, board, goal, |step| {
                let (step, spelling) = (step.clone(), task.problem.spelling());
                let item = Item::result(move |py| {
                    Ok(pythonize(py, &step_record(&step, notation, spelling))?)
                });
                outlet.send(item).map_or(ControlFlow::Break(()), ControlFlow::Continue)
            })
        });
        let _ = outlet.send(Item::result(move |py| {
            let (answer, method) =
                (answer.map_err(exception)?, Method::Named(algorithm, heuristic));
            said(py, (&task, &answer), method, notation)?.into_bound_py_any(py)
        }));
    })
}

/// The page that draws the search's tree.
#[pyfunction]
pub(crate) fn trace_page(source: Source, keywords: Keywords) -> PyResult<Option<String>> {
    let (task, algorithm, heuristic) = request(source, &keywords)?;
    let (notation, mut call, raised) = (keywords.notation()?, Call::default(), Raised::default());
    let (mut options, estimator) =
        (call.watching(keywords.options()?), keywords.get::<Estimator>("own_heuristic")?);
    options.limits.nodes = Some(options.limits.nodes.unwrap_or(u64::MAX).min(Trace::DEFAULT_STEPS));
    options.own_heuristic = estimator.map(|it| it.guide(&call.cancel, &raised));
    let solver = Room::of(&keywords)?.apart(options);
    let draw = move || {
        let (board, goal) = task.ordinary(WORK)?;
        let mut trace =
            Trace::new(&task, algorithm, heuristic, TraceFormat::Dot, notation)?.with_page();
        let answer = solver.trace(algorithm, heuristic, board, goal, |step| {
            trace.step(&mut io::sink(), step).map_or(ControlFlow::Break(()), ControlFlow::Continue)
        });
        answer.map(|answer| trace.html(&answer))
    };
    let page = if heuristic == Heuristic::Own { draw() } else { call.run(keywords.py(), draw)? };
    raised.check().and(page.map_err(exception))
}

fn request(source: Source, keywords: &Keywords) -> PyResult<(Task, Algorithm, Heuristic)> {
    let choice = keywords.parsed("algorithm")?.unwrap_or(Choice::ASTAR);
    let (algorithm, heuristic) = keywords.guidance()?.for_trace(choice).map_err(invalid)?;
    let goals = goals(keywords)?;
    goals.require_ordinary(WORK).map_err(invalid)?;
    Ok((read_one(source, goals, keywords)?, algorithm, heuristic))
}
