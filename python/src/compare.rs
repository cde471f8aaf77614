//! Searches side by side.

use std::iter::repeat_with;
use std::num::NonZero;
use std::sync::{Arc, Mutex};

use pyo3::prelude::{Bound, PyAny, PyAnyMethods, PyErr, PyResult, pyfunction};
use pythonize::pythonize;
use slide_engine::{Heuristic, Method, Options, OwnHeuristic};
use slide_host::for_searches;
use slide_report::{Choice, Comparison, Request, Run, Sweep, SweepPlan};

use crate::boards::{Source, request};
use crate::call::{Call, lock};
use crate::errors::{at, exception, invalid, warn};
use crate::heuristic::{Estimator, Raised};
use crate::keywords::Keywords;
use crate::solvers::Storage;
use crate::tasks::read_all;

/// A search as it is written, and the function that guides it.
type Entry = (String, Option<Estimator>);
/// The records, the table as text and as a page, and the exception that ended them early.
type Compared<'py> = (Vec<Bound<'py, PyAny>>, String, Option<String>, Option<PyErr>);

#[pyfunction]
pub(crate) fn compare<'py>(
    sources: Vec<Source>,
    entries: Vec<Entry>,
    keywords: Keywords<'py>,
) -> PyResult<Compared<'py>> {
    let (py, request) = (keywords.py(), request(&keywords)?);
    let (mut call, raised) = (Call::new(&keywords)?, Raised::default());
    let rows =
        rows(entries, &request, &keywords, |estimator| estimator.guide(&call.cancel, &raised))?;
    let tasks = read_all(py, sources, &request)?;
    let options = options(&request, &keywords, &call)?;
    let comparison = Arc::new(Mutex::new(Comparison::guided(rows.clone(), options)));

    let mut records = Vec::new();
    let ending = tasks.iter().enumerate().try_for_each(|(index, task)| {
        lock(&comparison).add_board(task);
        for (row, (method, own)) in rows.iter().enumerate() {
            let (shared, all) = (comparison.clone(), tasks.clone());
            let work = move || lock(&shared).run_row(row, &all[index]);
            let run = if own.is_some() { work() } else { call.run(py, work)? };
            raised.check()?;
            let run =
                run.map_err(|error| at(py, format_args!("board {index}"), exception(error)))?;
            let record = pythonize(py, &Run::record(Ok((task, &run)), *method, request.notation))?;
            record.set_item("search", lock(&comparison).label(row))?;
            own.iter().try_for_each(|own| record.set_item("heuristic", own.name()))?;
            records.push(record);
            call.news.count("searches", records.len(), tasks.len() * rows.len());
            call.attend(py)?;
        }
        Ok(())
    });
    if let Err(error) = ending {
        // The search that was cut short would spoil the means, and may still be running.
        return Ok((records, String::new(), None, Some(error)));
    }
    let comparison = lock(&comparison);
    Ok((records, comparison.text(), comparison.html_without_chart(), None))
}

/// The same on seeded boards at each even distance.
#[pyfunction]
pub(crate) fn sweep<'py>(entries: Vec<Entry>, keywords: Keywords<'py>) -> PyResult<Compared<'py>> {
    let (py, request) = (keywords.py(), request(&keywords)?);
    let (mut call, raised) = (Call::new(&keywords)?, Raised::default());
    let rows =
        rows(entries, &request, &keywords, |estimator| estimator.guide(&call.cancel, &raised))?;
    let count = keywords.read("count", |it| {
        NonZero::new(it.extract()?).ok_or_else(|| invalid("expected a number from 1"))
    })?;
    let (count, seed) =
        (count.unwrap_or(NonZero::<u32>::MIN), keywords.get("seed")?.unwrap_or_default());
    let plan = SweepPlan { count, seed, max_distance: keywords.get("max_distance")? };
    if plan.max_distance.is_some_and(|last| last < 2) {
        return Err(invalid("max_distance: expected a number from 2"));
    }
    let (goal, prover) = (
        request.solved().map_err(invalid)?,
        Storage::of(&keywords)?.apart(call.watching(Options::default())),
    );
    let sweep =
        Sweep::new(rows.clone(), options(&request, &keywords, &call)?, &goal, plan, &prover)
            .map_err(exception)?;
    let mut records = Vec::new();
    let (is_guided, sweep) =
        (rows.iter().any(|(_, own)| own.is_some()), Arc::new(Mutex::new(sweep)));
    let mut advance = || {
        let (shared, news) = (sweep.clone(), call.news.clone());
        let show = move |_, done| {
            news.count("boards at this distance", done as usize, count.get() as usize)
        };
        let work = move || lock(&shared).advance(show);
        let has_more = if is_guided { work() } else { call.run(py, work)? };
        raised.check().and_then(|()| call.attend(py))?;
        let (has_more, sweep) = (has_more.map_err(exception)?, lock(&sweep));
        for (row, record) in sweep.records().enumerate().filter(|_| has_more) {
            let record = pythonize(py, &record)?;
            record.set_item("search", sweep.label(row))?;
            rows[row].1.iter().try_for_each(|own| record.set_item("heuristic", own.name()))?;
            records.push(record);
        }
        Ok(has_more)
    };
    if let Some(Err(error)) =
        std::iter::repeat_with(&mut advance).find(|more| !matches!(more, Ok(true)))
    {
        return Ok((records, String::new(), None, Some(error)));
    }
    let sweep = lock(&sweep);
    sweep
        .early_end()
        .iter()
        .try_for_each(|error| warn(py, &format!("the sweep ends early: {error}")))?;
    Ok((records, sweep.text(), Some(sweep.html()), None))
}

/// Those of each search.
fn options(request: &Request, keywords: &Keywords, call: &Call) -> PyResult<Options> {
    let storage = Storage::of(keywords)?;
    let mut options = storage.apply(call.watching(request.options()));
    if storage.memory_limit.is_none() {
        options.limits.memory =
            options.limits.memory.min(Some(for_searches(Comparison::DEFAULT_MEMORY)));
    }
    Ok(options)
}

fn rows(
    entries: Vec<Entry>,
    request: &Request,
    keywords: &Keywords,
    guide: impl Fn(Estimator) -> OwnHeuristic,
) -> PyResult<Vec<(Method, Option<OwnHeuristic>)>> {
    let choose = |(name, estimator): &Entry| {
        let choice = name.parse::<Choice>().and_then(|choice| match estimator {
            Some(_) => choice.with_own_heuristic().map_err(String::from),
            None => Ok(choice),
        });
        choice.map_err(|cause| invalid(format_args!("{name:?}: {cause}")))
    };
    let mut request = request.clone();
    request.algorithms = entries.iter().map(choose).collect::<PyResult<_>>()?;
    let methods = request.methods().map_err(invalid)?;
    let common = keywords.get::<Estimator>("own_heuristic")?.map(&guide);
    let estimators =
        entries.into_iter().map(|(_, estimator)| estimator).chain(repeat_with(|| None));
    let row = |(method, estimator): (Method, Option<Estimator>)| match method {
        Method::Named(algorithm, Heuristic::Own) if algorithm.is_informed() => {
            (method, estimator.map(&guide).or_else(|| common.clone()))
        }
        _ => (method, None),
    };
    Ok(methods.into_iter().zip(estimators).map(row).collect())
}
