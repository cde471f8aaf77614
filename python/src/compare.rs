//! Searches side by side.

use std::sync::{Arc, Mutex};

use pyo3::prelude::{Bound, PyAny, PyAnyMethods, PyErr, PyResult, pyfunction};
use pythonize::pythonize;
use slide_host::for_searches;
use slide_npuzzle::{Heuristic, Method, OwnHeuristic};
use slide_report::{Choice, Comparison, Run};

use crate::boards::{Source, goals};
use crate::call::{Call, lock};
use crate::errors::{at, exception, invalid};
use crate::heuristic::{Estimator, Raised};
use crate::keywords::{Keywords, strictly};
use crate::solvers::Room;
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
    let (py, notation, room) = (keywords.py(), keywords.notation()?, Room::of(&keywords)?);
    let (mut call, raised) = (Call::new(&keywords)?, Raised::default());
    let rows = rows(entries, &keywords, |estimator| estimator.guide(&call.cancel, &raised))?;
    let tasks = read_all(sources, goals(&keywords)?, &keywords)?;
    let mut options = room.furnish(call.watching(keywords.options()?));
    if room.memory_limit.is_none() {
        options.limits.memory =
            options.limits.memory.min(Some(for_searches(Comparison::DEFAULT_MEMORY)));
    }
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
            let record = pythonize(py, &Run::record(Ok((task, &run)), *method, notation))?;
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

fn rows(
    entries: Vec<Entry>,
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
    let choices = entries.iter().map(choose).collect::<PyResult<Vec<_>>>()?;
    let methods = strictly(keywords.guidance()?.for_compare(&choices))?;
    let common = keywords.get::<Estimator>("own_heuristic")?.map(&guide);
    let row = |(method, (_, estimator)): (Method, Entry)| match method {
        Method::Named(algorithm, Heuristic::Own) if algorithm.is_informed() => {
            (method, estimator.map(&guide).or_else(|| common.clone()))
        }
        _ => (method, None),
    };
    Ok(methods.into_iter().zip(entries).map(row).collect())
}
