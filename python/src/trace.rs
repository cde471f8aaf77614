//! A search, step by step.

use std::io;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::{PyResult, pyfunction};
use pythonize::pythonize;
use slide_engine::{Heuristic, Method};
use slide_report::{Trace, TraceFormat, step_record};

use crate::boards::{Source, request};
use crate::call::Call;
use crate::errors::{exception, invalid};
use crate::heuristic::{Estimator, Raised};
use crate::keywords::Keywords;
use crate::solve::said;
use crate::solvers::Storage;
use crate::stream::{Item, Stream};
use crate::tasks::read_one;

/// Each step's record, and then the answer.
#[pyfunction]
pub(crate) fn trace(source: Source, keywords: Keywords) -> PyResult<Stream> {
    let (request, call) = (request(&keywords)?, Call::new(&keywords)?);
    let (search, notation) = (request.traced().map_err(invalid)?, request.notation);
    let task = read_one(keywords.py(), source, &request)?;
    let (storage, mut options) = (Storage::of(&keywords)?, call.watching(request.options()));
    Stream::start(call, keywords.get("own_heuristic")?, move |outlet, own| {
        options.own_heuristic = own;
        let answer = task.trace(search, (notation, false), &storage.apart(options), &mut |step| {
            outlet.pass(Item::result(move |py| Ok(pythonize(py, &step_record(&step))?)))
        });
        let _ = outlet.send(Item::result(move |py| {
            let (answer, method) = (answer.map_err(exception)?, Method::Named(search.0, search.1));
            said(py, (&task, &answer), method, notation)?.into_bound_py_any(py)
        }));
    })
}

/// The page that draws the search's tree.
#[pyfunction]
pub(crate) fn trace_page(source: Source, keywords: Keywords) -> PyResult<Option<String>> {
    let (request, mut call, raised) = (request(&keywords)?, Call::default(), Raised::default());
    let (search, notation) = (request.traced().map_err(invalid)?, request.notation);
    let task = read_one(keywords.py(), source, &request)?;
    let (mut options, estimator) =
        (call.watching(request.options()), keywords.get::<Estimator>("own_heuristic")?);
    options.limits.nodes = Some(options.limits.nodes.unwrap_or(u64::MAX).min(Trace::DEFAULT_STEPS));
    options.own_heuristic = estimator.map(|it| it.guide(&call.cancel, &raised));
    let solver = Storage::of(&keywords)?.apart(options);
    let draw = move || {
        let mut trace = Trace::new(&task, search, TraceFormat::Page, notation);
        trace.run(&solver, &mut io::sink()).map(|(answer, _)| trace.html(&answer))
    };
    let page = if search.1 == Heuristic::Own { draw() } else { call.run(keywords.py(), draw)? };
    raised.check().and(page.map_err(exception))
}
