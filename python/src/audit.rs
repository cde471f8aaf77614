//! A heuristic held against true distances.

use pyo3::prelude::{Bound, PyDictMethods, PyResult, pyfunction};
use pyo3::types::PyDict;
use slide_engine::Audit;
use slide_engine::grid::Pieces;
use slide_report::Task;

use crate::boards::{Source, cells, request};
use crate::call::Call;
use crate::errors::{exception, invalid};
use crate::heuristic::{Estimator, Raised};
use crate::keywords::Keywords;
use crate::solvers::Storage;
use crate::tasks::read_all;

/// With no `sources` it tries every board.
#[pyfunction]
pub(crate) fn audit<'py>(
    sources: Option<Vec<Source>>,
    keywords: Keywords<'py>,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, request, storage) = (keywords.py(), request(&keywords)?, Storage::of(&keywords)?);
    let starts = sources.map(|sources| read_all(py, sources, &request)).transpose()?;
    let first =
        starts.as_deref().map_or_else(|| request.solved().map_err(invalid), |all| alike(all))?;
    let starts = match (request.pieces(), starts.as_ref().map(|all| all.len())) {
        (Pieces::Tiles, _) => starts,
        (_, Some(1)) => None,
        _ => {
            return Err(invalid(
                "an audit of blocks or cars is of one layout's states, so give one",
            ));
        }
    };
    let (mut call, raised, heuristic) =
        (Call::new(&keywords)?, Raised::default(), request.heuristic.unwrap_or_default());
    let mut options = call.watching(request.options());
    let solver = if starts.is_some() {
        storage.lease(py, options.clone())
    } else {
        storage.apart(options.clone())
    };
    let (auditor, solver) = call.run(py, move || {
        let starts = Vec::from_iter(starts.iter().flat_map(|all| all.iter().map(|task| &**task)));
        (first.auditor(&starts, &solver), solver)
    })?;
    let (auditor, news, cancel) =
        (auditor.map_err(exception)?, call.news.clone(), call.cancel.clone());
    let count = move |done, total| news.count("boards", done, total);
    let audit = match keywords.get::<Estimator>("own_heuristic")? {
        Some(estimator) => {
            options.own_heuristic = Some(estimator.guide(&cancel, &raised));
            auditor(heuristic, &solver.with_options(options), &mut |done, total| {
                count(done, total);
                call.attend(py).unwrap_or_else(|error| raised.stop(error, &cancel));
            })
        }
        None => call.run(py, move || auditor(heuristic, &solver, &mut { count }))?,
    };
    raised.check()?;
    findings(&audit.map_err(exception)?, &keywords)
}

/// The first of `tasks`, which must all have its goal and its tiles.
fn alike(tasks: &[Task]) -> PyResult<Task> {
    let first = tasks.first().ok_or_else(|| invalid("there are no boards to try"))?;
    let kind = |task: &Task| {
        let mut faces = task.board().faces().to_vec();
        faces.sort_unstable();
        (task.goal(), faces)
    };
    let wanted = kind(first);
    match tasks.iter().position(|task| kind(task) != wanted) {
        Some(index) => Err(invalid(format_args!(
            "board {index}: its size or goal, or its tiles, are not the first board's"
        ))),
        None => Ok(first.clone()),
    }
}

fn findings<'py>(audit: &Audit, keywords: &Keywords<'py>) -> PyResult<Bound<'py, PyDict>> {
    let (py, found) = (keywords.py(), PyDict::new(keywords.py()));
    let board = |board| cells(py, board);
    found.set_item("boards", audit.boards)?;
    found.set_item("exhaustive", audit.is_exhaustive)?;
    found.set_item("too_high", audit.too_high)?;
    found.set_item("exact", audit.exact)?;
    found.set_item("mean_estimate", audit.mean_estimate)?;
    found.set_item("mean_distance", audit.mean_distance)?;
    found.set_item("mean_error", audit.mean_error)?;
    if let Some(it) = &audit.overestimate {
        found.set_item("overestimate", (board(&it.board)?, it.estimate, it.distance))?;
    }
    if let Some(it) = &audit.inconsistency {
        let (next, there) = it.neighbour.as_ref().map(|(next, there)| (board(next), there)).unzip();
        found.set_item(
            "inconsistency",
            (board(&it.board)?, it.estimate, next.transpose()?, there),
        )?;
    }
    Ok(found)
}
